package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
)

// A load is what makes a run of lines costly.
type load struct {
	// marks are the runs that may open or close emphasis. Each is tried against all before it.
	marks int
	// Under a table's rule, every line becomes a row of all its columns, however short it is.
	columns, lines int
}

func (l *load) add(line []byte) {
	l.lines++
	for i, c := range line {
		if (c == '*' || c == '_' || c == '~') && (i == 0 || line[i-1] != c) {
			l.marks++
		}
	}
	if len(bytes.Trim(line, "|-:> \t\n")) == 0 {
		l.columns = max(l.columns, len(bytes.FieldsFunc(line, func(r rune) bool { return r != '-' })))
	}
}

func (l load) cells() int { return l.columns * l.lines }

func checkParagraphs(source string) (line int, err error) {
	// Most files are within the limits even as one paragraph, and need no parsing.
	src := []byte(source)
	var whole load
	for row := range bytes.Lines(src) {
		whole.add(row)
	}
	if whole.marks <= limit.MarkdownMarks && whole.cells() <= limit.MarkdownCells {
		return 0, nil
	}
	// With no inline parsers this is quick, and tells text from code and HTML, which cost nothing.
	blocks := parser.NewParser(withOwnBlocks(parser.DefaultBlockParsers()))
	cells := 0
	err = ast.Walk(blocks.Parse(text.NewReader(src)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || node.Type() != ast.TypeBlock || node.IsRaw() || node.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		var paragraph load
		for _, row := range node.Lines().Sliced(0, node.Lines().Len()) {
			paragraph.add(row.Value(src))
		}
		cells += paragraph.cells()
		switch {
		case paragraph.marks > limit.MarkdownMarks:
			err = fmt.Errorf("this paragraph has more of *, _ and ~ than the limit of %s", prose.Number(limit.MarkdownMarks))
		case cells > limit.MarkdownCells:
			err = fmt.Errorf("the tables so far have more cells than the limit of %s", prose.Number(limit.MarkdownCells))
		default:
			return ast.WalkSkipChildren, nil
		}
		line = 1 + strings.Count(source[:node.Lines().At(0).Start], "\n")
		return ast.WalkStop, err
	})
	return line, err
}
