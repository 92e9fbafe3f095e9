// Package results is the one cache. A result is worked out once for all its pictures, slides and template
// calls, and a slow one is kept on disk too. Callers must not change a result.
package results

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// kept is how many results a process holds. More would let a long `serve` grow without end.
const kept = 256

type entry struct {
	key   string
	done  chan struct{}
	value any
	err   error
	// abandoned says that the work was cancelled, so that whoever waits must do it again.
	abandoned bool
}

var (
	mu sync.Mutex
	// recent runs from the least recently used.
	recent []*entry
)

// Once returns the result that the key names, and calls solve only if no one has lately. The key
// starts with a word for its kind, and spells out all that the result depends on. An error is a result too.
func Once[T any](ctx context.Context, key string, solve func() (T, error)) (result T, err error) {
	for ctx.Err() == nil {
		e, isNew := use(key)
		if isNew {
			result, err = solve()
			e.value, e.err, e.abandoned = result, err, ctx.Err() != nil
			if e.abandoned {
				mu.Lock()
				recent = slices.DeleteFunc(recent, func(other *entry) bool { return other == e })
				mu.Unlock()
			}
			close(e.done)
			return result, err
		}
		select {
		case <-e.done:
			if !e.abandoned {
				return e.value.(T), e.err
			}
		case <-ctx.Done():
		}
	}
	return result, ctx.Err()
}

func use(key string) (e *entry, isNew bool) {
	mu.Lock()
	defer mu.Unlock()
	i := slices.IndexFunc(recent, func(e *entry) bool { return e.key == key })
	isNew = i < 0
	if isNew {
		e = &entry{key: key, done: make(chan struct{})}
		recent = slices.Delete(recent, 0, len(recent)/kept)
	} else {
		e = recent[i]
		recent = slices.Delete(recent, i, i+1)
	}
	recent = append(recent, e)
	return e, isNew
}

// NoSolution returns the reason, if an error is a solver's proof that there is no solution.
func NoSolution(err error) (reason string, proved bool) {
	var proof interface{ Why() string }
	if errors.As(err, &proof) {
		return proof.Why(), true
	}
	return "", false
}
