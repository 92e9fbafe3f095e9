package flip

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/solvers/flip/linear"
)

// gameFileVersion is the newest form of game file that ParseGame reads.
const gameFileVersion = 1

// A gameFile is a game file being read. It keeps the first error, after which its results mean nothing.
type gameFile struct {
	design
	fields map[string]yamlfile.Field
	lines  []string
	err    error
}

// ParseGame reads a game file, which docs/games.md describes. Its errors start with the file's name and a line.
func ParseGame(file, text string) (*Game, error) {
	text, err := textfile.Decode([]byte(text))
	if err != nil {
		return nil, textfile.InFile(file, err)
	}
	top, err := yamlfile.Parse(file, text)
	if err != nil {
		return nil, err
	}
	f := &gameFile{fields: map[string]yamlfile.Field{}, lines: strings.Split(text, "\n")}
	f.readKeys(top)
	f.readName()
	var sizedBy string
	switch {
	case f.has("edges"):
		sizedBy = "edges"
		f.readGraph()
	case f.has("size") || f.has("cells") || f.has("stencil") || f.has("layout"):
		sizedBy = f.readCells()
	case f.has("buttons"):
		sizedBy = "buttons"
		f.readButtonList()
	default:
		f.err = cmp.Or(f.err, top.Errorf("the file describes no lights: expected size or cells, with a stencil; or edges; or lights and buttons"))
	}
	if f.err != nil {
		return nil, f.err
	}
	game, err := f.game(Variation{States: 2, Press: PressAny, Goal: GoalOff}, nil)
	f.check(sizedBy, err)
	// One change at a time, so that each error has its line.
	for _, change := range []struct {
		key string
		Variation
	}{
		{"states", Variation{States: f.number("states", 2, maxStates)}},
		{"press", Variation{Press: Press(f.text("press"))}},
		{"goal", Variation{Goal: Goal(f.rows("goal"))}},
	} {
		if f.err == nil && f.has(change.key) {
			game, err = game.With(change.Variation)
			f.check(change.key, err)
		}
	}
	if f.err != nil {
		return nil, f.err
	}
	return game, nil
}

func (f *gameFile) readKeys(top yamlfile.Field) {
	// The version comes first, since a newer file may have keys that are unknown here.
	all, err := top.Fields()
	for _, field := range all {
		f.fields[field.Key] = field
	}
	f.err = err
	if f.number("version", 1, 1<<30) > gameFileVersion {
		f.fail("version", "version %s is newer than this puzzlepress, which reads version %d", f.text("version"), gameFileVersion)
	}
	_, err = top.Fields("version", "name", "size", "cells", "layout", "stencil", "wrap", "edges", "toggles",
		"lights", "buttons", "positions", "states", "press", "goal")
	f.err = cmp.Or(f.err, err)
	for _, field := range all {
		if field.Value.Tag == "!!null" && field.Key != "name" {
			f.fail(field.Key, "%s has no value (put quotes round one that starts with #)", field.Key)
		}
	}
}

func (f *gameFile) has(key string) bool { return f.fields[key].Value != nil }

func (f *gameFile) fail(key, format string, args ...any) {
	f.err = cmp.Or(f.err, f.fields[key].Errorf(format, args...))
}

func (f *gameFile) check(key string, err error) {
	if err != nil {
		f.fail(key, "%w", err)
	}
}

// refuse fails at any of the keys, which do not go with what the file has.
func (f *gameFile) refuse(with string, keys ...string) {
	for _, key := range keys {
		if f.has(key) {
			f.fail(key, "%s does not go with %s", key, with)
		}
	}
}

// text returns a key's single value, or "" if it is absent.
func (f *gameFile) text(key string) string {
	if !f.has(key) {
		return ""
	}
	text, err := f.fields[key].Text()
	f.err = cmp.Or(f.err, err)
	return text
}

// number returns a key's whole number, or 0 if it is absent or wrong.
func (f *gameFile) number(key string, least, most int) int {
	n, err := strconv.Atoi(f.text(key))
	if f.has(key) && (err != nil || n < least || n > most) {
		f.fail(key, "%s is %.20q: expected a whole number from %d to %s", key, f.text(key), least, prose.Number(most))
		return 0
	}
	return n
}

// choice returns one of the known words, or the first of them if the key is absent.
func (f *gameFile) choice(key string, known ...string) string {
	word := known[0]
	if f.has(key) {
		f.check(key, choose(&word, key, []byte(f.text(key)), known...))
	}
	return word
}

// rows returns the text of a board, which may be written as a list of rows, and each row as a list of lights.
func (f *gameFile) rows(key string) string {
	if !f.has(key) {
		return ""
	}
	value := f.fields[key].Value
	if len(value.Content) == 0 {
		text := strings.TrimSpace(f.text(key))
		if text == "" {
			f.fail(key, "%s is empty", key)
		}
		if value.Style&yaml.LiteralStyle != 0 && strings.Contains(text, "\n") {
			// The board's errors then count lines as the file does.
			return strings.Repeat("\n", value.Line) + f.text(key)
		}
		if value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 {
			f.refuseLostRows(key)
		}
		return f.text(key)
	}
	f.refuseLostRows(key)
	var rows []string
	for _, row := range f.items(f.fields[key], "rows") {
		lights := []yamlfile.Field{row}
		if len(row.Value.Content) > 0 {
			lights = f.items(row, "lights")
		}
		texts := make([]string, len(lights))
		for i, light := range lights {
			texts[i] = light.Value.Value
			if texts[i] == "" {
				f.err = cmp.Or(f.err, light.Errorf("%s has an empty row or cell (put quotes round one that starts with #)", key))
			}
		}
		rows = append(rows, strings.Join(texts, " "))
	}
	if slices.IndexFunc(rows, func(row string) bool { return len(row) > 1 }) < 0 {
		return strings.Join(rows, " ") // [1, 0, 1] is one row
	}
	return strings.Join(rows, "/")
}

// refuseLostRows fails at lights under a key that YAML took for a comment, as it does the row #.#
func (f *gameFile) refuseLostRows(key string) {
	field := f.fields[key]
	for i := field.Line - 1; i < len(f.lines); i++ {
		line := f.lines[i]
		if i >= field.Line && strings.TrimSpace(line) != "" && !strings.ContainsAny(line[:1], " \t-") {
			return
		}
		_, comment, _ := strings.Cut(line, " #")
		if strings.TrimSpace(comment) != "" && strings.Trim(comment, "#._-/,[] \t\r") == "" {
			field.Line = i + 1
			f.err = cmp.Or(f.err, field.Errorf("%s: %.20q could be lights, but YAML reads it as a comment; write 1 for #, or put quotes round the rows",
				key, "#"+strings.TrimSpace(comment)))
		}
	}
}

// pattern reads a key's rows of 0 and 1, of which some must be 1.
func (f *gameFile) pattern(key string) Board {
	b, err := Notation{usualMarks: true}.parseBoard(f.rows(key), 2)
	if err != nil {
		f.fail(key, "%s: %w", key, err)
	} else if b.Count() == 0 {
		f.fail(key, "%s has no 1 in it", key)
	}
	return b
}

func (f *gameFile) readName() {
	f.name = strings.Join(strings.Fields(f.text("name")), " ")
	if utf8.RuneCountInString(f.name) > maxName || strings.ContainsFunc(f.name, unicode.IsControl) {
		f.fail("name", "a name is plain text of up to %d characters", maxName)
	}
}

// readCells reads a game whose lights are cells, and returns the key that gives the size.
func (f *gameFile) readCells() (sizedBy string) {
	f.refuse("cells or a stencil: it is for a game of edges or buttons", "lights", "toggles", "positions")
	f.layout.Kind = LayoutKind(f.choice("layout", "square", "hex", "cube"))
	sizedBy = "layout"
	if f.has("size") {
		sizedBy = "size"
		f.check("size", f.size.UnmarshalText([]byte(f.text("size"))))
	}
	if f.has("cells") {
		cells := f.pattern("cells")
		if f.has("size") && cells.size != f.size {
			f.fail("cells", "cells is %v, but size says %v", cells.size, f.size)
		}
		sizedBy, f.size = "cells", cells.size
		if cells.Count() < cells.size.Lights() {
			f.holes = cells.Invert().lit
		}
	}
	if f.has("buttons") {
		f.refuse("buttons, which say all that a press does", "stencil", "wrap")
		if f.size == (Size{}) || f.layout.Kind == CubeNet {
			f.fail("buttons", "buttons go with lights, size or cells, and not on a cube")
		}
		f.toggles = f.lists("buttons", f.size.Lights()-f.holes.Weight())
		return sizedBy
	}
	f.readStencil()
	if f.layout.Kind == CubeNet {
		f.refuse("a cube", "cells", "wrap")
		face := cmp.Or(f.size, Size{3, 3})
		if face.Rows != face.Columns || 6*face.Lights() > maxListedLights {
			f.fail("size", "a cube's size is that of one face: a square, with up to %s lights on all six", prose.Number(maxListedLights))
		} else {
			f.check("stencil", f.foldCube(face.Rows))
		}
	}
	return sizedBy
}

func (f *gameFile) readStencil() {
	wrap := f.choice("wrap", "false", "true", "across", "down", "no", "yes", "off", "on")
	both := wrap == "true" || wrap == "yes" || wrap == "on"
	f.layout.WrapsAcross, f.layout.WrapsDown = both || wrap == "across", both || wrap == "down"
	if !f.has("stencil") {
		f.stencil = linear.Plus()
		if f.layout.Kind == HexCells {
			f.stencil = slices.DeleteFunc(linear.Block(), func(o linear.Offset) bool { return o.Down*o.Across < 0 })
		}
		return
	}
	stencil := f.pattern("stencil")
	size := stencil.size
	if size.Rows%2 == 0 || size.Columns%2 == 0 {
		f.fail("stencil", "the stencil is %v, so it has no middle for its button: expected odd numbers of rows and columns", size)
	}
	if max(size.Rows, size.Columns) > maxStencilSide {
		f.fail("stencil", "the stencil is %v, more than the limit of %d rows and columns", size, maxStencilSide)
		return
	}
	for _, c := range stencil.Cells() {
		f.stencil = append(f.stencil, linear.Offset{Down: c.Row - 1 - size.Rows/2, Across: c.Column - 1 - size.Columns/2})
	}
}
