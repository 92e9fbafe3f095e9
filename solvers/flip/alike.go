package flip

import (
	"context"
	"slices"

	"puzzlepress/solvers/flip/effort"
	"puzzlepress/solvers/flip/linear"
)

// Two boards are alike if they are the same up to a symmetry of
// their game: a renumbering of the lights and buttons that keeps what each
// button toggles, each button's own light, and the goal. On a square grid those
// are its turns and reflections; on a torus, its shifts too.
//
// The symmetries are never all listed, since a graph may have very many. The test gives
// every light and button a 64-bit colour, and mixes in the colours of the
// neighbours until no more are told apart. Boards with different sets of
// colours differ. Where the sets agree and a colour repeats, it marks one
// holder of it on the first board, and tries each holder on the second.

// unlikeBoards holds boards of which no two are alike.
type unlikeBoards struct {
	game   *linear.Game
	boards map[uint64][]linear.Digits // by the sum of their colours
}

// newUnlikeBoards returns an empty set.
func newUnlikeBoards(game *linear.Game) *unlikeBoards {
	return &unlikeBoards{game, map[uint64][]linear.Digits{}}
}

// Add adds a board, and reports whether it is unlike all the others. Ignore the answer if the context has ended.
func (s *unlikeBoards) Add(ctx context.Context, lacks linear.Digits) bool {
	colours := s.colours(lacks)
	key := colourSum(colours)
	for _, other := range s.boards[key] {
		if s.match(ctx, colours, s.colours(other)) != nil {
			return false
		}
	}
	s.boards[key] = append(s.boards[key], slices.Clone(lacks))
	return true
}

func mix(n uint64) uint64 { return (*effort.Random)(&n).Next() }

// colourSum stands for a set of colours. Each is itself a sum over neighbours, so
// it is mixed first: a plain total would forget who is whose neighbour.
func colourSum(colours []uint64) (total uint64) {
	for _, colour := range colours {
		total += mix(colour)
	}
	return total
}

// colours returns the settled colours of the lights, and then of the buttons.
func (s *unlikeBoards) colours(lacks linear.Digits) []uint64 {
	colours := make([]uint64, len(lacks)+s.game.Len())
	for light, lack := range lacks {
		colours[light] = 1 + uint64(lack) + 16*uint64(s.game.Goal[light])
	}
	return s.settle(colours)
}

// settle mixes in the neighbours' colours until that tells no more apart. It overwrites its argument.
func (s *unlikeBoards) settle(colours []uint64) []uint64 {
	n := s.game.Lights()
	next, distinct := make([]uint64, len(colours)), make(map[uint64]struct{}, len(colours))
	for before := -1; len(distinct) > before; colours, next = next, colours {
		before = len(distinct)
		for i, colour := range colours {
			next[i], colours[i] = mix(^colour), mix(colour)
		}
		for button := range s.game.Len() {
			for light := range s.game.Toggles(int32(button)) {
				next[light] += colours[n+button]
				next[n+button] += colours[light]
			}
			if s.game.Len() == n {
				next[button] += mix(colours[n+button])
				next[n+button] += mix(colours[button])
			}
		}
		clear(distinct)
		for _, colour := range next {
			distinct[colour] = struct{}{}
		}
	}
	return colours
}

// match returns a symmetry that takes one settled colouring to another, as the image of each light, or nil if there is none.
func (s *unlikeBoards) match(ctx context.Context, a, b []uint64) []int {
	if colourSum(a) != colourSum(b) || ctx.Err() != nil {
		return nil
	}
	// Once every light has its own colour, the symmetry is fixed: buttons that still share a colour toggle the same lights.
	shared := s.firstShared(a)
	if shared < 0 {
		lightOf := map[uint64]int{}
		for light, colour := range b[:s.game.Lights()] {
			lightOf[colour] = light
		}
		images := make([]int, s.game.Lights())
		for light := range images {
			images[light] = lightOf[a[light]]
		}
		return images
	}
	first := s.marked(a, shared)
	for light, colour := range b[:s.game.Lights()] {
		if colour != a[shared] {
			continue
		}
		if symmetry := s.match(ctx, first, s.marked(b, light)); symmetry != nil {
			return symmetry
		}
	}
	return nil
}

// firstShared returns a light whose colour another has too, or -1.
func (s *unlikeBoards) firstShared(colours []uint64) int {
	lights := slices.Sorted(slices.Values(colours[:s.game.Lights()]))
	for i := 1; i < len(lights); i++ {
		if lights[i] == lights[i-1] {
			return slices.Index(colours, lights[i])
		}
	}
	return -1
}

func (s *unlikeBoards) marked(colours []uint64, light int) []uint64 {
	colours = slices.Clone(colours)
	colours[light]++
	return s.settle(colours)
}

// generators returns enough symmetries to make up all those that keep a colouring: those that also
// keep one more light in place, and then one for each further place that this light can go.
func (s *unlikeBoards) generators(ctx context.Context, colours []uint64) [][]int {
	kept := s.firstShared(colours)
	if kept < 0 || ctx.Err() != nil {
		return nil
	}
	marked := s.marked(colours, kept)
	found, reached := s.generators(ctx, marked), []int{kept}
	for light, colour := range colours[:s.game.Lights()] {
		if colour != colours[kept] || slices.Contains(reached, light) {
			continue
		}
		if symmetry := s.match(ctx, marked, s.marked(colours, light)); symmetry != nil {
			found = append(found, symmetry)
		}
		for i := 0; i < len(reached); i++ {
			for _, symmetry := range found {
				if image := symmetry[reached[i]]; !slices.Contains(reached, image) {
					reached = append(reached, image)
				}
			}
		}
	}
	return found
}
