package scene

import (
	"iter"
	"math"

	"puzzlepress/render/typeface"
)

// A Group is items in a box of their own, with its origin at the top left.
// It must not change once it is placed in another.
type Group struct {
	Width, Height float64
	Items         []Item
	// Name and Places are what an author can point at. Back ends ignore them.
	Name   *Place
	Places []iter.Seq[Place]
}

// NewGroup returns an empty group of the given size.
func NewGroup(width, height float64) *Group { return &Group{Width: width, Height: height} }

// Box returns the group's own box.
func (g *Group) Box() Box { return Box{Max: Point{g.Width, g.Height}} }

// Center returns the middle of the group's box.
func (g *Group) Center() Point { return Point{g.Width / 2, g.Height / 2} }

// Add paints items over those already there.
func (g *Group) Add(items ...Item) { g.Items = append(g.Items, items...) }

// Fill adds a filled path.
func (g *Group) Fill(p Path, c Color) { g.Add(Shape{Path: p, Fill: c}) }

// Stroke adds a line along a path.
func (g *Group) Stroke(p Path, c Color, width float64) {
	g.Add(Shape{Path: p, Stroke: c, Width: width})
}

// Place adds another group with its top left corner at (x, y).
func (g *Group) Place(other *Group, x, y float64) { g.Add(Use{other, Move(x, y)}) }

// Label adds a line of text, aligned on at.X, with the middle of its capitals at at.Y.
func (g *Group) Label(t Text, at Point, align Align) {
	if t.Run.Text == "" {
		return
	}
	t.At = at.Add(-t.Width()*float64(align), t.Size*typeface.CapHeight/2)
	g.Add(t)
}

// Arrow adds a line along an open path, with a head at its end.
func (g *Group) Arrow(p Path, c Color, width float64) {
	var points []Point
	p.Trace(Scale(1), 0.02, func(at Point, _ bool) { points = append(points, at) })
	tip, head := points[len(points)-1], 2.6*width+3
	// The shaft stops inside the head, which would otherwise have a blunt tip.
	shaft := len(points) - 2
	for shaft > 0 && points[shaft].Distance(tip) < head+1e-6 {
		shaft--
	}
	angle := math.Atan2(points[shaft].Y-tip.Y, points[shaft].X-tip.X)
	g.Stroke(Line(points[:shaft+1]...).LineTo(tip.Polar(head*0.8, angle)), c, width)
	g.Fill(Polygon(tip, tip.Polar(head*1.1, angle-0.46), tip.Polar(head*1.1, angle+0.46)), c)
}

// Bounds holds all of the group's ink, which may spill out of its box.
func (g *Group) Bounds() Box {
	var b Box
	for _, item := range g.Items {
		b = b.Union(item.Bounds())
	}
	return b
}

// Uses lists the groups under g, each after those that it uses and g itself
// last, with the number of places that name each. What a grid or a patch repeats counts twice.
func (g *Group) Uses() (order []*Group, count map[*Group]int) {
	const usual = 100 // groups in a figure
	order, count = make([]*Group, 0, usual), make(map[*Group]int, usual)
	var visit func(*Group, int)
	visit = func(group *Group, times int) {
		if count[group] += times; count[group] > times {
			return
		}
		for _, item := range group.Items {
			switch item := item.(type) {
			case Use:
				visit(item.Group, 1)
			case Grid:
				for _, symbol := range item.Symbols {
					visit(symbol, 2)
				}
			case Patch:
				if item.Texture != nil {
					visit(item.Texture, 2)
				}
			}
		}
		order = append(order, group)
	}
	visit(g, 1)
	return order, count
}
