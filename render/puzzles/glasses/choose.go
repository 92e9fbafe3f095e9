package glasses

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlepress/solvers/glasses"
)

// A pupil's puzzle has at most so many glasses, and takes at most so many moves.
const mostGlasses, mostMoves = 7, 5

// A candidate is a puzzle that a worksheet may take.
type candidate struct {
	Solved
	// rank is its place among those of its kind, and lot is a random number that orders equals.
	rank int
	lot  uint64
}

func byLot(a, b candidate) int { return cmp.Compare(a.lot, b.lot) }

// exercises chooses different puzzles, from the shortest row to the longest. About a quarter have no solution, if the rule
// allows, and they stand among the others. Half of each kind start all upright, while there are such.
func exercises(rule Rule, count int, seed uint64) ([]Solved, error) {
	random := rand.NewPCG(seed, 0)
	all := shuffledCandidates(rule, random)
	if count > len(all) {
		return nil, fmt.Errorf("there are only %d different puzzles of up to %d glasses under this rule; lower --count, or give your own rows", len(all), mostGlasses)
	}
	type kind struct{ impossible, mixed bool }
	counted := map[kind]int{}
	for i := range all {
		c := &all[i]
		k := kind{c.Solution == nil, slices.Contains(c.Start, true)}
		c.rank, c.lot = counted[k], random.Uint64()
		if k.impossible {
			c.rank = 3*c.rank + 1 // so that one is taken for every three others
		}
		counted[k]++
	}
	slices.SortFunc(all, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.rank, b.rank), byLot(a, b)) })
	slices.SortFunc(all[:count], func(a, b candidate) int { return cmp.Or(cmp.Compare(len(a.Start), len(b.Start)), byLot(a, b)) })
	chosen := make([]Solved, count)
	for i := range chosen {
		chosen[i] = all[i].Solved
	}
	return chosen, nil
}

// shuffledCandidates keeps one row of each puzzle. Unless neighbours matter, two rows with as many upright are one puzzle.
func shuffledCandidates(rule Rule, random rand.Source) (different []candidate) {
	var all []candidate
	for _, s := range everyExercise(rule) {
		all = append(all, candidate{Solved: s, lot: random.Uint64()})
	}
	slices.SortFunc(all, byLot)
	seen := map[string]bool{}
	for _, c := range all {
		key := fmt.Sprint(len(c.Start), c.Flip, c.Start.Upright())
		if c.Adjacent {
			key = fmt.Sprint(c.Start, c.Flip)
		}
		// A second shuffle keeps the puzzles that have many rows from coming first.
		c.lot = random.Uint64()
		if !seen[key] {
			seen[key], different = true, append(different, c)
		}
	}
	slices.SortFunc(different, byLot)
	return different
}

// everyExercise leaves out what one move solves, which is no puzzle.
func everyExercise(rule Rule) (all []Solved) {
	for n := 3; n <= mostGlasses; n++ {
		for k := 2; k < n; k++ {
			for digits := 0; digits < 1<<n-1 && (rule.Flip == nil || *rule.Flip == k); digits++ {
				row := make(glasses.Row, n)
				for i := range row {
					row[i] = digits>>i&1 == 1
				}
				problem := glasses.Problem{Start: row, Flip: k, Adjacent: rule.Adjacent}
				// The problem is well formed, so an error is the answer no.
				if solution, err := problem.Solve(glasses.Right); err != nil || solution.Len() > 1 && solution.Len() <= mostMoves {
					all = append(all, Solved{Problem: problem, Solution: solution})
				}
			}
		}
	}
	return all
}
