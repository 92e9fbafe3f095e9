package flip

import (
	"fmt"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// A play is presses, and the boards that they lead through.
type play struct {
	game    *flip.Game
	plan    *arrange.Plan
	presses []flip.Cell
	// boards holds the board before each press, and then the last.
	boards []flip.Board
}

// checkSteps refuses a board too large to draw press by press, before it is solved.
func checkSteps(game *flip.Game) error {
	if size := game.Size(); size.Lights() > maxStepLights {
		return fmt.Errorf("a %v board is too large to draw press by press; the limit is %s", size, prose.Count(maxStepLights, "light"))
	}
	return nil
}

func newPlay(game *flip.Game, start flip.Board, presses []flip.Cell) play {
	boards := []flip.Board{start}
	for i, press := range presses {
		boards = append(boards, game.Apply(boards[i], press))
	}
	return play{game, arrange.Of(game), presses, boards}
}

func (y play) end() flip.Board { return y.boards[len(y.presses)] }

func asStep(panel *scene.Group, step int) *scene.Group {
	return panel.Named(figure.StepPlace, strconv.Itoa(step))
}

// caption sets a few words under a panel, no wider than it if they can break.
func (p *plate) caption(text string) *scene.Group {
	return p.c.Paragraph(text, p.c.Strong(figure.Body), min(max(p.back.Width, 108), p.room), scene.Middle)
}

// startPanel draws the board from which the steps that are shown start.
func (y play) startPanel(p *plate, step int) *scene.Group {
	return asStep(p.labelled(p.named(y.boards[step]), p.caption(p.c.Say("flip.step.start", message.Int("step", step)))), step)
}

// panel draws a press, counted from 0, with its number.
func (y play) panel(p *plate, i int) *scene.Group {
	c := p.c
	label := scene.Row(7, scene.Middle,
		c.Part(figure.Numbers, c.Line(strconv.Itoa(i+1), c.Strong(figure.Body))), c.Line(sayButton(c.Lang, y.game, y.presses[i]), c.Muted(figure.Body)))
	return asStep(p.labelled(p.after(y.boards[i], y.presses[i]), label), i+1)
}

// pressHeading names the press to come.
func (y play) pressHeading(c *figure.Context, step int) string {
	return c.Say("flip.step.heading", message.Int("step", step+1), message.Int("steps", len(y.presses)), buttonArg(c, y.game, "button", y.presses[step]))
}

// endHeading says whether the presses reach the goal.
func (y play) endHeading(c *figure.Context) string {
	if y.end().Equal(y.game.Goal()) {
		return c.Say("flip.step.solved", message.Int("presses", len(y.presses)))
	}
	return c.Say("flip.step.unsolved", message.Int("presses", len(y.presses)))
}

// wrongLights counts, for each board, the lights that differ from the goal. It looks again only at those that a press changes.
func (y play) wrongLights() []int {
	goal, left := y.game.Goal(), make([]int, len(y.boards))
	wrong := func(step int, lights []flip.Cell) (count int) {
		for _, light := range lights {
			if y.boards[step].State(light) != goal.State(light) {
				count++
			}
		}
		return count
	}
	left[0] = wrong(0, y.game.Lights())
	for i, press := range y.presses {
		toggled := y.game.Toggles(press)
		left[i+1] = left[i] - wrong(i, toggled) + wrong(i+1, toggled)
	}
	return left
}
