package auzzle

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
)

// A Puzzle is a set of eight pieces. It builds each of its tables when first
// needed, and is safe for concurrent use.
type Puzzle struct {
	bits   int
	pieces State // sorted

	space    func() *space
	strategy func() *Strategy
	analysis func() Analysis
	cases    func() ([]Case, error)
	measured map[Method]func() (Performance, error)
}

// The standard puzzles are shared, so that their tables are built once.
var (
	threeMagnets = sync.OnceValue(func() *Puzzle { return newPuzzle(3, standardPieces(3)) })
	fourMagnets  = sync.OnceValue(func() *Puzzle { return newPuzzle(4, standardPieces(4)) })
)

func newPuzzle(bits int, pieces State) *Puzzle {
	p := &Puzzle{bits: bits, pieces: pieces}
	p.space = sync.OnceValue(func() *space { return explore(pieces, bits) })
	p.strategy = sync.OnceValue(func() *Strategy { return newMinimax(p).strategy() })
	p.analysis, p.cases = sync.OnceValue(p.analyze), sync.OnceValues(p.findCases)
	p.measured = map[Method]func() (Performance, error){}
	for _, method := range []Method{Shortest, Magic, Magnets} {
		p.measured[method] = sync.OnceValues(func() (Performance, error) { return p.measure(method) })
	}
	return p
}

// standardPieces derives a puzzle's pieces. Three magnets have only eight codes.
// Four have sixteen, and two rules choose among them: no piece may need a twin to
// be pulled fully in, nor to be pushed fully out.
func standardPieces(bits int) State {
	var pieces []Piece
	for code := range Piece(1 << bits) {
		if bits == 3 || code.Mate(bits) != code && code.Opposite(bits) != code {
			pieces = append(pieces, code)
		}
	}
	return State(pieces)
}

func checkBits(bits int) error {
	if bits != 3 && bits != 4 {
		return fmt.Errorf("a piece has 3 or 4 magnets, not %d", bits)
	}
	return nil
}

// New returns the standard puzzle with 3 or 4 magnets a piece; 0 means 3.
func New(bits int) (*Puzzle, error) {
	if bits == 4 {
		return fourMagnets(), nil
	}
	if err := checkBits(cmp.Or(bits, 3)); err != nil {
		return nil, err
	}
	return threeMagnets(), nil
}

// Assemble returns the puzzle made of any eight pieces, written as hex digits in
// any order: 00771346. Bits is as for Read.
func Assemble(pieces string, bits int) (puzzle *Puzzle, err error) {
	state, err := parsePieces(pieces)
	if err == nil {
		puzzle, err = assemble(state, bits)
	}
	if err != nil {
		return nil, fmt.Errorf("pieces: %w", err)
	}
	return puzzle, nil
}

func assemble(state State, bits int) (*Puzzle, error) {
	pieces := state.sorted()
	if bits == 0 && pieces == fourMagnets().pieces {
		bits = 4
	}
	standard, err := New(bits)
	if err != nil || pieces == standard.pieces {
		return standard, err
	}
	for i, piece := range state {
		if piece>>standard.bits != 0 {
			return nil, fmt.Errorf("piece %d is %s, which takes four magnets; expected 0 to 7, or --bits 4", i+1, piece)
		}
	}
	return newPuzzle(standard.bits, pieces), nil
}

// Bits returns the number of magnets in a piece.
func (p *Puzzle) Bits() int { return p.bits }

// Pieces returns the pieces in rising order.
func (p *Puzzle) Pieces() [8]Piece { return p.pieces }

// String writes the pieces in rising order: 01234567.
func (p *Puzzle) String() string { return p.pieces.digits() }

// Standard reports whether the puzzle has the pieces that it should. If not, it is misassembled.
func (p *Puzzle) Standard() bool { return p.pieces == standardPieces(p.bits) }

// View returns what an owner sees of a state.
func (p *Puzzle) View(s State) View { return viewOf(s, p.bits) }

// Solved returns a solved state, with all in if that can be reached. It reports
// false if the pieces have no solution.
func (p *Puzzle) Solved() (State, bool) {
	goals := p.goals()
	if len(goals) == 0 {
		return State{}, false
	}
	var state State
	for c, pair := range goals[0].Pairs {
		state[c], state[c+4] = pair[0], pair[1]
	}
	return state, true
}

// scramble picks an unsolved state of a standard puzzle. It takes only raw PCG
// output, which is the same everywhere.
func (p *Puzzle) scramble(seed uint64) State {
	random := rand.NewPCG(seed, uint64(p.bits))
	for state := p.pieces; ; {
		for i := len(state) - 1; i > 0; i-- {
			j := random.Uint64() % uint64(i+1)
			state[i], state[j] = state[j], state[i]
		}
		if !p.View(state).Solved() {
			return state
		}
	}
}

// A Goal is every magnet pulled in, or every one pushed out. Moves reach every
// arrangement, so a goal can be reached exactly when the pieces pair off for it.
type Goal struct {
	Reachable bool
	// Pairs are the four columns that show the goal, if it is reachable.
	Pairs [][2]Piece
	// Spare is a piece that is left with no Partner, if it is not.
	Spare, Partner Piece
	// Spares and Partners count the puzzle's copies of those two, which may be one piece.
	Spares, Partners int
	// In tells all in from all out.
	In bool

	column uint8 // what each column shows
}

// AllIn says whether every magnet can be pulled in.
func (p *Puzzle) AllIn() Goal { return p.goal(allIn(p.bits)) }

// AllOut says whether every magnet can be pushed out. That counts as solved only with four magnets.
func (p *Puzzle) AllOut() Goal { return p.goal(0) }

func (p *Puzzle) goal(column uint8) Goal {
	goal := Goal{Reachable: true, In: column != 0, column: column}
	for left := slices.Clone(p.pieces[:]); len(left) > 0; {
		piece := left[0]
		partner := piece.Opposite(p.bits) ^ Piece(column)
		left = left[1:]
		i := slices.Index(left, partner)
		if i < 0 {
			copies := tally(p.pieces[:])
			return Goal{In: goal.In, Spare: piece, Partner: partner, Spares: copies[piece], Partners: copies[partner]}
		}
		goal.Pairs = append(goal.Pairs, [2]Piece{piece, partner})
		left = slices.Delete(left, i, i+1)
	}
	return goal
}

// solvingGoals returns the goals that count as solved, reachable or not.
func (p *Puzzle) solvingGoals() []Goal {
	if p.bits == 4 {
		return []Goal{p.AllIn(), p.AllOut()}
	}
	return []Goal{p.AllIn()}
}

// goals returns the reachable goals that count as solved.
func (p *Puzzle) goals() []Goal {
	return slices.DeleteFunc(p.solvingGoals(), func(g Goal) bool { return !g.Reachable })
}

// An UnsolvableError is the answer for a set of pieces that has no solved state.
type UnsolvableError struct {
	// Goals are those that would count as solved. Each names a piece that rules it out.
	Goals []Goal
}

func (e *UnsolvableError) Error() string {
	return "no solution: spare piece " + e.Goals[0].Spare.String()
}

// Check returns an *UnsolvableError if no arrangement of the pieces can be solved. Otherwise every one can.
func (p *Puzzle) Check() error {
	if len(p.goals()) > 0 {
		return nil
	}
	return &UnsolvableError{p.solvingGoals()}
}
