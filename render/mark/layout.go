package mark

import (
	"math"
	"slices"

	"puzzlepress/render/scene"
)

// A layout is what labels must keep clear of.
type layout struct {
	// ink is all that is drawn, and words is the part of it that no leader should cross either.
	ink, words []scene.Box
	// rings are the marked spots. A leader over another's ring would seem to point at it.
	rings []spot
	// panels are the named groups, such as steps. A label inside another's would seem to belong to it.
	panels []scene.Box
	// dots are the middles of round places, such as lights, which a leader should pass between.
	dots []scene.Box
	// underArrows are the squares that arrows run through, and shafts has a box for each. Neither grows past the picture's area, however many arrows there are.
	underArrows map[square]bool
	shafts      []scene.Box
	// room is the whole picture so far. It may grow, but not past a width of most, unless that is 0.
	room scene.Box
	most float64
}

// A square is one of a grid over the picture.
type square struct{ column, row int }

func squareAt(at scene.Point, unit float64) square {
	const side = 6 // units
	return square{int(math.Floor(at.X / side / unit)), int(math.Floor(at.Y / side / unit))}
}

// add takes a symbol of shapes alone, such as a glass, as one box.
func (l *layout) add(g *scene.Group, t scene.Transform, unit float64) {
	const mostFollowed = 3000
	isShape := func(item scene.Item) bool { _, ok := item.(scene.Shape); return ok }
	for _, item := range g.Items {
		use, isUse := item.(scene.Use)
		if isUse && slices.ContainsFunc(use.Group.Items, func(item scene.Item) bool { return !isShape(item) }) {
			l.add(use.Group, use.Transform.Then(t), unit)
			continue
		}
		// The box of a slanting line, such as a chart's, is mostly free.
		if shape, ok := item.(scene.Shape); ok && !shape.Fill.Visible && len(l.ink)+20*len(shape.Path) < mostFollowed {
			l.ink = append(l.ink, along(shape.Path.Transformed(t), unit)...)
			continue
		}
		l.ink = append(l.ink, t.Cover(inkOf(item)))
		if _, ok := item.(scene.Text); ok {
			l.words = append(l.words, l.ink[len(l.ink)-1])
		}
	}
}

func (l *layout) noteNeighbours(view *scene.Group) {
	const most = 1000
	walk(view, scene.Scale(1), nil, func(s spot) {
		if s.Round && len(l.dots) < most {
			l.dots = append(l.dots, s.Box.Grow(-s.Box.Size().X/4))
		} else if s.isPanel && len(l.panels) < most {
			l.panels = append(l.panels, s.Box)
		}
	})
}

func (l *layout) take(box scene.Box) {
	l.ink, l.words, l.room = append(l.ink, box), append(l.words, box), l.room.Union(box)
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
