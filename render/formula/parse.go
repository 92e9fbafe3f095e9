package formula

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
)

// An Error says what in some TeX is outside the subset, or is not TeX.
type Error struct {
	// Line is counted from 0, the formula's first.
	Line  int
	cause string
}

func (e *Error) Error() string { return e.cause }

// Parse reads TeX, without its dollars, to be set in a line of text or displayed. Its error is an *Error.
func Parse(tex string, display bool) (*Formula, error) {
	if len(tex) > limit.Formula {
		return nil, &Error{cause: fmt.Sprintf("the formula is longer than the limit of %s bytes", prose.Number(limit.Formula))}
	}
	p := &parser{tex: tex}
	root := p.row("")
	p.expect("")
	if p.err != nil {
		return nil, p.err
	}
	return &Formula{tex: strings.TrimSpace(tex), display: display, root: root}, nil
}

// A parser keeps its first error, and then reads as if the TeX had ended.
type parser struct {
	tex string
	// at is where reading goes on, and last where the token just read began.
	at, last int
	depth    int
	alphabet alphabet
	err      *Error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = &Error{Line: strings.Count(p.tex[:p.last], "\n"), cause: fmt.Sprintf(format, args...)}
	}
	p.at = len(p.tex)
}

// rawToken reads a command or one character, which may be a space. It gives "" at the end.
func (p *parser) rawToken() string {
	p.last = p.at
	char, size := utf8.DecodeRuneInString(p.tex[p.at:])
	p.at += size
	if char != '\\' {
		return p.tex[p.last:p.at]
	}
	char, size = utf8.DecodeRuneInString(p.tex[p.at:])
	p.at += size
	if unicode.IsSpace(char) {
		return `\ `
	}
	for isLatin(char) && p.at < len(p.tex) && isLatin(rune(p.tex[p.at])) {
		p.at++
	}
	return p.tex[p.last:p.at]
}

func (p *parser) next() string {
	p.at = len(p.tex) - len(strings.TrimLeftFunc(p.tex[p.at:], unicode.IsSpace))
	return p.rawToken()
}

func (p *parser) peek() string {
	ahead := *p
	return ahead.next()
}

// accept reads a token if it is the next.
func (p *parser) accept(token string) bool {
	found := p.peek() == token
	if found {
		p.next()
	}
	return found
}

// expect reads the token that ends a row, which for the whole formula is "".
func (p *parser) expect(want string) {
	switch got := p.next(); {
	case got == want:
	case got == "&" || got == `\\`:
		p.fail(`%s belongs directly inside an environment, such as \begin{aligned} … \end{aligned}`, got)
	case want == "":
		p.fail("%s closes nothing", got)
	default:
		p.fail("a %s is missing", want)
	}
}

func isLatin(char rune) bool { return 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' }
func isDigit(char byte) bool { return '0' <= char && char <= '9' }

// descend counts one more level of nesting, and returns the function that leaves it.
func (p *parser) descend() (ascend func()) {
	p.depth++
	if p.depth > limit.FormulaDepth {
		p.fail("the formula nests deeper than the limit of %d", limit.FormulaDepth)
	}
	return func() { p.depth-- }
}

// row reads up to what ends a group, a cell or a fence, or up to one more closer.
func (p *parser) row(closer string) group {
	nodes := p.atoms(closer)
	if !p.accept(`\choose`) {
		return nodes
	}
	nodes = group{binomial(nodes, p.atoms(closer))}
	if p.accept(`\choose`) {
		p.fail(`a second \choose needs braces to say what it belongs to`)
	}
	return nodes
}

func (p *parser) atoms(closer string) group {
	defer p.descend()()
	var nodes group
	for {
		switch token := p.peek(); token {
		case "", "}", "&", `\\`, `\end`, `\right`, `\middle`, `\choose`, closer:
			return nodes
		case `\displaystyle`, `\textstyle`:
			p.next()
			return append(nodes, restyled{body: p.atoms(closer), display: token == `\displaystyle`})
		}
		nodes = append(nodes, p.atom()...)
	}
}

func isPrime(token string) bool { return token == "'" || token == "’" || token == "′" }

// atom reads one thing with its scripts. A few commands stand for several nodes, and the scripts go to the last.
func (p *parser) atom() group {
	var nodes group
	switch token := p.peek(); {
	case token == "^" || token == "_" || isPrime(token):
		nodes = group{group{}}
	case isDigit(token[0]):
		nodes = group{p.number()}
	default:
		nodes = p.single()
	}
	last := len(nodes) - 1
	if nodes[last].class() != blank { // a script after a space stands on nothing, as the next atom's will
		nodes[last] = p.scripts(nodes[last])
	}
	return nodes
}

func (p *parser) number() number {
	p.next()
	start, hasPoint := p.last, false
	for ; p.at < len(p.tex); p.at++ {
		if !hasPoint && p.tex[p.at] == '.' && p.at+1 < len(p.tex) && isDigit(p.tex[p.at+1]) {
			hasPoint = true
		} else if !isDigit(p.tex[p.at]) {
			break
		}
	}
	return number{p.tex[start:p.at], p.alphabet}
}

func (p *parser) scripts(base node) node {
	s := scripted{base: base, placing: usualPlacing(base)}
	for {
		switch token := p.peek(); {
		case token == `\limits` || token == `\nolimits`:
			p.next()
			if base.class() != operator {
				p.fail(`%s must follow an operator, such as \sum`, token)
			}
			s.placing = beside
			if token == `\limits` {
				s.placing = stacked
			}
		case token == "_" && s.sub == nil:
			s.sub = p.argument(p.next())
		case token == "^" && s.sup == nil:
			s.sup = p.argument(p.next())
		case isPrime(token) && s.sup == nil:
			s.sup = p.primes()
		case token == "_" || token == "^" || isPrime(token):
			p.fail("a second %s needs braces to say what it belongs to", p.next())
		case s.sub == nil && s.sup == nil:
			return base
		default:
			return s
		}
	}
}

func usualPlacing(base node) placing {
	large, _ := base.(sign)
	word, _ := base.(name)
	if large.limits || word.limits {
		return stackedInDisplay
	}
	return beside
}

// primes reads primes, and a superscript that follows them.
func (p *parser) primes() group {
	var nodes group
	for isPrime(p.peek()) {
		p.next()
		nodes = append(nodes, sign{char: '′'})
	}
	if p.accept("^") {
		nodes = append(nodes, p.argument("^"))
	}
	return nodes
}

// argument reads a group in braces, or one token, for a command.
func (p *parser) argument(command string) node {
	switch token := p.peek(); token {
	case "{":
		return p.single()[0]
	case "", "}", "&", `\\`, `\end`, `\right`, `\middle`, "^", "_", "'":
		p.fail("%s needs something after it, in braces", command)
		return group{}
	}
	defer p.descend()()
	return p.single()
}

// single reads one character, one group in braces, or one command with its arguments. It returns at least one node.
func (p *parser) single() group {
	token := p.next()
	if token == "" {
		return group{group{}}
	}
	if known, ok := symbols()[token]; ok {
		return p.inAlphabet(known)
	}
	if mu, ok := spaces[token]; ok {
		return group{space{mu, mu}}
	}
	switch {
	case token == "{":
		inside := p.row("")
		p.expect("}")
		return group{inside}
	case isLatin(rune(token[0])):
		return group{letter{rune(token[0]), p.alphabet}}
	case isDigit(token[0]):
		return group{number{token, p.alphabet}}
	case token[0] == '\\':
		return p.command(token)
	case token == "%" || token == "#" || token == "$":
		p.fail(`a plain %s is written \%s in a formula`, token, token)
	default:
		p.fail(`the character %q is not in the subset of TeX that puzzlepress sets; words go in \text{…}`, token)
	}
	return group{group{}}
}

// inAlphabet returns a copy of a symbol. As in TeX, \mathbf changes capital Greek and no other symbol.
func (p *parser) inAlphabet(known group) group {
	if l, ok := known[0].(letter); ok && p.alphabet == bold && unicode.IsUpper(l.char) {
		return group{letter{l.char, bold}}
	}
	return append(group{}, known...)
}
