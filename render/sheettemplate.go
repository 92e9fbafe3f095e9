package render

import (
	"bytes"
	"fmt"
	"maps"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/markdown"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
)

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
func expandSheet(in figure.Input, lang message.Language, data sheetData, m *figure.Manuscript) (*figure.Manuscript, error) {
	funcs := markdown.TemplateFuncs(lang)
	funcs["say"] = markdown.Say(lang)
	funcs["tallyRows"] = puzzle.TallyRows
	for _, definition := range puzzles.All() {
		maps.Copy(funcs, definition.Funcs(puzzle.Page{Input: in, Lang: lang}))
	}
	files := []markdown.TemplateFile{{Name: "sheet", Start: textfile.Place{File: m.File, Line: 1}, Text: m.Text}}
	set, err := markdown.ParseTemplates(files, funcs)
	if err != nil {
		return nil, err
	}
	out := &sheetWriter{}
	if err := markdown.NewGuard(in.Ctx, files, out).Run(set, "sheet", data, nil); err != nil {
		return nil, err
	}
	expanded := *m
	expanded.Text, expanded.Lines = strings.ToValidUTF8(out.text.String(), "\ufffd"), out.lines
	return &expanded, nil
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
		if w.text.Write(line); w.written {
			w.line++
		}
	}
	return len(p), nil
}
