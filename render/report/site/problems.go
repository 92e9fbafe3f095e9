package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// each works on several items at once, and returns their errors in the items' order.
func each[T any](ctx context.Context, items []T, work func(T) error) error {
	problems := make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(4 * runtime.GOMAXPROCS(0)) // a page mostly waits for its pictures
	for i, item := range items {
		group.Go(func() error {
			if ctx.Err() == nil {
				problems[i] = work(item)
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err(), gather(problems))
}

// gather joins errors, each message once.
func gather(problems []error) error {
	var distinct []error
	seen := map[string]bool{}
	var add func(problems []error)
	add = func(problems []error) {
		for _, err := range problems {
			if joined, ok := err.(interface{ Unwrap() []error }); ok {
				add(joined.Unwrap())
			} else if err != nil && !seen[err.Error()] {
				seen[err.Error()] = true
				distinct = append(distinct, err)
			}
		}
	}
	add(problems)
	if more := len(distinct) - maxProblems; more > 0 {
		distinct = append(distinct[:maxProblems], fmt.Errorf("and %d more", more))
	}
	return errors.Join(distinct...)
}
