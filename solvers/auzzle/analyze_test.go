package auzzle_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlepress/solvers/auzzle"
)

func TestStandardPuzzles(t *testing.T) {
	for _, c := range []struct {
		bits            int
		pieces, in, out string
		depths          []int
	}{
		{3, "01234567", "[[0 7] [1 3] [2 5] [4 6]]", "[]", []int{96, 192, 288, 480, 768, 1824, 2688, 3264, 192, 192, 96}},
		{4, "12478BDE", "[[1 7] [2 B] [4 D] [8 E]]", "[[1 8] [2 4] [7 E] [B D]]", []int{192, 368, 512, 800, 1184, 2496, 2816, 1616, 48, 48}},
	} {
		p := standard(t, c.bits)
		if in, out := fmt.Sprint(p.AllIn().Pairs), fmt.Sprint(p.AllOut().Pairs); p.String() != c.pieces || in != c.in || out != c.out {
			t.Errorf("%d magnets: pieces %s, in %s, out %s", c.bits, p, in, out)
		}
		a, god := p.Analyze(), len(c.depths)-1
		if !slices.Equal(a.Depths, c.depths) || a.GodsNumber != god || len(a.Hardest) != c.depths[god] {
			t.Errorf("%d magnets: depths %v, God's number %d, %d hardest", c.bits, a.Depths, a.GodsNumber, len(a.Hardest))
		}
		want := auzzle.Counts{Arrangements: 40320, Positions: 10080, Solved: c.depths[0]}
		if a.Counts != want || p.Formula() != want || a.Views != 838 {
			t.Errorf("%d magnets: search %+v, formula %+v, %d views", c.bits, a.Counts, p.Formula(), a.Views)
		}
	}
}

// smallSets have repeated pieces, and between them every mix of goals and of twins.
var smallSets = []struct {
	pieces string
	bits   int
}{
	{"00771346", 3}, {"00007777", 3}, {"00772255", 3}, {"00077713", 3}, {"00000000", 3}, {"11440000", 3}, {"00001237", 3},
	{"33333333", 4}, {"3355AACC", 4}, {"00006699", 4}, {"1177EE88", 4}, {"3333CCCC", 4}, {"33550F0F", 4}, {"00001818", 4}, {"0000123F", 4},
}

func TestAnalysisMatchesBruteForce(t *testing.T) {
	for _, c := range smallSets {
		p := assemble(t, c.pieces, c.bits)
		w, a := newWorld(p), p.Analyze()
		var positions int
		var depths []int
		var in, out bool
		for _, m := range w.all {
			in, out = in || !strings.Contains(m.view(c.bits), "0"), out || !strings.Contains(m.view(c.bits), "1")
			if m != m.position() {
				continue
			}
			positions++
			if depth, ok := w.fewest[m]; ok {
				depths = append(depths, make([]int, max(depth+1-len(depths), 0))...)
				depths[depth]++
			}
		}
		if a.Arrangements != len(w.all) || a.Positions != positions || !slices.Equal(a.Depths, depths) || a.Views != len(w.byView(w.all)) {
			t.Errorf("%s: got %+v %v, want %d, %d, %v", c.pieces, a.Counts, a.Depths, len(w.all), positions, depths)
		}
		if p.AllIn().Reachable != in || p.AllOut().Reachable != out || p.Formula() != a.Counts {
			t.Errorf("%s: in %+v, out %+v, formula %+v", c.pieces, p.AllIn(), p.AllOut(), p.Formula())
		}
		for _, hard := range a.Hardest {
			if m := modelOf(hard); w.fewest[m] != len(depths)-1 || m != m.position() {
				t.Errorf("%s: %s is not a hardest position", c.pieces, hard)
			}
		}
	}
}

func TestFormulaAgreesWithSearch(t *testing.T) {
	random := rapid.Custom(func(t *rapid.T) *auzzle.Puzzle {
		bits, pieces := rapid.IntRange(3, 4).Draw(t, "bits"), ""
		for range 4 {
			piece := auzzle.Piece(rapid.IntRange(0, 1<<bits-1).Draw(t, "piece"))
			pieces += piece.String() + rapid.SampledFrom([]auzzle.Piece{piece.Mate(bits), piece.Mate(bits), piece.Opposite(bits), piece}).Draw(t, "partner").String()
		}
		p, _ := auzzle.Assemble(pieces, bits)
		return p
	})
	for seed := range 60 {
		if p := random.Example(seed); p.Formula() != p.Analyze().Counts {
			t.Errorf("%s, %d magnets: formula %+v, search %+v", p, p.Bits(), p.Formula(), p.Analyze().Counts)
		}
	}
}

func TestMisassembledWithNoSolution(t *testing.T) {
	p := assemble(t, "01234566", 3)
	for _, method := range []auzzle.Method{auzzle.Shortest, auzzle.Magic, auzzle.Magnets} {
		_, err := p.Solve(p.Pieces(), method)
		if no, ok := errors.AsType[*auzzle.UnsolvableError](err); !ok || no.Goals[0].Partner != 7 || no.Goals[0].Partners != 0 {
			t.Errorf("%s: %v", method, err)
		}
	}
	if a := p.Analyze(); a.Solvable != 0 || a.GodsNumber != -1 || len(a.Depths) != 0 {
		t.Errorf("%+v", a)
	}
}
