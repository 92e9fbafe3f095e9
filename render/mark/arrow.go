package mark

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/scene"
)

// headLength is the room, in units, that an arrow's head takes.
const headLength = 11

type arrow struct {
	from, to string
	// bend is 1 for the usual bow to the left, and -1 for that to the right.
	bend float64
}

// addArrow reads an --arrow, bends it to cross the fewest words, and gives it room in the layout.
func (o *Overlay) addArrow(word string, views Views, l *layout) error {
	ends := strings.Split(word, ":")
	if len(ends) != 2 || plain(ends[0]) == plain(ends[1]) {
		return fmt.Errorf("--arrow %s: give two different places, as FROM:TO", word)
	}
	from, fromErr := locate(views, "--arrow", ends[0])
	to, toErr := locate(views, "--arrow", ends[1])
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	a, fewest := arrow{from: ends[0], to: ends[1]}, math.MaxInt
	for _, bend := range []float64{1, -1, 0.4, -0.4, 1.7, -1.7, 2.5, -2.5} {
		if count := l.wordsUnder(arrowPaths(from, to, bend, o.unit), o.unit); count < fewest {
			a.bend, fewest = bend, count
		}
	}
	paths := arrowPaths(from, to, a.bend, o.unit)
	if len(paths) == 0 {
		return fmt.Errorf("--arrow %s: the two places have one middle, so there is no way from one to the other", word)
	}
	for _, path := range paths {
		for _, box := range along(path, o.unit) {
			if at := squareAt(box.Center(), o.unit); !l.underArrows[at] {
				l.underArrows[at] = true
				l.shafts = append(l.shafts, box.Grow(2*o.unit))
			}
		}
	}
	o.arrows = append(o.arrows, a)
	o.tell("figure.arrow", message.Text("from", from[0].say(o.c)), message.Text("to", to[0].say(o.c)))
	return nil
}

// wordsUnder counts the words that some arrows would run over. Earlier arrows count as words.
// One under a head counts as many, since only a shaft can leave a gap.
func (l *layout) wordsUnder(paths []scene.Path, unit float64) (count int) {
	for _, path := range paths {
		points := pointsOf(path, unit)
		head := scene.Line(points[max(len(points)-headLength, 0):]...)
		count += len(touching(l.words, path, unit)) + 10*len(touching(l.words, head, 1.5*unit))
		for i := 0; i < len(points); i += 3 {
			if l.underArrows[squareAt(points[i], unit)] {
				count++
			}
		}
	}
	return count
}

// arrowPaths joins the spots one for one if each panel has both, and otherwise the nearest two.
func arrowPaths(from, to []spot, bend, unit float64) (paths []scene.Path) {
	if len(from) == 0 || len(to) == 0 {
		return nil
	} else if len(from) != len(to) {
		to = []spot{nearest(to, from[0].Box)}
		from = []spot{nearest(from, to[0].Box)}
	}
	for i, a := range from {
		b := to[i]
		start, end := a.Box.Center(), b.Box.Center()
		length := start.Distance(end)
		if length < unit {
			continue
		}
		bow := start.Toward(end, 0.5).Polar(bend*min(0.22*length, 70*unit), math.Atan2(end.Y-start.Y, end.X-start.X)-math.Pi/2)
		tail, head := a.edge(bow), b.edge(bow)
		switch {
		case a.isWhole(unit) && b.isWhole(unit) && tail.Distance(head) < 0.6*length:
			paths = append(paths, across(a, b, bend, unit))
		case tail.Distance(head) > 40*unit:
			paths = append(paths, scene.Line(tail).QuadTo(bow, head))
		default:
			// Between small neighbours there is no room for an arrow, so it starts and ends inside them.
			paths = append(paths, scene.Line(start.Toward(tail, 0.3)).QuadTo(bow, end.Toward(head, 0.3)))
		}
	}
	return paths
}

// isWhole reports whether a spot is a picture of its own, such as a board, where an arrow that ended inside would point at a part.
func (s spot) isWhole(unit float64) bool {
	size := s.Box.Size()
	return s.isPanel || !s.Round && min(size.X, size.Y) > 100*unit
}

// across joins two pictures from edge to edge: straight over the gap between them, or if that is too narrow in an arch round it.
func across(a, b spot, bend, unit float64) scene.Path {
	const air, span = 2, 56 // units
	start, end := a.Box.Center(), b.Box.Center()
	tail, head := a.edge(end), b.edge(start)
	if gap := tail.Distance(head); gap >= (headLength+3*air)*unit && !b.holds(tail) {
		return scene.Line(tail.Toward(head, air*unit/gap), head.Toward(tail, air*unit/gap))
	}
	outwards := math.Atan2(end.Y-start.Y, end.X-start.X) - math.Copysign(math.Pi/2, bend)
	between, far := tail.Toward(head, 0.5), 4*(a.Box.Min.Distance(a.Box.Max)+b.Box.Min.Distance(b.Box.Max))
	for reach := unit; reach < far && tail.Distance(head) < span*unit; reach += 2 * unit {
		beyond := between.Polar(reach, outwards)
		tail, head = a.edge(beyond), b.edge(beyond)
	}
	tail, head = tail.Polar(air*unit, outwards), head.Polar(air*unit, outwards)
	return scene.Line(tail).QuadTo(tail.Toward(head, 0.5).Polar(0.7*span*unit, outwards), head)
}

// drawArrows leaves a gap in an arrow wherever it would cover one of the view's words.
func (o *Overlay) drawArrows(lines, view *scene.Group, width float64) {
	if len(o.arrows) == 0 {
		return
	}
	words := wordsIn(view, scene.Scale(1))
	for i := range words {
		words[i] = words[i].Grow(width)
	}
	for _, a := range o.arrows {
		for _, path := range arrowPaths(find(view, a.from), find(view, a.to), a.bend, o.unit) {
			pieces := between(path, touching(words, path, o.unit), o.unit)
			for _, piece := range pieces[:len(pieces)-1] {
				lines.Stroke(piece, o.c.Theme.Accent, width)
			}
			lines.Arrow(pieces[len(pieces)-1], o.c.Theme.Accent, width)
		}
	}
}

// wordsIn returns the boxes of all the text under a group.
func wordsIn(g *scene.Group, t scene.Transform) (words []scene.Box) {
	for _, item := range g.Items {
		switch item := item.(type) {
		case scene.Text:
			words = append(words, t.Cover(inkOf(item)))
		case scene.Use:
			words = append(words, wordsIn(item.Group, item.Transform.Then(t))...)
		}
	}
	return words
}

// between returns the pieces of an arrow's path that lie between some words. The last is long enough for the head, wherever that falls.
func between(path scene.Path, words []scene.Box, unit float64) (pieces []scene.Path) {
	const shortest = 3 // units
	covers := func(at scene.Point) bool { return slices.ContainsFunc(words, scene.Box{Min: at, Max: at}.Touches) }
	points := pointsOf(path, unit)
	if !slices.ContainsFunc(points, covers) {
		return []scene.Path{path}
	}
	// An arrow that ends inside its place stops short of the word there.
	for len(points) > headLength && covers(points[len(points)-1]) {
		points = points[:len(points)-1]
	}
	start := 0
	for i := range len(points) - headLength {
		if covers(points[i]) {
			if i-start >= shortest {
				pieces = append(pieces, scene.Line(points[start:i]...))
			}
			start = i + 1
		}
	}
	return append(pieces, scene.Line(points[start:]...))
}

// pointsOf returns points along a path, a unit apart.
func pointsOf(path scene.Path, unit float64) (points []scene.Point) {
	path.Dashed(unit/2, unit/2).Trace(scene.Scale(1), 1, func(at scene.Point, start bool) {
		if start {
			points = append(points, at)
		}
	})
	return points
}
