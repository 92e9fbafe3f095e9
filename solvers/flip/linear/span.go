package linear

// A Span is the set of all sums of the vectors added to it. It names a sum by
// its terms: a vector whose bit i stands for the i'th vector added.
type Span struct {
	capacity, added int
	rows            []spanRow
}

// A spanRow of the echelon form is zero at the pivots of the rows before it.
type spanRow struct {
	pivot      int
	sum, terms Bits
}

// NewSpan returns an empty span that has room for the given number of vectors.
func NewSpan(capacity int) *Span { return &Span{capacity: capacity} }

// Add puts v in the span. If it was there already, Add returns terms that
// include v and sum to zero; otherwise nil.
func (s *Span) Add(v Bits) (dependency Bits) {
	rest, terms := s.reduce(v)
	terms.Flip(s.added)
	s.added++
	if rest.IsZero() {
		return terms
	}
	s.rows = append(s.rows, spanRow{rest.First(), rest, terms})
	return nil
}

// Express returns terms that sum to v, if there are any.
func (s *Span) Express(v Bits) (terms Bits, ok bool) {
	rest, terms := s.reduce(v)
	return terms, rest.IsZero()
}

func (s *Span) reduce(v Bits) (rest, terms Bits) {
	rest, terms = v.Clone(), NewBits(s.capacity)
	for _, r := range s.rows {
		if rest.Get(r.pivot) {
			rest.Add(r.sum)
			terms.Add(r.terms)
		}
	}
	return rest, terms
}
