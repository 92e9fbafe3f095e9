package formula

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// command reads the arguments of a command that is not a symbol.
func (p *parser) command(command string) group {
	switch command {
	case `\bmod`:
		return group{space{5, 5}, name{word: "mod"}, space{5, 5}}
	case `\mod`:
		return group{space{12, 18}, name{word: "mod"}, space{6, 6}, p.argument(command)}
	case `\pmod`:
		return group{space{8, 18}, symbols()["("][0], name{word: "mod"}, space{6, 6}, p.argument(command), symbols()[")"][0]}
	}
	return group{p.construction(command)}
}

func (p *parser) construction(command string) node {
	if mark, ok := accents[command]; ok {
		return accented{base: p.argument(command), accent: mark}
	}
	if wanted, ok := alphabets[command]; ok {
		outer := p.alphabet
		p.alphabet = wanted
		defer func() { p.alphabet = outer }()
		return p.argument(command)
	}
	for suffix, kind := range map[string]class{"": ordinary, "l": opening, "r": closing, "m": relation} {
		if size, ok := strings.CutSuffix(command, suffix); ok && bracketHeights[size] > 0 {
			return enlarged{sign: sign{char: p.bracket(command), kind: kind}, height: bracketHeights[size]}
		}
	}
	switch command {
	case `\frac`, `\dfrac`, `\tfrac`:
		return sized(command, fraction{over: p.argument(command), under: p.argument(command), bar: true})
	case `\binom`, `\dbinom`, `\tbinom`:
		return sized(command, binomial(p.argument(command), p.argument(command)))
	case `\sqrt`:
		return p.radical()
	case `\overline`, `\underline`:
		return ruled{base: p.argument(command), below: command == `\underline`}
	case `\overset`, `\stackrel`, `\underset`:
		return p.stack(command)
	case `\left`:
		return p.fenced()
	case `\begin`:
		return p.environment()
	case `\text`, `\textrm`:
		return p.text(command)
	case `\operatorname`:
		limits := p.accept("*")
		return name{word: p.word(command), kind: operator, limits: limits}
	case `\not`:
		return p.negated()
	case `\dots`:
		return p.dots()
	}
	p.fail("%s is not in the subset of TeX that puzzlepress sets", command)
	return group{}
}

// binomial is in a group, so that it is spaced as a letter is.
func binomial(over, under node) node {
	return group{fenced{open: '(', close: ')', body: group{fraction{over: over, under: under}}}}
}

// sized gives \dfrac and \dbinom the size of a display, and \tfrac and \tbinom that of text.
func sized(command string, n node) node {
	if command[1] != 'd' && command[1] != 't' {
		return n
	}
	return restyled{body: group{n}, display: command[1] == 'd'}
}

func (p *parser) radical() radical {
	var r radical
	if p.accept("[") {
		r.index = p.row("]")
		p.expect("]")
	}
	r.of = p.argument(`\sqrt`)
	return r
}

// stack reads something small, and then what it goes over or under.
func (p *parser) stack(command string) scripted {
	small, base := p.argument(command), alone(p.argument(command))
	if base.class() == blank {
		base = group{base}
	}
	if command == `\underset` {
		return scripted{base: base, sub: small, placing: stacked}
	}
	return scripted{base: base, sup: small, placing: stacked}
}

// alone returns the one node that a group holds, or else the group.
func alone(n node) node {
	if g, ok := n.(group); ok && len(g) == 1 {
		return alone(g[0])
	}
	return n
}

// bracket reads the bracket that follows a command. A full stop is none, and gives 0.
func (p *parser) bracket(command string) rune {
	token := p.next()
	switch token {
	case ".":
		return 0
	case "<":
		return '⟨'
	case ">":
		return '⟩'
	}
	if known := symbols()[token]; known != nil {
		if s, ok := known[0].(sign); ok && strings.ContainsRune(brackets, s.char) {
			return s.char
		}
	}
	p.fail(`%s needs a bracket after it, such as ( or \{ or \lfloor, or a full stop for none`, command)
	return 0
}

func (p *parser) fenced() fenced {
	f := fenced{open: p.bracket(`\left`), body: p.row("")}
	for p.accept(`\middle`) {
		f.body = append(f.body, middle(p.bracket(`\middle`)))
		f.body = append(f.body, p.row("")...)
	}
	p.expect(`\right`)
	f.close = p.bracket(`\right`)
	return f
}

// word reads a plain word in braces, such as the name of an environment.
func (p *parser) word(command string) string {
	p.expect("{")
	var word strings.Builder
	for token := p.next(); token != "}"; token = p.next() {
		if token == "" || strings.ContainsFunc(token, func(r rune) bool { return !isLatin(r) && !isDigit(token[0]) && r != '*' && r != '-' }) {
			p.fail("%s takes plain letters in braces", command)
			break
		}
		word.WriteString(token)
	}
	return word.String()
}

func (p *parser) environment() node {
	named := p.word(`\begin`)
	env, ok := environments[named]
	if !ok {
		p.fail(`\begin{%s} is not in the subset of TeX that puzzlepress sets, which has aligned, gathered, cases and the matrices`, named)
	}
	t := table{kind: env.kind}
	for more := true; more; more = p.endOfRow() {
		cells := p.cells(env.kind)
		// The last row may end with \\ too.
		if len(cells) > 1 || len(cells[0]) > 0 || p.peek() != `\end` {
			t.rows = append(t.rows, cells)
		}
	}
	p.expect(`\end`)
	if ended := p.word(`\end`); ended != named {
		p.fail(`\begin{%s} is closed by \end{%s}`, named, ended)
	}
	if env.open == 0 {
		return t
	}
	return fenced{open: env.open, close: env.close, body: group{t}}
}

func (p *parser) cells(kind tableKind) []group {
	cells := []group{p.row("")}
	for p.accept("&") {
		if kind == gathered || kind == cases && len(cells) == 2 {
			p.fail("this environment has no room for another &")
		}
		cell := p.row("")
		if kind == aligned && len(cells)%2 == 1 { // so that a sign which starts the cell is spaced as if the cell before ran on
			cell = append(group{group{}}, cell...)
		}
		cells = append(cells, cell)
	}
	return cells
}

func (p *parser) endOfRow() bool {
	if !p.accept(`\\`) {
		return false
	}
	if strings.HasPrefix(p.tex[p.at:], "[") {
		p.fail(`\\[…] is not in the subset of TeX that puzzlepress sets; if the row starts with a bracket, put a space before it`)
	}
	return true
}

// text reads words in braces, which may hold maths between dollars.
func (p *parser) text(command string) group {
	if !p.accept("{") {
		p.fail("%s needs something after it, in braces", command)
	}
	var nodes group
	var words strings.Builder
	flush := func() {
		if words.Len() > 0 {
			nodes = append(nodes, text(norm.NFC.String(words.String())))
		}
		words.Reset()
	}
	for open := 1; open > 0 && p.err == nil; {
		switch token := p.rawToken(); {
		case token == "":
			p.fail("a } is missing")
		case token == "{":
			open++
		case token == "}":
			open--
		case token == "$":
			flush()
			nodes = append(nodes, p.row("$"))
			p.expect("$")
		case token == "~" || token == `\ ` || strings.TrimSpace(token) == "":
			if !strings.HasSuffix(words.String(), " ") {
				words.WriteByte(' ')
			}
		case len(token) == 2 && token[0] == '\\' && strings.ContainsAny(token[1:], "{}$%&#_"):
			words.WriteByte(token[1])
		case spaces[token] != 0:
			flush()
			nodes = append(nodes, space{spaces[token], spaces[token]})
		case token[0] == '\\':
			p.fail(`%s is not in the subset of TeX that puzzlepress sets inside \text`, token)
		case strings.ContainsFunc(token, unicode.IsControl):
			p.fail("the character %q cannot be set", token)
		default:
			words.WriteString(token)
		}
	}
	flush()
	return nodes
}

// negated reads a relation that Unicode has a struck form of.
func (p *parser) negated() node {
	token := p.next()
	if known := symbols()[token]; known != nil {
		s, _ := known[0].(sign)
		if struck := []rune(norm.NFC.String(string(s.char) + "\u0338")); s.kind == relation && len(struck) == 1 {
			return sign{char: struck[0], kind: relation}
		}
	}
	p.fail(`\not%s is not in the subset of TeX that puzzlepress sets`, token)
	return group{}
}

// dots stand at the height of an operator or a relation that follows them, and otherwise on the line.
func (p *parser) dots() node {
	if next := symbols()[p.peek()]; next != nil && (next[0].class() == binary || next[0].class() == relation) {
		return symbols()[`\cdots`][0]
	}
	return symbols()[`\ldots`][0]
}
