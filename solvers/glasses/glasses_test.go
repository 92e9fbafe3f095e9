package glasses_test

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"puzzlepress/solvers/glasses"
)

// bruteForce searches all 2^n rows, and returns -1 when all down is out of reach.
func bruteForce(n, k int) int {
	depth := map[uint]int{0: 0}
	for queue := []uint{0}; len(queue) > 0; queue = queue[1:] {
		for move := range uint(1) << n {
			if bits.OnesCount(move) != k {
				continue
			}
			if _, seen := depth[queue[0]^move]; !seen {
				depth[queue[0]^move] = depth[queue[0]] + 1
				queue = append(queue, queue[0]^move)
			}
		}
	}
	if d, ok := depth[1<<n-1]; ok {
		return d
	}
	return -1
}

func TestTableMatchesBruteForce(t *testing.T) {
	table, err := glasses.Table(10, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range slices.Concat(table...) {
		want := bruteForce(entry.Glasses, entry.Flip)
		if entry.Solvable != (want >= 0) || entry.Solvable && entry.Moves != want {
			t.Errorf("%+v, want %d moves", entry, want)
		}
	}
}

func TestPublishedLengths(t *testing.T) {
	for _, c := range [][3]int{{4, 3, 4}, {5, 3, 3}, {6, 5, 6}, {8, 5, 4}, {9, 5, 3}, {11, 3, 5}, {14, 4, 4}} {
		if got, err := (glasses.Puzzle{Glasses: c[0], Flip: c[1]}).FewestMoves(); got != c[2] {
			t.Errorf("%v: got %d, %v", c, got, err)
		}
	}
}

func TestSolutionsReplay(t *testing.T) {
	for n := 1; n <= 40; n++ {
		for k := 1; k <= n; k++ {
			for _, order := range []glasses.Order{glasses.Right, glasses.Left, glasses.Center} {
				replay(t, glasses.Puzzle{Glasses: n, Flip: k}, order)
			}
		}
	}
}

func replay(t *testing.T, p glasses.Puzzle, order glasses.Order) {
	t.Helper()
	solution, err := p.Solve(order)
	if _, ok := errors.AsType[*glasses.UnsolvableError](err); ok && p.Glasses%2 == 1 && p.Flip%2 == 0 {
		return
	} else if err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	down := make([]bool, p.Glasses)
	for move := range solution.Len() {
		turned := solution.Turned(move)
		if len(turned) != p.Flip {
			t.Fatalf("%+v %s: move %d turns %v", p, order, move, turned)
		}
		for _, glass := range turned {
			down[glass-1] = !down[glass-1]
		}
	}
	if fewest, _ := p.FewestMoves(); slices.Contains(down, false) || solution.Len() != fewest {
		t.Fatalf("%+v %s: %d moves end at %v", p, order, solution.Len(), down)
	}
}

func TestOrders(t *testing.T) {
	for order, want := range map[glasses.Order][]int{
		glasses.Right:  {6, 5, 4, 3, 2, 1},
		glasses.Left:   {1, 2, 3, 4, 5, 6},
		glasses.Center: {3, 4, 2, 5, 1, 6},
	} {
		solution, _ := glasses.Classic(6).Solve(order)
		var got []int
		for move := range solution.Len() {
			got = append(got, solution.Skipped(move)...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s skips %v", order, got)
		}
	}
}

func TestBadPuzzlesAreNotCalledUnsolvable(t *testing.T) {
	for _, p := range []glasses.Puzzle{{}, {Glasses: 4, Flip: 5}, {Glasses: 4, Flip: -1}, {Glasses: 1 << 30, Flip: 1}} {
		_, err := p.Solve(glasses.Right)
		if _, ok := errors.AsType[*glasses.UnsolvableError](err); ok || err == nil {
			t.Errorf("%+v: got %v", p, err)
		}
	}
}

func ExamplePuzzle_Solve() {
	solution, err := glasses.Classic(4).Solve(glasses.Right)
	if err != nil {
		panic(err)
	}
	for move := range solution.Len() {
		fmt.Println(solution.Turned(move), solution.Row(move+1))
	}
	// Output:
	// [1 2 3] 1110
	// [1 2 4] 0011
	// [1 3 4] 1000
	// [2 3 4] 1111
}
