package scene

import (
	"slices"
	"sync"
)

// Symbols are drawings that are made once, for one figure. They are safe for concurrent use.
type Symbols[K comparable] struct {
	mutex sync.Mutex
	drawn map[K]*Group
}

// Get returns the drawing of a key, and draws it if it is new.
func (s *Symbols[K]) Get(key K, draw func() *Group) *Group {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	g := s.drawn[key]
	if g == nil {
		g = draw()
		if s.drawn == nil {
			s.drawn = map[K]*Group{}
		}
		s.drawn[key] = g
	}
	return g
}

// Shared holds recent drawings for all figures. A key has all that its drawing depends on.
type Shared[K comparable] struct{ recent Symbols[K] }

// Get returns a copy, which may be added to. So a picture's symbols, and its bytes, do not depend on what else was drawn.
func (s *Shared[K]) Get(key K, draw func() *Group) *Group {
	const most = 256
	s.recent.mutex.Lock()
	if len(s.recent.drawn) >= most {
		clear(s.recent.drawn)
	}
	s.recent.mutex.Unlock()
	g := *s.recent.Get(key, draw)
	g.Items = slices.Clip(g.Items)
	return &g
}
