package auzzle

import "math/bits"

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
