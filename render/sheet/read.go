package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/markdown"
	"puzzlepress/render/scene"
)

// A reader turns goldmark's tree into blocks. It keeps the first error, and reads on.
type reader struct {
	Document
	file  string
	lines []string
	// fileLines holds the line in the file of each of lines. It is nil if they are the same.
	fileLines []int
	err       error

	// declared holds the figures that are still to come, and waiting the one whose image may.
	declared []markdown.Figure
	waiting  *Figure
	// figureEnd is the last line of the last figure.
	figureEnd int
	// next is what lists, quotes and comments have said of the block to come.
	next Block

	exercises     []*Figure
	answersAcross int
}

// A source is Markdown that starts on a line of the sheet.
type source struct {
	bytes []byte
	lines markdown.Lines
}

// Read reads a sheet whose lines end in \n. If a template wrote it, fileLines holds the template's line for each of its own.
func Read(m figure.Markdown, fileLines []int) (*Document, error) {
	r := &reader{Document: Document{Columns: []int{1}, TitleSize: 1}, file: m.File, fileLines: fileLines}
	if len(m.Text) > limit.SheetText {
		return nil, r.at(0).Errorf("a sheet can have %s bytes at most", prose.Number(limit.SheetText))
	}
	r.lines = strings.Split(m.Text, "\n")
	matter, body, line := markdown.SplitFrontMatter(m.Text)
	// Text pasted from a page has no-break spaces after its marks, which would then be printed as typed.
	body = regexp.MustCompile(`(?m)^(?:[ \t\x{a0}>]|(?:#+|[-*+]|\d+[.)])[ \x{a0}])+`).ReplaceAllStringFunc(body, func(marks string) string {
		return strings.ReplaceAll(marks, "\u00a0", " ")
	})
	if err := r.frontMatter(matter); err != nil {
		return nil, err
	}
	if past, err := markdown.CheckLimits(body); err != nil {
		return nil, r.at(line+past-1).Errorf("%w", err)
	}
	tree := markdown.Parse([]byte(body))
	declared, mistakes := tree.Figures(line)
	for _, mistake := range mistakes {
		if !mistake.Unsure {
			return nil, r.at(mistake.Line).Errorf("%s", mistake.Message)
		}
	}
	r.declared = declared
	if len(declared) > limit.SheetFigures {
		return nil, r.at(declared[limit.SheetFigures].Line).Errorf("a sheet can have %s figures at most", prose.Number(limit.SheetFigures))
	}
	r.markdown(tree, line)
	r.addKey()
	if len(r.declared) > 0 {
		r.fail(r.declared[0].Line, "a sheet cannot set a figure here; give its comment a line of its own, with no indent")
	}
	if !slices.ContainsFunc(r.Blocks, func(b *Block) bool { return b.Kind < Space }) {
		r.fail(0, "the sheet has no text and no figure")
	}
	return &r.Document, r.err
}

func (r *reader) at(line int) textfile.Place {
	if line > 0 && line <= len(r.fileLines) {
		line = r.fileLines[line-1]
	}
	return textfile.Place{File: r.file, Line: line}
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = r.at(line).Errorf(format, args...)
	}
}

// add appends a block, which takes what was said of the next one.
func (r *reader) add(kind Kind, line int) *Block {
	b := &Block{Kind: kind, At: r.at(line), Depth: r.next.Depth, Quoted: r.next.Quoted, Marker: r.next.Marker, Spans: r.next.Spans}
	b.InAnswers = r.AnswersLine > 0
	r.Blocks, r.waiting = append(r.Blocks, b), nil
	r.next.Marker = ""
	if b.Depth == 0 && !b.Quoted {
		r.next.Spans = false
	}
	return b
}

func (r *reader) markdown(tree markdown.Tree, line int) {
	r.children(&source{tree.Source, markdown.LinesOf(tree.Source, line)}, tree.Root)
}

func (r *reader) children(s *source, parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		r.block(s, n)
	}
}

func (r *reader) block(s *source, node ast.Node) {
	line := s.lines.At(node.Pos())
	if markdown.IsMaths(node, s.bytes) {
		r.add(Display, line).Text = r.formula(s, node, line, Emphasis{})
		return
	}
	if node.Lines().Len() > 0 {
		line = s.lines.At(node.Lines().At(0).Start)
	}
	first := strings.TrimLeft(r.lines[min(line, len(r.lines))-1], " >")
	switch n := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		p := &inline{reader: r, source: s, line: line, holdsBlocks: true}
		p.children(n)
		p.flush()
	case *ast.Heading:
		words := r.text(s, n, line)
		b := r.add(Heading, line)
		b.Count, b.Text = n.Level, words
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		code := strings.ReplaceAll(strings.TrimRight(string(n.Lines().Value(s.bytes)), "\n"), "\t", "    ")
		r.add(Code, line).Text = Text{{Text: code, Emphasis: Emphasis{Code: true}}}
	case *ast.ThematicBreak:
		r.add(Rule, line)
	case *ast.HTMLBlock:
		raw, start := markdown.RawText(n, s.bytes)
		p := &inline{reader: r, source: s, line: line, holdsBlocks: true}
		p.html(raw, s.lines.At(start))
		p.flush()
	case *ast.Blockquote:
		if strings.HasPrefix(first, "[!") && !strings.Contains(first, "](") {
			r.fail(line, "a sheet cannot set a callout; start the quotation with a word in bold")
		}
		was := r.next.Quoted
		r.next.Quoted = true
		r.children(s, n)
		r.next.Quoted = was
	case *markdown.Callout:
		r.fail(line, "a sheet cannot set a callout; write a quotation that starts with a word in bold")
	case *gfm.FootnoteList:
		r.fail(s.lines.At(n.FirstChild().Pos()), "a sheet cannot set a footnote; put its words in the text")
	case *ast.List:
		r.list(s, n, line)
	case *gfm.Table:
		r.table(s, n, line)
	}
	if kind := node.Kind(); (kind == ast.KindList || kind == ast.KindBlockquote) && node.Parent().Kind() == ast.KindDocument {
		r.next.Spans = false
	}
}

// formula reads maths as a text of one run.
func (r *reader) formula(s *source, node ast.Node, line int, e Emphasis) Text {
	f, linesIn, err := markdown.ReadFormula(node, s.bytes)
	if err != nil {
		r.fail(line+linesIn, "%w", err)
		return nil
	}
	return Text{{Text: f.String(), Emphasis: e, Formula: f}}
}

func (r *reader) list(s *source, list *ast.List, line int) {
	r.emptyItem(line)
	r.next.Depth++
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		r.next.Marker = []string{"–", "•"}[r.next.Depth%2]
		if list.IsOrdered() {
			r.next.Marker = fmt.Sprintf("%d%c", number, list.Marker)
		}
		r.children(s, item)
		r.emptyItem(line)
		number++
	}
	r.next.Depth--
}

// emptyItem sets the marker of an item that has no text of its own.
func (r *reader) emptyItem(line int) {
	if r.next.Marker != "" {
		r.add(Paragraph, line)
	}
}

func (r *reader) table(s *source, table *gfm.Table, line int) {
	var cells [][]Text
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		at := line + len(cells) + min(len(cells), 1) // the rule under the header takes a line
		var texts []Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			texts = append(texts, r.text(s, cell, at))
		}
		if at <= len(r.lines) && cellsIn(r.lines[at-1]) > len(table.Alignments) {
			r.fail(at, `this row has more cells than the table's header; write \| for a bar in a cell`)
		}
		cells = append(cells, texts)
	}
	b := r.add(Table, line)
	b.Cells = cells
	for _, alignment := range table.Alignments {
		b.Aligns = append(b.Aligns, map[gfm.Alignment]scene.Align{gfm.AlignCenter: scene.Middle, gfm.AlignRight: scene.End}[alignment])
	}
}

// cellsIn counts a row's cells up to the last with any text. Markdown drops those past the header's without a word.
func cellsIn(row string) int {
	row = strings.TrimLeft(strings.ReplaceAll(row, `\|`, "x"), " \t>")
	return strings.Count(strings.TrimRight(strings.TrimPrefix(row, "|"), " \t|"), "|") + 1
}
