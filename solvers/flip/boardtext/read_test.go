package boardtext

import (
	"slices"
	"strings"
	"testing"
)

func TestMoreStatesAreDigits(t *testing.T) {
	size, states, err := Read("Level 2\n0 1 2\n2 2 0\n", Options{States: 3})
	if err != nil || size != (Size{2, 3}) || !slices.Equal(states, []uint8{0, 1, 2, 2, 2, 0}) {
		t.Errorf("got %v, %v, %v", size, states, err)
	}
	for _, text := range []string{"012/230", "01#/220"} {
		if _, _, err := Read(text, Options{States: 3}); err == nil || !strings.Contains(err.Error(), "a digit from 0 to 2") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

// Digits, with nothing else but separators, are never dropped or reordered.
func FuzzRead(f *testing.F) {
	for _, text := range []string{"010/111\n\n010", "Day 3\n###\n#O#", ",,\n,X,\n,,", "[[0,1],\n[true]]", "|0|1|\n|-|-|", "0 1;1 0", "// a\n3x3\n1"} {
		f.Add(text, uint8(0), uint8(0), false)
		f.Add(text, uint8(3), uint8(3), true)
	}
	f.Fuzz(func(t *testing.T, text string, rows, columns uint8, hasLit bool) {
		options := Options{States: 2}
		if rows > 0 && columns > 0 {
			options.Size = Size{int(rows), int(columns)}
		}
		if hasLit {
			options.Lit = 'O'
		}
		size, states, err := Read(text, options)
		if err != nil {
			return
		}
		if len(states) == 0 || len(states) != size.Rows*size.Columns {
			t.Fatalf("%d lights in %v", len(states), size)
		}
		if options == (Options{States: 2}) && strings.Trim(text, "01 ,;\n\t|[]") == "" {
			digits := slices.DeleteFunc([]byte(text), func(c byte) bool { return c != '0' && c != '1' })
			if !slices.EqualFunc(digits, states, func(digit, state byte) bool { return digit-'0' == state }) {
				t.Errorf("got %v", states)
			}
		}
	})
}
