package scene

import "slices"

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
	groups = Present(groups)
	row := NewGroup(0, Largest(groups).Y)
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
	groups = Present(groups)
	column := NewGroup(Largest(groups).X, 0)
	y := 0.0
	for _, g := range groups {
		column.Place(g, align.offset(column.Width, g.Width), y)
		column.Height = y + g.Height
		y = Ceil(column.Height + gap)
	}
	return column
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

// Present returns the groups that take any room.
func Present(groups []*Group) []*Group {
	return slices.DeleteFunc(slices.Clone(groups), (*Group).Empty)
}

// Largest returns the greatest width and the greatest height of some groups.
func Largest(groups []*Group) (size Point) {
	for _, g := range groups {
		size = Point{max(size.X, g.Width), max(size.Y, g.Height)}
	}
	return size
}
