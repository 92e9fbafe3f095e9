package figure

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/words"
	"puzzlepress/render/markdown"
	"puzzlepress/render/scene"
)

// ExerciseName names the figure that sets one puzzle for a pupil, as in "flip exercise". It embeds
// ExerciseOptions, through which a sheet numbers its exercises and draws their answers.
const ExerciseName = "exercise"

// Blanks is the part of an exercise that a pupil fills in.
const Blanks = "blanks"

// WorksheetWidth is about that between the margins of A4.
const WorksheetWidth = 660.0

// ExerciseOptions are those that every puzzle's exercise has.
type ExerciseOptions struct {
	Blanks int  `placeholder:"N" help:"Leave at least so many blank positions to fill in."`
	Number *int `placeholder:"N" help:"Head it with this number. A sheet numbers its exercises itself."`
	Answer bool `help:"Draw its answer instead."`
}

// Check refuses a number of blanks that could not be drawn.
func (o ExerciseOptions) Check() error {
	if o.Blanks < 0 || o.Blanks > limit.Blanks {
		return fmt.Errorf("--blanks must be from 0 to %d", limit.Blanks)
	}
	return nil
}

// Name returns what the exercise is called, or "" if it has no number.
func (o ExerciseOptions) Name(c *Context) string {
	if o.Number == nil {
		return ""
	}
	return c.Say("figure.worksheet.puzzle", message.Int("number", *o.Number))
}

// Heading sets the exercise's name, and a note beside or under it.
func (o ExerciseOptions) Heading(c *Context, size float64, note string) *scene.Group {
	var parts []*scene.Group
	if name := o.Name(c); name != "" {
		parts = append(parts, c.Line(name, c.Strong(size)))
	}
	if note != "" {
		parts = append(parts, c.Paragraph(note, c.Ink(size), WorksheetWidth, scene.Start))
	}
	return scene.Column(0, scene.Start, Rows(c.Room(WorksheetWidth), 8, scene.Middle, parts...)...)
}

// Alt joins the exercise's name to what it shows.
func (o ExerciseOptions) Alt(c *Context, what string) string {
	if o.Number == nil {
		return what
	}
	return c.Say("figure.labelled", message.Text("label", o.Name(c)), message.Text("what", what))
}

// A Worksheet is a handout in the form that every puzzle's has: a rule with its legend, a grid
// of exercises, and then, on a new page, their answers.
type Worksheet struct {
	// These are whole messages. Question, if there is one, follows the exercises, with
	// lines to write on. Reading says how to read the answers.
	Title, Rule, Question, Reading string
	// Legend and each of Exercises are the words of a recipe.
	Legend    []string
	Exercises [][]string
	// Across and AnswersAcross are how many stand in a line, and Lines how many are ruled under the question.
	Across, AnswersAcross, Lines int
}

// CheckWorksheet refuses too few or too many puzzles.
func CheckWorksheet(puzzles int) error {
	if puzzles < 1 || puzzles > limit.Worksheet {
		return fmt.Errorf("a worksheet has from 1 to %d puzzles, not %d", limit.Worksheet, puzzles)
	}
	return nil
}

// Markdown writes the worksheet as a sheet that a teacher can edit. It is black and white, to photocopy well.
func (w Worksheet) Markdown(c *Context, name string) Markdown {
	comment := func(recipe []string) string { return "<!-- puzzlepress: " + words.Join(recipe) + " -->" }
	grid := fmt.Sprintf("<!-- across %d -->", w.Across)
	for _, recipe := range w.Exercises {
		grid += "\n" + comment(recipe)
	}
	blocks := []string{
		"---\nversion: 1\nkind: handout\npaper: A4\ntheme: print\n---\n# " + escaped(w.Title),
		escaped(c.Say("figure.worksheet.name")), escaped(w.Rule), comment(w.Legend), grid,
	}
	if w.Question != "" {
		blocks = append(blocks, "### "+escaped(w.Question), fmt.Sprintf("<!-- lines %d -->", w.Lines))
	}
	blocks = append(blocks, fmt.Sprintf("<!-- page -->\n<!-- answers %d -->", w.AnswersAcross),
		"## "+escaped(c.Say("figure.worksheet.answers")), escaped(w.Reading))
	return Markdown{File: name, Text: strings.Join(blocks, "\n\n") + "\n"}
}

// betweenNoBreakSpaces matches what can be escaped whole, since markdown.Escape makes every space a plain one.
var betweenNoBreakSpaces = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\x{a0}\x{202f}]+`) })

// escaped keeps a game's name or a reworded message from being read as Markdown, and still easy to edit.
func escaped(text string) string {
	all := strings.Split(betweenNoBreakSpaces().ReplaceAllStringFunc(text, markdown.Escape), " ")
	for i, word := range all {
		if i > 0 && strings.ReplaceAll(word, `\_`, "") == "" { // a line to write on is no mark
			all[i] = strings.ReplaceAll(word, `\`, "")
		}
	}
	return strings.Join(all, " ")
}
