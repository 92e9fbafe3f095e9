package effort

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Share does jobs 0 to n-1 on every core, and stops early if the context ends.
// Each goroutine calls newWorker once, for a function that may keep its own scratch space.
func Share(ctx context.Context, n int, newWorker func() func(job int)) error {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		work := newWorker()
		workers.Go(func() {
			for job := int(next.Add(1)) - 1; job < n && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
				work(job)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
