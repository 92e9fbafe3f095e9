package atlas

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/graph"
)

// Figure returns the entry of a puzzle's map.
func Figure[S Source](example, summary string) figure.Entry {
	return figure.List[mapFigure[S]]("map", example, summary)
}

type mapFigure[S Source] struct {
	Source     S `embed:""`
	Options    `embed:""`
	Path       *string `placeholder:"POSITION" help:"Pick out a shortest way from this position, written as solve takes it. The map then animates."`
	OtherMoves bool    `help:"Add the moves that do not lead towards the goal, as the part others."`

	network *network
}

// Parts implements figure.Parted.
func (f *mapFigure[S]) Parts() figure.Parts {
	parts := figure.Parts{Elements: []string{nodesPart, movesPart, namesPart, figure.Headings, figure.Legend}}
	if f.Group != "none" {
		parts.Elements = append(parts.Elements, figure.Numbers)
	}
	if f.OtherMoves {
		parts.Elements = append(parts.Elements, othersPart)
	}
	return parts
}

// noPath is the answer for a --path that has no solution.
type noPath struct{ position string }

func (e noPath) Error() string { return "no solution: " + e.Why() }
func (e noPath) Why() string {
	return fmt.Sprintf("no moves lead from %s to the goal; --unsolvable --mark %[1]s shows where it lies", e.position)
}

// Solve implements figure.Figure.
func (f *mapFigure[S]) Solve(in figure.Input) error {
	request := Request{Ctx: in.Ctx, Input: in.Word}
	if f.Path != nil {
		request.Path = *f.Path
		if strings.TrimSpace(request.Path) == "" {
			return errors.New("--path is empty; give it a position")
		}
	}
	s, err := f.search(f.Source, request, asFigure)
	if err != nil {
		return err
	}
	var path []graph.Step
	if f.Path != nil {
		path = s.graph.Path(s.Path)
		if path == nil {
			return noPath{s.Path}
		}
	}
	f.network, err = newNetwork(s, path, f.OtherMoves)
	return err
}

// A stage is a map that has been drawn, in layers between which a path can go.
type stage struct {
	*painter
	layout *layout
	// back is all up to the lines, front all from the cards on, and under the legend that stands below.
	back, front, under *scene.Group
}

// newStage leaves room on a sheet for something of a height above the map.
func newStage(p *painter, above float64) *stage {
	choice := p.choose()
	l := p.lay(p.fill(choice, above))
	tucked, under := p.legend(l)
	if !under.Empty() && p.Aspect > 0 {
		l = p.lay(p.fill(choice, above+under.Height+figure.Gap))
		tucked, under = p.legend(l)
	}
	s := &stage{painter: p, layout: l, back: p.ground(l, tucked.taken), front: p.cards(l), under: under}
	s.back.Place(p.lines(l), 0, 0)
	s.front.Place(tucked.group, 0, 0)
	return s
}

// show draws the map with something between its lines and its cards, and something over it all.
func (s *stage) show(between, over *scene.Group) *scene.Group {
	g := scene.NewGroup(s.layout.size.X, s.layout.size.Y)
	for _, layer := range []*scene.Group{s.back, between, s.front, over} {
		if layer != nil {
			g.Place(layer, 0, 0)
		}
	}
	return scene.Column(figure.Gap*2/3*s.largeness(), scene.Middle, s.Fit(g), s.under)
}

// Draw implements figure.Figure.
func (f *mapFigure[S]) Draw(c *figure.Context) (*figure.Drawing, error) {
	s := newStage(newPainter(c, f.network, f.OtherMoves), 0)
	var path *scene.Group
	if len(s.path) > 0 {
		first, end := c.Steps.Of(len(s.path) - 1)
		path = s.trail(first, end, 1)
	}
	return &figure.Drawing{Words: s.words(), Group: s.show(path, nil)}, nil
}

// stepLine returns the number of the line that the path takes after so many moves.
func (s *stage) stepLine(step int) int {
	return slices.IndexFunc(s.regions[0].lines, func(l *line) bool { return l.step == step+1 })
}

// trail picks out the path between two of its positions, with a halo of a strength from 0 to 1.
func (s *stage) trail(first, end int, strength float64) *scene.Group {
	l := s.layout
	g := scene.NewGroup(l.size.X, l.size.Y)
	halo := s.Theme.Background.Mix(s.Theme.Series[1], 0.7*strength)
	reach := 2 + 4*l.scale
	for step := first; step <= end; step++ {
		box := s.boxOf(l, s.path[step].Node)
		g.Fill(rect(box.Grow(reach), l.radius()+reach), halo)
		if step < end {
			g.Stroke(l.course(0, s.stepLine(step)), halo, l.weight+2*reach+2)
		}
	}
	for step := first; step < end; step++ {
		g.Stroke(l.course(0, s.stepLine(step)), s.colorOf(s.regions[0].lines[s.stepLine(step)]), max(l.weight, 3))
		g.AddPlace(scene.Place{Kind: figure.StepPlace, ID: strconv.Itoa(step + 1), Box: s.boxOf(l, s.path[step].Node)})
	}
	return g
}

// Animate implements figure.Sequence. With no path, nothing moves.
func (f *mapFigure[S]) Animate(c *figure.Context) (*figure.Film, error) {
	p := newPainter(c, f.network, f.OtherMoves)
	if len(p.path) == 0 {
		s := newStage(p, 0)
		still, words := s.show(nil, nil), s.words()
		return &figure.Film{Words: words, Frame: func(int, float64) *scene.Group { return still }, Describe: func(int) string { return words.Alt }}, nil
	}
	steps, banners := len(p.path)-1, p.banners()
	s := newStage(p, banners[0].Height)
	trails := make([]*scene.Group, steps+1)
	for step := range trails {
		trails[step] = s.trail(0, steps, 0.42)
		trails[step].Place(s.trail(0, step, 1), 0, 0)
		trails[step].Places = nil
	}
	return &figure.Film{
		Words: s.words(), Steps: steps,
		Frame: func(step int, t float64) *scene.Group {
			return scene.Column(10, scene.Middle, banners[step], s.show(trails[step], s.traveller(step, t)))
		},
		Describe: func(step int) string {
			return c.Say("map.frame", message.Text("position", p.path[step].Position), message.Text("status", p.status(step)))
		},
	}, nil
}

// traveller is a ring round the card where the path has got to, or a dot a share of the way to the next.
func (s *stage) traveller(step int, t float64) *scene.Group {
	l := s.layout
	g := scene.NewGroup(l.size.X, l.size.Y)
	if t == 0 {
		reach := 2 + 4*l.scale
		g.Stroke(rect(s.boxOf(l, s.path[step].Node).Grow(reach), l.radius()+reach), s.Theme.Ink, 1.5+1.5*l.scale)
		return g
	}
	var points []scene.Point
	left := 0.0
	l.course(0, s.stepLine(step)).Trace(scene.Scale(1), 0.1, func(at scene.Point, start bool) {
		if !start {
			left += t * at.Distance(points[len(points)-1])
		}
		points = append(points, at)
	})
	at := points[0]
	for _, next := range points[1:] {
		if length := at.Distance(next); length > left {
			at = at.Toward(next, left/length)
			break
		}
		left, at = left-at.Distance(next), next
	}
	g.Add(scene.Shape{Path: scene.Circle(at, 5+4*l.scale), Fill: s.Theme.Series[1], Stroke: s.Theme.Ink, Width: 2.5})
	return g
}

// banners head a film: for each step the position, enlarged, and the move to make. They are all of one size.
func (p *painter) banners() []*scene.Group {
	scale := min(1.4*p.largeness(), p.Room(1e6)/2.5/p.picture.X)
	box := scene.BoxAt(0, 0, p.picture.X*scale+14, p.picture.Y*scale+14)
	banners := make([]*scene.Group, len(p.path))
	var size scene.Point
	for step, at := range p.path {
		card := scene.NewGroup(box.Max.X, box.Max.Y)
		card.Add(p.plate(box, 9))
		put(card, p.pictureOf(at.Node, at.Move).Scaled(scale), card.Center())
		words := p.Inset(card.Width+14).Paragraph(p.status(step), p.Strong(figure.Heading*p.largeness()), 400*p.largeness(), scene.Start)
		banners[step] = p.Part(figure.Headings, scene.Row(14, scene.Middle, card, words))
		size = scene.Pt(max(size.X, banners[step].Width), max(size.Y, banners[step].Height))
	}
	for step, banner := range banners {
		banners[step] = banner.In(size.X, size.Y, scene.Start, scene.Middle)
	}
	return banners
}

func (p *painter) instruction(move *graph.Move) string {
	if p.look.Instruction == nil {
		return move.Name
	}
	return p.look.Instruction(move)
}

func (p *painter) status(step int) string {
	moves := len(p.path) - 1
	if step == moves {
		return p.Say("map.done", message.Int("moves", moves))
	}
	return p.Say("map.status", message.Int("move", step+1), message.Int("moves", moves), message.Text("instruction", p.instruction(p.path[step].Move)))
}

func (p *painter) words() figure.Words {
	levels := p.levels()
	nodes := message.Int("nodes", len(p.nodes))
	args := []message.Arg{
		message.Text("name", p.look.Name), nodes, message.Big("positions", positionsOf(p.nodes)), message.Flag("grouped", p.grouped),
		message.Int("most", len(levels)-1), message.Big("lost", positionsOf(p.lost())),
	}
	facts := p.Say("map.caption", args...)
	if len(p.lost()) > 0 {
		facts = prose.Sentences(facts, p.Say("map.caption.lost", args...))
	} else {
		facts = prose.Sentences(facts, p.Say("map.caption.most", args...))
	}
	var counts, moves []string
	for _, level := range levels {
		counts = append(counts, p.Lang.Number(len(level)))
	}
	alt := prose.Sentences(p.Say("map.alt", args...), facts)
	if len(levels) > 0 {
		alt = prose.Sentences(alt, p.Say("map.alt.levels", message.Text("list", p.Lang.List(counts))))
	}
	for _, step := range p.path[:max(len(p.path)-1, 0)] {
		moves = append(moves, p.instruction(step.Move))
	}
	if len(moves) > 0 {
		alt = prose.Sentences(alt, p.Say("map.alt.path", message.Text("position", p.path[0].Position), message.Text("list", strings.Join(moves, "; "))))
	}
	return figure.Words{
		Alt: alt, Title: p.Say("map.title", args...), Caption: strings.TrimSpace(p.look.Caption + "\n" + facts),
		Result: figure.Result{Number: p.Say("map.number", args...), Unit: p.Say("map.unit", args...)},
	}
}
