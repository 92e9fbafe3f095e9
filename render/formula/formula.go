// Package formula sets a subset of TeX. [Parse] reads it to one tree, which
// [Formula.MathML] writes for a page and [Formula.Set] draws for a sheet.
package formula

// A Formula is TeX that lies wholly inside the subset.
type Formula struct {
	tex     string
	display bool
	root    group
}

// A class is TeX's kind of atom, which decides the space beside it.
type class uint8

const (
	ordinary class = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	inner
	// blank is a space, which its neighbours see through.
	blank
)

// A node is one of the types below.
type node interface{ class() class }

// A group is a row of nodes, as in braces.
type group []node

// A letter is a variable, or a symbol that stands as one does.
type letter struct {
	char     rune
	alphabet alphabet
}

// A number is digits, with at most one point among them.
type number struct {
	digits   string
	alphabet alphabet
}

// A sign is an operator, a relation, a bracket or a comma. One of the class operator is large, as a sum is.
type sign struct {
	char rune
	kind class
	// limits puts its scripts above and below it, in a display.
	limits bool
}

// A name is an upright word, such as gcd.
type name struct {
	word   string
	kind   class
	limits bool
}

// A text is words in the type round the formula.
type text string

// A space is in mu, of which an em has 18.
type space struct{ inline, displayed float64 }

// A scripted has a subscript, a superscript or both. The one that it lacks is nil.
type scripted struct {
	base, sub, sup node
	placing        placing
}

// A placing says whether scripts go above and below their base.
type placing uint8

const (
	beside placing = iota
	stackedInDisplay
	stacked
)

// A fraction with no bar is the inside of a binomial.
type fraction struct {
	over, under node
	bar         bool
}

// A radical has a nil index if it is a square root.
type radical struct{ of, index node }

// A fenced has brackets that grow with what they hold. A missing one is 0.
type fenced struct {
	open, close rune
	body        group
}

// A middle is a bar inside a fenced, which grows with it.
type middle rune

// An enlarged is a bracket of a fixed height, in ems.
type enlarged struct {
	sign
	height float64
}

// An accented has a mark above it.
type accented struct {
	base node
	accent
}

// A ruled has a line along its top or its foot.
type ruled struct {
	base  node
	below bool
}

// A restyled is set in the size of a display or of a line of text, wherever it stands.
type restyled struct {
	body    group
	display bool
}

// A table is the cells of an environment. Its rows may differ in length.
type table struct {
	rows [][]group
	kind tableKind
}

type tableKind uint8

const (
	matrix tableKind = iota
	cases
	aligned
	gathered
)

func (group) class() class      { return ordinary }
func (letter) class() class     { return ordinary }
func (number) class() class     { return ordinary }
func (s sign) class() class     { return s.kind }
func (n name) class() class     { return n.kind }
func (text) class() class       { return ordinary }
func (space) class() class      { return blank }
func (s scripted) class() class { return s.base.class() }
func (fraction) class() class   { return ordinary }
func (radical) class() class    { return ordinary }
func (fenced) class() class     { return inner }
func (middle) class() class     { return ordinary }
func (accented) class() class   { return ordinary }
func (ruled) class() class      { return ordinary }
func (restyled) class() class   { return ordinary }
func (table) class() class      { return ordinary }
