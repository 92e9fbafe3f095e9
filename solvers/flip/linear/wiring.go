package linear

import (
	"encoding/binary"
	"iter"
	"slices"

	"puzzlepress/solvers/flip/effort"
)

// Wiring is a sparse matrix. It is safe for concurrent use.
type Wiring struct {
	rows, columns int // of lights
	// Button b toggles the lights at the offsets reaches[kind[b]] from it, in order. Buttons
	// share them, so a lattice takes two bytes a button. A game of lists has too few buttons to use up the kinds.
	kind    []uint16
	reaches [][]int32
	reverse *Wiring // the transpose; itself if symmetric
	system  effort.Once[ChaseSystem]
}

// A builder makes a wiring, a button at a time.
type builder struct {
	*Wiring
	kinds map[string]uint16
	key   []byte
}

func newBuilder(rows, columns, buttons int) *builder {
	w := &Wiring{rows: rows, columns: columns, kind: make([]uint16, 0, buttons)}
	w.reverse = w
	return &builder{Wiring: w, kinds: map[string]uint16{}}
}

// add adds a button, given its lights in any order. It overwrites the list.
func (b *builder) add(lights []int32) {
	slices.Sort(lights)
	reach := slices.Compact(lights)
	b.key = b.key[:0]
	for i := range reach {
		reach[i] -= int32(len(b.kind))
		b.key = binary.AppendVarint(b.key, int64(reach[i]))
	}
	kind, known := b.kinds[string(b.key)]
	if !known {
		kind, b.reaches = uint16(len(b.reaches)), append(b.reaches, slices.Clone(reach))
		b.kinds[string(b.key)] = kind
	}
	b.kind = append(b.kind, kind)
}

// pair gives a wiring its transpose.
func (w *Wiring) pair(reverse *Wiring) {
	if !w.Equal(reverse) {
		w.reverse, reverse.reverse = reverse, w
	}
}

// Lists returns the wiring in which each button toggles the lights that its list names.
func Lists(rows, columns int, toggles [][]int32) *Wiring {
	w, reverse := newBuilder(rows, columns, len(toggles)), newBuilder(rows, columns, rows*columns)
	if len(toggles) != rows*columns {
		reverse.rows, reverse.columns = len(toggles), 1
	}
	buttons := make([][]int32, rows*columns)
	for button, lights := range toggles {
		w.add(slices.Clone(lights))
		for _, light := range lights {
			buttons[light] = append(buttons[light], int32(button))
		}
	}
	for _, list := range buttons {
		reverse.add(list)
	}
	w.pair(reverse.Wiring)
	return w.Wiring
}

// Len returns the number of buttons.
func (w *Wiring) Len() int { return len(w.kind) }

// Lights returns the number of lights.
func (w *Wiring) Lights() int { return w.rows * w.columns }

// Reach is Toggles for inner loops: the offsets from a button to its lights. The caller must not change them.
func (w *Wiring) Reach(button int32) []int32 { return w.reaches[w.kind[button]] }

// Toggles yields the lights that a button toggles, in order.
func (w *Wiring) Toggles(button int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, offset := range w.Reach(button) {
			if !yield(button + offset) {
				return
			}
		}
	}
}

// Reverse returns the wiring whose Toggles lists the buttons that toggle a light.
func (w *Wiring) Reverse() *Wiring { return w.reverse }

// Equal reports whether two wirings are the same matrix.
func (w *Wiring) Equal(other *Wiring) bool {
	return w.Lights() == other.Lights() && slices.Equal(w.kind, other.kind) && slices.EqualFunc(w.reaches, other.reaches, slices.Equal)
}

// Symmetric reports whether a toggles b exactly when b toggles a.
func (w *Wiring) Symmetric() bool { return w.reverse == w }

// TogglesItself reports whether a button toggles its own light.
func (w *Wiring) TogglesItself(button int32) bool { return slices.Contains(w.Reach(button), 0) }

// Mutual reports whether the wiring is symmetric and every button toggles
// itself, as on the grid, the torus and the king's board.
func (w *Wiring) Mutual() bool {
	for _, reach := range w.reaches {
		if !slices.Contains(reach, 0) {
			return false
		}
	}
	return w.Symmetric()
}

// Press toggles a button's lights on a board.
func (w *Wiring) Press(board Bits, button int32) {
	for light := range w.Toggles(button) {
		board.Flip(int(light))
	}
}

// Effect returns the lights that a set of presses toggles.
func (w *Wiring) Effect(presses Bits) Bits {
	board := NewBits(w.Lights())
	for button := range presses.Ones() {
		w.Press(board, int32(button))
	}
	return board
}

// FewestPresses is a quick lower bound on the presses that toggle the given
// lights: it counts lights of which no two share a button, or else divides the
// lights by the most that one button toggles.
func (w *Wiring) FewestPresses(lights Bits) int {
	apart, widest := 0, 1
	taken := NewBits(w.Len())
	for light := range lights.Ones() {
		free := true
		for button := range w.reverse.Toggles(int32(light)) {
			widest = max(widest, len(w.Reach(button)))
			free = free && !taken.Get(int(button))
		}
		if free {
			apart++
			for button := range w.reverse.Toggles(int32(light)) {
				taken.Flip(int(button))
			}
		}
	}
	return max(apart, (lights.Weight()+widest-1)/widest)
}
