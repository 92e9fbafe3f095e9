package auzzle

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	primes = "'’‘′ʹ`´"
	// repeatSigns may come between a move or a group and its count.
	repeatSigns = "xX×*^"
)

// ParseMoves reads moves as people type them: in either case, with or without
// spaces and commas, with any kind of prime, with U and D for T and B, and with
// counts and brackets, as in (R T' R T)2. R' is R, and T2 is the two moves T T.
func ParseMoves(text string) (Sequence, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("moves: longer than the limit of %d bytes", maxText)
	}
	p := moveParser{text: []rune(text)}
	moves, err := p.sequence(0)
	if err == nil && p.at < len(p.text) {
		return nil, p.fail(p.at, "%q closes no bracket", p.peek())
	}
	return moves, err
}

type moveParser struct {
	text []rune
	at   int
}

// peek returns the next character, or -1 at the end.
func (p *moveParser) peek() rune {
	if p.at == len(p.text) {
		return -1
	}
	return p.text[p.at]
}

func (p *moveParser) fail(at int, format string, args ...any) error {
	return fmt.Errorf("moves, character %d: %s", at+1, fmt.Sprintf(format, args...))
}

func (p *moveParser) tooLong(at int) error {
	return p.fail(at, "the sequence passes the limit of %d moves", maxMoves)
}

// sequence reads up to the end or a closing bracket.
func (p *moveParser) sequence(depth int) (Sequence, error) {
	moves := Sequence{}
	for {
		for isSeparator(p.peek()) {
			p.at++
		}
		if r := p.peek(); r == -1 || r == ')' {
			return moves, nil
		}
		start := p.at
		item, err := p.item(depth)
		if err == nil {
			item, err = p.suffixes(item)
		}
		if err != nil {
			return nil, err
		}
		moves = append(moves, item...)
		if len(moves) > maxMoves {
			return nil, p.tooLong(start)
		}
	}
}

// item reads a letter or a bracketed group.
func (p *moveParser) item(depth int) (Sequence, error) {
	start, r := p.at, p.peek()
	p.at++
	switch unicode.ToUpper(r) {
	case 'T', 'U':
		return Sequence{T}, nil
	case 'B', 'D':
		return Sequence{B}, nil
	case 'R':
		return Sequence{R}, nil
	case 'L':
		return Sequence{L}, nil
	case 'F':
		return nil, p.fail(start, "%q is not a move, as the shell allows no front turn; expected T, B, R or L", r)
	case '(':
		if depth == maxBrackets {
			return nil, p.fail(start, "brackets nest past the limit of %d", maxBrackets)
		}
		group, err := p.sequence(depth + 1)
		if err == nil && p.peek() != ')' {
			return nil, p.fail(start, "the bracket is never closed; expected ')'")
		}
		p.at++
		return group, err
	}
	return nil, p.fail(start, "%q is not a move; expected T, B, R or L, with any prime or count straight after it", r)
}

// suffixes applies a prime and a count, in either order.
func (p *moveParser) suffixes(item Sequence) (Sequence, error) {
	primed := p.accept(primes)
	start := p.at
	count := p.count()
	switch {
	case count == 0:
		return nil, p.fail(start, "expected a count of 1 or more")
	case count > maxMoves || count*len(item) > maxMoves:
		return nil, p.tooLong(start)
	case primed || p.accept(primes):
		item = item.Inverse()
	}
	return slices.Repeat(item, count), nil
}

func (p *moveParser) accept(set string) bool {
	if p.at == len(p.text) || !strings.ContainsRune(set, p.peek()) {
		return false
	}
	p.at++
	return true
}

// count reads a count, which is 1 where none is written.
func (p *moveParser) count() int {
	switch {
	case p.accept("²"):
		return 2
	case p.accept("³"):
		return 3
	case !p.accept(repeatSigns) && !isDigit(p.peek()):
		return 1
	}
	count := 0
	for ; isDigit(p.peek()); p.at++ {
		count = min(count*10+int(p.peek()-'0'), maxMoves+1)
	}
	return count
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '\uFEFF' }
