package puzzle

import (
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
	figure.Pages `embed:""`
	name         string
}

func (*builtInSheet) Solve(figure.Input) error { return nil }

func (s *builtInSheet) Manuscript(*figure.Context) (*figure.Manuscript, error) {
	file := s.name + ".md.tmpl"
	text, err := fs.ReadFile(templates.Sheets(), file)
	return &figure.Manuscript{File: file, Text: string(text)}, err
}

// UserSheet is a sheet that the user wrote.
type UserSheet struct {
	File         string `arg:"" help:"@FILE.md, a template @FILE.md.tmpl, or example."`
	figure.Pages `embed:""`

	file, text string
}

// Solve implements figure.Figure.
func (s *UserSheet) Solve(in figure.Input) (err error) {
	if s.File == "example" {
		return nil
	} else if !strings.HasPrefix(s.File, "@") {
		return fmt.Errorf("name a sheet's file with an @, as in: sheet @%.80s", s.File)
	}
	s.text, s.file, err = in.Word(s.File)
	return err
}

// Manuscript implements figure.Sheet.
func (s *UserSheet) Manuscript(c *figure.Context) (*figure.Manuscript, error) {
	if s.file == "" {
		return (&builtInSheet{name: s.File}).Manuscript(c)
	}
	return &figure.Manuscript{File: s.file, Text: s.text}, nil
}
