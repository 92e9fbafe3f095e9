package ordered

import (
	"errors"
	"slices"
	"testing"
)

func TestResultsArriveInOrderUntilAnError(t *testing.T) {
	full := errors.New("full")
	var got []int
	err := Run(t.Context(), 1000, func() Worker {
		var square int
		return Worker{
			Do: func(job int) error { square = job * job; return nil },
			Deliver: func(job int) error {
				if job == 5 {
					return full
				}
				got = append(got, square)
				return nil
			},
		}
	})
	if !errors.Is(err, full) || !slices.Equal(got, []int{0, 1, 4, 9, 16}) {
		t.Errorf("got %v, %v", got, err)
	}
}
