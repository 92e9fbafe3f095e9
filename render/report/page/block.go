package page

import (
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/puzzle"
)

// blockKind says how a block is numbered. It starts its id, and names the message of its label.
type blockKind string

// The kinds of block.
const (
	figureKind blockKind = "figure"
	tableKind  blockKind = "table"
	plainKind  blockKind = "" // not numbered
)

// A Block is a figure, a table or a widget. A template places it by printing it.
type Block struct {
	Kind    blockKind
	ID      string // for cross-references; made up if empty
	Caption string // Markdown, on one line
	Alt     string // replaces the figure's own
	Wide    bool   // wider than the text
	Width   int    // the most CSS pixels that an image takes; 0 for its own size
	Place   textfile.Place
	Spec    PictureSpec      // what a figure draws
	Photo   *photo           // what it shows instead
	Widgets []*puzzle.Widget // after the picture or table, before the caption

	page    *Page
	index   int
	number  int
	drawing func() (drawnFigure, error)
	data    *tableData
	csv     string
}

// A photo is an image of the author's own.
type photo struct {
	Address       string // as written, until the page's links are resolved
	Written       []byte // that address in the page's Markdown, if it stands there
	Portable      string // its address in the portable Markdown
	Width, Height int    // if known
}

// Figure returns a numbered figure that shows a recipe.
func (p *Page) Figure(recipe string) (*Block, error) {
	return p.add(&Block{Kind: figureKind, Spec: p.spec(recipe)})
}

// Photo returns a numbered figure that shows the image at an address.
func (p *Page) Photo(address string) (*Block, error) {
	return p.add(&Block{Kind: figureKind, Photo: &photo{Address: address}})
}

// Table returns a numbered table, which gets a CSV file beside it.
func (p *Page) Table(data tableData) (*Block, error) {
	if err := data.check(); err != nil {
		return nil, err
	}
	return p.add(&Block{Kind: tableKind, data: &data})
}

// Widget returns a widget's block: its figure, or else the widget alone, with no number.
func (p *Page) Widget(w *puzzle.Widget) (*Block, error) {
	b := &Block{}
	if w.Recipe != "" {
		b.Kind, b.Spec = figureKind, p.spec(w.Recipe)
	}
	if err := p.Attach(w, b); err != nil {
		return nil, err
	}
	return p.add(b)
}

func (p *Page) add(b *Block) (*Block, error) {
	if err := p.roomForOneMore(); err != nil {
		return nil, err
	}
	b.page, b.index, b.Place = p, len(p.blocks), p.At
	p.blocks = append(p.blocks, b)
	return b, nil
}

// tokenMark starts and ends what a printed block looks like. No source text holds it.
const tokenMark = "\x00"

// String returns the token that stands for the block in a template's output.
func (b *Block) String() string { return tokenMark + strconv.Itoa(b.index) + tokenMark }

// Block returns the page's block with this index, or nil.
func (p *Page) Block(index string) *Block {
	if i, err := strconv.Atoi(index); err == nil && i >= 0 && i < len(p.blocks) {
		return p.blocks[i]
	}
	return nil
}

// Start begins to draw the block's picture, if it has one. Its settings are final from here.
func (b *Block) Start() {
	if b.Spec.Place == (textfile.Place{}) || b.drawing != nil {
		return
	}
	b.drawing = b.page.Pictures.Start(b.Spec)
	b.page.await(b.Place, func() ([]string, error) {
		figure, err := b.drawing()
		return figure.Warnings, err
	})
}

// Drawn reports whether the block shows a recipe.
func (b *Block) Drawn() bool { return b.drawing != nil }

// Settle gives the block its number and its final id, and writes a table's CSV.
func (b *Block) Settle(number int, id string) (err error) {
	b.number, b.ID = number, id
	if b.data != nil {
		b.csv, err = b.page.AddCSV(id, *b.data)
	}
	return err
}

// Label is what a cross-reference calls the block: "Figure 3".
func (b *Block) Label() string {
	if b.Kind == plainKind {
		return ""
	}
	return b.page.Words.Say("site."+string(b.Kind), message.Int("number", b.number))
}
