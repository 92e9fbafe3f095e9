package flip

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"

	"puzzlepress/internal/prose"
	"puzzlepress/solvers/graph"
)

// Map returns the rules of the graph of the game's boards: of all of them, or of those that could be solved
// if any button might be pressed. If grouped, boards that are the same up to a symmetry are alike.
func (g *Game) Map(ctx context.Context, grouped, all bool) (graph.Rules, error) {
	lights, buttons := g.wiring.Lights(), g.wiring.Len()
	if lights > maxMapLights || buttons > maxMapLights {
		return graph.Rules{}, fmt.Errorf("%w: it has %s and %s, and the limit is %d of each",
			graph.ErrTooLarge, prose.Count(lights, "light"), prose.Count(buttons, "button"), maxMapLights)
	}
	power := func(n int) *big.Int { return new(big.Int).Exp(big.NewInt(int64(g.states)), big.NewInt(int64(n)), nil) }
	text, goal := newBoardText(g), g.goal.String()
	rules := graph.Rules{
		Size: new(big.Int).Quo(power(buttons), g.QuietCount()), Choices: big.NewInt(int64(buttons)),
		Positions: text.span(goal, text.toggles),
		Solved:    func(board string) bool { return board == goal },
	}
	if all {
		rules.Size, rules.Positions = power(lights), text.span(goal, slices.Collect(slices.Chunk(text.places, 1)))
	}
	moves := g.mapMoves()
	rules.Moves = func(board string) iter.Seq2[*graph.Move, string] {
		return func(yield func(*graph.Move, string) bool) {
			for button := range moves {
				legal := g.rules.Press == PressAny || (board[text.places[button]] != '0') == (g.rules.Press == PressLit)
				if legal && !yield(&moves[button], text.toggle(board, text.toggles[button])) {
					return
				}
			}
		}
	}
	if grouped {
		alike := newUnlikeBoards(g.linearGame())
		for _, symmetry := range alike.generators(ctx, alike.colours(make([]uint8, lights))) {
			rules.Symmetries = append(rules.Symmetries, func(board string) string { return text.shuffle(board, symmetry) })
		}
	}
	return rules, ctx.Err()
}

// ButtonKinds numbers the buttons from 0, with one number for those that are placed alike, such as the corners.
func (g *Game) ButtonKinds() []int {
	colours := newUnlikeBoards(g.linearGame()).colours(make([]uint8, g.wiring.Lights()))[g.wiring.Lights():]
	var seen []uint64
	kinds := make([]int, len(colours))
	for button, colour := range colours {
		if !slices.Contains(seen, colour) {
			seen = append(seen, colour)
		}
		kinds[button] = slices.Index(seen, colour)
	}
	return kinds
}

func (g *Game) mapMoves() []graph.Move {
	var moves []graph.Move
	for button, kind := range g.ButtonKinds() {
		cell := g.buttons.cell(button)
		name := strconv.Itoa(cell.Column)
		if g.buttons.size.Rows > 1 {
			name = strconv.Itoa(cell.Row) + "," + name
		}
		moves = append(moves, graph.Move{Name: name, JSON: fmt.Appendf(nil, "[%d,%d]", cell.Row, cell.Column), Kind: kind})
	}
	return moves
}

// boardText plays a game on boards as String writes them.
type boardText struct {
	states byte
	// places says where each light is in the text, and toggles lists those of each button's lights.
	places  []int
	toggles [][]int
}

func newBoardText(g *Game) boardText {
	t := boardText{states: byte(g.states), toggles: make([][]int, g.wiring.Len())}
	for light := range g.wiring.Lights() {
		place := g.lights.place(light)
		t.places = append(t.places, place+place/g.size.Columns)
	}
	for button := range t.toggles {
		for light := range g.wiring.Toggles(int32(button)) {
			t.toggles[button] = append(t.toggles[button], t.places[light])
		}
	}
	return t
}

func (t boardText) toggle(board string, places []int) string {
	next := []byte(board)
	for _, place := range places {
		next[place] = '0' + (next[place]-'0'+1)%t.states
	}
	return string(next)
}

func (t boardText) shuffle(board string, symmetry []int) string {
	next := []byte(board)
	for light, image := range symmetry {
		next[t.places[image]] = board[t.places[light]]
	}
	return string(next)
}

// span yields each board that some of the toggles make of the start, once. They commute, so each toggle
// in turn adds whole copies of the boards so far, until it comes round to those.
func (t boardText) span(start string, toggles [][]int) iter.Seq[string] {
	return func(yield func(string) bool) {
		boards := []string{start}
		for _, places := range toggles {
			before := len(boards)
			for !slices.Contains(boards[:before], t.toggle(boards[len(boards)-before], places)) {
				for _, board := range boards[len(boards)-before:] {
					boards = append(boards, t.toggle(board, places))
				}
			}
		}
		slices.Values(boards)(yield)
	}
}
