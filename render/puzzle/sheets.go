package puzzle

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/templates"
)

// Explainer returns the entry of a puzzle's explainer poster, which is the template sheets/NAME.md.tmpl.
func Explainer(name string) figure.Entry {
	return figure.Entry{
		Name: "poster", Summary: "A poster that explains the puzzle: its rule, its trick and its surprise",
		New: func() figure.Figure { return &builtInSheet{name: name} },
	}
}

type builtInSheet struct {
	figure.SheetOptions `embed:""`
	name                string
}

func (*builtInSheet) Solve(figure.Input) error { return nil }

func (s *builtInSheet) Markdown(*figure.Context) (figure.Markdown, error) {
	file := s.name + ".md.tmpl"
	text, err := fs.ReadFile(templates.Sheets(), file)
	return figure.Markdown{File: file, Text: string(text)}, err
}

// UserSheet is a sheet that the user wrote.
type UserSheet struct {
	File                string `arg:"" help:"@FILE.md, a template @FILE.md.tmpl, or example."`
	figure.SheetOptions `embed:""`

	file, text string
}

// Solve implements figure.Figure.
func (s *UserSheet) Solve(in figure.Input) (err error) {
	switch {
	case s.File == "example":
		return nil
	case strings.Contains(s.File, "\n"):
		// The image would have to keep all of the text, pages that it does not show included.
		return errors.New("a sheet is read from a file, and not from standard input; save it, and name it as in: sheet @quiz.md")
	case !strings.HasPrefix(s.File, "@"):
		return fmt.Errorf("name a sheet's file with an @, as in: sheet @%.80s", s.File)
	}
	s.text, s.file, err = in.Word(s.File)
	return err
}

// Markdown implements figure.Sheet.
func (s *UserSheet) Markdown(c *figure.Context) (figure.Markdown, error) {
	if s.file == "" {
		return (&builtInSheet{name: s.File}).Markdown(c)
	}
	return figure.Markdown{File: s.file, Text: s.text}, nil
}
