package flip

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/solvers/flip/boardtext"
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

// items returns the items of a list, each with its own line. of says what they should be.
func (f *gameFile) items(list yamlfile.Field, of string) []yamlfile.Field {
	if list.Value.Kind != yaml.SequenceNode {
		f.err = cmp.Or(f.err, list.Errorf("%s: expected a list of %s, in square brackets", list.Key, of))
		return nil
	}
	items := make([]yamlfile.Field, len(list.Value.Content))
	for i, node := range list.Value.Content {
		items[i] = list
		items[i].Line, items[i].Value = node.Line, cmp.Or(node.Alias, node)
	}
	return items
}

// lists reads a key's lists of lights, which the file numbers from 1 to the given number.
func (f *gameFile) lists(key string, lights int) [][]int32 {
	lists := [][]int32{}
	for _, list := range f.items(f.fields[key], "lists, such as [[1,2],[2,3]]") {
		var numbers []int32
		for _, item := range f.items(list, "lights for each, as in [[1,2],[2,3]]") {
			n, err := strconv.Atoi(item.Value.Value)
			if err != nil || n < 1 || n > lights {
				f.err = cmp.Or(f.err, item.Errorf("%s: there is no light %.20q; lights are numbered from 1 to %s", key, item.Value.Value, prose.Number(lights)))
			} else if slices.Contains(numbers, int32(n-1)) {
				f.err = cmp.Or(f.err, item.Errorf("%s: item %d names light %d twice", key, len(lists)+1, n))
			}
			numbers = append(numbers, int32(n-1))
			if f.err != nil {
				return nil
			}
		}
		if key == "edges" && len(numbers) != 2 {
			f.err = cmp.Or(f.err, list.Errorf("edge %d has %s: expected the two that it joins", len(lists)+1, prose.Count(len(numbers), "light")))
		}
		lists = append(lists, numbers)
	}
	if key == "buttons" && (len(lists) == 0 || len(lists) > boardtext.MaxSide) {
		f.fail(key, "there are %s: expected from 1 to %s", prose.Count(len(lists), "button"), prose.Number(boardtext.MaxSide))
	}
	return lists
}

// readRow reads a key's lists for a game whose lights are one row, and the row's size and positions.
func (f *gameFile) readRow(key string) [][]int32 {
	lights := f.number("lights", 1, boardtext.MaxSide)
	lists := f.lists(key, cmp.Or(lights, boardtext.MaxSide))
	for _, list := range lists {
		for _, light := range list {
			lights = max(lights, int(light)+1)
		}
	}
	f.size = (Size{1, lights})
	if lights == 0 {
		f.fail(key, "%s names no light", key)
	}
	if f.has("positions") {
		f.readPositions()
	}
	return lists
}

func (f *gameFile) readButtonList() {
	f.refuse("buttons, which say all that a press does", "wrap", "toggles")
	f.layout.Kind, f.toggles = ButtonList, f.readRow("buttons")
}

func (f *gameFile) readGraph() {
	f.refuse("edges", "size", "cells", "layout", "stencil", "wrap", "buttons")
	edges := f.readRow("edges")
	self, neighbours, others := f.readToggles()
	f.layout.Kind = Graph
	if f.err != nil {
		return
	}
	n := f.size.Columns
	joined := make([]bool, n*n)
	for _, edge := range edges {
		if a, b := int(edge[0]), int(edge[1]); !joined[a*n+b] {
			joined[a*n+b], joined[b*n+a] = true, true
			f.layout.Edges = append(f.layout.Edges, [2]Cell{{1, a + 1}, {1, b + 1}})
		}
	}
	f.toggles = make([][]int32, n)
	for i, edge := range joined {
		if button, light := i/n, i%n; button == light && self || edge && neighbours || button != light && !edge && others {
			f.toggles[button] = append(f.toggles[button], int32(light))
		}
	}
}

// readToggles reads which lights of a graph a press toggles.
func (f *gameFile) readToggles() (self, neighbours, others bool) {
	if !f.has("toggles") {
		return true, true, false
	}
	words := []yamlfile.Field{f.fields["toggles"]}
	if len(words[0].Value.Content) > 0 {
		words = f.items(words[0], "words")
	}
	for _, word := range words {
		var which string
		text := strings.Replace(word.Value.Value, "neighbors", "neighbours", 1)
		f.check("toggles", choose(&which, "kind of light", []byte(text), "self", "neighbours", "others"))
		self, neighbours, others = self || which == "self", neighbours || which == "neighbours", others || which == "others"
	}
	return self, neighbours, others
}

func (f *gameFile) readPositions() {
	const farthest = 1e6
	lights := map[[2]float64]int{}
	for i, position := range f.items(f.fields["positions"], "[x, y] pairs") {
		var p [3]float64
		numbers := f.items(position, "numbers for each light, as in [[0,0],[1,0]]")
		sound := len(numbers) == 2 || len(numbers) == 3
		for j := 0; sound && j < len(numbers); j++ {
			var err error
			p[j], err = strconv.ParseFloat(numbers[j].Value.Value, 64)
			sound = err == nil && math.Abs(p[j]) <= farthest
		}
		if !sound {
			f.err = cmp.Or(f.err, position.Errorf("position %d: expected [x, y] or [x, y, nearness], with numbers up to a million", i+1))
		} else if other, taken := lights[[2]float64(p[:2])]; taken {
			f.err = cmp.Or(f.err, position.Errorf("light %d would hide light %d: they have the same x and y", i+1, other))
		}
		lights[[2]float64(p[:2])], f.layout.Positions = i+1, append(f.layout.Positions, Position{p[0], p[1], p[2]})
	}
	if len(f.layout.Positions) != f.size.Columns {
		f.fail("positions", "the list has %s for %s", prose.Count(len(f.layout.Positions), "position"), prose.Count(f.size.Columns, "light"))
	}
}
