package flip

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
)

// Rules are a game apart from its size. An empty field has its default, so the
// zero value is Flip: on a grid, turn every light off, pressing only lit buttons.
type Rules struct {
	Shape Shape
	Press Press
	Goal  Goal
}

// Press says which buttons may be pressed.
type Press string

// The press rules.
const (
	PressLit   Press = "lit"
	PressUnlit Press = "unlit"
	PressAny   Press = "any"
)

// A Goal is what the lights must become: all off, all on (in state 1), or the board that its text writes out.
type Goal string

// The goals.
const (
	GoalOff Goal = "off"
	GoalOn  Goal = "on"
)

// UnmarshalText reads the name of a press rule.
func (p *Press) UnmarshalText(text []byte) error {
	return choose(p, "press rule", text, PressLit, PressUnlit, PressAny)
}

// UnmarshalText reads the name of a goal. Text that is no word is taken for a board, which its game will check.
func (g *Goal) UnmarshalText(text []byte) error {
	if strings.ContainsAny(string(text), "/\n0123456789#.*") {
		*g = Goal(text)
		return nil
	}
	err := choose(g, "goal", text, GoalOff, GoalOn)
	if err != nil {
		return fmt.Errorf("%w (or write out a board)", err)
	}
	return nil
}

func choose[T ~string](value *T, kind string, text []byte, known ...T) error {
	if name := T(strings.ToLower(string(text))); slices.Contains(known, name) {
		*value = name
		return nil
	}
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	return fmt.Errorf("unknown %s %.40q: expected %s%s", kind, text, prose.List(names, "or"), prose.Suggest(string(text), names))
}

// filled returns the rules checked, and with their defaults.
func (r Rules) filled() (Rules, error) {
	err := cmp.Or(
		r.Shape.UnmarshalText([]byte(cmp.Or(r.Shape, Grid))),
		r.Press.UnmarshalText([]byte(cmp.Or(r.Press, PressLit))),
		r.Goal.UnmarshalText([]byte(cmp.Or(r.Goal, GoalOff))),
	)
	return r, err
}
