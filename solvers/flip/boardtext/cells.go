package boardtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A layout is how the lights of a row lie in its text.
type layout struct {
	// cells says which cells hold a light. It is nil unless the row is a table's, with at most one in each.
	cells []bool
	// groups counts the runs of lights, and narrowest and widest are the spaces between two runs.
	groups, narrowest, widest int
	indent                    int
}

func layoutOf(r row) (l layout) {
	l.cells = []bool{false}
	table, spaces, parted := true, 0, true
	for _, c := range r.text {
		switch {
		case !isFiller(c):
			if parted {
				l.addGroup(spaces)
			}
			table = table && !l.cells[len(l.cells)-1]
			l.cells[len(l.cells)-1], spaces, parted = true, 0, false
		case strings.ContainsRune(columnMarks, c):
			l.cells, spaces, parted = append(l.cells, false), spaces+2, true // an empty cell is a wider gap than a space
		case unicode.IsSpace(c):
			spaces, parted = spaces+1, true
		}
	}
	if text := strings.TrimSpace(r.text); len(text) > 1 && text[0] == '|' && text[len(text)-1] == '|' {
		l.cells = l.cells[1 : len(l.cells)-1] // those bars are the table's border
	} else if len(l.cells) == 1 {
		table = false
	}
	if !table {
		l.cells = nil
	}
	return l
}

func (l *layout) addGroup(spaces int) {
	l.groups++
	switch l.groups {
	case 1:
		l.indent = spaces
	case 2:
		l.narrowest, l.widest = spaces, spaces
	default:
		l.narrowest, l.widest = min(l.narrowest, spaces), max(l.widest, spaces)
	}
}

// tableOf returns the rows of a table, the empty ones too, and its size. It returns none if a row is not a table's.
func tableOf(all []row) (table [][]bool, size Size) {
	for _, row := range all {
		cells := layoutOf(row).cells
		if cells == nil && (row.marks > 0 || !row.alone) {
			return nil, Size{}
		} else if cells != nil {
			table, size = append(table, cells), Size{size.Rows + 1, max(size.Columns, len(cells))}
		}
	}
	return table, size
}

// blankCellsUnlit reads a table that marks only its lit lights, if it has the size that was asked for.
// Without that, empty rows and columns could be a margin, or could have been left out.
func (r *reader) blankCellsUnlit(all []row, lit []uint8, used alphabet) (Size, []uint8, bool) {
	if used[0] != 0 || r.Size == (Size{}) {
		return Size{}, nil, false
	}
	table, size := tableOf(all)
	if size != r.Size {
		return Size{}, nil, false
	}
	states := make([]uint8, size.Rows*size.Columns)
	for i, cells := range table {
		for j, full := range cells {
			if full {
				states[i*size.Columns+j], lit = lit[0], lit[1:]
			}
		}
	}
	return size, states, true
}

// checkLayout refuses empty cells, empty rows and gaps that could be lights.
func (r *reader) checkLayout(all []row, size Size, used alphabet) error {
	rows := filled(all)
	first := layoutOf(rows[0])
	for _, row := range all {
		var err error
		l := layoutOf(row)
		switch {
		case row.marks == 0:
			if margin := row.line < rows[0].line || row.line > rows[len(rows)-1].line; r.mayBeRow(row, rows[0], margin, size, used) {
				err = r.emptyCell(all, row, "is empty", used)
			}
		case l.cells != nil:
			err = r.checkCells(all, row, l.cells, first.cells, size, used)
		default:
			err = r.checkGaps(row, l, rows[0], first, size, used)
		}
		if err != nil {
			return err
		}
	}
	if used[0] == 0 && size.Rows > 1 && !r.likely(size) && first.cells == nil && isPadded(rows) {
		return r.errorAt(rows[0], "has a gap at one end, which could be an unlit light or only spacing; write 0 or . for each unlit light, or else delete the spaces")
	}
	return nil
}

// isPadded reports whether spaces at their ends bring all the rows to one length.
func isPadded(rows []row) bool {
	return !slices.ContainsFunc(rows, func(at row) bool { return len(at.text) != len(rows[0].text) || strings.Trim(at.text, " ") == at.text })
}

// mayBeRow reports whether an empty row could be one of unlit lights, or one that was left out.
func (r *reader) mayBeRow(at, first row, margin bool, size Size, used alphabet) bool {
	onlySpaces := strings.TrimSpace(at.text) == "" && (layoutOf(first).cells == nil || !strings.Contains(at.text, "\t"))
	switch {
	case !at.alone:
		return true
	case onlySpaces:
		return used[0] == 0 && len(at.text) >= size.Columns && size != r.Size && (!margin || !r.likely(size) || len(at.text) == len(first.text))
	case !margin:
		return true
	}
	// Where 0 is written out, an empty row is a margin unless the board is short of rows.
	return size != r.Size && (used[0] == 0 || size.Rows < size.Columns && !r.commented[at.line-1])
}

func (r *reader) emptyCell(all []row, at row, fault string, used alphabet) error {
	if _, size := tableOf(all); used[0] == 0 && size.Rows > 0 {
		return r.errorAt(at, "%s, which could be unlit or outside the board; if every empty cell is unlit, give %s, or else write 0 in those that are", fault, size.flag())
	}
	return r.errorAt(at, "%s: write a mark for each light, or delete what is not part of the board", fault)
}

func (r *reader) checkCells(all []row, at row, cells, firstCells []bool, size Size, used alphabet) error {
	start := slices.Index(cells, true)
	empty := slices.Index(cells[start:start+at.marks], false)
	switch {
	case empty >= 0:
		empty += start
	case len(cells) == at.marks && (firstCells == nil || firstCells[0]):
		return nil
	case firstCells != nil && start != slices.Index(firstCells, true) && used[0] != 0:
		return r.errorAt(at, "does not line up with the first row: expected a mark in every cell, with none left empty")
	case len(cells) == at.marks:
		return nil
	case size == r.Size && (firstCells == nil || start == slices.Index(firstCells, true)):
		return nil
	case at.marks == size.Columns && start == 0 && len(cells) == at.marks+1 && (r.likely(size) || size.Rows == 1) && (used[0] != 0 || used[1] == '1'):
		return nil // a comma after the last light
	case at.marks == size.Columns && used[0] != 0 && len(cells) != size.Rows:
		return nil // a margin, which would not make the board square
	default:
		empty = slices.Index(cells, false)
	}
	return r.emptyCell(all, at, "has an empty cell in column "+strconv.Itoa(empty+1), used)
}

func (r *reader) checkGaps(at row, l layout, firstRow row, first layout, size Size, used alphabet) error {
	if size == r.Size && used[0] != 0 || size.Rows == 1 && at.marks == r.Size.Rows*r.Size.Columns {
		return nil
	}
	indented := at.alone && firstRow.alone && l.indent != first.indent
	const advice = "write 0 or . for each unlit light, and space the lights evenly"
	switch {
	case l.groups > 1 && l.groups < at.marks && used[0] != 0, l.groups == at.marks && l.widest > 2*l.narrowest && used[0] != 0:
		return r.errorAt(at, "has a gap, which could be a missing light or the start of another board; space the lights evenly, or for several boards put each on lines of its own and see --each")
	case used[0] != 0:
		if indented && len(at.text) == len(firstRow.text) && at.marks == firstRow.marks && (strings.HasSuffix(at.text, " ") || strings.HasSuffix(firstRow.text, " ")) {
			return r.errorAt(at, "has a gap at one end, and does not line up with the first row; %s", advice)
		}
	case l.groups > 1 && l.groups < at.marks, l.widest != l.narrowest, indented, at.marks > 1 && firstRow.marks > 1 && l.widest != first.widest && first.cells == nil:
		return r.errorAt(at, "has a gap, which could be an unlit light or only spacing; %s", advice)
	case l.widest == 1 && size.Rows == 2*size.Columns-1 && size != r.Size && at.number == size.Rows:
		return r.errorAt(at, "has gaps, which could be unlit lights or only spacing; write 0 or . for each unlit light, or for a %v board give %s", size, size.flag())
	}
	return nil
}
