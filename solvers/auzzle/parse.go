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
