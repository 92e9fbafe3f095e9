package mark

import (
	"slices"

	"puzzlepress/render/scene"
)

// fade is how far a dimmed place goes towards what lies behind it.
const fade = 0.72

// A dimmer mixes colours, since a scene has no translucent paint.
type dimmer struct {
	behind scene.Color
	// faded keeps a symbol shared among all its dimmed uses.
	faded map[*scene.Group]*scene.Group
}

func encloses(box, inner scene.Box) bool {
	size := box.Size()
	box = box.Grow(0.08*min(size.X, size.Y) + 1)
	return box.Union(inner) == box
}

// within returns a group with all that lies inside any of the boxes faded.
func (d dimmer) within(g *scene.Group, t scene.Transform, boxes []scene.Box) *scene.Group {
	out := *g
	out.Items = slices.Clone(g.Items)
	for i, item := range g.Items {
		ink := t.Cover(inkOf(item))
		near := slices.DeleteFunc(slices.Clone(boxes), func(box scene.Box) bool { return !box.Touches(ink) })
		if len(near) == 0 {
			continue
		}
		if slices.ContainsFunc(near, func(box scene.Box) bool { return encloses(box, ink) }) {
			out.Items[i] = d.item(item)
			continue
		}
		switch item := item.(type) {
		case scene.Use:
			item.Group = d.within(item.Group, item.Transform.Then(t), near)
			out.Items[i] = item
		case scene.Grid:
			out.Items[i] = d.cells(item, t, near)
		}
	}
	return &out
}

// named returns a group with those inside it that have a place's name faded.
func (d dimmer) named(g *scene.Group, place scene.Place) *scene.Group {
	if g.Name != nil && g.Name.Kind == place.Kind && g.Name.ID == place.ID {
		return d.group(g)
	}
	out := g
	for i, item := range g.Items {
		use, ok := item.(scene.Use)
		if !ok {
			continue
		}
		if faded := d.named(use.Group, place); faded != use.Group {
			if out == g {
				out = new(*g)
				out.Items = slices.Clone(g.Items)
			}
			out.Items[i] = scene.Use{Group: faded, Transform: use.Transform}
		}
	}
	return out
}

func (d dimmer) cells(grid scene.Grid, t scene.Transform, boxes []scene.Box) scene.Grid {
	const mostSymbols = 256
	symbols := grid.Symbols
	grid.Cells, grid.Symbols = slices.Clone(grid.Cells), slices.Clone(symbols)
	fadedAs := map[uint8]uint8{}
	for i, symbol := range grid.Cells {
		middle := t.Apply(grid.Corner(i/grid.Columns, i%grid.Columns).Add(symbols[0].Width/2, symbols[0].Height/2))
		if !slices.ContainsFunc(boxes, scene.Box{Min: middle, Max: middle}.Touches) {
			continue
		}
		if _, ok := fadedAs[symbol]; !ok && len(grid.Symbols) < mostSymbols {
			fadedAs[symbol], grid.Symbols = uint8(len(grid.Symbols)), append(grid.Symbols, d.group(symbols[symbol]))
		}
		if faded, ok := fadedAs[symbol]; ok {
			grid.Cells[i] = faded
		}
	}
	return grid
}

func (d dimmer) group(g *scene.Group) *scene.Group {
	if d.faded[g] == nil {
		out := *g
		out.Items = make([]scene.Item, len(g.Items))
		for i, item := range g.Items {
			out.Items[i] = d.item(item)
		}
		d.faded[g] = &out
	}
	return d.faded[g]
}

func (d dimmer) item(item scene.Item) scene.Item {
	switch item := item.(type) {
	case scene.Shape:
		item.Fill, item.Stroke = d.color(item.Fill), d.color(item.Stroke)
		return item
	case scene.Text:
		item.Color = d.color(item.Color)
		return item
	case scene.Use:
		item.Group = d.group(item.Group)
		return item
	case scene.Grid:
		item.Fill, item.Symbols = d.color(item.Fill), slices.Clone(item.Symbols)
		for i, symbol := range item.Symbols {
			item.Symbols[i] = d.group(symbol)
		}
		return item
	}
	panic(scene.Unhandled(item))
}

func (d dimmer) color(c scene.Color) scene.Color {
	if !c.Visible {
		return c
	}
	return c.Mix(d.behind, fade)
}

// dimmed fades each thing once, though it may lie in several of the places.
func (o *Overlay) dimmed(view *scene.Group) *scene.Group {
	var colors []scene.Color
	boxes := map[scene.Color][]scene.Box{}
	for _, name := range o.dims {
		for _, s := range find(view, name) {
			if !s.Behind.Visible {
				s.Behind = o.c.Theme.Background
			}
			if s.Crossed {
				view = dimmer{s.Behind, map[*scene.Group]*scene.Group{}}.named(view, s.Place)
				continue
			}
			boxes[s.Behind] = append(boxes[s.Behind], s.Box)
			if !slices.Contains(colors, s.Behind) {
				colors = append(colors, s.Behind)
			}
		}
	}
	for _, behind := range colors {
		view = dimmer{behind, map[*scene.Group]*scene.Group{}}.within(view, scene.Scale(1), boxes[behind])
	}
	return view
}
