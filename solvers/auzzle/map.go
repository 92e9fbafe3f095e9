package auzzle

import (
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/solvers/graph"
)

// The kinds of move on a map.
const (
	TopLayer = iota
	BottomLayer
	Half
)

// Map returns the rules of the graph of the puzzle's positions. Ungrouped, a sketch is a position, in any hold.
// Grouped, it is a pairing: a state up to any renaming of the pieces that keeps the goal. Pairings are
// then alike in any hold, and with four magnets also when in and out change places.
func (p *Puzzle) Map(grouped bool) graph.Rules {
	sp := p.space()
	keeping, exchanging := p.renamings()
	alike := func(s State) []State {
		holds := s.holds()
		return holds[:]
	}
	if grouped {
		alike = func(s State) []State {
			all := make([]State, len(keeping))
			for i := range keeping {
				all[i] = keeping[i].apply(s)
			}
			return all
		}
	}
	// The first state of each sketch stands for it, and each position is counted in the first of its holds.
	sketches, counts := make([]string, len(sp.states)), map[string]int64{}
	for id, state := range sp.states {
		if sketches[id] == "" {
			sketch := state.String()
			for _, other := range alike(state) {
				sketches[sp.id(other)] = sketch
			}
			counts[sketch] = 0
		}
		if holds := state.holds(); !slices.ContainsFunc(holds[:], func(held State) bool { return held.packed() < state.packed() }) {
			counts[sketches[id]]++
		}
	}
	rules := graph.Rules{
		Size: big.NewInt(int64(len(counts))), Choices: big.NewInt(moveCount),
		Positions: func(yield func(string) bool) {
			for _, state := range sp.states {
				if !yield(state.String()) {
					return
				}
			}
		},
		Moves:  mapMoves(),
		Solved: func(position string) bool { return p.View(StateOf(position)).Solved() },
		Sketch: func(position string) string { return sketches[sp.id(StateOf(position))] },
		Count:  func(sketch string) *big.Int { return big.NewInt(counts[sketch]) },
	}
	if grouped {
		rules.Symmetries = []func(string) string{
			func(position string) string { return StateOf(position).Apply(R, L).String() },
			func(position string) string { return StateOf(position).Apply(T, T, B, B).String() },
		}
		if len(exchanging) > 0 {
			rules.Symmetries = append(rules.Symmetries, func(position string) string { return exchanging[0].apply(StateOf(position)).String() })
		}
	}
	return rules
}

// StateOf returns the state of a position on a map, which is as String writes it.
func StateOf(position string) (s State) {
	for slot := range s {
		s[slot] = Piece(strings.IndexByte(hexDigits, position[slot+slot/4]))
	}
	return s
}

func mapMoves() func(string) iter.Seq2[*graph.Move, string] {
	var moves [moveCount]graph.Move
	for _, m := range Moves() {
		kind := [...]int{T: TopLayer, TPrime: TopLayer, B: BottomLayer, BPrime: BottomLayer, R: Half, L: Half}[m]
		moves[m] = graph.Move{Name: strings.ReplaceAll(m.String(), "'", "′"), JSON: []byte(strconv.Quote(m.String())), Kind: kind}
	}
	return func(position string) iter.Seq2[*graph.Move, string] {
		return func(yield func(*graph.Move, string) bool) {
			state := StateOf(position)
			for m := range Move(moveCount) {
				if !yield(&moves[m], state.Apply(m).String()) {
					return
				}
			}
		}
	}
}

// A renaming gives each piece a new code.
type renaming [16]Piece

func (r *renaming) apply(s State) State {
	for slot, piece := range s {
		s[slot] = r[piece]
	}
	return s
}

// renamings lists the shuffles of the puzzle's codes that keep each goal, and those that exchange its two goals.
// With no goal in reach, it lists those that keep mates together.
func (p *Puzzle) renamings() (keeping, exchanging []renaming) {
	columns := []uint8{allIn(p.bits)}
	switch goals := p.goals(); len(goals) {
	case 1:
		columns[0] = goals[0].column
	case 2:
		columns = append(columns, 0)
		exchanging = p.renamingsThatTake(columns, []uint8{0, allIn(p.bits)})
	}
	return p.renamingsThatTake(columns, columns), exchanging
}

// renamingsThatTake lists those under which two pieces show a column of from just when their new codes show that of to.
func (p *Puzzle) renamingsThatTake(from, to []uint8) (all []renaming) {
	codes, copies := slices.Compact(slices.Clone(p.pieces[:])), tally(p.pieces[:])
	show := func(a, b Piece, column uint8) bool { return uint8(a^b.Opposite(p.bits)) == column }
	var r renaming
	fits := func(piece Piece, earlier []Piece) bool {
		for _, other := range append(slices.Clip(earlier), piece) {
			for i := range from {
				if other != piece && r[other] == r[piece] || show(piece, other, from[i]) != show(r[piece], r[other], to[i]) {
					return false
				}
			}
		}
		return copies[piece] == copies[r[piece]]
	}
	var extend func(done int)
	extend = func(done int) {
		if done == len(codes) {
			all = append(all, r)
			return
		}
		for _, code := range codes {
			r[codes[done]] = code
			if fits(codes[done], codes[:done]) {
				extend(done + 1)
			}
		}
	}
	extend(0)
	return all
}
