// Package figure says what a figure is: options in, a drawing out.
package figure

import "puzzlepress/render/scene"

// An Entry is a figure's line in the list of figures.
type Entry struct {
	// Name is the two words that start its recipes, such as "glasses pyramid".
	Name    string
	Summary string
	// Example is a whole recipe.
	Example string
	// OnlyHTML is for a widget that has no picture.
	OnlyHTML bool
	// TakesFlat is for a figure that may be given --flat.
	TakesFlat bool
	// New returns a pointer to a new struct of the figure's own arguments and
	// options, with kong tags. Options are long ones only.
	New func() Figure
}

// List returns the entry of the figure whose options are the struct F.
func List[F any, P interface {
	*F
	Figure
}](name, example, summary string) Entry {
	return Entry{Name: name, Summary: summary, Example: example, New: func() Figure { return P(new(F)) }}
}

// A Figure is solved once, and then laid out for any number of pictures.
type Figure interface {
	// Solve reads the figure's input, and keeps what the solver finds in the figure's unexported fields.
	// It keeps nothing of in, since later pictures share the result.
	Solve(in Input) error
	// Draw leaves the figure as it is, since several pictures may be laid out at once.
	Draw(c *Context) (*Drawing, error)
}

// A Sequence is a figure that also animates.
type Sequence interface {
	Figure
	Animate(c *Context) (*Film, error)
}

// An Abridger is a figure whose arguments may hold more than it draws, which its image must not keep.
type Abridger interface {
	// Abridged returns arguments, and any options, that draw the same from no more than that. It returns nil if its own do.
	Abridged(in Input) []string
}

// Words are what a figure says about itself, from the solver's result.
type Words struct {
	// Alt states the content, for someone who cannot see it.
	Alt string
	// Title and Caption head a poster, unless the recipe gives its own.
	Title, Caption string
	// Result is the one number that the figure shows, if it has one.
	Result Result
	// Puzzle and About name the puzzle and say what it is, for a passer-by. Left empty, they are the puzzle's usual ones.
	Puzzle, About string
}

// A Result is a number, such as "42", and the few words that follow it, such as "moves".
type Result struct{ Number, Unit string }

// A Drawing is a still figure, with no margin, background or title.
type Drawing struct {
	Words
	Group *scene.Group
	// Flush is for a drawing that has its own air, and wants no margin.
	Flush bool
	// Marked is the share of its height that marks added at the foot, so that a row can stand figures level without it.
	Marked float64
	// Warnings are for the author, in English.
	Warnings []string
}

// A Film is a sequence in motion.
type Film struct {
	Words
	Steps int
	// Frame draws the puzzle a share t, from 0 up to 1, through the move that
	// follows the given number of steps; t is already eased. Frame(step, 0) is
	// at rest, and is also the still that --step draws, so it should label the
	// move to come. Frame(Steps, 0) is the end. Every frame has the same size,
	// and Frame must be safe for concurrent use.
	Frame func(step int, t float64) *scene.Group
	// Describe is the alt text of Frame(step, 0).
	Describe func(step int) string
	// Builds is for a film whose steps add up to one picture. It names its own steps, and plays faster the more it has.
	Builds bool
	// Flush is as in a Drawing.
	Flush bool
}
