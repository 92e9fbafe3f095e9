package flip

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/internal/results"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/solvers/flip"
)

//go:embed game.html
var markup string

// A playableBoard is one that readers may choose.
type playableBoard struct {
	Game  *flip.Game
	Start flip.Board
	// Solution is nil if none is known.
	Solution *flip.Solution
	Label    string
}

// A level is a board as game-rules.js describes it.
type level struct {
	Columns   int        `json:"columns"`
	Press     flip.Press `json:"press"`
	Goal      flip.Goal  `json:"goal"`
	Lit       []int      `json:"lit"`
	Toggles   [][]int    `json:"toggles"`
	Solution  []int      `json:"solution"`
	Optimal   bool       `json:"optimal"`
	States    int        `json:"states"`
	Target    []int      `json:"target,omitempty"`
	Symmetric bool       `json:"symmetric"`
	Plan      plan       `json:"plan"`
	// Upright is a cube's plan for a phone.
	Upright *plan `json:"upright,omitempty"`
}

// A choice is the text of a board's button. A phone sets the unit under the number.
type choice struct{ Name, Unit string }

// checkPlayable refuses a game that is too large to play.
func checkPlayable(game *flip.Game) error {
	const most = maxPlayableSide * maxPlayableSide
	size, kind := game.Size(), game.Layout().Kind
	numbered := kind == flip.Graph || kind == flip.ButtonList
	if !numbered && max(size.Rows, size.Columns) > maxPlayableSide {
		return fmt.Errorf("a %v board is too large to play on a page; the limit is %d lights a side", size, maxPlayableSide)
	} else if max(size.Lights(), game.ButtonSize().Lights()) > most {
		return fmt.Errorf("this game is too large to play on a page; the limit is %d lights, and as many buttons", most)
	}
	return nil
}

// playWidget offers some boards, and starts with the first.
func playWidget(s puzzle.Setting, boards []playableBoard) (*puzzle.Widget, error) {
	controls := puzzle.ScoreHeight + puzzle.MessageHeight + puzzle.ControlsHeight + puzzle.LinkHeight
	if len(boards) > 1 {
		controls += puzzle.ChoicesHeight
	}
	levels, choices := make([]level, len(boards)), make([]choice, len(boards))
	var most puzzle.Size
	for i, board := range boards {
		levels[i] = board.level(!s.Unnumbered)
		choices[i].Name = cmp.Or(board.Label, s.Lang.Say("flip.game.board", message.Int("number", i+1)))
		if board.Label == "" && board.Solution != nil {
			presses := len(board.Solution.Presses)
			choices[i] = choice{s.Lang.Number(presses), s.Lang.Say("flip.game.unit", message.Int("presses", presses))}
		}
		size := levels[i].Plan.size(s, controls)
		if upright := levels[i].Upright; upright != nil {
			// It has numbers under it, and serves screens a little wider than a phone's too.
			size.Phone = upright.size(s, controls+numberPixels).Desktop
		}
		most = puzzle.Size{Width: max(most.Width, size.Width), Phone: max(most.Phone, size.Phone), Desktop: max(most.Desktop, size.Desktop)}
	}
	data, err := json.Marshal(levels)
	if err != nil {
		return nil, err
	}
	widget, err := puzzle.NewWidget("game", markup, s.Lang, struct {
		Choices []choice
		JSON    string
	}{choices, string(data)})
	widget.Size = most
	return widget, err
}

func (b playableBoard) level(numbered bool) level {
	game, rules, arranged := b.Game, b.Game.Rules(), arrange.Of(b.Game)
	lights, buttons := numbering(game.Lights()), numbering(game.Buttons())
	states := func(board flip.Board) []int {
		all := []int{}
		for i, light := range game.Lights() {
			all = append(all, slices.Repeat([]int{i}, board.State(light))...)
		}
		return all
	}
	l := level{
		Columns: game.Size().Columns, Press: rules.Press, Goal: rules.Goal, Lit: states(b.Start),
		States: game.States(), Symmetric: game.Symmetric(), Plan: planOf(arranged, numbered),
	}
	if arranged.Kind == flip.CubeNet {
		l.Upright = new(planOf(arranged.Upright(), numbered))
	}
	if rules.Goal != flip.GoalOff && rules.Goal != flip.GoalOn {
		l.Goal, l.Target = "pattern", states(game.Goal())
	}
	if b.Solution != nil {
		l.Solution, l.Optimal = buttons(b.Solution.Presses), b.Solution.Optimal()
	}
	for _, button := range game.Buttons() {
		l.Toggles = append(l.Toggles, lights(game.Toggles(button)))
	}
	return l
}

// numbering returns what gives cells their indexes among all.
func numbering(all []flip.Cell) func([]flip.Cell) []int {
	return func(cells []flip.Cell) []int {
		numbers := make([]int, len(cells))
		for i, cell := range cells {
			numbers[i] = slices.Index(all, cell)
		}
		return numbers
	}
}

// Widget implements puzzle.Playable. A board with no solution can be played too, and its hint is the proof.
func (f *Board) Widget(s puzzle.Setting) (*puzzle.Widget, error) {
	boards := make([]playableBoard, len(f.boards))
	for i := range boards {
		b := &boards[i]
		b.Game, b.Start = f.games[i], f.boards[i]
		if i < len(f.Label) {
			b.Label = f.Label[i]
		}
		err := checkPlayable(b.Game)
		if err == nil {
			b.Solution, err = Shortest(s.Ctx, b.Game, b.Start)
		}
		if _, proved := results.NoSolution(err); err != nil && !proved && !errors.Is(err, flip.ErrUndecided) {
			return nil, err
		}
	}
	return playWidget(s, boards)
}
