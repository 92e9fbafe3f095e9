package render

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/markdown"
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
	if err == nil && asTemplate {
		s.manuscript, err = written.Manuscript(s.c)
	}
	if err != nil {
		return "", err
	} else if len(s.manuscript.Figures) > 0 {
		return "", fmt.Errorf("%s has figures that no recipe names, so its Markdown could not be drawn", r.entry.Name)
	}
	return s.withOptions(r), nil
}

// withOptions returns the Markdown, with those of the recipe's options in its front matter that it could hold.
func (s *readSheet) withOptions(r *Recipe) string {
	matter, body, _ := markdown.SplitFrontMatter(s.manuscript.Text)
	lines := slices.Collect(strings.Lines(strings.TrimLeft(matter.Text, "\n")))
	for _, name := range sheet.OptionNames() {
		if value, given := r.Value(name); given {
			lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, name+":") })
			lines = append(lines, fmt.Sprintf("%s: %q\n", name, value))
		}
	}
	if len(lines) == 0 {
		return s.manuscript.Text
	}
	return "---\n" + strings.Join(lines, "") + "---\n" + body
}
