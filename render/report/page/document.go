package page

import (
	"bytes"
	"errors"

	"github.com/yuin/goldmark/ast"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/formula"
	"puzzlepress/render/markdown"
)

// A Document is a parsed page.
type Document struct {
	Outline
	// TitleID is the id of the heading that gives the Title.
	TitleID string
	// Summary is the text of the first paragraph. Resolve sets it.
	Summary  string
	Headings []Heading
	// Blocks are in the order of the page.
	Blocks []*Block
	// Maths reports whether the page has any TeX.
	Maths bool
	// OwnHTML is the tags that its author wrote. They are live in the portable Markdown, whatever RawHTML says.
	OwnHTML string
	// Foreign has the first of each kind of other generators' syntax that is shown as typed.
	Foreign []Foreign

	page      *Page
	text      *Text
	src       []byte
	lines     markdown.Lines
	options   Options
	root      ast.Node
	title     *ast.Heading
	ids       map[string]textfile.Place
	repeats   map[string]int                   // how often each id was wanted again
	written   map[ast.Node]string              // what Resolve decided: the HTML of raw HTML, and the CSV address of a table
	described map[ast.Node]markdown.Attributes // the headings and images that have a list in braces
	otherIDs  map[*ast.Heading]string          // GitHub's, where they differ
	formulas  map[ast.Node]*formula.Formula    // the TeX that is in the subset
	edits     []edit
	problems  []error
}

// A Heading is an entry in a page's contents.
type Heading struct {
	Level    int
	ID, Text string
}

// Options say how to read a page.
type Options struct {
	RawHTML bool // without it, tags in the source are shown as text
	MDX     bool
	// FindPage returns the address of the page that another generator's tag names.
	FindPage func(name string) string
}

// Parse reads a page and starts to draw the figures that its comments declare.
func Parse(page *Page, from *Text, options Options) (*Document, error) {
	d := &Document{
		Outline: Outline{Labels: map[string]Label{}}, ids: map[string]textfile.Place{}, repeats: map[string]int{},
		written: map[ast.Node]string{}, described: map[ast.Node]markdown.Attributes{}, otherIDs: map[*ast.Heading]string{},
		formulas: map[ast.Node]*formula.Formula{}, page: page, options: options,
	}
	d.setText(from)
	// The limits come before the parser, which Ctrl-C cannot stop.
	if line, err := markdown.CheckLimits(string(d.src)); err != nil {
		return nil, d.linePlace(line).Errorf("%w", err)
	}
	d.setText(d.translate(from))
	tree := markdown.Parse(d.src)
	d.root = tree.Root
	figures, mistakes := tree.Figures(1)
	d.dropComments()
	d.dropUnusedFootnotes()
	tree.GatherFootnotes()
	d.refuseBrokenComments()
	d.dropUnusedDefinitions()
	d.findForeign(from)
	d.findQuotedCallouts()
	d.takeAttributes()
	d.readFormulas()
	d.findPlaced()
	d.startRawFromPage()
	d.findDeclared(figures, mistakes)
	d.findPhotos()
	d.name()
	d.warnOfFailedHeadings()
	return d, d.takeProblems()
}

func (d *Document) setText(from *Text) {
	d.text, d.src, d.lines = from, from.Bytes(), markdown.LinesOf(from.Bytes(), 1)
}

// DropTree keeps only the exported fields, for a page that has been turned into HTML.
func (d *Document) DropTree() {
	*d = Document{Outline: d.Outline, TitleID: d.TitleID, Summary: d.Summary, Headings: d.Headings, Blocks: d.Blocks, Maths: d.Maths}
}

// linePlace returns where a line of the Markdown, counted from 1, was written.
func (d *Document) linePlace(line int) textfile.Place { return d.text.PlaceOf(d.lines.Start(line)) }

// warnOfFailedHeadings finds the no-break space that a Mac types when Option is still down from the #.
func (d *Document) warnOfFailedHeadings() {
	for _, paragraph := range all[*ast.Paragraph](d.root) {
		text := paragraph.Lines().Value(d.src)
		if rest := bytes.TrimLeft(text, "#"); len(rest) < len(text) && bytes.HasPrefix(rest, []byte("\u00a0")) {
			d.page.Warn(d.place(paragraph), "this is not a heading, because a no-break space follows the #; type a plain space")
		}
	}
}

func (d *Document) place(n ast.Node) textfile.Place {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	return d.text.PlaceOf(n.Pos())
}

func (d *Document) fail(at textfile.Place, format string, args ...any) {
	d.problems = append(d.problems, at.Errorf(format, args...))
}

func (d *Document) takeProblems() error {
	err := errors.Join(d.problems...)
	d.problems = nil
	return err
}

// Figures returns how many numbered figures the page has.
func (d *Document) Figures() (n int) {
	for _, b := range d.Blocks {
		if b.Kind == figureKind {
			n++
		}
	}
	return n
}
