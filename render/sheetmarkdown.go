package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/markdown"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/sheet"
)

// Markdown returns what a sheet is drawn from, in the recipe's language and with its
// numbers filled in, to be edited and drawn with "sheet @FILE.md". With asTemplate, it
// returns the template that writes that, if there is one.
func (r *Recipe) Markdown(ctx context.Context, src Source, asTemplate bool) (string, error) {
	in := src.input(ctx, new(bool))
	in.Warn = func(string) {}
	j, err := r.start(in, backend{})
	if err != nil {
		return "", err
	}
	written, ok := j.solved.(figure.Sheet)
	if !ok {
		return "", fmt.Errorf(`%s is one figure, and has no Markdown; name a sheet, such as "sheet example"`, r.entry.Name)
	}
	s, err := r.readSheet(in, j.c, written)
	if err != nil {
		return "", err
	}
	hidden, _ := r.hidden() // Parse has checked them
	hidesAnswers := slices.Contains(hidden, figure.Answers)
	switch {
	case hidesAnswers && (s.document.AnswersLine == 0 || asTemplate):
		return "", errors.New("--hide answers needs plain Markdown with an <!-- answers --> comment")
	case hidesAnswers:
		lines := slices.Collect(strings.Lines(s.markdown.Text))
		s.markdown.Text = strings.Join(lines[:s.document.AnswersLine-1], "")
	case asTemplate:
		s.markdown, err = written.Markdown(s.c)
	}
	return s.withOptions(r), err
}

// withOptions returns the Markdown, with those of the recipe's options in its front matter that it could hold.
func (s *readSheet) withOptions(r *Recipe) string {
	matter, body, _ := markdown.SplitFrontMatter(s.markdown.Text)
	lines := slices.Collect(strings.Lines(strings.TrimLeft(matter.Text, "\n")))
	for _, name := range sheet.OptionNames() {
		if value, given := r.Value(name); given {
			lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, name+":") })
			lines = append(lines, fmt.Sprintf("%s: %q\n", name, value))
		}
	}
	if len(lines) == 0 {
		return s.markdown.Text
	}
	return "---\n" + strings.Join(lines, "") + "---\n" + body
}

func isTemplate(m figure.Markdown) bool { return strings.HasSuffix(strings.ToLower(m.File), ".tmpl") }

// sheetData is the dot of a sheet's template.
type sheetData struct {
	// Landscape says that the paper is wider than it is high.
	Landscape bool
}

func dataOf(options options) sheetData {
	size, _ := options.Size()
	return sheetData{Landscape: options.Landscape || size.X > size.Y}
}

// expandSheet runs a sheet's template, which has the solvers' functions and the catalogue's words.
// It also returns the template's line for each line of the text.
func expandSheet(in figure.Input, lang message.Language, data sheetData, m figure.Markdown) (text string, lines []int, err error) {
	funcs := markdown.TemplateFuncs(lang)
	funcs["say"] = markdown.Say(lang)
	funcs["tallyRows"] = puzzle.TallyRows
	for _, definition := range puzzles.All() {
		maps.Copy(funcs, definition.Funcs(puzzle.Page{Input: in, Lang: lang}))
	}
	files := []markdown.TemplateFile{{Name: "sheet", Start: textfile.Place{File: m.File, Line: 1}, Text: m.Text}}
	set, err := markdown.ParseTemplates(files, funcs)
	if err != nil {
		return "", nil, err
	}
	out := &sheetWriter{}
	if err := markdown.NewGuard(in.Ctx, files, out).Run(set, "sheet", data, nil); err != nil {
		return "", nil, err
	}
	return strings.ToValidUTF8(out.text.String(), "\ufffd"), out.lines, nil
}

// A sheetWriter keeps a template's output, and the line of the template that each of its lines came from.
type sheetWriter struct {
	text    bytes.Buffer
	lines   []int
	line    int
	written bool
}

func (w *sheetWriter) Step(at textfile.Place, written bool) { w.line, w.written = at.Line, written }

func (w *sheetWriter) Write(p []byte) (int, error) {
	if w.text.Len()+len(p) > limit.SheetText {
		return 0, fmt.Errorf("the template writes more than the limit of %s bytes", prose.Number(limit.SheetText))
	}
	for line := range bytes.Lines(p) {
		if w.text.Len() == 0 || bytes.HasSuffix(w.text.Bytes(), []byte("\n")) {
			w.lines = append(w.lines, w.line)
		}
		w.text.Write(line)
		if w.written {
			w.line++
		}
	}
	return len(p), nil
}
