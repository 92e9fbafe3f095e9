package flip

import (
	"context"
	"errors"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// The parts of a pattern. The plate is all that lies behind its presses.
const pressesPart, platePart = "presses", "plate"

// Pattern is the presses that clear a board with every light on, with any button allowed.
type Pattern struct {
	N      flip.Size  `arg:"" optional:"" help:"The side of the board, or RxC. A game has its own."`
	Game   string     `placeholder:"NAME|FILE.yaml" help:"A built-in game, which the list command shows, or a game file."`
	Shape  flip.Shape `placeholder:"grid|torus|king|orbix" help:"What a press toggles (default grid)."`
	States *int       `placeholder:"N" help:"How many states a light has, from 2 to 9 (default 2)."`
	Fewest bool       `help:"Where several sets of presses will do, take the smallest found, and not the most symmetric."`

	game *flip.Game
	pressSet
}

// A pressSet is the buttons to press, with a proved lower bound on their number.
type pressSet struct {
	plan  *arrange.Plan
	set   flip.Board
	bound int
}

// Parts implements figure.Parted.
func (*Pattern) Parts() figure.Parts { return figure.Parts{Elements: []string{pressesPart, platePart}} }

// Solve implements figure.Figure.
func (f *Pattern) Solve(in figure.Input) (err error) {
	if f.N == (flip.Size{}) && f.Game == "" && f.Shape != flip.Orbix {
		return errors.New("give the side of the board, as in flip pattern 120, or a --game")
	}
	chosen := GameOptions{Game: f.Game, Size: f.N, Shape: f.Shape, States: f.States, Press: flip.PressAny, Goal: flip.GoalOff}
	f.game, err = chosen.NewGame(in.Word)
	if err != nil {
		return err
	}
	f.pressSet, err = UntilStopped(in.Ctx, func() (pressSet, error) { return f.presses(in.Ctx) })
	return err
}

// Draw implements figure.Figure.
func (f *Pattern) Draw(c *figure.Context) (*figure.Drawing, error) {
	game, count, standing := f.game, pressesIn(f.set), "one"
	if game.Nullity() == 0 && game.States() == 2 {
		standing = "only"
	} else if count == f.bound || game.Nullity() == 0 {
		standing = "fewest"
	}
	presses := message.Int("presses", count)
	words := wordsOf(c, game, gameName(c.Lang, game), say(c, game, "flip.pattern.alt", patternArgs(f.set, presses, message.Int("buttons", countButtons(game)))...))
	words.Result = result(c, count, "flip.unit.presses")
	words.Caption = prose.Sentences(say(c, game, "flip.pattern.how"),
		c.Say("flip.pattern.count", presses, message.Text("standing", standing), amount(c, "ways", game.QuietCount())))
	if f.shaded(c) {
		words.Caption += "\n" + c.Say("flip.pattern.heat")
	}
	return &figure.Drawing{Words: words, Group: f.draw(c)}, nil
}

func (f *Pattern) presses(ctx context.Context) (found pressSet, err error) {
	// On a larger board a short search finds nothing.
	const mostSearched = 500 * 500
	game := f.game
	found.plan = arrange.Of(game)
	// MostSymmetric knows only the three shapes of rectangle.
	symmetric := !f.Fewest && found.plan.Rectangle() && game.Rules().Shape != flip.Custom && game.States() == 2
	allOn, large, choice := game.Blank().Invert(), game.Size().Lights() > mostSearched, game.Nullity() > 0
	if !large || f.Fewest && choice {
		budget := flip.Quick
		if symmetric {
			budget /= 100
		}
		found.set, found.bound, err = game.SmallestPressSet(ctx, allOn, budget)
	} else {
		found.set, err = game.PressSet(allOn)
	}
	if err == nil && symmetric {
		found.set, err = game.MostSymmetric(ctx, found.set)
	}
	return found, explained(err)
}

// asSquares reports whether the buttons read better as a field of plain squares than one by one.
func (f *Pattern) asSquares() bool {
	return max(f.plan.Width, f.plan.Height) > 24 && f.plan.Rectangle() && f.game.States() == 2
}

func (f *Pattern) shaded(c *figure.Context) bool { return f.asSquares() && !c.Flat && !c.Theme.Plain }

func (f *Pattern) draw(c *figure.Context) *scene.Group {
	size := alone
	if f.asSquares() {
		size = fit{side: 840, least: 1, most: 30}
	}
	p := newPlate(c, f.plan, size)
	if !c.Shows(platePart) {
		p.lamps[0] = scene.NewGroup(p.cell, p.cell)
	}
	switch {
	case !c.Shows(pressesPart):
		return p.blank()
	case !f.asSquares():
		return keyed(c, p.pressSets(f.set)[0], p.pipKeys("flip.key.times", "times"), p.shapeKeys())
	}
	cells, symbols := p.cells(f.set.State), []*scene.Group{square(p.cell, p.Board), square(p.cell, p.Lit)}
	if f.shaded(c) {
		cells, symbols = heat(cells, f.game.Size()), heatShades(p.palette, p.cell)
	}
	for i := 0; !c.Shows(platePart) && i < len(symbols)/2; i++ {
		symbols[i] = p.lamps[0]
	}
	return p.grid(cells, symbols)
}
