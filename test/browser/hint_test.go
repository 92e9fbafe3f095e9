package browser

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/words"
	recipes "puzzlepress/render/puzzles/flip"
	"puzzlepress/solvers/flip"
)

// A hinted is where following the hints from a board led.
type hinted struct {
	Presses []int
	Proved  bool
	Proof   []int
}

// followHints asks the page's solver afresh after each press, as the Hint button does.
const followHints = `(async (boards) => {
	const rules = new FlipRules(JSON.parse(document.querySelector(".game").dataset.levels)[0]);
	const solver = new FlipSolver(rules);
	const all = [];
	for (let board of boards.map((states) => Uint8Array.from(states))) {
		const first = await solver.solve(board);
		const presses = first.presses && [];
		while (presses && rules.wrong(board) > 0 && presses.length < 2000) {
			presses.push((await solver.solve(board)).presses[0]);
			board = rules.after(board, presses.at(-1));
		}
		all.push({presses, proved: first.proved, proof: first.proof && [...first.proof.pattern]});
	}
	return all;
})(%s)`

func gameOf(t *testing.T, line string) *flip.Game {
	t.Helper()
	given, err := words.Read[recipes.GameOptions](line)
	must(t, err)
	game, err := given.NewGame(func(word string) (string, string, error) { return ownFiles[strings.TrimPrefix(word, "@")], word, nil })
	must(t, err)
	return game
}

// someBoards returns boards that can be solved, boards that any presses made, and boards of any lights at all.
func someBoards(game *flip.Game, count int) (boards []flip.Board) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(cells []flip.Cell) (chosen []flip.Cell) {
		for _, cell := range cells {
			chosen = append(chosen, slices.Repeat([]flip.Cell{cell}, random.IntN(game.States()))...)
		}
		return chosen
	}
	for i := range count {
		boards = append(boards, game.Random(uint64(i)), game.Apply(game.Goal(), some(game.Buttons())...), game.Blank().Toggle(some(game.Lights())...))
	}
	return boards
}

func TestHintsAgreeWithTheSolver(t *testing.T) {
	for _, c := range []struct {
		game   string
		boards int
		// shortest is for the games in which every hint must be a press of a shortest solution.
		shortest bool
	}{
		{"--game flip", 100, true}, {"--game watson --size 4x5", 20, true}, {"--game lights-out", 40, true},
		{"--size 4 --shape torus", 20, true}, {"--size 5 --shape torus", 10, true}, {"--size 5 --shape king", 10, true}, {"--size 3 --goal on", 5, true},
		{"--game lights-out-2000", 20, true}, {"--game merlin", 10, true}, {"--game merlin --press lit", 20, true}, {"--game xl25", 10, true},
		{"--game hex", 10, true}, {"--game orbix-1", 10, true}, {"--game orbix-2", 20, true}, {"--game orbix-3", 20, true},
		{"--game list.yaml", 20, true}, {"--game frame.yaml", 10, true}, {"--game graph.yaml", 20, true}, {"--game lean.yaml", 20, true},
		{"--size 4 --states 9 --press any", 10, true}, {"--size 5 --states 8 --press any", 10, true}, {"--size 3 --states 3 --press lit", 10, true},
		{"--size 3 --states 4 --press unlit --goal on", 5, true}, {"--game lights-out-2000 --press lit", 10, true},
		{"--game lights-out-2000 --press unlit", 2, true}, {"--game lights-out-2000 --press unlit --goal on", 2, true},
		{"--size 4 --states 3 --shape torus --press lit", 3, true}, {"--size 5 --states 6 --shape king --press lit", 2, true},
		{"--size 5 --states 9 --shape king --press any", 1, true}, {"--size 5 --states 7 --press unlit --goal on", 3, true},
		{"--game lean.yaml --size 3 --states 3 --press lit --goal off", 10, true}, {"--game lean.yaml --size 3 --states 3 --press unlit --goal on", 10, true},
		{"--game cube", 2, true}, {"--size 14 --press any", 1, true}, {"--size 6", 1, true}, {"--size 12", 1, false},
	} {
		t.Run(c.game, func(t *testing.T) {
			b, _ := openHTML(t, "flip board all-off "+c.game, desktop)
			game := gameOf(t, c.game)
			boards := someBoards(game, c.boards)
			states := make([][]int, len(boards))
			for i, board := range boards {
				for _, light := range game.Lights() {
					states[i] = append(states[i], board.State(light))
				}
			}
			data, err := json.Marshal(states)
			must(t, err)
			for i, got := range eval[[]hinted](b, followHints, data) {
				checkHints(t, game, boards[i], got, c.shortest)
			}
		})
	}
}

func checkHints(t *testing.T, game *flip.Game, start flip.Board, got hinted, shortest bool) {
	t.Helper()
	effort := flip.Quick / 10
	if shortest {
		effort = flip.Unlimited
	}
	want, err := game.Solve(t.Context(), start, effort)
	if _, unsolvable := errors.AsType[*flip.UnsolvableError](err); unsolvable {
		if got.Presses != nil || !got.Proved {
			t.Errorf("%v has no solution, but the page says %+v", start, got)
		} else if got.Proof != nil {
			checkProof(t, game, start, got.Proof)
		}
		return
	}
	must(t, err)
	board := start
	for _, press := range got.Presses {
		button := game.Buttons()[press]
		if !game.Legal(board, button) {
			t.Fatalf("from %v, a hint presses %v on %v", start, button, board)
		}
		board = game.Apply(board, button)
	}
	if !board.Equal(game.Goal()) {
		t.Errorf("from %v the hints end at %v", start, board)
	} else if shortest && (!got.Proved || !want.Optimal()) || got.Proved && len(got.Presses) > len(want.Presses) {
		t.Errorf("from %v the hints take %d presses (proved: %v), and the solver %d", start, len(got.Presses), got.Proved, len(want.Presses))
	}
}

func checkProof(t *testing.T, game *flip.Game, board flip.Board, factors []int) {
	t.Helper()
	sum := func(b flip.Board) (total int) {
		for i, light := range game.Lights() {
			total += factors[i] * b.State(light)
		}
		return total % game.States()
	}
	changes := func(button flip.Cell) bool { return sum(game.Apply(board, button)) != sum(board) }
	if sum(board) == sum(game.Goal()) || slices.ContainsFunc(game.Buttons(), changes) {
		t.Errorf("%v proves nothing of %v", factors, board)
	}
}

func TestAHintOnePressFromAWinByAnotherRouteIsThatPress(t *testing.T) {
	const start = "00100/01110/00000/00000/00000"
	b := open(t, ownSite(t, `{{flipGame "`+start+`"}}`), phone)
	m := newMatch(b, ".game", start, flip.Rules{})
	solution, err := m.game.Solve(t.Context(), m.board, flip.Unlimited)
	must(t, err)
	// The board is its own mirror image, so the mirror image of its solution is another.
	route := slices.Clone(solution.Presses)
	for i := range route {
		route[i].Column = 6 - route[i].Column
	}
	m.tap(route[:len(route)-1]...)
	b.click(".game .hint")
	b.await(`document.querySelector(".hinted") !== null`)
	b.wantText(".game .message", "it takes 1 press.")
	b.click(".game .hinted")
	b.wantText(".game .message", "cannot be done in fewer")
}

func TestAHintInADeadEndSaysHowFarToUndo(t *testing.T) {
	const line = "--game merlin --press lit"
	game := gameOf(t, line)
	for _, start := range someBoards(game, 20) {
		if _, err := game.Solve(t.Context(), start, flip.Unlimited); err != nil {
			continue
		}
		for i, button := range game.Buttons() {
			if _, err := game.Solve(t.Context(), game.Apply(start, button), flip.Unlimited); err != nil && game.Legal(start, button) && !start.Equal(game.Goal()) {
				b, _ := openHTML(t, "flip board "+start.String()+" "+line, desktop)
				b.clickNth(".lights button", i)
				b.click(".hint")
				b.awaitText(".message", "no allowed presses win from here. Undo 1 press.")
				return
			}
		}
	}
	t.Fatal("no press led to a dead end")
}

func TestAnUndecidedBoardIsSentBackToOneThatCanBeWon(t *testing.T) {
	b, _ := openHTML(t, "flip board random --size 5 --states 4 --press unlit --goal on", desktop)
	// With so little work allowed, some way of playing is sure to defeat the searches.
	got := eval[struct{ Made, Back, Wrong int }](b, `(async () => {
		const [level] = JSON.parse(document.querySelector(".game").dataset.levels);
		const rules = new FlipRules(level), solver = new FlipSolver(rules), boards = [rules.board(level.lit)];
		solver.keep(boards[0], {presses: level.solution, proved: level.optimal});
		solver.mostPauses = 2;
		for (let answer = {proved: true}; answer.proved || answer.presses; answer = await solver.solve(boards.at(-1))) {
			boards.push(rules.after(boards.at(-1), boards.at(-1).indexOf(0)));
		}
		const back = await solver.pressesToUndo(boards, () => true);
		const board = boards.at(-1 - back);
		return {made: boards.length - 1, back, wrong: rules.wrong((await solver.solve(board)).presses.reduce((at, button) => rules.after(at, button), board))};
	})()`)
	if got.Back < 1 || got.Back > got.Made || got.Wrong != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALongSearchLeavesThePageUsable(t *testing.T) {
	b, _ := openHTML(t, "flip board all-on --size 5 --states 4 --press unlit --goal on", desktop)
	eval[string](b, `location.hash = "board=33300/30313/23011/02223/31110"`)
	b.await(`document.querySelector(".solution").checkVisibility()`)
	b.click(".solution")
	b.awaitText(".message", "Thinking")
	b.click(".own")
	b.click(".clear")
	b.wantText(".message", "Tap each light")
	b.click(".solve")
	b.await(`!/Tap each light|Thinking|could not rule/.test(document.querySelector(".message").textContent)`)
}
