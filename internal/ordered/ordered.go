// Package ordered does jobs in parallel and hands on their results in order.
package ordered

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// MostWorkers bounds memory on machines with many cores.
const MostWorkers = 6

// A Worker does one job at a time, and may keep buffers from job to job.
type Worker struct {
	// Do runs in parallel with other workers.
	Do func(job int) error
	// Deliver follows Do, and runs for one job at a time, in the jobs' order.
	Deliver func(job int) error
}

// Run does jobs 0 to count-1, and stops at the first error.
func Run(ctx context.Context, count int, newWorker func() Worker) error {
	workers := min(runtime.GOMAXPROCS(0), MostWorkers, count)
	if workers == 0 {
		return nil
	}
	// A worker delivers when its channel holds the token, and then sends the token to the next.
	turns := make([]chan struct{}, workers)
	for i := range turns {
		turns[i] = make(chan struct{}, 1)
	}
	turns[0] <- struct{}{}
	group, ctx := errgroup.WithContext(ctx)
	for first := range workers {
		group.Go(func() error {
			worker := newWorker()
			for job := first; job < count && ctx.Err() == nil; job += workers {
				if err := worker.Do(job); err != nil {
					return err
				}
				select {
				case <-ctx.Done():
					return ctx.Err()
				case <-turns[first]:
				}
				if err := worker.Deliver(job); err != nil {
					return err
				}
				turns[(first+1)%workers] <- struct{}{}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
