package formula

// A style is TeX's size of a part of a formula.
type style struct {
	display bool
	// level is 0 on the line, 1 in a script and 2 in a script's script.
	level int
	// cramped keeps superscripts low, under a bar.
	cramped bool
}

func (s style) script() style { return style{level: min(s.level+1, 2), cramped: s.cramped} }

func (s style) cramp() style {
	s.cramped = true
	return s
}

// inFraction is the style of a numerator.
func (s style) inFraction() style {
	if s.display {
		return style{cramped: s.cramped}
	}
	return s.script()
}

// stacks reports whether scripts go above and below their base.
func (s style) stacks(p placing) bool { return p == stacked || p == stackedInDisplay && s.display }

// inCells is the style of a table's cells.
func (k tableKind) inCells() style { return style{display: k == aligned || k == gathered} }

func (sp space) mu(s style) float64 {
	if s.display {
		return sp.displayed
	}
	return sp.inline
}

// muBetween is TeX's space between two classes. One that is negative here is left out in scripts.
var muBetween = [blank][blank]float64{
	ordinary:    {0, 3, -4, -5, 0, 0, 0, -3},
	operator:    {3, 3, 0, -5, 0, 0, 0, -3},
	binary:      {-4, -4, 0, 0, -4, 0, 0, -4},
	relation:    {-5, -5, 0, 0, -5, 0, 0, -5},
	opening:     {},
	closing:     {0, 3, -4, -5, 0, 0, 0, -3},
	punctuation: {-3, -3, 0, -3, -3, -3, -3, -3},
	inner:       {-3, 3, -4, -5, -3, 0, -3, -3},
}

// classes returns those of a row's nodes. A binary operator that lacks something on either side, as in -1, is ordinary.
func (g group) classes() []class {
	classes := make([]class, len(g))
	before := -1
	for i, n := range g {
		classes[i] = n.class()
		switch classes[i] {
		case blank:
			continue
		case binary:
			if before < 0 || classes[before] != ordinary && classes[before] != closing && classes[before] != inner {
				classes[i] = ordinary
			}
		case relation, closing, punctuation:
			if before >= 0 && classes[before] == binary {
				classes[before] = ordinary
			}
		default:
		}
		before = i
	}
	if before >= 0 && classes[before] == binary {
		classes[before] = ordinary
	}
	return classes
}

// gaps returns the mu that go before each node of a row, and a last 0 for its end.
func (g group) gaps(s style) []float64 {
	gaps := make([]float64, len(g)+1)
	before := blank
	for i, this := range g.classes() {
		if this == blank {
			continue
		}
		if before != blank {
			mu := muBetween[before][this]
			if s.level == 0 {
				mu = max(mu, -mu)
			}
			gaps[i] = max(mu, 0)
		}
		before = this
	}
	return gaps
}
