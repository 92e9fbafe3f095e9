package effort

import (
	"sync"
	"sync/atomic"
)

// Once holds a value that is slow to make. Unlike sync.OnceValues it does not
// keep an error, so work that one caller's context stopped can be done again.
type Once[T any] struct {
	making sync.Mutex
	value  atomic.Pointer[T]
}

// Get returns the value, and makes it if no call has yet.
func (o *Once[T]) Get(create func() (*T, error)) (*T, error) {
	if value := o.value.Load(); value != nil {
		return value, nil
	}
	o.making.Lock()
	defer o.making.Unlock()
	if o.value.Load() == nil {
		value, err := create()
		if err != nil {
			return nil, err
		}
		o.value.Store(value)
	}
	return o.value.Load(), nil
}
