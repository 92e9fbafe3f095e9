package formula

// This file lays out what stands above or below something else.

func (st *setter) scripted(n scripted, s style) box {
	base := st.node(n.base, s)
	var sub, sup box
	if n.sub != nil {
		sub = st.node(n.sub, s.script().cramp())
	}
	if n.sup != nil {
		sup = st.node(n.sup, s.script())
	}
	if s.stacks(n.placing) {
		return st.limits(n, base, sub, sup, s)
	}
	up, down := st.scriptShifts(n, base, sub, sup, s)
	var b box
	b.add(base, 0, 0)
	if n.sub != nil {
		b.add(sub, base.width-base.slant, -down)
	}
	if n.sup != nil {
		b.add(sup, base.width, up)
	}
	b.width += st.of(st.SpaceAfterScript, s)
	return b
}

// scriptShifts returns how far a superscript is raised, and a subscript lowered.
func (st *setter) scriptShifts(n scripted, base, sub, sup box, s style) (up, down float64) {
	up = st.of(st.SupUp, s)
	if s.cramped {
		up = st.of(st.SupUpCramped, s)
	}
	up = max(up, sup.descent+st.of(st.SupBottomMin, s))
	down = max(st.of(st.SubDown, s), sub.ascent-st.of(st.SubTopMax, s))
	if !base.lone {
		up = max(up, base.ascent-st.of(st.SupDropMax, s))
		down = max(down, base.descent+st.of(st.SubDropMin, s))
	}
	if n.sub == nil || n.sup == nil {
		return up, down
	}
	// Two scripts keep apart: the upper one rises as far as it may, and the lower one gives the rest.
	lacking := max(0, st.of(st.SubSupGap, s)-(up-sup.descent)-(down-sub.ascent))
	rise := min(lacking, max(0, st.of(st.SupBottomMaxWithSub, s)-(up-sup.descent)))
	return up + rise, down + lacking - rise
}

func (st *setter) limits(n scripted, base, under, over box, s style) box {
	width := max(base.width, under.width, over.width)
	var b box
	b.centre(base, width, 0)
	if n.sub != nil {
		b.centre(under, width, -base.descent-max(st.of(st.LowerLimitGap, s)+under.ascent, st.of(st.LowerLimitDrop, s)))
	}
	if n.sup != nil {
		b.centre(over, width, base.ascent+st.of(st.UpperLimitGap, s)+over.descent)
	}
	return b
}

func (st *setter) fraction(n fraction, s style) box {
	over, under := st.node(n.over, s.inFraction()), st.node(n.under, s.inFraction().cramp())
	width := max(over.width, under.width)
	var b box
	if !n.bar {
		up, down := st.of(st.StackUp.in(s), s), st.of(st.StackDown.in(s), s)
		lacking := max(0, st.of(st.StackGap.in(s), s)-(up-over.descent)-(down-under.ascent))
		b.centre(over, width, up+lacking/2)
		b.centre(under, width, -down-lacking/2)
		return b
	}
	axis, thickness, side := st.of(st.Axis, s), st.of(st.FractionRule, s), noBracket*st.em(s)
	up := max(st.of(st.NumeratorUp.in(s), s), axis+thickness/2+st.of(st.NumeratorGap.in(s), s)+over.descent)
	down := max(st.of(st.DenominatorDown.in(s), s), under.ascent+st.of(st.DenominatorGap.in(s), s)+thickness/2-axis)
	b.width = width + 2*side
	b.centre(over, b.width, up)
	b.centre(rule(width, thickness), b.width, axis-thickness/2)
	b.centre(under, b.width, -down)
	return b
}

func (st *setter) radical(n radical, s style) box {
	of := st.node(n.of, s.cramp())
	thickness := st.of(st.RadicalRule, s)
	needed := of.height() + st.of(st.RadicalGap.in(s), s) + thickness
	tick := st.tall('√', needed, s)
	top := needed - of.descent + max(0, tick.height()-needed)/2
	var b box
	x := 0.0
	if n.index != nil {
		index := st.node(n.index, style{level: 2})
		before := st.of(st.BeforeIndex, s)
		b.add(index, before, top-tick.height()*(1-float64(st.IndexRaisePercent)/100)+index.descent)
		x = max(0, before+index.width+st.of(st.AfterIndex, s))
	}
	b.add(tick, x, top-tick.ascent)
	b.add(rule(of.width+thickness, thickness), x+tick.width-thickness/2, top-thickness)
	b.add(of, x+tick.width, 0)
	b.ascent = max(b.ascent, top+st.of(st.RadicalAbove, s))
	return b
}

func (st *setter) accented(n accented, s style) box {
	base := st.node(n.base, s.cramp())
	id := st.glyphOf(n.combining, 0)
	if n.wide {
		forms, _ := st.sizesOf(id, true)
		for _, form := range forms {
			if reaches(1.15*base.width, form.extent*st.em(s)) {
				id = form.id
			}
		}
	}
	mark := st.glyph(id, n.combining, s)
	var b box
	b.add(base, 0, 0)
	b.add(mark, base.crown-mark.crown, max(0, base.ascent-st.of(st.AccentBase, s)))
	// Scripts and a further accent treat it as they would the base.
	b.width, b.slant, b.crown, b.lone = base.width, base.slant, base.crown, base.lone
	return b
}

func (st *setter) ruled(n ruled, s style) box {
	var b box
	if n.below {
		b.add(st.node(n.base, s), 0, 0)
		thickness := st.of(st.UnderbarRule, s)
		b.add(rule(b.width, thickness), 0, -b.descent-st.of(st.UnderbarGap, s)-thickness)
		b.descent += st.of(st.UnderbarBelow, s)
		return b
	}
	b.add(st.node(n.base, s.cramp()), 0, 0)
	b.add(rule(b.width, st.of(st.OverbarRule, s)), 0, b.ascent+st.of(st.OverbarGap, s))
	b.ascent += st.of(st.OverbarAbove, s)
	return b
}

// A column says where its cells stand, from 0 at the left to 1 at the right, and how many ems go before it.
type column struct{ align, gap float64 }

func (k tableKind) column(i int) column {
	c := column{align: 0.5, gap: 0.9}
	switch {
	case k == cases:
		c = column{align: 0, gap: 1}
	case k == aligned && i%2 == 0:
		c = column{align: 1, gap: 1.5}
	case k == aligned:
		c = column{align: 0, gap: 0}
	}
	if i == 0 {
		c.gap = 0
	}
	return c
}

func (st *setter) table(t table) box {
	// In ems: the least that a row takes above and below its baseline, and the room at the sides of a matrix.
	const above, below, side = 0.84, 0.36, 0.1
	between := map[tableKind]float64{cases: 0.2, aligned: 0.3, gathered: 0.3}[t.kind] * st.size
	var widths []float64
	cells := make([][]box, len(t.rows))
	for r, row := range t.rows {
		for c, cell := range row {
			cells[r] = append(cells[r], st.row(cell, t.kind.inCells()))
			if c == len(widths) {
				widths = append(widths, 0)
			}
			widths[c] = max(widths[c], cells[r][c].width)
		}
	}
	var b box
	for r, row := range cells {
		line := box{ascent: above * st.size, descent: below * st.size}
		x := side * st.size
		for c, cell := range row {
			col := t.kind.column(c)
			x += col.gap * st.size
			line.add(cell, x+(widths[c]-cell.width)*col.align, 0)
			x += widths[c]
		}
		line.width = x + side*st.size
		top := b.descent
		if r > 0 {
			top += between
		}
		b.add(line, 0, -top-line.ascent)
	}
	return st.onAxis(b, style{})
}
