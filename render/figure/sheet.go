package figure

import "errors"

// A Sheet is a figure that is written as Markdown, with other figures in it, and may have several pages.
// docs/sheets.md describes that Markdown. Embed Pages to make one.
type Sheet interface {
	Figure
	// Manuscript leaves the figure as it is, as Draw does.
	Manuscript(c *Context) (*Manuscript, error)
	// OnlyPage returns the page that was asked for, from 1, or nil for them all.
	OnlyPage() *int
}

// A Manuscript is the Markdown of a sheet, with its front matter.
type Manuscript struct {
	// File is named in errors, and the files that the sheet names start in its folder.
	// If it ends in .tmpl, Text is a template that writes the Markdown.
	File, Text string
	// Alt, if it is not empty, stands in for the start of the text.
	Alt string
	// Figures holds solved figures that no recipe names. A comment with a key as its recipe draws one.
	Figures map[string]Figure
	// Lines holds the line in File of each line of Text. It is nil if they are the same.
	Lines []int
}

// Pages is the option that every sheet has.
type Pages struct {
	Page *int `placeholder:"N" help:"Draw only this page."`
}

// OnlyPage implements Sheet.
func (p *Pages) OnlyPage() *int { return p.Page }

// The parts of a sheet, beside its headings.
const (
	Paragraphs = "paragraphs"
	Figures    = "figures"
	Captions   = "captions"
)

// Parts implements Parted. What a sheet hides, its figures hide too.
func (*Pages) Parts() Parts {
	return Parts{Elements: []string{Headings, Paragraphs, Figures, Captions}}
}

// Draw implements Figure. Only the cell of another sheet would call it.
func (*Pages) Draw(*Context) (*Drawing, error) {
	return nil, errors.New("a sheet cannot be a figure in another sheet")
}
