package formula

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// String returns the formula on one line of plain text, for a title, a menu or alt text.
func (f *Formula) String() string { return strings.Join(strings.Fields(plain(f.root, style{})), " ") }

func plain(n node, s style) string {
	switch n := n.(type) {
	case group:
		return plainRow(n, s)
	case letter:
		if n.alphabet == blackboard {
			return string(n.alphabet.shape(n.char))
		}
		return string(n.char)
	case number:
		return n.digits
	case sign:
		return plainChar(n.char)
	case name:
		return n.word
	case text:
		return string(n)
	case space:
		if n.inline > 0 {
			return " "
		}
	case scripted:
		return plain(n.base, s) + plainScript(n.sub, "_", subscripts) + plainScript(n.sup, "^", superscripts)
	case fraction:
		return bracketed(plain(n.over, s)) + "/" + bracketed(plain(n.under, s))
	case radical:
		return plainScript(n.index, "^", superscripts) + "√" + bracketed(plain(n.of, s))
	case fenced:
		if f, ok := alone(n.body).(fraction); ok && !f.bar {
			return "C(" + plain(f.over, s) + ", " + plain(f.under, s) + ")"
		}
		return plainChar(n.open) + plain(n.body, s) + plainChar(n.close)
	case middle:
		return plainChar(rune(n))
	case enlarged:
		return plainChar(n.char)
	case accented:
		return bracketed(plain(n.base, s)) + string(n.combining)
	case ruled:
		if n.below {
			return bracketed(plain(n.base, s)) + "\u0332"
		}
		return bracketed(plain(n.base, s)) + "\u0305"
	case restyled:
		return plain(n.body, s)
	case table:
		return plainTable(n)
	}
	return ""
}

func plainChar(char rune) string {
	if char == 0 {
		return ""
	}
	return string(char)
}

func plainRow(g group, s style) string {
	var out strings.Builder
	for i, gap := range g.gaps(s)[:len(g)] {
		if gap > 0 {
			out.WriteByte(' ')
		}
		// Side by side, ½ and n must not come to read 1/2n.
		if _, isFraction := g[i].(fraction); isFraction && touches(g, i) {
			out.WriteString("(" + plain(g[i], s) + ")")
		} else {
			out.WriteString(plain(g[i], s))
		}
	}
	return out.String()
}

// touches reports whether a node is a factor of one beside it.
func touches(g group, i int) bool {
	before := i > 0 && slices.Contains([]class{ordinary, closing, inner}, g[i-1].class())
	after := i+1 < len(g) && slices.Contains([]class{ordinary, opening, inner, operator}, g[i+1].class())
	return before || after
}

// bracketed puts brackets round all but one character or one number.
func bracketed(s string) string {
	if utf8.RuneCountInString(s) == 1 || !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsDigit(r) }) {
		return s
	}
	return "(" + s + ")"
}

// These pair characters with their raised and lowered forms.
var (
	superscripts = []rune("0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹+⁺−⁻nⁿ′′∘°")
	subscripts   = []rune("0₀1₁2₂3₃4₄5₅6₆7₇8₈9₉")
)

func plainScript(script node, mark string, forms []rune) string {
	if script == nil {
		return ""
	}
	typed := plain(script, style{level: 1})
	var small []rune
	for _, char := range typed {
		i := slices.Index(forms, char)
		if i < 0 || i%2 == 1 {
			return mark + bracketed(typed)
		}
		small = append(small, forms[i+1])
	}
	return string(small)
}

func plainTable(t table) string {
	between := ", "
	if t.kind == aligned {
		between = " "
	}
	var rows []string
	for _, row := range t.rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, plain(cell, style{}))
		}
		rows = append(rows, strings.Join(cells, between))
	}
	return strings.Join(rows, "; ")
}
