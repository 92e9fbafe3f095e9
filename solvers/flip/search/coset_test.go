package search

import (
	"maps"
	"testing"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// randomCoset has independent patterns, and buttons in classes of the given size.
func randomCoset(random *effort.Random, nullity, buttons, class int) Coset {
	c := Coset{Presses: linear.NewBits(nullity + buttons)}
	for q := range nullity {
		pattern, in := linear.NewBits(nullity+buttons), false
		pattern.Flip(buttons + q)
		for button := range buttons {
			if button%class == 0 {
				in = random.Below(2) == 0
			}
			if in {
				pattern.Flip(button)
			}
		}
		c.Quiet = append(c.Quiet, pattern)
	}
	for button := range nullity + buttons {
		if random.Below(2) == 0 {
			c.Presses.Flip(button)
		}
	}
	return c
}

func TestScanAgainstEveryMember(t *testing.T) {
	random := effort.Random(1)
	for trial := range 150 {
		buttons := 1 + random.Below(300)
		c := randomCoset(&random, trial%13, buttons, 1+random.Below(40))
		below, lightest := random.Below(buttons+20), buttons+20
		want, got := map[uint64]int{}, map[uint64]int{}
		for sum := range uint64(1) << len(c.Quiet) {
			weight := c.Member(sum).Weight()
			lightest = min(lightest, weight)
			if weight < below {
				want[sum] = weight
			}
		}
		meter := effort.New(t.Context(), 1)
		c.Scan(meter, below, func(sum uint64, weight int) int {
			got[sum] = weight
			return below
		})
		if !maps.Equal(got, want) {
			t.Fatalf("trial %d: found %d members below %d, want %d", trial, len(got), below, len(want))
		}
		if best, bound := c.Lightest(meter, 0); best.Weight() != lightest || bound != lightest || c.bound() > lightest {
			t.Fatalf("trial %d: got %d with bounds %d and %d, want %d", trial, best.Weight(), bound, c.bound(), lightest)
		}
	}
}

func TestLightestFindsAPlantedMember(t *testing.T) {
	for _, nullity := range []int{SureNullity, 70} {
		random := effort.Random(2)
		c := randomCoset(&random, nullity, 400, 1)
		clear(c.Presses)
		c.Presses.Flip(7)
		for _, pattern := range c.Quiet[3:] {
			c.Presses.Add(pattern)
		}
		if best, bound := c.Lightest(effort.New(t.Context(), 0), 1); best.Weight() != 1 || !best.Get(7) || bound != 1 {
			t.Errorf("nullity %d: got %d presses, bound %d", nullity, best.Weight(), bound)
		}
	}
}
