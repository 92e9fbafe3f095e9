package auzzle

import (
	"encoding/binary"
	"encoding/json"
	"slices"
)

// A Strategy solves the puzzle by its magnets alone: look, move, and look again.
// At every point it promises the fewest further moves that any strategy could.
type Strategy struct {
	bits  int
	views []packedView // in rising order
	// nodes is a decision graph with no cycle. Node i starts from views[i].
	nodes []node
}

type node struct {
	view packedView
	left int // the most moves still to make; 0 is solved
	move Move
	next []int // a node for each view that can follow, in order of view
}

// Strategy returns the puzzle's best strategy, or an *UnsolvableError.
func (p *Puzzle) Strategy() (*Strategy, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	return p.strategy(), nil
}

// WorstCase returns the most moves that the strategy ever takes. It is proved
// that no strategy which sees only the magnets can promise fewer.
func (s *Strategy) WorstCase() int {
	worst := 0
	for _, start := range s.nodes[:len(s.views)] {
		worst = max(worst, start.left)
	}
	return worst
}

// Hardest returns the first views from which no strategy can promise less than the WorstCase.
func (s *Strategy) Hardest() []View {
	var views []View
	worst := s.WorstCase()
	for i, start := range s.nodes[:len(s.views)] {
		if start.left == worst {
			views = append(views, s.view(i))
		}
	}
	return views
}

// MarshalJSON writes the decision graph, for other programs to follow:
//
//	{"bits":3, "worst_case":11, "moves":["T",…], "views":["000,000,001,001",…], "nodes":[[view,left,move,next…],…]}
//
// Someone who first sees views[i] starts at nodes[i]. A node holds the index of
// its view and the most moves left. If that is 0 the puzzle is solved, and the node
// ends there. Otherwise it goes on with the index of the move to make, and that of
// a node for each view that can follow.
func (s *Strategy) MarshalJSON() ([]byte, error) {
	graph := struct {
		Bits      int      `json:"bits"`
		WorstCase int      `json:"worst_case"`
		Moves     Sequence `json:"moves"`
		Views     []View   `json:"views"`
		Nodes     [][]int  `json:"nodes"`
	}{Bits: s.bits, WorstCase: s.WorstCase(), Moves: Moves()}
	for i := range s.views {
		graph.Views = append(graph.Views, s.view(i))
	}
	for _, n := range s.nodes {
		view, _ := s.start(n.view)
		row := []int{view, n.left}
		if n.left > 0 {
			row = append(append(row, int(n.move)), n.next...)
		}
		graph.Nodes = append(graph.Nodes, row)
	}
	return json.Marshal(graph)
}

func (s *Strategy) view(node int) View { return unpackView(s.nodes[node].view, s.bits) }

// start returns the node for a first view, and whether the pieces can show it.
func (s *Strategy) start(view packedView) (int, bool) { return slices.BinarySearch(s.views, view) }

// step returns the node for a view seen after a node's move, and whether it can follow.
func (s *Strategy) step(node int, view packedView) (int, bool) {
	for _, next := range s.nodes[node].next {
		if s.nodes[next].view == view {
			return next, true
		}
	}
	return 0, false
}

func (s *Strategy) follow(o owner) {
	at, _ := s.start(o.look())
	for s.nodes[at].left > 0 {
		at, _ = s.step(at, o.turn(s.nodes[at].move))
	}
}

// strategy solves every first view, and keeps the beliefs that best play reaches.
func (m *minimax) strategy() *Strategy {
	starts := m.firstBeliefs()
	g := graphBuilder{minimax: m, placed: map[*belief]int{}, same: map[string]int{}}
	g.out = &Strategy{bits: m.bits, nodes: make([]node, len(starts))}
	for _, b := range starts {
		g.out.views = append(g.out.views, m.views[b.states[0]])
	}
	for i, b := range starts {
		n := g.node(b)
		g.out.nodes[i] = n
		g.same[n.key()], g.placed[b] = i, i
	}
	return g.out
}

// graphBuilder turns beliefs into nodes. Beliefs with the same future share one.
type graphBuilder struct {
	*minimax
	out    *Strategy
	placed map[*belief]int
	same   map[string]int
}

func (g *graphBuilder) node(b *belief) node {
	n := node{view: g.views[b.states[0]], left: g.value(b)}
	if n.left > 0 {
		n.move = b.move
		parts := g.after(b, b.move)
		n.next = make([]int, len(parts))
		for i, part := range parts {
			n.next[i] = g.place(part)
		}
	}
	return n
}

func (g *graphBuilder) place(b *belief) int {
	index, ok := g.placed[b]
	if ok {
		return index
	}
	n := g.node(b)
	key := n.key()
	index, ok = g.same[key]
	if !ok {
		index = len(g.out.nodes)
		g.out.nodes = append(g.out.nodes, n)
		g.same[key] = index
	}
	g.placed[b] = index
	return index
}

func (n node) key() string {
	key := binary.AppendUvarint(append(make([]byte, 0, 64), byte(n.move)), uint64(n.view))
	for _, next := range n.next {
		key = binary.AppendUvarint(key, uint64(next))
	}
	return string(key)
}

// A belief is the set of states that fit everything that an owner has seen. They
// all show the same view. A move takes it to one belief for each view that can follow.
type belief struct {
	states []stateID
	// No strategy can promise fewer moves than lower. Move promises upper.
	lower, upper int8
	move         Move
	after        [moveCount][]*belief // in order of view; nil until needed
}

const unknown = 127

// minimax finds the fewest moves that can be promised from each belief. The search
// is exhaustive but for one bound, which is sound: a belief takes at least as many
// moves as its hardest state would if the pieces were marked. So each value is
// proved both ways, by a strategy and by the failure of every shorter one.
type minimax struct {
	*space
	bits int
	// alike maps a state to the first of those that no moves can tell from it.
	alike   []stateID
	beliefs map[string]*belief

	keyed []uint32 // scratch: a view above a state
	key   []byte   // scratch
}

func newMinimax(p *Puzzle) *minimax {
	m := &minimax{space: p.space(), bits: p.bits, beliefs: map[string]*belief{}}
	m.alike = make([]stateID, len(m.states))
	for id := range m.alike {
		m.alike[id] = stateID(id)
	}
	// Reversing the same magnets in every piece changes no view, if the choice of
	// magnets reads the same upside down. This shrinks a standard puzzle fourfold.
	for mask := Piece(1); mask < 1<<p.bits; mask++ {
		if mask.Opposite(p.bits) == mask && reversed(p.pieces, mask).sorted() == p.pieces {
			for id, state := range m.states {
				m.alike[id] = min(m.alike[id], m.id(reversed(state, mask)))
			}
		}
	}
	return m
}

func reversed(s State, magnets Piece) State {
	for i := range s {
		s[i] ^= magnets
	}
	return s
}

// firstBeliefs returns the belief for each view of a puzzle just picked up.
func (m *minimax) firstBeliefs() []*belief {
	m.keyed = m.keyed[:0]
	for id, first := range m.alike {
		if int(first) == id {
			m.keyed = append(m.keyed, uint32(m.views[id])<<16|uint32(id))
		}
	}
	return m.split()
}

func (m *minimax) after(b *belief, move Move) []*belief {
	if b.after[move] == nil {
		m.keyed = m.keyed[:0]
		for _, id := range b.states {
			next := m.alike[m.next[id][move]]
			m.keyed = append(m.keyed, uint32(m.views[next])<<16|uint32(next))
		}
		b.after[move] = m.split()
	}
	return b.after[move]
}

// split divides the keyed states by view.
func (m *minimax) split() []*belief {
	slices.Sort(m.keyed)
	var parts []*belief
	start := 0
	for i, keyed := range m.keyed {
		if i+1 == len(m.keyed) || m.keyed[i+1]>>16 != keyed>>16 {
			parts = append(parts, m.intern(m.keyed[start:i+1]))
			start = i + 1
		}
	}
	return parts
}

func (m *minimax) intern(keyed []uint32) *belief {
	m.key = m.key[:0]
	for _, k := range keyed {
		m.key = binary.LittleEndian.AppendUint16(m.key, stateID(k))
	}
	if b, ok := m.beliefs[string(m.key)]; ok {
		return b
	}
	b := &belief{states: make([]stateID, len(keyed)), upper: unknown}
	for i, k := range keyed {
		b.states[i] = stateID(k)
		b.lower = max(b.lower, m.depth[stateID(k)])
	}
	if b.lower == 0 {
		b.upper = 0
	}
	m.beliefs[string(m.key)] = b
	return b
}

// value returns the fewest moves that can be promised, and leaves b.move as the first of them.
func (m *minimax) value(b *belief) int {
	for b.lower < b.upper {
		m.within(b, b.lower)
	}
	return int(b.upper)
}

// within reports whether some strategy solves every state of b in so many moves.
func (m *minimax) within(b *belief, moves int8) bool {
	if moves >= b.upper || moves < b.lower {
		return moves >= b.upper
	}
	for move := range Move(moveCount) {
		if m.works(b, move, moves-1) {
			if moves < b.upper { // the search may have come round to b, and done better
				b.upper, b.move = moves, move
			}
			return true
		}
	}
	b.lower = moves + 1
	return false
}

func (m *minimax) works(b *belief, move Move, left int8) bool {
	for _, id := range b.states {
		if m.depth[m.next[id][move]] > left {
			return false
		}
	}
	parts := m.after(b, move)
	return !slices.ContainsFunc(parts, func(part *belief) bool { return part.lower > left }) &&
		!slices.ContainsFunc(parts, func(part *belief) bool { return !m.within(part, left) })
}
