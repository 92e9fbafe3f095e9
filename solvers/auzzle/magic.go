package auzzle

import (
	"math/bits"
	"slices"
)

// MagicAlgorithm returns R T' R T R. It swaps the two top front pieces, and top
// and bottom at the back right, so pairs at the back stay pairs.
func MagicAlgorithm() Sequence { return Sequence{R, TPrime, R, T, R} }

// Sets of columns, a bit each.
const (
	frontLeft = 1 << iota
	frontRight
	backRight
	backLeft
)

// magicSolver works the one-algorithm method. Each phase ends as soon as it has its
// pairs, and the puzzle is put down the moment that it is solved.
type magicSolver struct {
	owner
	bits int
	// pair is what a finished column shows: all in, unless the pieces allow only all out.
	pair  uint8
	phase int

	// paired is the set of columns that are pairs, as last seen.
	paired uint8
	solved bool
}

func (m *magicSolver) solve(o owner) {
	m.owner = o
	m.see(o.look())
	m.phase = 1
	m.onePair()
	m.phase = 2
	if m.pairs() < 2 {
		m.classify(2, m.twoPairs())
	}
	m.phase = 3
	if m.pairs() < 4 {
		m.classify(3, m.lastTwo())
	}
}

func (m *magicSolver) see(view packedView) {
	m.paired = 0
	for c := range 4 {
		if uint8(view>>(12-4*c)&15) == m.pair {
			m.paired |= 1 << c
		}
	}
	m.solved = m.paired == frontLeft|frontRight|backRight|backLeft || m.bits == 4 && view == 0
}

func (m *magicSolver) pairs() int {
	if m.solved {
		return 4
	}
	return bits.OnesCount8(m.paired)
}

func (m *magicSolver) do(purpose string, moves ...Move) {
	for _, move := range moves {
		if !m.solved {
			m.see(m.turn(move))
			m.explain(m.phase, purpose)
		}
	}
}

// until makes moves until so many pairs show, and reports whether they do.
func (m *magicSolver) until(pairs int, purpose string, moves ...Move) bool {
	for _, move := range moves {
		if m.pairs() < pairs {
			m.do(purpose, move)
		}
	}
	return m.pairs() >= pairs
}

// onePair tries the four alignments of the layers, and mixes the layers if none
// gives a pair. A fourth T would undo the other three, and R could then undo R for ever.
func (m *magicSolver) onePair() {
	for !m.until(1, "align", T, T, T) {
		m.do("mix", R)
	}
}

// twoPairs returns its case. In case A every open pair has a piece in each layer,
// and one of the trial turns shows two pairs. In case B none does.
func (m *magicSolver) twoPairs() string {
	switch m.paired {
	case frontLeft:
		m.do("to the back", L)
	case frontRight:
		m.do("to the back", R, TPrime, B)
	case backRight:
		m.do("to the back", TPrime, B)
	}
	if m.until(2, "trial", T, T, T) {
		if m.paired == 0 {
			return "" // four magnets came all out before the trial could tell
		}
		return "A"
	}
	m.do("magic", MagicAlgorithm()...)
	if !m.until(2, "set-up", B, T) {
		m.do("magic", MagicAlgorithm()...)
		m.until(2, "align", T)
	}
	return "B"
}

// lastTwo returns its case. In case A the front pieces are crossed, and the two
// front columns look alike. In case B mates are side by side, and the columns
// mirror each other. Where both are true, a trial turn decides.
func (m *magicSolver) lastTwo() string {
	m.pairsToTheBack()
	view := unpackView(m.look(), m.bits)
	left, right := view.Columns[0], view.Columns[1]
	switch {
	case left != right:
		m.do("set-up", TPrime)
	case Piece(left).Opposite(view.Bits) != Piece(right):
		m.do("magic", MagicAlgorithm()...)
		return "A"
	default:
		m.do("trial", TPrime)
		if m.paired&frontRight != 0 {
			m.do("trial", T)
			m.do("magic", MagicAlgorithm()...)
			return "A"
		}
	}
	m.do("set-up", B)
	m.do("magic", MagicAlgorithm()...)
	m.do("set-up", TPrime, B, B)
	m.do("magic", MagicAlgorithm()...)
	return "B"
}

// pairsToTheBack relies on R and L keeping columns whole: each swaps the two on its side.
func (m *magicSolver) pairsToTheBack() {
	switch m.paired {
	case frontLeft | frontRight:
		m.do("to the back", R, L)
	case frontLeft | backRight:
		m.do("to the back", L)
	case frontRight | backLeft:
		m.do("to the back", R)
	case frontLeft | backLeft:
		m.do("to the back", T, BPrime)
	case frontRight | backRight:
		m.do("to the back", TPrime, B)
	}
}

// A Case is one of the situations that the Magic method tells apart, once its
// pairs are at the back: one at the back left in phase 2, and two in phase 3.
type Case struct {
	Phase int
	// Name is "A" or "B".
	Name string
	// Arrangements is how many states are in this case.
	Arrangements int
	// Example is one of them that goes through every move of the phase, where possible
	// with a front view that does not fit the other case.
	Example State
	// Steps are those of this phase, from Example.
	Steps []Step
	// Fronts are the views of the two front columns that occur, in rising order.
	Fronts [][2]uint8
}

// Cases returns cases A and B of phase 2, then of phase 3, by running the Magic
// method. A misassembled puzzle may lack some, or have an *UnsolvableError.
func (p *Puzzle) Cases() ([]Case, error) {
	cases, err := p.cases()
	cases = slices.Clone(cases)
	for i, c := range cases {
		cases[i].Steps, cases[i].Fronts = slices.Clone(c.Steps), slices.Clone(c.Fronts)
	}
	return cases, err
}

func (p *Puzzle) findCases() ([]Case, error) {
	solve, err := p.solver(Magic)
	if err != nil {
		return nil, err
	}
	cases := []Case{{Phase: 2, Name: "A"}, {Phase: 2, Name: "B"}, {Phase: 3, Name: "A"}, {Phase: 3, Name: "B"}}
	var steps []Step
	pair := p.goals()[0].column
	for _, state := range p.space().states {
		if p.View(state).Columns[3] != pair {
			continue // every case has a pair at the back left
		}
		steps = solve(steps[:0], state)
		if len(steps) == 0 || steps[0].Phase == 1 || steps[0].Purpose == "to the back" {
			continue
		}
		first, end := steps[0], 1
		for end < len(steps) && steps[end].Phase == first.Phase {
			end++
		}
		if first.Case == "" {
			first.Case = p.trueCase(state)
		}
		i := slices.IndexFunc(cases, func(c Case) bool { return c.Phase == first.Phase && c.Name == first.Case })
		cases[i].add(state, p.View(state), steps[:end])
	}
	for _, c := range cases {
		slices.SortFunc(c.Fronts, func(a, b [2]uint8) int { return slices.Compare(a[:], b[:]) })
	}
	return slices.DeleteFunc(cases, func(c Case) bool { return c.Arrangements == 0 }), nil
}

// trueCase works out the case from the pieces, for a phase that ended before the views showed it.
func (p *Puzzle) trueCase(state State) string {
	top := state[:4]
	if slices.ContainsFunc(top, func(piece Piece) bool { return slices.Contains(top, piece.Mate(p.bits)) }) {
		return "B"
	}
	return "A"
}

func (c *Case) add(state State, view View, steps []Step) {
	c.Arrangements++
	if front := [2]uint8(view.Columns[:2]); !slices.Contains(c.Fronts, front) {
		c.Fronts = append(c.Fronts, front)
	}
	if c.Steps == nil || c.exampleScore(steps) > c.exampleScore(c.Steps) {
		c.Example, c.Steps = state, slices.Clone(steps)
	}
}

// exampleScore scores steps as an example of the case.
func (c *Case) exampleScore(steps []Step) int {
	if steps[0].Case == "" || c.Phase == 3 && steps[0].Purpose == "trial" {
		return 0
	}
	return len(steps)
}
