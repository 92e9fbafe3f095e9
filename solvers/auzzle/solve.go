package auzzle

import (
	"fmt"
	"strings"

	"puzzlepress/internal/prose"
)

// A Method is a way to solve the puzzle.
type Method string

// The methods.
const (
	// Shortest knows where every piece is, and takes the fewest moves.
	Shortest Method = "shortest"
	// Magic is for people: three phases and one algorithm, decided from views alone.
	Magic Method = "magic"
	// Magnets also sees only views, and has the best worst case of all that do.
	Magnets Method = "magnets"
)

// UnmarshalText reads a method's name, in any case.
func (m *Method) UnmarshalText(text []byte) error {
	method := Method(strings.ToLower(string(text)))
	if method != Shortest && method != Magic && method != Magnets {
		return unknownMethod(string(text))
	}
	*m = method
	return nil
}

func unknownMethod(name string) error {
	names := []string{string(Shortest), string(Magic), string(Magnets)}
	return fmt.Errorf("no method %q: expected %s%s", name, prose.List(names, "or"), prose.Suggest(name, names))
}

// A Step is a move and what it leads to.
type Step struct {
	Move  Move  `json:"move"`
	State State `json:"state"`
	View  View  `json:"view"`

	// Phase, from 1 to 3, and the fields after it are set only by the Magic method.
	Phase int `json:"phase,omitempty"`
	// Case is "A" or "B" in phases 2 and 3: the case that the phase turns out to be.
	// It is empty if a four-magnet puzzle comes all out before the views have told.
	Case string `json:"case,omitempty"`
	// Purpose is what the move is part of: "align", "mix", "to the back", "trial", "set-up" or "magic".
	Purpose string `json:"purpose,omitempty"`
}

// A Solution is a way from a state to a solved one.
type Solution struct {
	Start State
	// Steps is empty, and not nil, if Start is solved.
	Steps []Step
	// Fewest is the length of a shortest solution.
	Fewest int
}

// Moves returns the move of each step.
func (s *Solution) Moves() Sequence {
	moves := make(Sequence, len(s.Steps))
	for i, step := range s.Steps {
		moves[i] = step.Move
	}
	return moves
}

// Solve solves an arrangement of the puzzle's pieces. The error may be an *UnsolvableError.
func (p *Puzzle) Solve(state State, method Method) (*Solution, error) {
	if state.sorted() != p.pieces {
		return nil, fmt.Errorf("the state %s is not made of the pieces %s", state, p)
	}
	solve, err := p.solver(method)
	if err != nil {
		return nil, err
	}
	sp := p.space()
	return &Solution{Start: state, Steps: solve([]Step{}, state), Fewest: int(sp.depth[sp.id(state)])}, nil
}

// solver returns a function that appends the steps of a state's solution to an empty slice.
func (p *Puzzle) solver(method Method) (func([]Step, State) []Step, error) {
	solve, err := p.method(method)
	if err != nil {
		return nil, err
	}
	return func(steps []Step, state State) []Step {
		r := recorder{counter{space: p.space(), at: p.space().id(state)}, p.bits, steps}
		solve(&r, r.at)
		return r.steps
	}, nil
}

// method returns a function that solves one owner's puzzle at a time. Only Shortest looks at the state that it starts in.
func (p *Puzzle) method(method Method) (func(owner, stateID), error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	switch method {
	case Shortest:
		return p.space().follow, nil
	case Magic:
		m := &magicSolver{bits: p.bits, pair: p.goals()[0].column}
		return func(o owner, _ stateID) { m.solve(o) }, nil
	case Magnets:
		strategy := p.strategy()
		return func(o owner, _ stateID) { strategy.follow(o) }, nil
	}
	return nil, unknownMethod(string(method))
}

// An owner holds a puzzle, and cannot tell its pieces apart. A method that is
// given only an owner therefore decides from views alone.
type owner interface {
	look() packedView
	// turn makes a move, and looks again.
	turn(Move) packedView
	// explain says what the last turn was for.
	explain(phase int, purpose string)
	// classify says which case a phase turned out to be.
	classify(phase int, name string)
}

// A counter is an owner that only counts its moves.
type counter struct {
	*space
	at    stateID
	moves int
}

func (c *counter) look() packedView     { return c.views[c.at] }
func (c *counter) explain(int, string)  {}
func (c *counter) classify(int, string) {}

func (c *counter) turn(move Move) packedView {
	c.at, c.moves = c.next[c.at][move], c.moves+1
	return c.look()
}

// A recorder is an owner that records its steps.
type recorder struct {
	counter
	bits  int
	steps []Step
}

func (r *recorder) turn(move Move) packedView {
	view := r.counter.turn(move)
	r.steps = append(r.steps, Step{Move: move, State: r.states[r.at], View: unpackView(view, r.bits)})
	return view
}

func (r *recorder) explain(phase int, purpose string) {
	step := &r.steps[len(r.steps)-1]
	step.Phase, step.Purpose = phase, purpose
}

func (r *recorder) classify(phase int, name string) {
	for i := range r.steps {
		if r.steps[i].Phase == phase {
			r.steps[i].Case = name
		}
	}
}
