package search

import (
	"container/heap"
	"encoding/binary"
	"errors"
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

var (
	// ErrExhausted says that no legal presses lead to the goal.
	ErrExhausted = errors.New("the search finished without reaching the goal")
	// ErrStopped says that a limit ended the search before it found a solution.
	ErrStopped = errors.New("the search was stopped")
)

// searchMemory is about how many bytes a general search may hold.
const searchMemory = 400 << 20

// A game is what a best-first search needs to know of one. A position is the
// presses that it owes, which would solve it if any were legal, and fix its board.
type game[W uint8 | uint64] interface {
	// Board returns zeros for the goal.
	Board(owed []W) []W
	Allows(board []W, button int32) bool
	// Press changes both, and TakeBack restores them.
	Press(board, owed []W, button int32)
	TakeBack(board, owed []W, button int32)
	// Estimate guesses the presses to go. If sure is set, it never guesses too many.
	Estimate(board, owed []W, sure bool) int
}

// general is a best-first search, for games that are not mutual.
type general[W uint8 | uint64] struct {
	game[W]
	buttons int
	start   []W // the presses owed
	steps   int // what it costs to try every press of one position
	meter   *effort.Meter
}

type node struct {
	parent, button int32
	depth, cost    int32
}

// solve finds some solution, and then shorter ones. bound is a known lower bound.
// Unless shortest is nil, it takes turns with the search for a first solution, with more steps each time.
func (g *general[W]) solve(bound int, shortest *Shortest) (Result, error) {
	const firstTurn, lastTurn, greedy = 1 << 22, 1 << 30, 8
	var best []int32
	err := ErrStopped
	for steps := int64(firstTurn); shortest != nil && steps <= lastTurn && !g.meter.Stopped(); steps *= 4 {
		var presses []int32
		var unproved error
		g.meter.Within(steps, func(part *effort.Meter) { presses, unproved = shortest.search(part) })
		bound = shortest.bound
		if !errors.Is(unproved, ErrStopped) {
			return Result{presses, bound}, unproved
		}
		if err != nil {
			g.meter.Within(steps, func(part *effort.Meter) { best, _, err = g.search(part, greedy, -1) })
		}
		if errors.Is(err, ErrExhausted) || err == nil && len(best) <= bound {
			return Result{best, bound}, err
		}
	}
	if err != nil {
		best, _, err = g.search(g.meter, greedy, -1)
	}
	if err != nil || len(best) <= bound {
		return Result{best, bound}, err
	}
	for _, weight := range []int{2, 1} {
		shorter, reached, err := g.search(g.meter, weight, len(best))
		if err == nil {
			best = shorter
		}
		if weight == 1 {
			bound = max(bound, reached)
		}
	}
	return Result{best, bound}, nil
}

// search looks for a solution of fewer presses than below, unless that is
// negative. It ranks boards by presses made plus weight times presses to go. With
// a weight of 1 this is A*, and no solution is shorter than reached.
func (g *general[W]) search(meter *effort.Meter, weight, below int) (presses []int32, reached int, err error) {
	words, bytes := len(g.start), binary.Size(g.start)
	owed := slices.Clone(g.start) // of each node, end to end
	open := &frontier{nodes: []node{{parent: -1}}, order: []int32{0}}
	depths := map[string]int32{}
	var key []byte
	for open.Len() > 0 {
		at := heap.Pop(open).(int32)
		from, left := open.nodes[at], slices.Clone(owed[int(at)*words:][:words])
		board := g.Board(left)
		reached = max(reached, int(from.cost))
		if slices.Max(board) == 0 {
			return open.path(at), reached, nil
		}
		if len(open.nodes) > searchMemory/(120+4*bytes) || !meter.Spend(g.steps) {
			return nil, reached, ErrStopped
		}
		for button := range int32(g.buttons) {
			if !g.Allows(board, button) {
				continue
			}
			g.Press(board, left, button)
			key, _ = binary.Append(key[:0], binary.LittleEndian, board)
			depth, seen := depths[string(key)]
			if !seen || weight == 1 && from.depth+1 < depth {
				if toGo := g.Estimate(board, left, weight == 1); below < 0 || int(from.depth)+1+toGo < below {
					depths[string(key)] = from.depth + 1
					owed = append(owed, left...)
					open.nodes = append(open.nodes, node{at, button, from.depth + 1, from.depth + 1 + int32(weight*toGo)})
					heap.Push(open, int32(len(open.nodes)-1))
				}
			}
			g.TakeBack(board, left, button)
		}
	}
	return nil, below, ErrExhausted
}

// A frontier is a heap of nodes: cheapest first, then newest.
type frontier struct {
	nodes []node
	order []int32
}

func (f *frontier) Len() int      { return len(f.order) }
func (f *frontier) Swap(i, j int) { f.order[i], f.order[j] = f.order[j], f.order[i] }
func (f *frontier) Push(x any)    { f.order = append(f.order, x.(int32)) }

func (f *frontier) Less(i, j int) bool {
	a, b := f.order[i], f.order[j]
	return f.nodes[a].cost < f.nodes[b].cost || f.nodes[a].cost == f.nodes[b].cost && a > b
}

func (f *frontier) Pop() any {
	last := f.order[len(f.order)-1]
	f.order = f.order[:len(f.order)-1]
	return last
}

func (f *frontier) path(at int32) []int32 {
	presses := make([]int32, f.nodes[at].depth)
	for i := len(presses) - 1; i >= 0; i-- {
		presses[i], at = f.nodes[at].button, f.nodes[at].parent
	}
	return presses
}

// twoStates is a game whose boards are the wrong lights, a bit each.
type twoStates struct {
	w         *linear.Wiring
	whenRight linear.Bits
	quiet     []linear.Bits // every sum of quiet patterns, or only the empty one if there are many
	exact     bool          // quiet holds them all
}

// SolveGeneral solves a board on any wiring. The buttons in whenRight may be
// pressed only when their light is right, and the others only when it is wrong.
// shortest may be nil, and the other arguments are those of SolveMutual.
func SolveGeneral(w *linear.Wiring, c Coset, bound int, whenRight linear.Bits, shortest *Shortest, meter *effort.Meter) (Result, error) {
	const fewPatterns = 6
	t := &twoStates{w: w, whenRight: whenRight, quiet: []linear.Bits{linear.NewBits(w.Len())}}
	t.exact = len(c.Quiet) <= fewPatterns && !c.Partial
	if t.exact {
		span := Coset{Presses: t.quiet[0], Quiet: c.Quiet}
		for sum := uint64(1); sum < 1<<len(c.Quiet); sum++ {
			t.quiet = append(t.quiet, span.Member(sum))
		}
	}
	g := general[uint64]{t, w.Len(), c.Presses, 16 * w.Len() * len(c.Presses), meter}
	return g.solve(bound, shortest)
}

func (t *twoStates) Board(owed []uint64) []uint64 { return t.w.Effect(owed) }

func (t *twoStates) Allows(board []uint64, button int32) bool {
	return linear.Bits(board).Get(int(button)) != t.whenRight.Get(int(button))
}

func (t *twoStates) Press(board, owed []uint64, button int32) {
	t.w.Press(board, button)
	linear.Bits(owed).Flip(int(button))
}

func (t *twoStates) TakeBack(board, owed []uint64, button int32) { t.Press(board, owed, button) }

func (t *twoStates) Estimate(board, owed []uint64, sure bool) int {
	if sure && !t.exact {
		return t.w.FewestPresses(board)
	}
	fewest := t.w.Len()
	for _, pattern := range t.quiet {
		fewest = min(fewest, pattern.Distance(owed))
	}
	return fewest
}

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
