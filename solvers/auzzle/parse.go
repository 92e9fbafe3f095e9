package auzzle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlepress/internal/prose"
)

// Read returns the state that text stands for, and the puzzle made of its
// pieces, which may be a misassembled one. The text is a state such as
// 0123/4567, or "solved", or "random" for a scramble that depends only on seed.
// Bits is 3 or 4. With 0 it is 3, unless the state holds just the four-magnet pieces.
func Read(text string, bits int, seed uint64) (*Puzzle, State, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	if word == "random" || word == "solved" {
		puzzle, err := New(bits)
		switch {
		case err != nil:
			return nil, State{}, err
		case word == "random":
			return puzzle, puzzle.scramble(seed), nil
		}
		state, _ := puzzle.Solved()
		return puzzle, state, nil
	}
	state, err := parseState(text)
	if err != nil {
		return nil, State{}, fmt.Errorf("state: %w%s", err, stateHint(word))
	}
	puzzle, err := assemble(state, bits)
	if err != nil {
		return nil, State{}, fmt.Errorf("state: %w", err)
	}
	return puzzle, state, nil
}

func stateHint(word string) string {
	for bits := 3; bits <= 4; bits++ {
		if _, err := ParseView(word, bits); err == nil {
			return `; this looks like a view, which "coach auzzle" can solve from`
		}
	}
	return prose.Suggest(word, []string{"random", "solved"})
}

// ParsePiece reads a piece: a hex digit, a decimal number up to 15, or its three or four poles, such as 011.
// It also returns the piece's number of magnets, or 0 if that could be either.
func ParsePiece(text string) (piece Piece, magnets int, err error) {
	word, base := strings.TrimSpace(text), 2
	switch len(word) {
	case 1:
		base = 16
	case 2:
		base = 10
	case 3, 4:
		magnets = len(word)
	default:
		word = ""
	}
	code, err := strconv.ParseUint(word, base, 4)
	if err != nil || base == 10 && code < 10 {
		return 0, 0, fmt.Errorf("piece is %.20q; expected a hex digit, a number up to 15, or its poles, such as 011", text)
	}
	if code > 7 {
		magnets = 4
	}
	return Piece(code), magnets, nil
}

// decimalState reads two layers of four numbers, such as 1,2,8,4/7,11,13,14. Read as hex, they would be too many pieces.
func decimalState(text string) (state State, ok bool) {
	layers := strings.Split(text, "/")
	if len(layers) != 2 || len(text) > maxText {
		return state, false
	}
	for i, layer := range layers {
		numbers := strings.Split(layer, ",")
		if len(numbers) == 1 {
			numbers = strings.Fields(layer)
		}
		if len(numbers) != 4 {
			return state, false
		}
		for j, number := range numbers {
			number = strings.TrimSpace(number)
			code, err := strconv.ParseUint(number, 10, 4)
			if err != nil || len(number) > 1 && number[0] == '0' {
				return state, false
			}
			state[4*i+j] = Piece(code)
		}
	}
	// Only three-magnet poles, such as 10 for 010, could be mistaken for these numbers, and they have no digit over 1.
	return state, strings.ContainsAny(text, "23456789")
}

func parseState(text string) (State, error) {
	if state, ok := decimalState(text); ok {
		return state, nil
	}
	layers, err := hexGroups(text)
	switch {
	case err != nil:
		return State{}, err
	case len(layers) == 1 && len(layers[0]) == 8:
		return State(layers[0]), checkGrouping(text)
	case len(layers) == 1:
		return State{}, fmt.Errorf("found %s; expected two layers of 4, as in 0123/4567", prose.Count(len(layers[0]), "piece"))
	case len(layers) > 2:
		return State{}, fmt.Errorf("found %d layers; expected 2, as in 0123/4567", len(layers))
	}
	for i, name := range []string{"top", "bottom"} {
		if len(layers[i]) != 4 {
			return State{}, fmt.Errorf("the %s layer has %s; expected 4, as in 0123/4567", name, prose.Count(len(layers[i]), "piece"))
		}
	}
	return State(append(layers[0], layers[1]...)), checkGrouping(text)
}

// checkGrouping refuses eight pieces whose lines, gaps or empty cells suggest another
// reading, such as "04 15 26 37", which may be four columns.
func checkGrouping(text string) error {
	if regexp.MustCompile(`[[:xdigit:]] *[,;] *[,;][ ,;]*[[:xdigit:]]`).MatchString(text) {
		return errors.New("a cell is empty, so a piece may be missing; expected two layers of 4, as in 0123/4567")
	}
	endsLine := func(r rune) bool { return r == '\n' || r == '\r' }
	for _, parts := range []func(rune) bool{endsLine, isSeparator} {
		for layer := range strings.SplitSeq(text, "/") {
			var sizes []int
			for group := range strings.FieldsFuncSeq(layer, parts) {
				if pieces, _ := hexGroups(group); len(pieces[0]) > 0 { // the whole text has been read once
					sizes = append(sizes, len(pieces[0]))
				}
			}
			if slices.Min(sizes) != slices.Max(sizes) {
				return errors.New("the pieces are in uneven groups, so one may be a number such as 10, or in the wrong layer; write one hex digit a piece, as in 0123/4567")
			}
			if len(sizes) == 4 && sizes[0] == 2 {
				return errors.New("four pairs could be the columns, or halves of the layers; write the top layer, a slash and the bottom layer, as in 0123/4567")
			}
		}
	}
	return nil
}

func parsePieces(text string) (State, error) {
	groups, err := hexGroups(text)
	if err != nil {
		return State{}, err
	}
	pieces := slices.Concat(groups...)
	if len(pieces) != 8 {
		return State{}, fmt.Errorf("found %s; expected 8 hex digits, as in 00771346", prose.Count(len(pieces), "piece"))
	}
	return State(pieces), nil
}

// hexGroups reads hex digits, in groups that slashes divide.
func hexGroups(text string) ([][]Piece, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("longer than the limit of %d bytes", maxText)
	}
	groups := [][]Piece{nil}
	for i, r := range []rune(text) {
		digit := strings.IndexRune("0123456789ABCDEF", unicode.ToUpper(r))
		switch {
		case digit >= 0:
			groups[len(groups)-1] = append(groups[len(groups)-1], Piece(digit))
		case r == '/':
			groups = append(groups, nil)
		case !isSeparator(r):
			return nil, fmt.Errorf("character %d is %q; expected a hex digit", i+1, r)
		}
	}
	return groups, nil
}

// ParseView reads a view of a puzzle with so many magnets a piece, such as
// 001,100,001,100. The letters i and o may stand for 1 (in) and 0 (out). Columns
// are divided by commas, spaces or slashes, or not at all.
func ParseView(text string, bits int) (View, error) {
	if err := checkBits(bits); err != nil {
		return View{}, err
	}
	columns, err := viewColumns(text)
	if err != nil {
		return View{}, fmt.Errorf("view: %w", err)
	}
	if len(columns) == 1 && len(columns[0]) == 4*bits {
		all := columns[0]
		columns = [][]uint8{all[:bits], all[bits : 2*bits], all[2*bits : 3*bits], all[3*bits:]}
	}
	if len(columns) != 4 {
		return View{}, fmt.Errorf("view: found %s; expected 4 of %d magnets each, as in %s",
			prose.Count(len(columns), "column"), bits, View{bits, [4]uint8{1, 4, 7, 2}})
	}
	view := View{Bits: bits}
	for c, column := range columns {
		if len(column) != bits {
			return View{}, fmt.Errorf("view: the %s column has %s; expected %d", Slot(c).Column(), prose.Count(len(column), "magnet"), bits)
		}
		for _, in := range column {
			view.Columns[c] = view.Columns[c]<<1 | in
		}
	}
	return view, nil
}

func viewColumns(text string) ([][]uint8, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("longer than the limit of %d bytes", maxText)
	}
	var columns [][]uint8
	divided := true
	for i, r := range []rune(text) {
		if isSeparator(r) || strings.ContainsRune("/|.-", r) {
			divided = true
			continue
		}
		if !strings.ContainsRune("0oO1iI", r) {
			return nil, fmt.Errorf("character %d is %q; expected 1 for pulled in or 0 for pushed out", i+1, r)
		}
		if divided {
			columns, divided = append(columns, nil), false
		}
		var in uint8
		if strings.ContainsRune("1iI", r) {
			in = 1
		}
		columns[len(columns)-1] = append(columns[len(columns)-1], in)
	}
	return columns, nil
}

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
