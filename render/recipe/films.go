package recipe

import (
	"reflect"
	"slices"
	"sync"

	"puzzlepress/render/figure"
)

// keptFilms is enough for a player: light and dark, wide and narrow.
const keptFilms = 4

// A sharedFilm is a solved figure's film in one context.
type sharedFilm struct {
	context figure.Context
	film    func() (*figure.Film, error)
}

// animate returns a sequence's film. The slides of a player share theirs, with its symbols.
func (s *solved) animate(sequence figure.Sequence, c *figure.Context, forSlide bool) (*figure.Film, error) {
	film := sync.OnceValues(func() (*figure.Film, error) { return sequence.Animate(c) })
	s.Lock()
	if kept, _ := s.figure.(figure.Sequence); forSlide && kept == sequence {
		if i := slices.IndexFunc(s.films, func(f sharedFilm) bool { return sameContext(&f.context, c) }); i >= 0 {
			film = s.films[i].film
		} else {
			s.films = append(slices.Delete(s.films, 0, len(s.films)/keptFilms), sharedFilm{*c, film})
		}
	}
	s.Unlock()
	return film()
}

// sameContext compares fonts and messages by identity first, so that it never looks into those that others are using.
func sameContext(a, b *figure.Context) bool {
	return a.Fonts == b.Fonts && a.Lang == b.Lang && reflect.DeepEqual(a, b)
}
