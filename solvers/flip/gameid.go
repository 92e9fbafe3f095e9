package flip

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"puzzlepress/solvers/flip/linear"
)

var idPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(\d+(?:[xX×]\d+)?)[cr]?([:#])(\S+(?:,\s*\S+)?)\s*$`)
})

// parseID returns the game and board of an ID that was given where a board of g was expected.
func (g *Game) parseID(sizeText, description string) (*Game, Board, error) {
	size, err := ParseSize(sizeText)
	if err != nil {
		return nil, Board{}, err
	}
	size.Rows, size.Columns = size.Columns, size.Rows // an ID gives the width first
	n := size.Lights()
	if n > maxListedLights {
		return nil, Board{}, fmt.Errorf("%d lights are more than the limit of %d", n, maxListedLights)
	}
	matrixText, gridText, ok := strings.Cut(description, ",")
	if !ok {
		return nil, Board{}, errors.New("no comma: expected WxH:MATRIX,GRID")
	}
	matrix, err := parseHex("matrix", matrixText, n*n)
	if err != nil {
		return nil, Board{}, err
	}
	lit, err := parseHex("grid", strings.TrimSpace(gridText), n)
	if err != nil {
		return nil, Board{}, err
	}
	d := &design{layout: Layout{Kind: SquareCells}, size: size, toggles: make([][]int32, n), namedAs: Custom}
	for i := range matrix.Ones() {
		d.toggles[i/n] = append(d.toggles[i/n], int32(i%n))
	}
	v, board := Variation{Size: size, Press: PressAny, Goal: g.rules.Goal, States: g.states}, Board{size: size, lit: lit}
	game, err := d.game(v, nil)
	if err != nil {
		return nil, Board{}, err
	}
	if g.design.namedAs == "" {
		v.Press = g.rules.Press
	}
	same, err := g.With(v)
	switch {
	case err == nil && same.wiring.Equal(game.wiring):
		return same, board, nil
	case g.design.namedAs == Grid:
		return game, board, nil
	case g.design.namedAs == "":
		return nil, Board{}, fmt.Errorf("its matrix says what a press toggles, and is not that of %s", cmp.Or(g.design.name, "the game"))
	}
	return nil, Board{}, fmt.Errorf("its matrix says what a press toggles, and is not that of the shape %s", g.design.namedAs)
}

// ID writes a board as a Tatham game ID. It returns "" unless the game is a rectangle of buttons with two states.
func (g *Game) ID(b Board) string {
	if !g.ButtonsAreLights() || g.states != 2 || len(g.Lights()) != g.size.Lights() {
		return ""
	}
	n := g.size.Lights()
	matrix := linear.NewBits(n * n)
	for _, button := range g.Buttons() {
		for _, light := range g.Toggles(button) {
			matrix.Flip(int(g.size.index(button))*n + int(g.size.index(light)))
		}
	}
	return fmt.Sprintf("%dx%d:%s,%s", g.size.Columns, g.size.Rows, writeHex(matrix, n*n), writeHex(b.lit, n))
}

func writeHex(v linear.Bits, n int) string {
	digits := make([]byte, (n+3)/4)
	for i := range v.Ones() {
		digits[i/4] |= 8 >> (i % 4)
	}
	for i, value := range digits {
		digits[i] = "0123456789abcdef"[value]
	}
	return string(digits)
}

// parseHex reads n bits, most significant first, padded at the end.
func parseHex(name, text string, n int) (linear.Bits, error) {
	v := linear.NewBits(n)
	for i, digit := range text {
		value := strings.IndexRune("0123456789abcdef0123456789ABCDEF", digit)
		if value < 0 {
			return nil, fmt.Errorf("the %s has %q at place %d: expected a hex digit", name, digit, i+1)
		}
		for bit := range min(4, n-4*i) {
			if value&(8>>bit) != 0 {
				v.Flip(4*i + bit)
			}
		}
	}
	if digits := (n + 3) / 4; len(text) != digits {
		return nil, fmt.Errorf("the %s has %d hex digits: expected %d for this size", name, len(text), digits)
	}
	return v, nil
}
