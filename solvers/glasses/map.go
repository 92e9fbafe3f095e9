package glasses

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"

	"puzzlepress/solvers/graph"
)

// Map returns the rules of the graph of every row as long as the start. If grouped, rows that differ
// only by a shuffle of the glasses that keeps the moves are alike.
func (p Problem) Map(grouped bool) (graph.Rules, error) {
	if err := p.check(); err != nil {
		return graph.Rules{}, err
	}
	n := len(p.Start)
	// One glass, or all of them, are neighbours whichever they are.
	p.Adjacent = p.Adjacent && 1 < p.Flip && p.Flip < n
	rules := graph.Rules{Solved: func(row string) bool { return !strings.Contains(row, "0") }}
	if grouped && !p.Adjacent {
		p.byNumberDown(&rules)
		return rules, nil
	}
	rules.Size, rules.Choices = new(big.Int).Lsh(big.NewInt(1), uint(n)), new(big.Int).Binomial(int64(n), int64(p.Flip))
	if p.Adjacent {
		rules.Choices.SetInt64(int64(n - p.Flip + 1))
	}
	rules.Positions = func(yield func(string) bool) {
		for bits := range 1 << n {
			if !yield(fmt.Sprintf("%0*b", n, bits)) {
				return
			}
		}
	}
	turns := sync.OnceValue(p.everyTurn)
	rules.Moves = func(row string) iter.Seq2[*graph.Move, string] { return play(row, turns()) }
	if grouped {
		rules.Symmetries = p.neighbourSymmetries()
	}
	return rules, nil
}

// byNumberDown makes one sketch of all the rows with as many glasses down, so that no row need be listed.
func (p Problem) byNumberDown(rules *graph.Rules) {
	n, k := len(p.Start), p.Flip
	withDown := func(down int) string { return strings.Repeat("1", down) + strings.Repeat("0", n-down) }
	rules.Size, rules.Choices = big.NewInt(int64(n+1)), big.NewInt(int64(min(k, n-k)+1))
	rules.Positions = func(yield func(string) bool) {
		for down := range n + 1 {
			if !yield(withDown(down)) {
				return
			}
		}
	}
	rules.Sketch = func(row string) string { return withDown(strings.Count(row, "1")) }
	rules.Count = func(row string) *big.Int { return new(big.Int).Binomial(int64(n), int64(strings.Count(row, "1"))) }
	rules.Moves = func(row string) iter.Seq2[*graph.Move, string] {
		var down, upright []int
		for i := range n {
			if row[i] == '1' {
				down = append(down, i+1)
			} else {
				upright = append(upright, i+1)
			}
		}
		var turns []turn
		for raised := max(0, k-len(upright)); raised <= min(k, len(down)); raised++ {
			glasses := slices.Concat(down[len(down)-raised:], upright[:k-raised])
			slices.Sort(glasses)
			turns = append(turns, p.newTurn(glasses, 0))
		}
		return play(row, turns)
	}
}

// neighbourSymmetries are the mirror, and swaps of the middle glasses that every move turns.
func (p Problem) neighbourSymmetries() []func(string) string {
	all := []func(string) string{func(row string) string {
		mirrored := []byte(row)
		slices.Reverse(mirrored)
		return string(mirrored)
	}}
	for i := len(p.Start) - p.Flip; i+1 < p.Flip; i++ {
		all = append(all, func(row string) string { return row[:i] + row[i+1:i+2] + row[i:i+1] + row[i+2:] })
	}
	return all
}

// A turn is a move, and the glasses that it turns.
type turn struct {
	move    *graph.Move
	glasses []int
}

func play(row string, turns []turn) iter.Seq2[*graph.Move, string] {
	return func(yield func(*graph.Move, string) bool) {
		for _, t := range turns {
			next := []byte(row)
			for _, glass := range t.glasses {
				next[glass-1] ^= '0' ^ '1'
			}
			if !yield(t.move, string(next)) {
				return
			}
		}
	}
}

// everyTurn lists the moves, each of a kind of its own.
func (p Problem) everyTurn() (turns []turn) {
	var extend func(glasses []int, from int)
	extend = func(glasses []int, from int) {
		if len(glasses) == p.Flip {
			turns = append(turns, p.newTurn(slices.Clone(glasses), len(turns)))
			return
		}
		last := len(p.Start) - (p.Flip - len(glasses)) + 1
		if p.Adjacent && len(glasses) > 0 {
			last = from
		}
		for glass := from; glass <= last; glass++ {
			extend(append(glasses, glass), glass+1)
		}
	}
	extend([]int{}, 1)
	return turns
}

// NamesSkipped reports whether a map names a move by the glasses that it skips, and not by those that it turns.
func (p Problem) NamesSkipped() bool {
	return !p.Adjacent && p.Flip < len(p.Start) && 2*p.Flip > len(p.Start)
}

func (p Problem) newTurn(glasses []int, kind int) turn {
	named := slices.Repeat([]bool{p.NamesSkipped()}, len(p.Start))
	for _, glass := range glasses {
		named[glass-1] = !p.NamesSkipped()
	}
	list, _ := json.Marshal(append([]int{}, glasses...)) // numbers cannot fail
	return turn{&graph.Move{Name: runs(named), JSON: list, Kind: kind}, glasses}
}

// runs numbers the chosen glasses: 1,2,5–8.
func runs(chosen []bool) string {
	var parts []string
	for first := 0; first < len(chosen); first++ {
		if !chosen[first] {
			continue
		}
		part, end := strconv.Itoa(first+1), first
		for end < len(chosen) && chosen[end] {
			end++
		}
		if end-first > 2 {
			part, first = part+"–"+strconv.Itoa(end), end
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ",")
}
