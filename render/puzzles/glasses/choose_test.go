package glasses

import (
	"fmt"
	"testing"
)

func TestExercisesDifferAndSomeCannotBeDone(t *testing.T) {
	for seed := range uint64(6) {
		rule := Rule{Adjacent: seed%2 == 1}
		chosen, err := exercises(rule, 12, seed)
		if err != nil {
			t.Fatal(err)
		}
		impossible, seen := 0, map[string]bool{}
		for i, s := range chosen {
			if s.Check() != nil {
				impossible++
			} else if s.Len() < 2 || s.Len() > mostMoves {
				t.Errorf("%v takes %d moves", s.Problem, s.Len())
			}
			seen[fmt.Sprint(s.Problem)] = true
			if i > 0 && len(s.Start) < len(chosen[i-1].Start) {
				t.Errorf("seed %d: puzzle %d is shorter than the one before", seed, i+1)
			}
		}
		if len(seen) != 12 || impossible < 2 || impossible > 4 {
			t.Errorf("seed %d: %d different puzzles, of which %d cannot be done", seed, len(seen), impossible)
		}
	}
}
