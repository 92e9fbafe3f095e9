package figure

import "errors"

// A Sheet is a figure that is written as Markdown, with other figures in it, and may have several pages.
// docs/sheets.md describes that Markdown. Embed SheetOptions to make one.
type Sheet interface {
	Figure
	// Markdown leaves the figure as it is, as Draw does.
	Markdown(c *Context) (Markdown, error)
	// Pages returns the pages that were asked for.
	Pages() Range
}

// Markdown is the text of a sheet, with its front matter.
type Markdown struct {
	// File is named in errors, and the files that the sheet names start in its folder.
	// If it ends in .tmpl, Text is a template that writes the Markdown.
	File, Text string
}

// SheetOptions are those that every sheet has.
type SheetOptions struct {
	Page Range `placeholder:"N|A-B" help:"Draw only this page, or in a PDF these pages."`
}

// Pages implements Sheet.
func (o *SheetOptions) Pages() Range { return o.Page }

// The parts of a sheet, beside its headings. Answers is all that follows <!-- answers -->, and Questions all before it.
const (
	Questions  = "questions"
	Answers    = "answers"
	Paragraphs = "paragraphs"
	Figures    = "figures"
	Captions   = "captions"
)

// Parts implements Parted. What a sheet hides, its figures hide too.
func (*SheetOptions) Parts() Parts {
	return Parts{Sections: []string{Questions, Answers}, Elements: []string{Headings, Paragraphs, Figures, Captions}}
}

// Draw implements Figure. Only the cell of another sheet would call it.
func (*SheetOptions) Draw(*Context) (*Drawing, error) {
	return nil, errors.New("a sheet cannot be a figure in another sheet")
}
