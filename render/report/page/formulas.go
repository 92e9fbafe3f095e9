package page

import (
	"bytes"
	"cmp"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/formula"
	"puzzlepress/render/markdown"
)

// readFormulas parses the page's TeX. What is outside the subset stays as it was typed, for a script of the site's own.
func (d *Document) readFormulas() {
	for _, n := range all[ast.Node](d.root) {
		if !markdown.IsMaths(n, d.src) {
			continue
		}
		d.Maths = d.Maths || !isLoose(n)
		f, line, err := markdown.ReadFormula(n, d.src)
		if err != nil {
			d.page.warnOfTeX(d.linePlace(d.lines.At(n.Pos())+line), n, err)
			continue
		}
		d.formulas[n] = f
		if err := d.page.useMathsFont(); err != nil {
			d.fail(d.place(n), "%w", err)
		}
	}
}

// isLoose reports whether a node is a dollar that only looks as if it opened a formula.
func isLoose(n ast.Node) bool {
	inline, ok := n.(*markdown.Maths)
	return ok && inline.Loose != ""
}

func (p *Page) warnOfTeX(at textfile.Place, n ast.Node, cause error) {
	if isLoose(n) {
		p.Warn(at, cause.Error())
	} else {
		p.Warn(at, "this formula stays as TeX: "+cause.Error())
	}
}

func (p *Page) useMathsFont() error {
	_, err := p.Asset("formula.woff")
	return cmp.Or(err, p.Use("formula.css"))
}

// mathsHTML returns a formula that is set, or else its TeX between its delimiters.
func (d *Document) mathsHTML(n ast.Node) string {
	inline, isInline := n.(*markdown.Maths)
	class := "math"
	var inside string
	switch f := d.formulas[n]; {
	case isLoose(n):
		return "$"
	case f != nil:
		class, inside = "formula", f.MathML()
	case isInline:
		inside = html.EscapeString(inline.Typed)
	case n.Kind() == markdown.KindMathsBlock:
		inside = d.code(n)
	default:
		inside = "$$\n" + d.code(n) + "$$\n"
	}
	switch {
	case !isInline:
		return `<div class="` + class + ` display" tabindex="0">` + inside + "</div>\n"
	case inline.Display:
		return `<span class="` + class + ` display" tabindex="0">` + inside + "</span>"
	}
	return `<span class="` + class + `">` + inside + "</span>" + d.joiner(n)
}

// joiner keeps a comma or a stop from starting the line after a formula.
func (d *Document) joiner(n ast.Node) string {
	next, ok := n.NextSibling().(*ast.Text)
	if ok && d.formulas[n] != nil && bytes.IndexAny(next.Value(d.src), ",.;:!?)") == 0 {
		return "&#8288;"
	}
	return ""
}

// mapTitle rewrites a title from front matter, in which no Markdown but a formula means anything.
// For TeX that cannot be set, set gets a nil formula and the cause.
func mapTitle(title string, text func(string) string, set func(n *markdown.Maths, f *formula.Formula, cause error) string) string {
	if !strings.ContainsAny(title, `$\`) {
		return text(title)
	}
	var out strings.Builder
	for _, n := range all[*markdown.Maths](markdown.Parse([]byte(title)).Root) {
		before, after, found := strings.Cut(title, n.Typed)
		if found {
			f, _, err := markdown.ReadFormula(n, nil)
			out.WriteString(text(before) + set(n, f, err))
			title = after
		}
	}
	return out.String() + text(title)
}

// PlainTitle returns a title from front matter with its formulas spelt out, for a menu or a tab.
func PlainTitle(title string) string {
	return mapTitle(title, func(text string) string { return text }, func(n *markdown.Maths, f *formula.Formula, _ error) string {
		if f == nil {
			return n.Typed
		}
		return f.String()
	})
}

// TitleHTML returns a title from front matter with its formulas set.
func (p *Page) TitleHTML(title string, at textfile.Place) (heading string, err error) {
	heading = mapTitle(title, html.EscapeString, func(n *markdown.Maths, f *formula.Formula, cause error) string {
		if f == nil {
			p.warnOfTeX(at, n, cause)
			return html.EscapeString(n.Typed)
		}
		err = cmp.Or(err, p.useMathsFont())
		return `<span class="formula">` + f.MathML() + "</span>"
	})
	return heading, err
}

// TitleMarkdown returns a title from front matter as Markdown, which keeps its TeX.
func TitleMarkdown(title string) string {
	return mapTitle(title, markdown.Escape, func(n *markdown.Maths, _ *formula.Formula, _ error) string { return n.Typed })
}
