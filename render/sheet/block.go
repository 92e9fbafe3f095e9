package sheet

import (
	"slices"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/formula"
	"puzzlepress/render/scene"
)

// A Document is a sheet that has been read.
type Document struct {
	// Options are the keys of the front matter that are options of a recipe.
	Options []Option
	// Kind is "poster", "handout", or "" to go by the paper.
	Kind string
	// Columns holds the share of the width that each column has.
	Columns []int
	// TitleSize is a multiple of the title's usual size.
	TitleSize float64
	Blocks    []*Block
	// AnswersLine is the line of the Markdown that holds <!-- answers -->, or 0.
	AnswersLine int
}

// An Option is a key of the front matter.
type Option struct {
	At          textfile.Place
	Name, Value string
}

// A Kind is what a block is.
type Kind int

// The kinds of block. Those from Lines on are written as comments.
const (
	Paragraph Kind = iota
	Heading
	Code
	Display
	Table
	Row
	Rule
	Lines
	Space
	NewPage
	NewColumn
	Columns
)

// A Block is one thing on a sheet, or an instruction about those that follow.
type Block struct {
	Kind Kind
	At   textfile.Place
	Text Text
	// Count is a heading's level, the number of Lines, or the figures across a Row (0 for all).
	Count int
	// Depth is how many lists the block is in. Marker is the bullet or number of an item that it starts.
	Depth  int
	Marker string
	Quoted bool
	// Spans says that the block takes the width of all the columns.
	Spans bool
	// InAnswers says that the block follows <!-- answers -->.
	InAnswers bool

	Figures []*Figure
	// Cells holds a table's rows, the header first.
	Cells  [][]Text
	Aligns []scene.Align
	Shares []int
}

// A Figure is a figure comment, and the caption that its image gives.
type Figure struct {
	At      textfile.Place
	Recipe  string
	Caption Text
	// Exercise is its number among the sheet's exercises, or 0. Answer asks for that exercise's answer.
	Exercise int
	Answer   bool
}

// A Text is a paragraph's runs, in order.
type Text []Run

// A Run is a stretch of text with one emphasis.
type Run struct {
	Text string
	Emphasis
	// Formula, if there is one, is set in place of the text, which spells it out.
	Formula *formula.Formula
}

// Emphasis is how a run differs from the text round it.
type Emphasis struct {
	Bold, Italic, Code, Small, Raised, Lowered bool
	// AsTyped keeps an apostrophe straight.
	AsTyped bool
}

func (t Text) String() string {
	var b strings.Builder
	for _, run := range t {
		b.WriteString(run.Text)
	}
	return b.String()
}

func (t Text) with(text string, e Emphasis) Text {
	if len(t) == 0 {
		text = strings.TrimLeft(text, " \n")
	}
	if last := len(t) - 1; last >= 0 && t[last].Emphasis == e && t[last].Formula == nil {
		t[last].Text += text
	} else if text != "" {
		t = append(t, Run{Text: text, Emphasis: e})
	}
	return t
}

func (b *Block) isTitle() bool { return b.Kind == Heading && b.Count == 1 }

// Retitle gives the sheet another title, or none for "", and a last paragraph. Either may be nil.
func (d *Document) Retitle(title, caption *string) {
	at := textfile.Place{File: d.Blocks[0].At.File}
	if title != nil {
		i := slices.IndexFunc(d.Blocks, func(b *Block) bool { return b.isTitle() && !b.InAnswers })
		if i < 0 {
			i, d.Blocks = 0, slices.Insert(d.Blocks, 0, &Block{Kind: Heading, At: at, Count: 1})
		}
		d.Blocks[i].Text = Text{{Text: Curl(*title)}}
		if *title == "" {
			d.Blocks = slices.Delete(d.Blocks, i, i+1)
		}
	}
	if caption != nil && *caption != "" {
		d.Blocks = append(d.Blocks, &Block{Kind: Paragraph, At: at, Spans: true, Text: Text{{Text: Curl(*caption)}}})
	}
}
