// Package mark points at the named places of any figure: with rings and labels, with arrows, and by dimming.
package mark

import (
	"cmp"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// Options are the options of a recipe that point at places.
type Options struct {
	Mark  []string `sep:"none" placeholder:"PLACE[:TEXT]" help:"Ring a place, such as 2,3 or step4, and label it. May repeat; a wrong place lists the right ones."`
	Arrow []string `sep:"none" placeholder:"FROM:TO" help:"Draw an arrow from one place to another. May repeat."`
	Dim   []string `sep:"none" placeholder:"PLACE" help:"Fade a place. May repeat."`
}

// Count returns how many things the options point at.
func (o Options) Count() int { return len(o.Mark) + len(o.Arrow) + len(o.Dim) }

// Views are the pictures that an overlay must suit, all of one size: a still, or a film at rest after each step.
type Views = iter.Seq[*scene.Group]

// An Overlay is a recipe's marks, laid out.
type Overlay struct {
	// Alt tells of them.
	Alt string

	c *figure.Context
	// unit grows with a picture that will be seen reduced.
	unit   float64
	rings  []ring
	arrows []arrow
	dims   []string
	room   scene.Box
}

type ring struct {
	place, text string
	// spots are the place in the first view that has it.
	spots []spot
	// label stands at a box. If no short, clear leader reaches it, a badge on the ring has its letter.
	label, badge *scene.Group
	at           scene.Box
	corner       scene.Point // of the ring, for the badge
}

// New checks the places and finds room for the labels. Those of a moving picture stay outside it.
func New(c *figure.Context, options Options, views Views, moving bool) (*Overlay, error) {
	if options.Count() > limit.Marks {
		return nil, fmt.Errorf("a recipe can have %d marks, arrows and dimmed places at most", limit.Marks)
	}
	o := &Overlay{c: c.Whole(), dims: options.Dim}
	l := &layout{most: c.Column, underArrows: map[square]bool{}}
	for first := range views {
		l.room, o.unit = first.Box(), max(1, first.Width/900)
		l.add(first, scene.Scale(1), o.unit)
		if moving {
			l.ink = append(l.ink, first.Box())
		}
		l.noteNeighbours(first)
		break
	}
	for _, word := range options.Mark {
		if err := cmp.Or(o.addRing(word, views, l), c.Err()); err != nil {
			return nil, err
		}
	}
	for _, word := range options.Arrow {
		if err := cmp.Or(o.addArrow(word, views, l), c.Err()); err != nil {
			return nil, err
		}
	}
	for _, box := range l.shafts {
		l.take(box)
	}
	for _, name := range options.Dim {
		spots, err := locate(views, "--dim", name)
		if err != nil {
			return nil, err
		}
		o.tell("figure.dim", message.Text("place", spots[0].say(o.c)))
	}
	if err := o.label(l); err != nil {
		return nil, err
	}
	o.room = scene.BoxAt(-scene.Ceil(-l.room.Min.X), -scene.Ceil(-l.room.Min.Y), 0, 0)
	o.room.Max = scene.Pt(scene.Ceil(l.room.Max.X), scene.Ceil(l.room.Max.Y))
	return o, nil
}

// locate returns the spots of a place in the first view that has it.
func locate(views Views, option, name string) ([]spot, error) {
	for view := range views {
		if spots := find(view, name); spots != nil {
			return spots, nil
		}
	}
	return nil, noSuchPlace(option, name, views)
}

// addRing reads a --mark, and gives its rings room in the layout.
func (o *Overlay) addRing(word string, views Views, l *layout) error {
	name, text, _ := strings.Cut(word, ":")
	spots, err := locate(views, "--mark", name)
	if err != nil {
		return err
	} else if utf8.RuneCountInString(text) > limit.MarkText {
		return fmt.Errorf("the text of a --mark can have %d characters at most", limit.MarkText)
	}
	for _, s := range spots {
		box := s.Box.Grow(3 * o.unit)
		l.ink, l.rings, l.room = append(l.ink, box), append(l.rings, s), l.room.Union(box)
	}
	r, id := ring{place: name, text: strings.TrimSpace(text), spots: spots}, "figure.mark"
	if r.text != "" {
		id = "figure.mark-labelled"
	}
	o.rings = append(o.rings, r)
	o.tell(id, message.Text("place", spots[0].say(o.c)), message.Text("label", r.text))
	return nil
}

// tell adds a sentence to the alt text.
func (o *Overlay) tell(id string, args ...message.Arg) {
	o.Alt = strings.TrimPrefix(o.Alt+" "+o.c.Say(id, args...), " ")
}

// Below returns the share of the marked picture's height that lies under the view.
func (o *Overlay) Below(view *scene.Group) float64 {
	return (o.room.Max.Y - view.Height) / o.room.Size().Y
}

// Over returns a view with the marks on it, in a box that is the same for every view. It is safe for concurrent use.
func (o *Overlay) Over(view *scene.Group) *scene.Group {
	g := scene.NewGroup(view.Width, view.Height)
	g.Place(o.dimmed(view), 0, 0)
	// Each line has a rim of the page's colour, so that it shows on any picture.
	lines, words := scene.NewGroup(0, 0), scene.NewGroup(0, 0)
	accent, width := o.c.Theme.Accent, 2.6*o.unit
	for _, r := range o.rings {
		spots := find(view, r.place)
		for _, s := range spots {
			lines.Stroke(s.outline(o.unit), accent, min(width, max(s.Box.Size().X/8, o.unit)))
		}
		if r.label == nil || spots == nil {
			continue
		}
		words.Place(r.label, r.at.Min.X, r.at.Min.Y)
		if r.badge == nil {
			lines.Stroke(scene.Line(leader(r.at, nearest(spots, r.at), o.unit)), accent, 1.5*o.unit)
		} else {
			at := spots[0].badgeBox(r.badge, r.corner)
			words.Place(r.badge, at.Min.X, at.Min.Y)
		}
	}
	o.drawArrows(lines, view, width)
	for _, item := range lines.Items {
		shape := item.(scene.Shape)
		g.Stroke(shape.Path, o.c.Theme.Background, shape.Width+2.6*o.unit)
	}
	g.Add(lines.Items...)
	g.Add(words.Items...)
	whole := scene.NewGroup(o.room.Size().X, o.room.Size().Y)
	whole.Place(g, -o.room.Min.X, -o.room.Min.Y)
	return whole
}
