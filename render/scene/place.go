package scene

import (
	"iter"
	"slices"
)

// A Place is something in a picture that an author can point at. It draws nothing.
type Place struct {
	// Kind is the id of the message that names such places, such as "figure.place.row". Its last
	// word and the ID make the name that authors type: row2.
	Kind, ID string
	// Bare says that the ID alone names it too, as 2,3 does a light.
	Bare bool
	Box  Box
	// Round asks for a ring, and not a frame.
	Round bool
	// Outline, if there is one, is the shape inside the box that a mark follows.
	Outline Path
	// Crossed is for a named group that other things run through, such as a line of a chart. It is dimmed whole, and alone.
	Crossed bool
	// Behind is what the place fades into when dimmed, if that is not the page.
	Behind Color
}

// Named returns g as a place that holds the places inside it: step3, and so step3/2,3.
func (g *Group) Named(kind, id string) *Group {
	named := *g
	named.Items, named.Places = slices.Clip(g.Items), slices.Clip(g.Places)
	named.Name = &Place{Kind: kind, ID: id, Box: g.Box()}
	return &named
}

// AddPlaces gives the group more places. They are listed only if an author points at any, so there may be millions.
func (g *Group) AddPlaces(places iter.Seq[Place]) { g.Places = append(g.Places, places) }

// AddPlace gives the group one more place.
func (g *Group) AddPlace(p Place) { g.AddPlaces(slices.Values([]Place{p})) }

// Empty reports whether a group takes no room, as a hidden part does.
func (g *Group) Empty() bool { return g == nil || g.Width == 0 && g.Height == 0 }

// BoxAt returns a box from its top left corner.
func BoxAt(x, y, width, height float64) Box { return Box{Point{x, y}, Point{x + width, y + height}} }

// Size returns the width and the height of a box.
func (b Box) Size() Point { return Point{b.Max.X - b.Min.X, b.Max.Y - b.Min.Y} }

// Center returns the middle of a box.
func (b Box) Center() Point { return b.Min.Toward(b.Max, 0.5) }

// Touches reports whether two boxes share any area.
func (b Box) Touches(c Box) bool {
	const hair = 1e-6
	return b.Min.X < c.Max.X-hair && c.Min.X < b.Max.X-hair && b.Min.Y < c.Max.Y-hair && c.Min.Y < b.Max.Y-hair
}
