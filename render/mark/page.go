package mark

import (
	"slices"

	"puzzlepress/render/scene"
)

// A page is what labels must keep clear of.
type page struct {
	// ink is all that is drawn, and words is the part of it that no leader should cross either.
	ink, words []scene.Box
	// rings are the marked spots. A leader over another's ring would seem to point at it.
	rings []spot
	// panels are the named groups, such as steps. A label inside another's would seem to belong to it.
	panels []scene.Box
	// dots are the middles of round places, such as lights, which a leader should pass between.
	dots []scene.Box
	// room is the whole picture so far. It may grow, but not past a width of most, unless that is 0.
	room scene.Box
	most float64
}

// add takes a symbol of shapes alone, such as a glass, as one box.
func (p *page) add(g *scene.Group, t scene.Transform, unit float64) {
	const mostFollowed = 3000
	isShape := func(item scene.Item) bool { _, ok := item.(scene.Shape); return ok }
	for _, item := range g.Items {
		use, isUse := item.(scene.Use)
		if isUse && slices.ContainsFunc(use.Group.Items, func(item scene.Item) bool { return !isShape(item) }) {
			p.add(use.Group, use.Transform.Then(t), unit)
			continue
		}
		// The box of a slanting line, such as a chart's, is mostly free.
		if shape, ok := item.(scene.Shape); ok && !shape.Fill.Visible && len(p.ink)+20*len(shape.Path) < mostFollowed {
			p.ink = append(p.ink, along(shape.Path.Transformed(t), unit)...)
			continue
		}
		p.ink = append(p.ink, t.Cover(inkOf(item)))
		if _, ok := item.(scene.Text); ok {
			p.words = append(p.words, p.ink[len(p.ink)-1])
		}
	}
}

func (p *page) noteNeighbours(view *scene.Group) {
	const most = 1000
	walk(view, scene.Scale(1), nil, func(s spot) {
		if s.Round && len(p.dots) < most {
			p.dots = append(p.dots, s.Box.Grow(-s.Box.Size().X/4))
		} else if s.isPanel && len(p.panels) < most {
			p.panels = append(p.panels, s.Box)
		}
	})
}

func (p *page) take(box scene.Box) {
	p.ink, p.words, p.room = append(p.ink, box), append(p.words, box), p.room.Union(box)
}

// inkOf is Bounds, but close round a line of text.
func inkOf(item scene.Item) scene.Box {
	if text, ok := item.(scene.Text); ok {
		return scene.BoxAt(text.At.X, text.At.Y-0.8*text.Size, text.Width(), text.Size)
	}
	return item.Bounds()
}

// along returns small boxes that follow a path.
func along(path scene.Path, unit float64) (boxes []scene.Box) {
	path.Dashed(3*unit, 3*unit).Trace(scene.Scale(1), 1, func(at scene.Point, _ bool) {
		boxes = append(boxes, scene.Box{Min: at, Max: at}.Grow(2*unit))
	})
	return boxes
}

// touching returns the boxes that a line runs over.
func touching(boxes []scene.Box, path scene.Path, unit float64) (touched []scene.Box) {
	line, bounds := along(path, unit), path.Bounds().Grow(2*unit)
	for _, box := range boxes {
		if box.Touches(bounds) && slices.ContainsFunc(line, box.Touches) {
			touched = append(touched, box)
		}
	}
	return touched
}
