package flip_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlepress/solvers/flip"
)

// A toy is a game of any kind, played on strings of digits by code that shares nothing with the solver.
type toy struct {
	file    string
	columns int
	cells   []int   // each light's place in the rectangle
	places  int     // in the rectangle
	buttons [][]int // the places that each toggles
	states  int
	press   string
	goal    string
}

// randomToy makes a small game: cells with holes and a stencil, a graph, or a list of buttons.
func randomToy(seed uint64) *toy {
	r := rand.New(rand.NewPCG(seed, 7))
	t := &toy{states: []int{2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 9}[r.IntN(13)], press: []string{"any", "lit", "unlit"}[r.IntN(3)]}
	most := map[int]int{2: 10, 3: 6, 4: 5, 5: 4, 6: 4}[t.states]
	n := 1 + r.IntN(max(most, 3))
	if seed%3 == 0 {
		t.cellsAtRandom(r, n)
	} else {
		t.rowAtRandom(r, n, seed%3 == 1)
	}
	goal, kind := []byte(strings.Repeat("0", t.places)), r.IntN(3)
	for _, place := range t.cells {
		goal[place] += byte([]int{0, 1, r.IntN(t.states)}[kind])
	}
	t.goal = string(goal)
	t.file += fmt.Sprintf("states: %d\npress: %s\ngoal: %s\n", t.states, t.press, t.rows(t.goal))
	return t
}

func (t *toy) cellsAtRandom(r *rand.Rand, n int) {
	rows := 1 + r.IntN(3)
	t.columns = (n+rows-1)/rows + r.IntN(2)
	t.places = rows * t.columns
	t.cells = slices.Sorted(slices.Values(r.Perm(t.places)[:n]))
	cells, stencil, wrap := []byte(strings.Repeat("0", t.places)), []byte("000000000"), r.IntN(2) == 0
	for range 1 + r.IntN(8) {
		stencil[r.IntN(9)] = '1'
	}
	for _, place := range t.cells {
		cells[place] = '1'
		var toggled []int
		for i, mark := range stencil {
			row, column := place/t.columns+i/3-1, place%t.columns+i%3-1
			if wrap {
				row, column = (row+rows)%rows, (column+t.columns)%t.columns
			}
			if at := row*t.columns + column; mark == '1' && column >= 0 && column < t.columns && slices.Contains(t.cells, at) && !slices.Contains(toggled, at) {
				toggled = append(toggled, at)
			}
		}
		t.buttons = append(t.buttons, toggled)
	}
	t.file = fmt.Sprintf("cells: %s\nstencil: %s/%s/%s\nwrap: %v\n", t.rows(string(cells)), stencil[:3], stencil[3:6], stencil[6:], wrap)
}

func (t *toy) rowAtRandom(r *rand.Rand, n int, graph bool) {
	t.columns, t.places, t.buttons = n, n, make([][]int, n)
	key, lists := "buttons", []string{}
	if !graph && t.press == "any" {
		t.buttons = make([][]int, 1+r.IntN([]int{n, 2 * n, 70}[r.IntN(3)]))
	}
	for a := range n {
		t.cells = append(t.cells, a)
		if graph {
			key, t.buttons[a] = "edges", append(t.buttons[a], a)
			for b := range a {
				if r.IntN(2) == 0 {
					t.buttons[a], t.buttons[b] = append(t.buttons[a], b), append(t.buttons[b], a)
					lists = append(lists, fmt.Sprintf("[%d,%d]", a+1, b+1))
				}
			}
		}
	}
	for button := 0; button < len(t.buttons) && !graph; button++ {
		t.buttons[button] = r.Perm(n)[:r.IntN(min(n, 4)+1)]
		var names []string
		for _, light := range t.buttons[button] {
			names = append(names, fmt.Sprint(light+1))
		}
		lists = append(lists, "["+strings.Join(names, ",")+"]")
	}
	t.file = fmt.Sprintf("lights: %d\n%s: [%s]\n", n, key, strings.Join(lists, ","))
}

func (t *toy) rows(board string) string {
	var rows []string
	for ; board != ""; board = board[t.columns:] {
		rows = append(rows, board[:t.columns])
	}
	return strings.Join(rows, "/")
}

func flat(b flip.Board) string { return strings.ReplaceAll(b.String(), "/", "") }

func (t *toy) add(board string, button, times int) string {
	next := []byte(board)
	for _, place := range t.buttons[button] {
		next[place] = '0' + (next[place]-'0'+byte(times))%byte(t.states)
	}
	return string(next)
}

func (t *toy) legal(board string, button int, press string) bool {
	return press == "any" || (board[t.cells[button]] != '0') == (press == "lit")
}

func (t *toy) depths(press string) map[string]int {
	depths := map[string]int{t.goal: 0}
	for queue := []string{t.goal}; len(queue) > 0; queue = queue[1:] {
		for button := range t.buttons {
			before := t.add(queue[0], button, t.states-1)
			if _, seen := depths[before]; !seen && t.legal(before, button, press) {
				depths[before], queue = depths[queue[0]]+1, append(queue, before)
			}
		}
	}
	return depths
}

func (t *toy) replay(board string, presses []flip.Cell) (end string, legal bool) {
	for _, press := range presses {
		button := press.Column - 1
		if len(t.buttons) == len(t.cells) {
			button = slices.Index(t.cells, (press.Row-1)*t.columns+press.Column-1)
		}
		if button < 0 || !t.legal(board, button, t.press) {
			return board, false
		}
		board = t.add(board, button, 1)
	}
	return board, true
}

func (t *toy) proves(proof flip.Board, board string) bool {
	sum := func(board string) (total int) {
		for i, factor := range flat(proof) {
			total += int(factor-'0') * int(board[i]-'0')
		}
		return total % t.states
	}
	for button := range t.buttons {
		if sum(t.add(board, button, 1)) != sum(board) {
			return false
		}
	}
	return sum(board) != sum(t.goal)
}

func parseGame(t testing.TB, text string) *flip.Game {
	t.Helper()
	game, err := flip.ParseGame("game.yaml", text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return game
}

func named(t testing.TB, name string) *flip.Game {
	t.Helper()
	game, err := flip.NamedGame(name)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func tallyOf(depths map[string]int, length int, key func(board string, depth int) int) string {
	counts := make([]int, length)
	for board, depth := range depths {
		at := key(board, depth)
		counts = append(counts, make([]int, max(0, at+1-len(counts)))...)
		counts[at]++
	}
	return fmt.Sprint(counts)
}

func checkCounts(t *testing.T, model *toy, c *flip.Counts, depths, free map[string]int) {
	t.Helper()
	byDepth := func(_ string, depth int) int { return depth }
	got := fmt.Sprint(c.Solvable, c.Lost, c.Depths, c.AnyDepths, c.Extra, c.ByLights)
	want := fmt.Sprint(len(depths), len(free)-len(depths), " ", tallyOf(depths, 0, byDepth), " ", tallyOf(free, 0, byDepth), " ",
		tallyOf(depths, 0, func(board string, depth int) int { return depth - free[board] }), " ",
		tallyOf(depths, len(model.cells)+1, func(board string, _ int) int { return len(board) - strings.Count(board, "0") }))
	if got != want {
		t.Fatalf("%sgot  %s\nwant %s", model.file, got, want)
	}
	hardest := map[string]bool{}
	for _, board := range c.Hardest {
		if depth, ok := depths[flat(board)]; ok && depth == c.GodsNumber() {
			hardest[flat(board)] = true
		}
	}
	if want := min(100, int(c.Depths[c.GodsNumber()].Int64())); len(hardest) != want || len(c.Hardest) != want {
		t.Fatalf("%sthe hardest are %v", model.file, c.Hardest)
	}
}

func TestRandomGamesAgainstBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		model := randomToy(seed)
		game, depths, free := parseGame(t, model.file), model.depths(model.press), model.depths("any")
		counts, err := game.Count(t.Context(), flip.AnalysisOptions{})
		if err != nil {
			t.Fatal(model.file, err)
		}
		checkCounts(t, model, counts, depths, free)
		if counts, ok := flip.CountByClasses(t.Context(), game); ok && model.press == "any" {
			checkCounts(t, model, counts, depths, free)
		}
		if _, ok := depths[flat(game.Random(seed))]; !ok {
			t.Fatalf("%sthe random board %v has no solution", model.file, game.Random(seed))
		}
		r, boards := rand.New(rand.NewPCG(seed, 8)), []string{flat(counts.Hardest[0]), flat(game.AnyButton().Random(seed))}
		for range 6 {
			board := []byte(model.goal)
			for _, place := range model.cells {
				board[place] = '0' + byte(r.IntN(model.states))
			}
			boards = append(boards, string(board))
		}
		for _, board := range boards {
			checkToyBoard(t, model, game, board, depths, free)
		}
	}
}

func checkToyBoard(t *testing.T, model *toy, game *flip.Game, text string, depths, free map[string]int) {
	t.Helper()
	board, err := game.ParseBoard(model.rows(text))
	if err != nil {
		t.Fatal(model.file, err)
	}
	depth, solvable := depths[text]
	_, solvableFreely := free[text]
	solution, err := game.Solve(t.Context(), board, flip.Unlimited)
	if no, ok := errors.AsType[*flip.UnsolvableError](err); ok && !solvable {
		if (no.Proof == nil) != solvableFreely || no.Proof != nil && !model.proves(*no.Proof, text) {
			t.Fatalf("%s%v: bad proof: %v", model.file, board, err)
		}
	} else if err != nil {
		t.Fatalf("%s%v: %v", model.file, board, err)
	} else if end, legal := model.replay(text, solution.Presses); !legal || end != model.goal || len(solution.Presses) != depth ||
		!solution.Optimal() || !game.Apply(board, solution.Presses...).Equal(game.Goal()) {
		t.Fatalf("%s%v: got %+v, want %d presses", model.file, board, solution, depth)
	}
	// Solve looks these small games up in a table, so try the searches for larger ones too.
	if solvableFreely && len(model.buttons) < 16 && text != model.goal {
		if length, bound, found := flip.SearchWithNoTable(t.Context(), game, board); found != solvable || found && (length != depth || bound != depth) {
			t.Fatalf("%s%v: the search gave %d, %d, %v; want %d, %v", model.file, board, length, bound, found, depth, solvable)
		}
	}
}

func TestBuiltInGames(t *testing.T) {
	known := map[string]string{
		"flip": "2 8388608 20", "watson": "2 8388608 20", "lights-out": "2 8388608 15", "mini": "0 65536 16",
		"deluxe": "0 68719476736 36", "deluxe-x": "0 68719476736 36", "merlin": "0 512 9", "xl25": "0 33554432 25",
		"orbix-1": "0 4096 12", "orbix-2": "0 2079 10", "orbix-3": "0 4096 12", "hex": "", "cube": "", "lights-out-2000": "",
	}
	if len(flip.GameNames()) != len(known) {
		t.Errorf("the games are %v", flip.GameNames())
	}
	for name, want := range known {
		game := named(t, name)
		if solution, err := game.Solve(t.Context(), game.Random(1), flip.Quick); err != nil || !solution.Optimal() {
			t.Errorf("%s: got %v, %v", name, solution, err)
		}
		if want == "" {
			continue
		}
		c, err := game.Count(t.Context(), flip.AnalysisOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(game.Nullity(), c.Solvable, c.GodsNumber()); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		// OEIS A080563.
		if got := fmt.Sprint(c.Depths); name == "orbix-3" && got != "[1 12 30 140 291 440 660 792 727 572 302 92 37]" {
			t.Errorf("orbix-3: got %s", got)
		}
	}
}

// The published tables are OEIS A079875, and A079876 with its missing last term (oeis.org, CC BY-SA 4.0).
const (
	table2000 = "[1 25 325 2900 19850 110630 520948 2125078 7644164 24561916 71147752 186876765 446015084 964537892 " +
		"1872111656 3203446007 4709112417 5767439109 5710406148 4433675458 2590026921 1073252214 279734731 36143633 2147985]"
	tableCube = "[1 54 1431 24804 316251 3162510 25827165 177100560 1040446486 5317168916 23913642226 95457369144 339930538185 " +
		"1080757481134 3053070032511 7576816216796 16233040500987 29396466092822 44029343202869 53442675203992 51578158468634 " +
		"38836356522788 22350616115974 9607958387296 3013785631536 680837208384 113169453024 14576836608 1391192064 89579520 2985984]"
)

func TestPublishedTables(t *testing.T) {
	for name, want := range map[string]string{"lights-out-2000": table2000, "cube": tableCube} {
		t.Run(name, func(t *testing.T) {
			game, done := named(t, name), 0.0
			c, err := game.Count(t.Context(), flip.AnalysisOptions{Counted: func(share float64) { done = max(done, share) }})
			if err != nil {
				t.Fatal(err)
			}
			if got := fmt.Sprint(c.Depths); got != want || len(c.Hardest) != 100 || done < 0.9 {
				t.Errorf("got %s, with %d hardest boards and progress to %v", got, len(c.Hardest), done)
			}
			for _, board := range c.Hardest {
				if solution, err := game.Solve(t.Context(), board, flip.Quick); err != nil || solution.LowerBound != c.GodsNumber() || !solution.Optimal() {
					t.Fatalf("%v: got %v, %v", board, solution, err)
				}
			}
		})
	}
}

func TestCountsOfAnySize(t *testing.T) {
	c, err := parseGame(t, "size: 17").Count(t.Context(), flip.AnalysisOptions{})
	if err != nil {
		t.Fatal(err)
	}
	byLights := new(big.Int)
	for _, boards := range c.ByLights {
		byLights.Add(byLights, boards)
	}
	if want := new(big.Int).Lsh(big.NewInt(1), 287); c.Solvable.Cmp(want) != 0 || byLights.Cmp(want) != 0 || c.Depths[2].Int64() != 289*288/2 {
		t.Errorf("got %v and %v boards, of which %v take 2 presses", c.Solvable, byLights, c.Depths[2])
	}
	for file, want := range map[string]string{
		"size: 9":                        "about 7×10^20 steps",
		"size: 5\nstates: 3\npress: lit": "needs 65.8 GiB of memory for its 3^22 boards",
		"size: 101":                      "10,000 for counting",
	} {
		if _, err := parseGame(t, file).Count(t.Context(), flip.AnalysisOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}

// These games are too large for a table, so every proof comes from putting presses in order.
func TestManyStatesUnderAPressRuleAreProved(t *testing.T) {
	const king = "stencil: 111/111/111\n"
	for _, file := range []string{
		"states: 3\npress: lit", "states: 9\npress: lit", "states: 4\npress: lit\nwrap: true", king + "states: 5\npress: lit",
		"states: 3\npress: unlit\ngoal: on", "states: 6\npress: unlit\ngoal: on",
	} {
		game, r := parseGame(t, "size: 5\n"+file), rand.New(rand.NewPCG(1, 2))
		for seed := range uint64(3) {
			board := game.Random(seed)
			for wandered := range 4 {
				solution, err := game.Solve(t.Context(), board, 4*flip.Quick)
				if _, dead := errors.AsType[*flip.UnsolvableError](err); dead && wandered > 0 {
					break
				} else if err != nil || !solution.Optimal() {
					t.Fatalf("%s\n%v: got %v, %v", file, board, solution, err)
				}
				end := board
				for _, press := range solution.Presses {
					if !game.Legal(end, press) {
						t.Fatalf("%s\n%v: %v is not allowed on %v", file, board, press, end)
					}
					end = game.Apply(end, press)
				}
				if !end.Equal(game.Goal()) {
					t.Fatalf("%s\n%v: the solution ends at %v", file, board, end)
				}
				legal := slices.DeleteFunc(game.Buttons(), func(button flip.Cell) bool { return !game.Legal(board, button) })
				if len(legal) > 0 {
					board = game.Apply(board, legal[r.IntN(len(legal))])
				}
			}
		}
	}
}
