package search

import (
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// manyStates is a game whose boards have a byte for each light.
type manyStates struct {
	play   *linear.Game
	system *linear.System
	quiet  []linear.Digits // as in twoStates
	exact  bool
	// sums holds, for each quiet pattern, the presses in it plus the owed ones, kept up by Press and TakeBack.
	sums []int
}

// SolveStates is SolveGeneral for any number of states. presses is an any-button solution.
func SolveStates(game *linear.Game, system *linear.System, presses linear.Digits, bound int, meter *effort.Meter) (Result, error) {
	const fewPatterns = 1024
	s := &manyStates{play: game, system: system, exact: system.Kernel.AtMost(fewPatterns)}
	for pattern := range system.Kernel.Members() {
		s.quiet = append(s.quiet, slices.Clone(pattern))
		if !s.exact {
			break
		}
	}
	s.sums = make([]int, len(s.quiet))
	n := game.Len()
	g := general[uint8]{s, n, presses, n * (16 + n/8 + len(s.quiet)), meter}
	return g.solve(bound, NewShortest(game, system, presses, bound))
}

func (s *manyStates) Board(owed []uint8) []uint8 {
	sum := make(linear.Digits, len(owed))
	for i, pattern := range s.quiet {
		copy(sum, owed)
		sum.Add(pattern, s.play.States)
		s.sums[i] = sum.Sum()
	}
	return s.system.Times(owed)
}

func (s *manyStates) Allows(board []uint8, button int32) bool {
	return s.play.Allows(button, board[button])
}

func (s *manyStates) Press(board, owed []uint8, button int32) {
	s.play.Press(board, button)
	s.owe(owed, button, uint8(s.play.States-1))
}

func (s *manyStates) TakeBack(board, owed []uint8, button int32) {
	s.play.TakeBack(board, button)
	s.owe(owed, button, 1)
}

func (s *manyStates) owe(owed []uint8, button int32, more uint8) {
	m, before := uint8(s.play.States), owed[button]
	after := (before + more) % m
	for i, pattern := range s.quiet {
		was, is := before+pattern[button], after+pattern[button]
		s.sums[i] += int(min(is, is-m)) - int(min(was, was-m))
	}
	owed[button] = after
}

func (s *manyStates) Estimate(board, _ []uint8, sure bool) int {
	if sure && !s.exact {
		return s.play.FewestPresses(board)
	}
	return slices.Min(s.sums)
}
