package sheet

import (
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

const (
	cellGap     = 1.3 * em
	cellPadding = 0.6 * em
	// leastTableScale is how far a table's type may shrink to keep its words whole.
	leastTableScale = 0.7
)

// tableWidths returns the width that each column needs for its longest word, and would like for its longest cell.
func (e *element) tableWidths() (least, most []float64) {
	least, most = make([]float64, len(e.Aligns)), make([]float64, len(e.Aligns))
	for _, row := range e.table {
		for i, text := range row {
			least[i], most[i] = max(least[i], text.Narrowest(), em), max(most[i], text.Widest())
			if len(text.String()) == 0 {
				most[i] = max(most[i], 4*em) // room to write an answer in
			}
			most[i] = max(most[i], least[i])
		}
	}
	return least, most
}

func across(widths []float64) float64 {
	sum := cellGap * float64(len(widths)-1)
	for _, width := range widths {
		sum += width
	}
	return sum
}

// setTable rules a table across but not down, as books do.
func (l *layout) setTable(e *element, width float64) (rows []*piece) {
	widths, most := e.tableWidths()
	scale := min(1, width/across(widths))
	if scale < leastTableScale {
		l.misfit(e.At.Errorf("this table is too wide for its column; put <!-- span --> above it, or take fewer columns"))
		return nil
	}
	share := min(1, (width/scale-across(widths))/max(across(most)-across(widths), 1e-6))
	for i := range widths {
		widths[i] += share * (most[i] - widths[i])
	}
	for n, row := range e.table {
		// A tall formula lowers its line, and the first lines of the other cells go with it.
		drop, height := 0.0, 0.0
		for i, text := range row {
			own := typeset.Drop(text.Lines(widths[i]))
			drop = max(drop, own)
			height = max(height, text.Type.Cap(), typeset.Height(text.Lines(widths[i]))-own)
		}
		height += drop
		height += 2 * cellPadding
		p := &piece{height: scale * height, keep: n == 0 && len(e.table) > 1}
		if n > 0 {
			p.header = rows[0]
		}
		p.says = func() (said string) {
			for _, text := range e.Cells[n] {
				said += text.String() + " "
			}
			return said
		}
		p.draw = func() *scene.Group {
			g, left := scene.NewGroup(across(widths), height), 0.0
			for i, text := range row {
				lines := text.Lines(widths[i])
				g.Place(typeset.Stack(lines, widths[i], e.Aligns[i]), left, cellPadding+drop-typeset.Drop(lines))
				left += widths[i] + cellGap
			}
			under := rule(g.Width, 0.75, l.c.Theme.Rule)
			if n == 0 {
				under = rule(g.Width, 1.25, l.c.Theme.Ink)
			}
			g.Place(under, 0, height-under.Height)
			return g.Scaled(scale)
		}
		rows = append(rows, p)
	}
	return rows
}
