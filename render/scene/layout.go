package scene

import (
	"math"
	"slices"
)

// An Align says where a thing sits in the room that it has, from 0 to 1.
type Align float64

// The usual alignments.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// offset keeps to whole units, so that edges stay sharp at scale 1.
func (a Align) offset(room, size float64) float64 { return Round((room - size) * float64(a)) }

// Row sets groups side by side. It passes over nil and empty ones.
func Row(gap float64, align Align, groups ...*Group) *Group {
	groups = present(groups)
	row := NewGroup(0, largest(groups).Y)
	x := 0.0
	for _, g := range groups {
		row.Place(g, x, align.offset(row.Height, g.Height))
		row.Width = x + g.Width
		x = Ceil(row.Width + gap)
	}
	return row
}

// Column sets groups one under another. It passes over nil and empty ones.
func Column(gap float64, align Align, groups ...*Group) *Group {
	groups = present(groups)
	column := NewGroup(largest(groups).X, 0)
	y := 0.0
	for _, g := range groups {
		column.Place(g, align.offset(column.Width, g.Width), y)
		column.Height = y + g.Height
		y = Ceil(column.Height + gap)
	}
	return column
}

// Flow sets panels in reading order, in cells as wide as the widest.
func Flow(columns int, gapX, gapY float64, panels ...*Group) *Group {
	return Column(gapY, Start, Rows(columns, gapX, panels...)...)
}

// Rows returns the rows of a Flow.
func Rows(columns int, gapX float64, panels ...*Group) []*Group {
	panels = present(panels)
	width := largest(panels).X
	var rows []*Group
	for some := range slices.Chunk(panels, columns) {
		cells := make([]*Group, len(some))
		for i, panel := range some {
			cells[i] = panel.In(width, panel.Height, Middle, Start)
		}
		rows = append(rows, Row(gapX, Start, cells...))
	}
	return rows
}

// FlowColumns returns the number of columns at which a Flow of the panels can
// be drawn largest on a sheet of the given aspect, its width over its height.
func FlowColumns(aspect, gapX, gapY float64, panels ...*Group) int {
	panels = present(panels)
	cell := largest(panels)
	best, least := 1, math.Inf(1)
	for columns := 1; columns <= len(panels); columns++ {
		rows := (len(panels) + columns - 1) / columns
		need := max(float64(columns)*(cell.X+gapX)-gapX, (float64(rows)*(cell.Y+gapY)-gapY)*aspect)
		if need < least*(1-1e-9) {
			best, least = columns, need
		}
	}
	return best
}

// In returns g aligned within a box of the given size.
func (g *Group) In(width, height float64, across, down Align) *Group {
	box := NewGroup(width, height)
	box.Place(g, across.offset(width, g.Width), down.offset(height, g.Height))
	return box
}

// Scaled returns g at another size.
func (g *Group) Scaled(by float64) *Group {
	return &Group{Width: g.Width * by, Height: g.Height * by, Items: []Item{Use{g, Scale(by)}}}
}

func present(groups []*Group) []*Group {
	return slices.DeleteFunc(slices.Clone(groups), (*Group).Empty)
}

func largest(groups []*Group) (size Point) {
	for _, g := range groups {
		size = Point{max(size.X, g.Width), max(size.Y, g.Height)}
	}
	return size
}
