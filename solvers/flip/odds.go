package flip

import (
	"math/big"

	"puzzlepress/solvers/flip/linear"
)

// BoardsByLights counts all the game's boards, solvable or not, by how many lights are on, from 0.
func (g *Game) BoardsByLights() []*big.Int { return krawtchouk(g.w.Lights(), g.states, 0) }

// fewProofs reports whether solvableByLights is quick.
func (g *Game) fewProofs(system *linear.System) bool {
	n := g.w.Lights()
	proofs := new(big.Int).Quo(power(g.states, n), system.ImageSize())
	return proofs.Cmp(big.NewInt(int64(1<<24/n))) <= 0
}

// solvableByLights counts the boards that any buttons can solve by their lit
// lights, without visiting them. By the MacWilliams identity, the counts are the
// mean of krawtchouk(w) × r over the proof patterns, where w is a pattern's
// number of lights, and r the root of unity for its sum over the goal.
func (g *Game) solvableByLights(system *linear.System) []*big.Int {
	// The roots of one order come up equally often, so each may stand for their mean: these, in twelfths.
	meanRoot := [...]int64{1: 12, 2: -12, 3: -6, 5: -3, 6: 6, 7: -2, 9: 0}
	n, goal, proofs := g.w.Lights(), g.lights.digits(*g.goal), system.Proofs()
	byWeight := make([]int64, n+1)
	for pattern := range proofs.Members() {
		byWeight[pattern.Weight()] += meanRoot[linear.Order(pattern.Dot(goal, g.states), g.states)]
	}
	counts := make([]*big.Int, n+1)
	for k := range counts {
		counts[k] = new(big.Int)
	}
	for weight, roots := range byWeight {
		if roots != 0 {
			for k, term := range krawtchouk(n, g.states, weight) {
				counts[k].Add(counts[k], term.Mul(term, big.NewInt(roots)))
			}
		}
	}
	divisor := new(big.Int).Mul(proofs.Size(), big.NewInt(12))
	for _, count := range counts {
		count.Quo(count, divisor)
	}
	return counts
}

// krawtchouk returns the coefficients of (1-z)^w × (1+(states-1)z)^(n-w), by their three-term recurrence.
func krawtchouk(n, states, w int) []*big.Int {
	terms := []*big.Int{new(big.Int), big.NewInt(1)}
	var earlier big.Int
	for k := range n {
		next := new(big.Int).Mul(terms[k+1], big.NewInt(int64((n-k)*(states-1)+k-states*w)))
		next.Sub(next, earlier.Mul(terms[k], big.NewInt(int64((states-1)*(n-k+1)))))
		terms = append(terms, next.Quo(next, big.NewInt(int64(k+1))))
	}
	return terms[1:]
}
