package formula

import (
	"fmt"
	"html"
	"strings"
)

// MathML returns the formula as a <math> element of MathML Core, with its TeX as an annotation.
// Its classes are those of the stylesheet that goes with the font.
func (f *Formula) MathML() string {
	open := "<math>"
	if f.display {
		open = `<math display="block">`
	}
	annotation := element("annotation", ` encoding="application/x-tex"`, html.EscapeString(f.tex))
	return open + element("semantics", "", element("mrow", "", rowML(f.root, style{display: f.display}))+annotation) + "</math>"
}

func element(tag, attributes, inside string) string {
	return "<" + tag + attributes + ">" + inside + "</" + tag + ">"
}

const (
	unspaced    = ` lspace="0" rspace="0"`
	unstretched = ` stretchy="false"`
)

// rowML writes a row's nodes with TeX's spacing. A browser gives a sign its usual space unasked, and any other is written out.
func rowML(g group, s style) string {
	gaps := g.gaps(s)
	usual := map[class][2]float64{binary: {4, 4}, relation: {5, 5}, punctuation: {0, 3}}
	spacesItself := make([]bool, len(g))
	for i, n := range g {
		_, isSign := coreOf(n).(sign)
		if want, ok := usual[n.class()]; ok && isSign && want == [2]float64{gaps[i], gaps[i+1]} && coreOf(n) != symbols()[`\colon`][0] {
			spacesItself[i] = true
			gaps[i], gaps[i+1] = 0, 0
		}
	}
	var out strings.Builder
	for i, n := range g {
		if gaps[i] != 0 {
			out.WriteString(spaceML(gaps[i]))
		}
		out.WriteString(nodeML(n, s, spacesItself[i]))
	}
	return out.String()
}

// coreOf returns a node without its scripts.
func coreOf(n node) node {
	if s, ok := n.(scripted); ok {
		return coreOf(s.base)
	}
	return n
}

func spaceML(mu float64) string {
	if mu < 0 { // a space cannot be narrower than nothing
		return fmt.Sprintf(`<mspace style="margin-left:%.3gem"></mspace>`, mu/18)
	}
	return fmt.Sprintf(`<mspace width="%.3gem"></mspace>`, mu/18)
}

// oneML writes a node as exactly one element.
func oneML(n node, s style) string { return nodeML(n, s, false) }

func nodeML(n node, s style, spacesItself bool) string {
	switch n := n.(type) {
	case group:
		if len(n) == 1 {
			return oneML(n[0], s)
		}
		return element("mrow", "", rowML(n, s))
	case letter:
		if n.alphabet == italic { // a browser slants a lone letter
			return element("mi", "", string(n.char))
		}
		return element("mi", ` mathvariant="normal"`, html.EscapeString(string(n.alphabet.shape(n.char))))
	case number:
		return element("mn", "", strings.Map(n.alphabet.shape, n.digits))
	case sign:
		return signML(n, spacesItself)
	case name:
		return element("mi", ` mathvariant="normal"`, n.word)
	case text:
		// A browser would drop a plain space at either end.
		return element("mtext", "", html.EscapeString(strings.ReplaceAll(string(n), " ", "\u00a0")))
	case space:
		return spaceML(n.mu(s))
	case scripted:
		return scriptedML(n, s, spacesItself)
	case fraction:
		attributes := ""
		if !n.bar {
			attributes = ` linethickness="0"`
		}
		return element("mfrac", attributes, oneML(n.over, s.inFraction())+oneML(n.under, s.inFraction()))
	case radical:
		// A browser hangs the sign from the top of what is under it, which is too low for a small letter.
		of := oneML(n.of, s) + `<mspace height="0.64em"></mspace>`
		if n.index == nil {
			return element("msqrt", "", of)
		}
		return element("mroot", "", element("mrow", "", of)+oneML(n.index, s.script().script()))
	case fenced:
		return element("mrow", "", fenceML(n.open, "prefix")+rowML(n.body, s)+fenceML(n.close, "postfix"))
	case middle:
		return fenceML(rune(n), "infix")
	case enlarged:
		return enlargedML(n)
	case accented:
		return accentedML(n, s)
	case ruled:
		if n.below {
			return element("mrow", ` class="underline"`, oneML(n.base, s))
		}
		return element("mrow", ` class="overline"`, oneML(n.base, s))
	case restyled:
		return element("mstyle", fmt.Sprintf(` displaystyle="%t" scriptlevel="0"`, n.display), rowML(n.body, style{display: n.display}))
	case table:
		return tableML(n)
	}
	panic(fmt.Sprintf("no MathML for a %T", n))
}

func signML(n sign, spacesItself bool) string {
	attributes := ""
	if strings.ContainsRune(brackets+`/\∣∥↑↓↕→←↔↦⇒⇐⇔↪⟶⟵⟷⟼⟹⟸⟺`, n.char) {
		attributes = unstretched
	}
	if n.kind == operator {
		attributes += ` movablelimits="false"`
	} else if strings.ContainsRune("⊕⊖⊗⊙⊔", n.char) { // Firefox would take these for sums
		attributes += ` largeop="false"`
	}
	if !spacesItself {
		attributes += unspaced
	}
	return element("mo", attributes, html.EscapeString(string(n.char)))
}

func scriptedML(n scripted, s style, spacesItself bool) string {
	tags := [3]string{"msub", "msup", "msubsup"}
	if s.stacks(n.placing) {
		tags = [3]string{"munder", "mover", "munderover"}
	}
	base := nodeML(n.base, s, spacesItself)
	switch {
	case n.sup == nil:
		return element(tags[0], "", base+oneML(n.sub, s.script()))
	case n.sub == nil:
		return element(tags[1], "", base+oneML(n.sup, s.script()))
	}
	return element(tags[2], "", base+oneML(n.sub, s.script())+oneML(n.sup, s.script()))
}

func fenceML(bracket rune, form string) string {
	if bracket == 0 {
		return ""
	}
	return element("mo", ` form="`+form+`" stretchy="true" symmetric="true"`+unspaced, string(bracket))
}

func enlargedML(n enlarged) string {
	if n.char == 0 {
		return "<mrow></mrow>"
	}
	size := fmt.Sprintf(` stretchy="true" symmetric="true" minsize="%gem" maxsize="%[1]gem"`, n.height)
	return element("mo", size+unspaced, string(n.char))
}

func accentedML(n accented, s style) string {
	// Chromium centres a mark that has no form to stand alone only if it may stretch.
	mark := element("mo", fmt.Sprintf(` stretchy="%t"`, n.wide || n.alone == n.combining), string(n.alone))
	return element("mover", ` accent="true"`, oneML(n.base, s)+mark)
}

func tableML(t table) string {
	var rows strings.Builder
	for _, row := range t.rows {
		rows.WriteString("<mtr>")
		for _, cell := range row {
			rows.WriteString(element("mtd", "", rowML(cell, t.kind.inCells())))
		}
		rows.WriteString("</mtr>")
	}
	class := [...]string{matrix: "matrix", cases: "cases", aligned: "aligned", gathered: "gathered"}[t.kind]
	return element("mtable", fmt.Sprintf(` class="%s" displaystyle="%t"`, class, t.kind.inCells().display), rows.String())
}
