package pdf

import (
	"context"
	"fmt"
	"io"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

const (
	mm = scene.UnitsPerInch / 25.4
	// margin is what an office printer cannot reach, and room for the marks.
	margin = 10 * mm
	// foot is the bottom margin, which also holds the label.
	foot = 18 * mm
	// overlap is how much of the poster neighbouring pages share.
	overlap = 10 * mm
	// leastPage is the smallest side at which a page shows more new poster than overlap.
	leastPage = 70 * mm
)

// Tiles are the pages that a poster is split over: their size in scene units, and how they are labelled.
type Tiles struct {
	Size  scene.Point
	Lang  message.Language
	Fonts typeface.Family
}

// A tiling splits a poster evenly over pages, so that none holds only a sliver.
type tiling struct {
	poster, page  scene.Point
	columns, rows float64
	lang          message.Language
	fonts         typeface.Family
}

// newTiling turns the pages if that takes fewer.
func newTiling(poster scene.Point, tiles Tiles) (tiling, error) {
	page := tiles.Size
	if min(page.X, page.Y) < leastPage-0.01 {
		return tiling{}, fmt.Errorf("--tile needs a sheet of at least %.0f mm each way", leastPage/mm)
	}
	on := func(width, height float64) tiling {
		need := func(length, room float64) float64 { return max(1, scene.Ceil((length-overlap)/(room-overlap))) }
		return tiling{poster, scene.Pt(width, height), need(poster.X, width-2*margin), need(poster.Y, height-margin-foot), tiles.Lang, tiles.Fonts}
	}
	t := on(page.X, page.Y)
	if turned := on(page.Y, page.X); turned.pages() < t.pages() {
		t = turned
	}
	if t.pages() > limit.Tiles {
		return t, fmt.Errorf("--tile would need %s; the limit is %s, so choose larger sheets or a smaller --paper",
			prose.Count(t.pages(), "sheet"), prose.Number(limit.Tiles))
	}
	return t, nil
}

func (t tiling) pages() int { return int(min(t.columns*t.rows, 1e9)) }

// CheckTiles returns the error that WriteTiles would give for a page's size, with no work done.
func CheckTiles(s *scene.Scene, out scene.Output, tiles Tiles) error {
	size, _ := printSize(s, out)
	_, err := newTiling(size, tiles)
	return err
}

// WriteTiles writes a scene as overlapping pages, to be cut and pasted together. The poster is stored once.
func WriteTiles(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output, tiles Tiles) error {
	size, zoom := printSize(s, out)
	t, err := newTiling(size, tiles)
	if err != nil {
		return err
	}
	// The document is planned with all that it draws, so that its fonts hold the labels too.
	all := &scene.Group{Items: []scene.Item{scene.Use{Group: printed(s, size, zoom), Transform: scene.Scale(1)}}}
	for i := range t.pages() {
		all.Place(t.guide(i), 0, 0)
	}
	d := newDocument(ctx, w, out.Stamp, all)
	whole := d.newContent(d.plan.Decimals(d.part(0)))
	whole.items(d.part(0), scene.Scale(1))
	poster := whole.form()
	for i := range t.pages() {
		window, shift := t.window(i)
		d.page(t.page, scene.Box{}, scene.Box{}, func(c *content) {
			c.data = append(c.data, "q "...)
			c.op("re W n", 2, window.Min.X, window.Min.Y, window.Max.X-window.Min.X, window.Max.Y-window.Min.Y)
			c.place(poster, shift)
			c.data = append(c.data, "Q\n"...)
			c.items(d.part(1+i), scene.Scale(1))
		})
		out.Progress(i+1, t.pages())
	}
	return d.finish(s, out)
}

func (t tiling) cell(i int) (row, column float64) {
	return float64(i / int(t.columns)), float64(i % int(t.columns))
}

// window returns the part of page i that shows the poster, and where the poster lies behind it.
func (t tiling) window(i int) (scene.Box, scene.Transform) {
	row, column := t.cell(i)
	step := scene.Pt((t.poster.X-overlap)/t.columns, (t.poster.Y-overlap)/t.rows)
	corner := scene.Pt((t.page.X-step.X-overlap)/2, (t.page.Y+margin-foot-step.Y-overlap)/2)
	return scene.Box{Min: corner, Max: corner.Add(step.X+overlap, step.Y+overlap)},
		scene.Move(corner.X-column*step.X, corner.Y-row*step.Y)
}

// guide returns what is printed round the window of page i. Pages join in
// the middle of their overlap, so that a crooked cut leaves no gap.
func (t tiling) guide(i int) *scene.Group {
	g := scene.NewGroup(t.page.X, t.page.Y)
	window, _ := t.window(i)
	row, column := t.cell(i)
	inset := func(joins bool) float64 {
		if joins {
			return overlap / 2
		}
		return 0
	}
	mark := func(from, to scene.Point, dashed bool) {
		length := from.Distance(to)
		marks := append(scene.Line(from.Toward(to, -mm/length), from.Toward(to, -5*mm/length)),
			scene.Line(to.Toward(from, -mm/length), to.Toward(from, -5*mm/length))...)
		if dashed {
			marks = marks.Dashed(0.6*mm, 0.53*mm)
		}
		g.Stroke(marks, scene.RGB(0), 0.2*mm)
	}
	upright := func(x float64, dashed bool) { mark(scene.Pt(x, window.Min.Y), scene.Pt(x, window.Max.Y), dashed) }
	level := func(y float64, dashed bool) { mark(scene.Pt(window.Min.X, y), scene.Pt(window.Max.X, y), dashed) }
	right, below := column+1 < t.columns, row+1 < t.rows
	upright(window.Min.X+inset(column > 0), false)
	level(window.Min.Y+inset(row > 0), false)
	upright(window.Max.X-inset(right), right)
	level(window.Max.Y-inset(below), below)

	label := t.label(i)
	label = label.Scaled(min(1, (t.page.X-2*margin)/label.Width))
	g.Place(label, (t.page.X-label.Width)/2, window.Max.Y+6*mm)
	return g
}

// label says where page i goes, in words and on a map of all the pages.
func (t tiling) label(i int) *scene.Group {
	const height = 6.5 * mm
	black := scene.RGB(0)
	row, column := t.cell(i)
	label := scene.NewGroup(0, height)
	scale := min(height/t.poster.Y, 4*height/t.poster.X)
	width, depth := t.poster.X*scale/t.columns, t.poster.Y*scale/t.rows
	for r := 0.0; r < t.rows; r++ {
		label.Stroke(scene.Rect(0, r*depth, width*t.columns, depth), black.Lighter(0.4), 0.1*mm)
	}
	for c := 0.0; c < t.columns; c++ {
		label.Stroke(scene.Rect(c*width, 0, width, depth*t.rows), black.Lighter(0.4), 0.1*mm)
	}
	label.Fill(scene.Rect(column*width, row*depth, width, depth), black)

	left := width*t.columns + 2.5*mm
	for n, line := range []string{
		t.lang.Say("sheet.tile", message.Int("sheet", i+1), message.Int("sheets", t.pages()), message.Int("row", int(row)+1), message.Int("column", int(column)+1)),
		t.lang.Say("sheet.tile-how"),
	} {
		text := scene.Text{Size: 10, Color: black, Run: t.fonts.Set(line, n == 0)}
		label.Label(text, scene.Pt(left, height*(0.22+0.56*float64(n))), scene.Start)
		label.Width = max(label.Width, left+text.Width())
	}
	return label
}
