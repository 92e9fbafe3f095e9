package flip_test

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlepress/solvers/flip"
	"puzzlepress/tools/baseline/queue"
)

// A model is a game written out again from its rules, sharing no code with the solver.
type model struct {
	size    flip.Size
	rules   flip.Rules
	toggles func(button, light int) bool
	matrix  bool // the game comes from a game ID
}

func shapeModel(size flip.Size, rules flip.Rules) model {
	return model{size: size, rules: rules, toggles: func(button, light int) bool {
		down, across := abs(button/size.Columns-light/size.Columns), abs(button%size.Columns-light%size.Columns)
		switch rules.Shape {
		case flip.King:
			return down <= 1 && across <= 1
		case flip.Torus:
			return min(down, size.Rows-down)+min(across, size.Columns-across) <= 1
		case flip.Orbix:
			return slices.Contains([][]int{
				{2, 3, 4, 5, 6}, {1, 3, 6, 7, 11}, {1, 2, 4, 7, 8}, {1, 3, 5, 8, 9}, {1, 4, 6, 9, 10}, {1, 2, 5, 10, 11},
				{2, 3, 8, 11, 12}, {3, 4, 7, 9, 12}, {4, 5, 8, 10, 12}, {5, 6, 9, 11, 12}, {2, 6, 7, 10, 12}, {7, 8, 9, 10, 11},
			}[button], light+1)
		}
		return down+across <= 1
	}}
}

// matrixModel is a random matrix. By seed, it is symmetric or not, has buttons
// that toggle themselves or not, and has repeated buttons or not.
func matrixModel(size flip.Size, rules flip.Rules, seed uint64) model {
	n, random := size.Lights(), rand.New(rand.NewPCG(seed, 1))
	wired := make([]bool, n*n)
	for i := range wired {
		button, light := i/n, i%n
		switch {
		case seed%5 == 4 && button >= n/2 && n > 1:
			wired[i] = wired[i-n/2*n]
		case seed%2 == 0 && light < button:
			wired[i] = wired[light*n+button]
		default:
			wired[i] = random.IntN(n) < 3 || seed%4 < 2 && button == light
		}
	}
	return model{size, rules, func(button, light int) bool { return wired[button*n+light] }, true}
}

func abs(n int) int { return max(n, -n) }

func hexOf(n int, bit func(int) bool) string {
	var text strings.Builder
	for i := 0; i < n; i += 4 {
		digit := 0
		for j := range 4 {
			digit *= 2
			if i+j < n && bit(i+j) {
				digit++
			}
		}
		fmt.Fprintf(&text, "%x", digit)
	}
	return text.String()
}

func (m model) game(t testing.TB) *flip.Game {
	t.Helper()
	game, err := flip.NewGame(m.size, m.rules)
	if m.matrix {
		n := m.size.Lights()
		game, _, err = flip.Parse(fmt.Sprintf("%dx%d:%s,%s", m.size.Columns, m.size.Rows,
			hexOf(n*n, func(i int) bool { return m.toggles(i/n, i%n) }), hexOf(n, func(int) bool { return false })), m.rules)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func (m model) cell(i int) flip.Cell {
	return flip.Cell{Row: i/m.size.Columns + 1, Column: i%m.size.Columns + 1}
}

func (m model) board(game *flip.Game, number int) flip.Board {
	board := game.Blank()
	for i := range m.size.Lights() {
		if number>>i&1 == 1 {
			board = board.Toggle(m.cell(i))
		}
	}
	return board
}

func (m model) number(board flip.Board) (number int) {
	for _, c := range board.Cells() {
		number |= 1 << ((c.Row-1)*m.size.Columns + c.Column - 1)
	}
	return number
}

func (m model) search(press flip.Press) (depths []uint8, counts []uint64) {
	n := m.size.Lights()
	game := queue.Game{Toggles: make([]uint32, n), Lit: press != flip.PressUnlit, Unlit: press != flip.PressLit}
	if m.rules.Goal == flip.GoalOn {
		game.Goal = 1<<n - 1
	}
	for i := range n * n {
		if m.toggles(i/n, i%n) {
			game.Toggles[i/n] |= 1 << (i % n)
		}
	}
	return game.Search()
}

// replay fails unless the presses are legal and reach the goal.
func (m model) replay(t testing.TB, board flip.Board, presses []flip.Cell) {
	t.Helper()
	lights := []byte(strings.ReplaceAll(board.String(), "/", ""))
	for i, press := range presses {
		button := (press.Row-1)*m.size.Columns + press.Column - 1
		if lit := lights[button] == '1'; m.rules.Press != flip.PressAny && lit == (m.rules.Press == flip.PressUnlit) {
			t.Fatalf("%v: press %d of %v is not legal", board, i+1, presses)
		}
		from, to := 0, len(lights)
		if !m.matrix && m.rules.Shape != flip.Torus && m.rules.Shape != flip.Orbix {
			from, to = max(0, button-m.size.Columns-1), min(to, button+m.size.Columns+2)
		}
		for light := from; light < to; light++ {
			if m.toggles(button, light) {
				lights[light] ^= 1
			}
		}
	}
	wrong := byte('1')
	if m.rules.Goal == flip.GoalOn {
		wrong = '0'
	}
	if slices.Contains(lights, wrong) {
		t.Fatalf("%v: %v leaves %s", board, presses, lights)
	}
}

// checkProof fails unless every press toggles the proof evenly, and the board differs from the goal in it oddly.
func (m model) checkProof(t *testing.T, board, proof flip.Board) {
	t.Helper()
	wrong := 0
	for button := range m.size.Lights() {
		toggled := 0
		for light := range m.size.Lights() {
			if m.toggles(button, light) && proof.Lit(m.cell(light)) {
				toggled++
			}
		}
		if toggled%2 == 1 {
			t.Fatalf("%v: button %d toggles the proof %v oddly", board, button, proof)
		}
		if c := m.cell(button); proof.Lit(c) && board.Lit(c) != (m.rules.Goal == flip.GoalOn) {
			wrong++
		}
	}
	if wrong%2 == 0 {
		t.Fatalf("%v: the proof %v covers it evenly", board, proof)
	}
}

// eachSmallGame runs a test on every shape, press rule and goal.
func eachSmallGame(t *testing.T, test func(*testing.T, model)) {
	sizes := [][2]int{{1, 1}, {1, 2}, {1, 5}, {3, 1}, {2, 2}, {2, 3}, {3, 3}, {2, 5}, {4, 3}, {1, 14}, {3, 5}, {4, 4}}
	for _, press := range []flip.Press{flip.PressLit, flip.PressUnlit, flip.PressAny} {
		for _, goal := range []flip.Goal{flip.GoalOff, flip.GoalOn} {
			models := []model{shapeModel(flip.Size{Rows: 1, Columns: 12}, flip.Rules{Shape: flip.Orbix, Press: press, Goal: goal})}
			for i, sides := range sizes {
				size := flip.Size{Rows: sides[0], Columns: sides[1]}
				for _, shape := range []flip.Shape{flip.Grid, flip.Torus, flip.King} {
					models = append(models, shapeModel(size, flip.Rules{Shape: shape, Press: press, Goal: goal}))
				}
				for seed := range 3 {
					models = append(models, matrixModel(size, flip.Rules{Press: press, Goal: goal}, uint64(3*i+seed)))
				}
			}
			for _, m := range models {
				t.Run(fmt.Sprint(m.size, m.rules), func(t *testing.T) {
					t.Parallel()
					test(t, m)
				})
			}
		}
	}
}

// sample returns some boards of each depth, unsolvable ones included.
func sample(depths []uint8, each int) (boards []int) {
	var taken [256]int
	for i := range depths {
		if board := i * 40503 % len(depths); taken[depths[board]] < each {
			taken[depths[board]]++
			boards = append(boards, board)
		}
	}
	return boards
}

func TestSolveAgainstBruteForce(t *testing.T) {
	eachSmallGame(t, func(t *testing.T, m model) {
		game := m.game(t)
		depths, _ := m.search(m.rules.Press)
		for _, number := range sample(depths, 3) {
			m.checkSolve(t, game, m.board(game, number), depths[number])
		}
		for seed := range uint64(3) {
			if depths[m.number(game.Random(seed))] == queue.Unreached {
				t.Errorf("random board %v cannot be solved", game.Random(seed))
			}
		}
	})
}

func (m model) checkSolve(t *testing.T, game *flip.Game, board flip.Board, depth uint8) {
	t.Helper()
	solution, err := game.Solve(t.Context(), board, flip.Unlimited)
	if no, ok := errors.AsType[*flip.UnsolvableError](err); ok && depth == queue.Unreached {
		if no.Proof != nil {
			m.checkProof(t, board, *no.Proof)
		}
		return
	}
	if err != nil || len(solution.Presses) != int(depth) || !solution.Optimal() {
		t.Fatalf("%v: got %+v, %v; want %d presses", board, solution, err, depth)
	}
	m.replay(t, board, solution.Presses)
}

func TestAnalyzeAgainstBruteForce(t *testing.T) { eachSmallGame(t, checkAnalysis) }

func checkAnalysis(t *testing.T, m model) {
	game, n := m.game(t), m.size.Lights()
	depths, counts := m.search(m.rules.Press)
	anyDepths, anyCounts := m.search(flip.PressAny)
	want := flip.Analysis{States: 1 << n, Depths: counts, AnyDepths: anyCounts, ByLights: make([]uint64, n+1)}
	add := func(counts []uint64, i uint8) []uint64 {
		counts = append(counts, make([]uint64, max(0, int(i)+1-len(counts)))...)
		counts[i]++
		return counts
	}
	lights, starts, hardest := (n+1)/2, []uint64{}, map[string]bool{}
	for number, depth := range depths {
		if depth == queue.Unreached {
			if anyDepths[number] != queue.Unreached {
				want.Lost++
			}
			continue
		}
		want.Solvable++
		want.ByLights[bits.OnesCount(uint(number))]++
		want.Extra = add(want.Extra, depth-anyDepths[number])
		if bits.OnesCount(uint(number)) == lights {
			starts = add(starts, depth)
		}
		if int(depth) == len(counts)-1 {
			hardest[m.board(game, number).String()] = true
		}
	}
	for _, options := range []flip.AnalysisOptions{{}, {Lights: lights}} {
		got, err := game.Analyze(t.Context(), options)
		if err != nil {
			t.Fatal(err)
		}
		if len(slices.CompactFunc(slices.Clone(got.Hardest), flip.Board.Equal)) != min(len(hardest), 100) ||
			slices.ContainsFunc(got.Hardest, func(b flip.Board) bool { return !hardest[b.String()] }) {
			t.Errorf("hardest boards %v, want from %v", got.Hardest, hardest)
		}
		if diff := cmp.Diff(want, *got, cmp.Comparer(func(_, _ []flip.Board) bool { return true })); diff != "" {
			t.Errorf("with %+v (-want +got):\n%s", options, diff)
		}
		want.Starts = starts
	}
}
