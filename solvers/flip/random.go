package flip

import (
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// Random returns a board that can be solved under the game's rules, the same
// for a seed on every platform. It is the goal only in a game that can solve
// little or nothing else.
func (g *Game) Random(seed uint64) Board {
	const attempts = 16
	random, n, play := effort.Random(seed), g.wiring.Len(), g.linearGame()
	lacks := make(linear.Digits, g.wiring.Lights())
	for attempt := 0; attempt < attempts && slices.Max(lacks) == 0 && g.canFinish(); attempt++ {
		if g.LosesNothing() {
			for button := range int32(n) {
				for range random.Below(g.states) {
					play.TakeBack(lacks, button)
				}
			}
			continue
		}
		// Play backwards from the goal.
		for range 16*n*(g.states-1) + random.Below(g.states) {
			if button := int32(random.Below(n)); !play.TakeBack(lacks, button) {
				play.Press(lacks, button)
			}
		}
	}
	return g.lacking(lacks)
}
