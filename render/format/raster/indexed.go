package raster

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"slices"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// mostCountedPixels bounds the painting that is done twice to find a palette, unless that is a small share of the picture.
const mostCountedPixels = 24_000_000

var errTooManyShades = errors.New("too many shades for a palette")

// An indexedPlan paints palette indices. Tilings that nothing overlaps are copied
// straight from sprites to scanlines. The other pieces are painted in colour,
// and then looked up in the palette.
type indexedPlan struct {
	*plan
	shades shadeTable
	colors []shade
	// tilings run from left to right.
	tilings []indexedTiling
	others  []piece
	paper   byte
	terms   [256]uint64
	weights format.ColumnWeights
}

// indexed returns nil for a picture that needs true colour.
func (p *plan) indexed(ctx context.Context, weights format.ColumnWeights) (*indexedPlan, error) {
	x := &indexedPlan{plan: p, weights: weights}
	sprites := indexedSprites{}
	for i, piece := range p.pieces {
		if ground, ok := p.groundOf(i); ok {
			x.tilings = append(x.tilings, sprites.tiling(piece.tiling, ground))
		} else {
			x.others = append(x.others, piece)
		}
	}
	slices.SortFunc(x.tilings, func(a, b indexedTiling) int { return a.xs[0] - b.xs[0] })
	if x.tilings == nil && !p.large() {
		p.kept = make([]*canvas, p.bands())
	}
	if x.othersArea() > max(mostCountedPixels, int64(p.size.X)*int64(p.size.Y)/4) {
		return nil, nil
	}
	x.shades.note(shadeOf(p.background), p.size.X+flatRun)
	for key := range sprites {
		key.rows(x.shades.count)
	}
	if err := x.countOthers(ctx); errors.Is(err, errTooManyShades) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	x.colors = x.shades.choose()
	if x.colors == nil {
		return nil, nil
	}
	x.paper = x.shades.slot(shadeOf(p.background)).index
	for i, color := range x.colors {
		x.terms[i] = color.unpremultiplied().term()
	}
	for key, s := range sprites {
		s.indices = make([]byte, area(key.sprite.window))
		key.rows(func(row []byte) {
			line := s.indices[len(s.sums)*len(row)/4:]
			x.shades.index(line, row)
			s.sums = append(s.sums, weights.Indices(line, 0, len(row)/4, &x.terms))
		})
	}
	return x, nil
}

// groundOf returns the one colour behind piece i, if that is a tiling which no other piece shows in.
func (p *plan) groundOf(i int) (ground scene.Color, ok bool) {
	t, bounds := p.pieces[i].tiling, p.pieces[i].bounds
	if t == nil || t.mosaic != nil || !bounds.In(image.Rectangle{Max: p.size}) {
		return ground, false
	}
	var under []piece
	for k, other := range p.pieces {
		switch {
		case k == i || !other.bounds.Overlaps(bounds) || k < i && t.grid.Fill.Visible:
		case k < i && other.polygon != nil && !other.polygon.crosses(bounds):
			under = append(under, other)
		default:
			return ground, false
		}
	}
	if under == nil {
		return p.background, true
	}
	var c canvas
	p.paintSqueezed(&c, image.Rectangle{bounds.Min, bounds.Min.Add(image.Pt(1, 1))}, under)
	pixel := c.row(bounds.Min.Y, bounds.Min.X, bounds.Min.X+1)
	return scene.Color{R: pixel[0], G: pixel[1], B: pixel[2], Visible: pixel[3] > 0}, true
}

// othersWindow returns the part of a band that the other pieces touch.
func (x *indexedPlan) othersWindow(band image.Rectangle) (window image.Rectangle) {
	for _, piece := range x.others {
		if piece.bounds.Overlaps(band) {
			window = window.Union(piece.bounds.Intersect(band))
		}
	}
	return window
}

// othersArea estimates how many pixels it takes to paint the other pieces.
func (x *indexedPlan) othersArea() (total int64) {
	var s squeeze
	for i, step := 0, 1+x.bands()/128; i < x.bands() && x.large(); i += step {
		if window := x.othersWindow(x.band(i)); !window.Empty() {
			total += int64(step) * int64(area(s.fit(window, x.others)))
		}
	}
	return total
}

// paintOthers returns a canvas with the other pieces of a band, and the part of it that they touch, squeezed.
func (x *indexedPlan) paintOthers(c *canvas, band int) (*canvas, image.Rectangle) {
	window := x.othersWindow(x.band(band))
	switch {
	case window.Empty():
		return c, window
	case x.kept != nil:
		return x.painted(c, band), window
	}
	x.paintSqueezed(c, window, x.others)
	return c, c.window
}

func (x *indexedPlan) countOthers(ctx context.Context) error {
	return ordered.Run(ctx, x.bands(), func() ordered.Worker {
		var own canvas
		seen := new(shadeTable)
		return ordered.Worker{
			Do: func(i int) error {
				c, window := x.paintOthers(&own, i)
				var above []byte
				for y := window.Min.Y; y < window.Max.Y && !seen.tooMany(); y++ {
					row := c.row(y, window.Min.X, window.Max.X)
					if x.large() {
						seen.countAreas(row, above)
					} else if !bytes.Equal(row, above) {
						seen.count(row)
					}
					above = row
				}
				return nil
			},
			Deliver: func(int) error {
				x.shades.take(seen)
				if x.shades.tooMany() {
					return errTooManyShades
				}
				return nil
			},
		}
	})
}

// scanlines returns a band as PNG scanlines, and its sum. They are unfiltered, as differences of palette indices compress no better.
func (x *indexedPlan) scanlines(buffer []byte, c *canvas, i int) (lines []byte, sum uint64) {
	band, stride := x.band(i), 1+x.size.X
	buffer = resize(buffer, stride*band.Dy())
	line := func(y int) []byte { return buffer[(y-band.Min.Y)*stride:][1:stride] }
	repeat(buffer, x.paper)
	c, window := x.paintOthers(c, i)
	indices := make([]byte, window.Dx())
	for y := window.Min.Y; y < window.Max.Y; y++ {
		x.shades.index(indices, c.row(y, window.Min.X, window.Max.X))
		c.squeeze.spread(line(y)[window.Min.X:], indices, 1)
	}
	for y := band.Min.Y; y < band.Max.Y; y++ {
		buffer[(y-band.Min.Y)*stride] = filterNone
		row, summed := uint64(0), 0
		for _, t := range x.tilings {
			if t.ys[0] <= y && y < t.ys[len(t.ys)-1] {
				row += x.weights.Indices(line(y), summed, t.xs[0], &x.terms) + t.copyRow(line(y), y, x.weights)
				summed = t.xs[len(t.xs)-1]
			}
		}
		sum += (row + x.weights.Indices(line(y), summed, x.size.X, &x.terms)) * format.RowWeight(y)
	}
	return buffer, sum
}

// An indexedTiling is a tiling with its sprites in a palette's indices.
type indexedTiling struct {
	*tiling
	indexed []*indexedSprite
}

type indexedSprite struct {
	indices []byte
	// sums holds the sum of each row.
	sums []uint64
}

type spriteOnGround struct {
	sprite *sprite
	ground scene.Color
}

type indexedSprites map[spriteOnGround]*indexedSprite

// tiling adds the sprites of a tiling, which stay empty until there is a palette.
func (all indexedSprites) tiling(t *tiling, ground scene.Color) indexedTiling {
	indexed := make([]*indexedSprite, len(t.sprites))
	for k, s := range t.sprites {
		key := spriteOnGround{s, ground}
		if s != nil && all[key] == nil {
			all[key] = new(indexedSprite)
		}
		indexed[k] = all[key]
	}
	return indexedTiling{t, indexed}
}

func (s spriteOnGround) rows(visit func(row []byte)) {
	c := canvasPool.Get().(*canvas)
	defer canvasPool.Put(c)
	c.open(s.sprite.window, s.ground)
	s.sprite.paint(c, image.Point{})
	for y := range c.window.Dy() {
		visit(c.row(y, 0, c.window.Dx()))
	}
}

// copyRow writes the tiling's part of pixel row y into a scanline of indices, and returns its sum.
func (t indexedTiling) copyRow(line []byte, y int, weights format.ColumnWeights) (sum uint64) {
	row := t.rowAt(y)
	y -= t.ys[row]
	for column := range t.grid.Columns {
		x0, x1, s := t.xs[column], t.xs[column+1], t.indexed[t.spriteIndex(row, column)]
		copy(line[x0:x1], s.indices[y*(x1-x0):])
		sum += s.sums[y] * weights.Of(x0)
	}
	return sum
}

const (
	// mostShades is the number of shades beyond which a picture is written in true colour.
	mostShades = 4096
	// flatRun is the length of a run of one colour that the eye sees as an area.
	flatRun = 6
	// edgeTolerance is how many levels in 255 an anti-aliased pixel may be off by.
	edgeTolerance = 8
)

// A shadeTable holds the longest run of each shade in a picture, and then its index in the palette.
// It is looked up for every run of pixels, where a map would take a fifth of a small PNG's time.
type shadeTable struct {
	slots [2 * mostShades]countedShade
	// used lists the slots that are taken.
	used []*countedShade
}

type countedShade struct {
	shade shade
	// run is 0 in a free slot.
	run   int32
	index byte
}

// slot returns the slot that holds a shade, or the free one that it would take.
func (t *shadeTable) slot(s shade) *countedShade {
	for i := uint32(s) * 0x9e3779b1 >> 19; ; i++ {
		if slot := &t.slots[i%uint32(len(t.slots))]; slot.shade == s || slot.run == 0 {
			return slot
		}
	}
}

// tooMany reports whether the picture needs true colour. No more shades are counted from then on.
func (t *shadeTable) tooMany() bool { return len(t.used) > mostShades }

func (t *shadeTable) note(s shade, run int) {
	slot := t.slot(s)
	if slot.run == 0 {
		if t.tooMany() {
			return
		}
		slot.shade, t.used = s, append(t.used, slot)
	}
	slot.run = max(slot.run, int32(run))
}

func (t *shadeTable) count(row []byte) {
	for len(row) > 0 {
		s, n := runLength(row)
		t.note(s, n)
		row = row[4*n:]
	}
}

// countAreas counts only the runs that go on in the row above. In a large picture, a nearly level edge makes long runs of every shade.
func (t *shadeTable) countAreas(row, above []byte) {
	for at := 0; at < len(row); {
		s, n := runLength(row[at:])
		if above != nil && shadeAt(above, at+n/2*4) == s {
			t.note(s, n)
		} else {
			t.note(s, 1)
		}
		at += 4 * n
	}
}

// take moves the counts of another table into this one.
func (t *shadeTable) take(other *shadeTable) {
	for _, slot := range other.used {
		t.note(slot.shade, int(slot.run))
		*slot = countedShade{}
	}
	other.used = other.used[:0]
}

// choose gives each shade its index, and returns the colours. It keeps every flat colour exact, and moves
// edge pixels as little as it can. It returns nil where 256 colours would show.
func (t *shadeTable) choose() []shade {
	slices.SortFunc(t.used, func(a, b *countedShade) int { return cmp.Or(int(b.run-a.run), cmp.Compare(a.shade, b.shade)) })
	var p palette
	for tolerance := 0; tolerance <= edgeTolerance; tolerance = max(2, 2*tolerance) {
		if t.cover(&p, tolerance) {
			return p.colors
		}
	}
	return nil
}

// cover gives a colour to each shade with a flat run, and to others that are near none. It reports whether 256 are enough.
func (t *shadeTable) cover(p *palette, tolerance int) bool {
	p.reset()
	for _, s := range t.used {
		index, distance := p.nearest(s.shade)
		if s.run < flatRun && distance <= tolerance {
			s.index = index
			continue
		}
		s.index = byte(len(p.colors))
		if !p.add(s.shade, [3]int{tolerance, tolerance, tolerance}) {
			return false
		}
	}
	return true
}

// index writes a row of pixels, all of whose shades were counted, as indices.
func (t *shadeTable) index(indices, row []byte) {
	for len(row) > 0 {
		s, n := runLength(row)
		indices[0] = t.slot(s).index
		if n > 1 {
			repeat(indices[:n], indices[0])
		}
		indices, row = indices[n:], row[4*n:]
	}
}
