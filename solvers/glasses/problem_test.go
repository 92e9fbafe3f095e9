package glasses

import (
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"strings"
	"testing"
)

// legalMoves and fewestByRows know the rules as bit masks, and share no code with the solver.
func legalMoves(n, k int, adjacent bool) map[uint]bool {
	moves := map[uint]bool{}
	for mask := range uint(1) << n {
		if bits.OnesCount(mask) == k && (!adjacent || k == 0 || mask>>bits.TrailingZeros(mask) == 1<<k-1) {
			moves[mask] = true
		}
	}
	return moves
}

func fewestByRows(n int, moves map[uint]bool) map[uint]int {
	fewest := map[uint]int{1<<n - 1: 0}
	for queue := []uint{1<<n - 1}; len(queue) > 0; queue = queue[1:] {
		for move := range moves {
			if _, seen := fewest[queue[0]^move]; !seen {
				fewest[queue[0]^move], queue = fewest[queue[0]]+1, append(queue, queue[0]^move)
			}
		}
	}
	return fewest
}

func TestEveryRowAgainstAFullSearch(t *testing.T) {
	for n := 1; n <= 9; n++ {
		for k := 0; k <= n; k++ {
			for _, adjacent := range []bool{false, true} {
				moves := legalMoves(n, k, adjacent)
				fewest := fewestByRows(n, moves)
				for start := range uint(1) << n {
					checkRow(t, n, Problem{Flip: k, Adjacent: adjacent}, start, moves, fewest)
				}
			}
		}
	}
}

func checkRow(t *testing.T, n int, p Problem, start uint, moves map[uint]bool, fewest map[uint]int) {
	t.Helper()
	p.Start, _ = ParseRow(fmt.Sprintf("%0*b", n, start))
	solution, err := p.Solve([]Order{Right, Left, Center}[start%3])
	want, solvable := fewest[start]
	_, proved := errors.AsType[*UnsolvableError](err)
	if proved == solvable || solvable && solution.Len() != want {
		t.Fatalf("%+v: got %v, %v; want %d, %v", p, solution, err, want, solvable)
	}
	if start == 0 {
		moves, quickErr := Puzzle{Glasses: n, Flip: p.Flip, Adjacent: p.Adjacent}.FewestMoves()
		if moves != want || !reflect.DeepEqual(quickErr, err) {
			t.Fatalf("%+v: FewestMoves gives %d, %v; want %d, %v", p, moves, quickErr, want, err)
		}
	}
	if !solvable {
		return
	}
	for i := range solution.Len() {
		var move uint
		for _, glass := range solution.Turned(i) {
			move |= 1 << (n - glass)
		}
		start ^= move
		if !moves[move] {
			t.Fatalf("%+v: move %d is illegal", p, i+1)
		}
	}
	if start != 1<<n-1 {
		t.Fatalf("%+v ends at %b", p, start)
	}
}

func TestRowsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"0110\n": "0110", "0 1 1 0": "0110", "0;1;1;0": "0110", "[0, 1, 1, 0]": "0110", `"0","1"`: "01",
		"0,,1": "cell 2 of the row is empty", "01\n10": "one line", "0120": "glass 3 is '2'", "": "from 1 to",
	} {
		row, err := ParseRow(text)
		if err == nil && row.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v", text, row, err)
		}
	}
}

func TestAnIllegalMoveIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"1,2,3 2-4": "1001", "(1, 2, 3), (2, 3, 4)": "1001", "1,2,3;2,3,4\n": "1001",
		"1;2;3;\n;;\n2\t3\t4\n": "1001", "\"1\",\"2\",\"3\"\n\"2,3,4\"": "1001",
		"1,2,3 1,2": "move 2 (1,2) turns 2 glasses", "1,2,5": "turns glass 5", "1,1,2": "glass 1 twice",
		"1,2,4": "not neighbours", "1,2,x": "move 1 (1,2,x) is not", " ": "no moves",
	} {
		moves, err := ParseMoves(text)
		var played *Solution
		if err == nil {
			played, err = Problem{Start: make(Row, 4), Flip: 3, Adjacent: true}.Play(moves)
		}
		if err == nil && played.Row(played.Len()).String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v", text, played, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("0,1,1", "1,2 2-3")
	f.Fuzz(func(t *testing.T, rowText, movesText string) {
		row, err := ParseRow(rowText)
		if err != nil {
			return
		}
		if len(row) != strings.Count(rowText, "0")+strings.Count(rowText, "1") {
			t.Errorf("%q was read as %v", rowText, row)
		}
		if moves, err := ParseMoves(movesText); err == nil {
			if played, err := (Problem{Start: row, Flip: len(moves[0])}).Play(moves); err == nil && played.Len() != len(moves) {
				t.Errorf("%q lost a move", movesText)
			}
		}
	})
}
