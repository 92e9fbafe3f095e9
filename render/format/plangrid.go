package format

import (
	"bytes"
	"slices"

	"puzzlepress/render/scene"
)

const (
	// mostBlocks keeps a path far below the 10 MB that XML parsers allow an attribute.
	mostBlocks = 20_000
	// textureSide is the most cells across a textured patch. Inkscape leaves a
	// pattern blank beyond some 16,000 pixels from its origin.
	textureSide = 64
	// branching is how many shorter runs of cells make a longer one.
	branching = 4
)

// A cellLook is a grid's symbol, taken apart: the colour that fills it, and what
// is drawn on that. It may lack either.
type cellLook struct {
	background scene.Color
	detail     *scene.Group
}

type gridExpander struct {
	textured bool
	looks    map[*scene.Group]cellLook
}

func (u gridExpander) look(symbol *scene.Group) cellLook {
	f, ok := u.looks[symbol]
	if ok || len(symbol.Items) == 0 {
		return f
	}
	f.detail = symbol
	if s, ok := symbol.Items[0].(scene.Shape); ok && !s.Stroke.Visible && slices.Equal(s.Path, scene.Rect(0, 0, symbol.Width, symbol.Height)) {
		f = cellLook{background: s.Fill}
		if len(symbol.Items) > 1 {
			f.detail = &scene.Group{Width: symbol.Width, Height: symbol.Height, Items: symbol.Items[1:]}
		}
	}
	u.looks[symbol] = f
	return f
}

func (u gridExpander) expand(g scene.Grid, copies map[*scene.Group]*scene.Group) []scene.Item {
	if len(g.Cells) == 0 {
		return nil
	}
	var count [256]int
	for _, cell := range g.Cells {
		count[cell]++
	}
	looks := make([]cellLook, len(g.Symbols))
	for i, symbol := range g.Symbols {
		if count[i] > 0 {
			looks[i] = u.look(copies[symbol])
		}
	}
	place := scene.Transform{A: g.Symbols[0].Width, D: g.Symbols[0].Height, E: g.At.X, F: g.At.Y}
	var items []scene.Item
	base := underlay(g.Fill, looks, count[:])
	if base.Visible {
		items = append(items, scene.Patch{Place: place, Fill: base, Blocks: []scene.Block{{Columns: int32(g.Columns), Rows: int32(g.Rows())}}})
	}
	for i, f := range looks {
		if f.background.Visible && f.background != base {
			items = append(items, cover(scene.Patch{Place: place, Fill: f.background}, g, uint8(i))...)
		}
	}
	switch {
	case !slices.ContainsFunc(looks, func(f cellLook) bool { return f.detail != nil }):
		return items
	case u.textured:
		return append(items, textures(g, looks, place)...)
	}
	return append(items, reuseRuns(g, looks)...)
}

// textures covers a grid, a square at a time, with a patch for each symbol that has detail.
func textures(g scene.Grid, looks []cellLook, place scene.Transform) (patches []scene.Item) {
	var square scene.Grid
	for top := 0; top < g.Rows(); top += textureSide {
		for left := 0; left < g.Columns; left += textureSide {
			square.Columns, square.Cells = min(textureSide, g.Columns-left), square.Cells[:0]
			for row := top; row < min(top+textureSide, g.Rows()); row++ {
				square.Cells = append(square.Cells, g.Cells[row*g.Columns+left:][:square.Columns]...)
			}
			for i, f := range looks {
				if f.detail != nil {
					patch := scene.Patch{Place: scene.Move(float64(left), float64(top)).Then(place), Texture: f.detail}
					patches = append(patches, cover(patch, square, uint8(i))...)
				}
			}
		}
	}
	return patches
}

// underlay returns the colour to lay under a whole grid: the grid's fill, or the commonest
// background if every cell has one, so that no other colour shows in the seams between cells.
func underlay(fill scene.Color, looks []cellLook, count []int) scene.Color {
	commonest := 0
	for i, f := range looks {
		if count[i] > 0 && !f.background.Visible {
			return fill
		} else if count[i] > count[commonest] {
			commonest = i
		}
	}
	return looks[commonest].background
}

// cover returns copies of p that together cover the cells that hold a symbol.
func cover(p scene.Patch, g scene.Grid, symbol uint8) (patches []scene.Item) {
	latest := make([]int, g.Columns) // 1 more than the index of the last block to start in each column
	for row := 0; row < g.Rows(); row++ {
		before := len(p.Blocks)
		cells := g.Cells[row*g.Columns:][:g.Columns]
		for end := 0; bytes.IndexByte(cells[end:], symbol) >= 0; {
			start := end + bytes.IndexByte(cells[end:], symbol)
			for end = start; end < len(cells) && cells[end] == symbol; {
				end++
			}
			block := scene.Block{Column: int32(start), Row: int32(row), Columns: int32(end - start), Rows: 1}
			if i := latest[start] - 1; i >= 0 && p.Blocks[i].Columns == block.Columns && p.Blocks[i].Row+p.Blocks[i].Rows == block.Row {
				p.Blocks[i].Rows++
			} else {
				p.Blocks = append(p.Blocks, block)
				latest[start] = len(p.Blocks)
			}
		}
		if before >= mostBlocks {
			patches, p.Blocks = append(patches, p), nil
			clear(latest)
			row-- // the next patch overlaps this one, to leave no seam
		}
	}
	if len(p.Blocks) > 0 {
		patches = append(patches, p)
	}
	return patches
}

// A runTable makes a symbol of each run of cells that occurs more than once:
// a whole row, else its aligned parts, and so on down to single cells.
type runTable struct {
	looks   []cellLook
	cell    scene.Point
	seen    map[string]int
	symbols map[string]*scene.Group
}

func reuseRuns(g scene.Grid, looks []cellLook) []scene.Item {
	t := runTable{looks, scene.Pt(g.Symbols[0].Width, g.Symbols[0].Height), map[string]int{}, map[string]*scene.Group{}}
	cells := string(g.Cells)
	for row := range g.Rows() {
		t.count(cells[row*g.Columns:][:g.Columns])
	}
	var all scene.Group
	for row := range g.Rows() {
		t.place(&all, cells[row*g.Columns:][:g.Columns], g.Corner(row, 0))
	}
	return all.Items
}

// split visits the parts of a run, which are a power of branching long but for the last.
func split(run string, visit func(part string, offset int)) {
	size := 1
	for size*branching < len(run) {
		size *= branching
	}
	for offset := 0; offset < len(run); offset += size {
		visit(run[offset:min(offset+size, len(run))], offset)
	}
}

func (t runTable) count(run string) {
	if len(run) == 1 {
		return
	}
	t.seen[run]++
	if t.seen[run] == 1 {
		split(run, func(part string, _ int) { t.count(part) })
	}
}

func (t runTable) place(in *scene.Group, run string, at scene.Point) {
	var symbol *scene.Group
	switch {
	case len(run) == 1:
		symbol = t.looks[run[0]].detail
	case t.seen[run] == 1:
		t.placeParts(in, run, at)
	default:
		symbol = t.symbols[run]
		if symbol == nil {
			symbol = scene.NewGroup(t.cell.X*float64(len(run)), t.cell.Y)
			t.placeParts(symbol, run, scene.Point{})
			t.symbols[run] = symbol
		}
	}
	if symbol != nil && len(symbol.Items) > 0 {
		in.Place(symbol, at.X, at.Y)
	}
}

func (t runTable) placeParts(in *scene.Group, run string, at scene.Point) {
	split(run, func(part string, offset int) { t.place(in, part, at.Add(float64(offset)*t.cell.X, 0)) })
}
