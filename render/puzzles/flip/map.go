package flip

import (
	"encoding/json"
	"fmt"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/render/atlas"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
	"puzzlepress/solvers/graph"
)

// mapSource chooses the game for a map.
type mapSource struct {
	Choice `embed:""`
	Seed   uint64 `default:"1" placeholder:"N" help:"Which board random stands for (default 1)."`
}

func (mapSource) Examples() string {
	return "  puzzlepress map flip --size 3\n  puzzlepress map flip orbix-2 --unsolvable --json\n  puzzlepress map flip mine.yaml --group none --dot"
}

// Puzzle implements atlas.Source.
func (s mapSource) Puzzle(r atlas.Request) (*atlas.Puzzle, error) {
	game, path, err := s.read(r)
	if err != nil {
		return nil, err
	}
	p, err := mapOf(r, game)
	p.Path = path
	p.Smaller = func(fits func(*atlas.Puzzle) bool) string { return smallerMap(r, game, fits) }
	return p, err
}

// read returns the game, and the board of the path if there is one. As for solve, that board may give the game its size.
func (s mapSource) read(r atlas.Request) (game *flip.Game, path string, err error) {
	options, word, err := s.Named()
	if err != nil {
		return nil, "", err
	}
	if r.Path == "" || word != "" {
		game, err = s.NewGame(r.Input)
	}
	if r.Path == "" || err != nil {
		return game, "", err
	}
	var board flip.Board
	if word == "" {
		game, board, err = BoardOptions{GameOptions: options, Seed: s.Seed}.Read(r.Input, r.Path)
	} else if boardOf := namedBoard(r.Path, s.Seed); boardOf != nil {
		board = boardOf(game)
	} else {
		path, _, err = r.Input(r.Path)
		if err == nil {
			board, err = game.ParseBoard(path)
		}
	}
	if err != nil {
		return nil, "", fmt.Errorf("--path: %w", err)
	}
	return game, board.String(), nil
}

func mapOf(r atlas.Request, game *flip.Game) (*atlas.Puzzle, error) {
	rules, err := game.Map(r.Ctx, r.Grouped, r.Unsolvable)
	return &atlas.Puzzle{
		Rules: rules, Key: "flip " + game.Fingerprint(),
		Look: func(c *figure.Context) atlas.Look { return mapLook(c, game) },
	}, err
}

// smallerMap returns the largest square board of a game that fits, if its size can change.
func smallerMap(r atlas.Request, game *flip.Game, fits func(*atlas.Puzzle) bool) string {
	for side := min(game.Size().Rows, game.Size().Columns, 5); side > 1; side-- {
		smaller, err := game.With(flip.Variation{Size: flip.Size{Rows: side, Columns: side}})
		if err != nil {
			continue
		}
		if p, err := mapOf(r, smaller); err == nil && fits(p) {
			return fmt.Sprint("--size ", side)
		}
	}
	return ""
}

func mapLook(c *figure.Context, game *flip.Game) atlas.Look {
	m := newMiniature(c, game)
	l := atlas.Look{
		Name: gameName(c.Lang, game), Card: m.Board, Picture: m.board,
		Instruction: func(move *graph.Move) string {
			return c.Say("flip.map.press", buttonArg(c, game, "button", buttonOf(move)))
		},
		Reading: sayRule(c.Lang, game), Alike: c.Say("flip.map.alike"),
		Naming: c.Say("flip.map.naming", message.Flag("cells", game.ButtonSize().Rows > 1)),
	}
	if !m.plan.Apart {
		l.Ring = m.ring
	}
	if m.plan.Free() || m.plan.Apart {
		// Lights that go by number need a key.
		key := newPlate(c.Within(230), m.plan, fit{side: 160, least: 2, most: 40})
		l.Sample = key.named(game.Blank())
	}
	kinds := game.ButtonKinds()
	if count := slices.Max(kinds) + 1; count > 1 && count <= len(atlas.Colors) && !m.plan.Apart && !c.Theme.Plain {
		for kind := range count {
			l.Kinds = append(l.Kinds, atlas.Kind{Picture: m.buttons(kinds, kind, atlas.LineColor(c.Theme, kind, count))})
		}
	}
	return l
}

func buttonOf(move *graph.Move) flip.Cell {
	var press [2]int
	_ = json.Unmarshal(move.JSON, &press) // the solver wrote it
	return flip.Cell{Row: press[0], Column: press[1]}
}

// A miniature draws boards small and flat, so that hundreds stay clear and quick.
type miniature struct {
	lampStyle
	plan   *arrange.Plan
	lights []flip.Cell
	// lamps has a symbol for each state, and back is all that lies behind them.
	lamps  []*scene.Group
	back   *scene.Group
	corner scene.Point
	cell   float64
}

func newMiniature(c *figure.Context, game *flip.Game) *miniature {
	plan := arrange.Of(game)
	m := &miniature{plan: plan, lights: game.Lights(), lampStyle: lampStyle{paletteOf(c.Theme), false, plan.Kind == flip.HexCells, game.States()}}
	var extent scene.Box
	for _, light := range m.lights {
		extent = extent.Union(plan.Cell(plan.Light(light)))
	}
	m.corner, m.cell = extent.Min, min(max(44/max(extent.Size().X, extent.Size().Y), 9), 18)
	if m.states > 2 {
		m.cell = 18
		m.lamps = lamps(m.lampStyle, m.cell)
	} else {
		m.lamps = []*scene.Group{m.dot(m.Unlit), m.dot(m.Lit)}
	}
	m.back = scene.NewGroup(extent.Size().X*m.cell, extent.Size().Y*m.cell)
	var wires scene.Path
	for _, wire := range plan.Wires {
		if !plan.Apart && !wire.Far {
			wires = append(wires, scene.Line(m.at(wire.Button), m.at(wire.Light))...)
		}
	}
	if wires != nil {
		m.back.Stroke(wires, m.Board.Mix(m.TextOn(m.Board), 0.25), 0.8)
	}
	return m
}

func (m *miniature) at(light flip.Cell) scene.Point {
	at := m.plan.Light(light)
	return scene.Pt((at.X-m.corner.X)*m.cell, (at.Y-m.corner.Y)*m.cell)
}

func (m *miniature) dot(color scene.Color) *scene.Group {
	g := scene.NewGroup(m.cell, m.cell)
	radius := 0.41
	if m.plan.Free() {
		radius = 0.53 // its lights stand well apart
	}
	dot := scene.Shape{Path: m.shape(g.Center(), radius*m.cell), Fill: color}
	if m.Plain {
		dot.Stroke, dot.Width = m.Muted, 0.7
	}
	g.Add(dot)
	return g
}

// ring goes round the light of a move's button.
func (m *miniature) ring(move *graph.Move) scene.Shape {
	radius := 0.53
	if m.plan.Free() {
		radius = 0.72
	}
	return scene.Shape{Path: m.shape(m.at(buttonOf(move)), radius*m.cell), Stroke: m.TextOn(m.Board), Width: 1.8}
}

// board takes a board as its String writes it.
func (m *miniature) board(text string) *scene.Group {
	g := scene.NewGroup(m.back.Width, m.back.Height)
	g.Place(m.back, 0, 0)
	for _, light := range m.lights {
		state := text[(light.Row-1)*(m.plan.Game.Size().Columns+1)+light.Column-1] - '0'
		put(g, m.lamps[state], m.at(light))
	}
	return g
}

// buttons shows those of one kind in a colour.
func (m *miniature) buttons(kinds []int, kind int, color scene.Color) *scene.Group {
	g := scene.NewGroup(m.back.Width, m.back.Height)
	chosen, other := m.dot(color), m.dot(m.Rule)
	for i, light := range m.lights {
		if kinds[i] == kind {
			put(g, chosen, m.at(light))
		} else {
			put(g, other, m.at(light))
		}
	}
	return g.Scaled(0.7)
}
