package results

// Unsolvable gives a solver's proof that there is no solution its reason in words, for NoSolution and for the user.
func Unsolvable(proof error, reason string) error { return &unsolvable{proof, reason} }

type unsolvable struct {
	proof  error
	reason string
}

func (e *unsolvable) Error() string { return "no solution: " + e.reason }

func (e *unsolvable) Unwrap() error { return e.proof }

func (e *unsolvable) Why() string { return e.reason }
