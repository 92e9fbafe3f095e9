// Package markdown is what posts, pages and sheets share in reading users' text:
// Markdown and the HTML inside it, Go templates, and figure comments.
//
// A figure is a comment that holds a recipe, and the image that comes next:
//
//	<!-- puzzlepress: glasses pyramid 10 -->
//	![Ten glasses](figures/ten.png)
package markdown

import (
	"path/filepath"
	"slices"
	"strings"
)

// Syntax is the language of a post.
type Syntax int

// The syntaxes.
const (
	Markdown Syntax = iota
	MDX
	HTML
)

// SyntaxOf tells a post by its name.
func SyntaxOf(name string) (syntax Syntax, ok bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".qmd", ".rmd":
		return Markdown, true
	case ".mdx":
		return MDX, true
	case ".html", ".htm", ".astro":
		return HTML, true
	}
	return 0, false
}

// Figure is a figure comment and the images that it declares.
type Figure struct {
	Line   int
	Recipe string
	Images []Image // none if something else follows the comment
	Shown  Image   // the line and the address of the element that shows them
	Twin   Image   // a second element, for the other of light and dark; or none

	// Some generators show a comment to readers, depending on how and where it is written.
	Script bool // it is {/* … */}
	InLine bool // other text comes before it on its line
}

// Image is one file of a figure.
type Image struct {
	Line        int
	Address     string // as written; FileOf makes a path of it
	Form        Form
	Height      int     // that an <iframe> or a shortcode gives it, in pixels, or 0
	ByReference bool    // a definition elsewhere gives its address
	Tag         string  // the name of the shortcode or Liquid tag that shows it, or ""
	Include     string  // the file of the Liquid include that shows it, or ""
	Rendered    bool    // its shortcode is {{% … %}}, whose HTML is read as Markdown
	Wrapper     Wrapper // of a Markdown image
	Variant
}

// Wrapper is the innermost HTML block, such as a <figure>, that is open round an image.
type Wrapper int

// The wrappers.
const (
	NoWrapper Wrapper = iota
	PlainWrapper
	MarkdownWrapper // it has the attribute markdown
)

// Form is how an address is written, which decides what a generator does with it.
type Form int

// The forms.
const (
	MarkdownImage Form = iota
	MarkdownLink
	Tag         // the src, srcset or data of an HTML element
	TagLink     // the href of an <a>
	Template    // an argument of a shortcode or a Liquid tag
	IncludePath // the path or image_path of a Liquid include
	Asset       // Hexo's asset_img or asset_link
)

// IsTag reports whether the address is in an HTML tag, which most generators pass on unchanged.
func (f Form) IsTag() bool { return f == Tag || f == TagLink }

// IsTemplate reports whether a shortcode or a Liquid tag writes the HTML.
func (f Form) IsTemplate() bool { return f == Template || f == IncludePath || f == Asset }

// Mistake is something that was meant to declare a figure, and does not.
type Mistake struct {
	Line    int
	Message string
	Unsure  bool // it may be as the author wants it
	Loose   bool // CommonMark does not read it, but kramdown and Python-Markdown do
}

// ReadFigures takes the body of a post, which starts on the given line and whose lines
// end in \n. Both lists are in the order of the text.
func ReadFigures(text string, syntax Syntax, line int) ([]Figure, []Mistake) {
	return readFigures(text, syntax, line, Tree{})
}

// PlacedMark starts the comments that stand for what a page's template has placed.
// They part a figure comment from an image, as words do.
const PlacedMark = "<!--puzzlepress-block"

// Figures is ReadFigures for Markdown that is parsed already. Call it before changing the tree.
func (t Tree) Figures(line int) ([]Figure, []Mistake) {
	return readFigures(string(t.Source), Markdown, line, t)
}

// readFigures parses the text unless it is given the tree, and no template tag in it needs masking.
func readFigures(text string, syntax Syntax, line int, tree Tree) ([]Figure, []Mistake) {
	named := strings.Contains(text, keyword) || strings.Contains(strings.ToLower(text), keyword)
	if !named && !strings.Contains(text, "<!") {
		return nil, nil
	}
	p := &pairer{firstLine: line, accounted: map[int]int{}, scripts: map[int]bool{}}
	plain := p.prepare(text, syntax)
	if syntax == HTML {
		p.html(plain, line, nil)
	} else if tree.Root != nil && plain == text {
		(&document{pairer: p, parser: ownParser(), context: tree.context}).walk(tree, line)
	} else if past, err := CheckLimits(plain); err == nil {
		p.markdown(plain, syntax, line)
	} else if named {
		return nil, []Mistake{{Line: line + past - 1, Message: err.Error()}}
	}
	p.end()
	p.warnOfUnread(text, syntax)
	slices.SortStableFunc(p.mistakes, func(a, b Mistake) int { return a.Line - b.Line })
	return p.figures, p.mistakes
}
