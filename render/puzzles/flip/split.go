package flip

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzlepress/internal/csvfile"
	"puzzlepress/solvers/flip"
)

// An entry is the text of one board in a file of many.
type entry struct {
	Line int
	Text string
}

// A splitter parts a file into boards: a JSON list, a column of CSV, a board a line, or blocks between blank lines.
type splitter struct {
	// size is that of the game's boards, if the options settle it.
	size flip.Size
	// read returns the size of a board, or an error if the text is none.
	read func(text string) (flip.Size, error)
}

func (s splitter) split(text string) ([]entry, error) {
	if entries, err := splitTable(text); entries != nil || err != nil {
		return entries, err
	}
	blocks := blocksOf(text)
	entries, err := s.splitJSON(joinLines(1, slices.Concat(blocks...)))
	if entries != nil || err != nil {
		return entries, err
	}
	for _, block := range blocks {
		if s.isList(block) {
			entries = append(entries, s.lines(block)...)
			continue
		}
		whole := entry{block[0].Line, joinLines(block[0].Line, block)}
		if len(blocks) == 1 && len(block) > 1 {
			if err := s.checkOneBlock(whole); err != nil {
				return nil, err
			}
		}
		entries = append(entries, whole)
	}
	return entries, nil
}

// joinLines puts lines back together, each at its own number in a text that starts at the given one.
func joinLines(first int, lines []entry) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.Repeat("\n", line.Line-first) + line.Text)
		first = line.Line
	}
	return text.String()
}

// splitTable returns the column headed "board", if the text is CSV that has one, as generate --csv writes.
func splitTable(text string) (entries []entry, err error) {
	heading := regexp.MustCompile(`(?im)(^|[,;\t]) *"?boards?"? *([,;\t]|$)`)
	if !heading.MatchString(text[:min(len(text), 4096)]) {
		return nil, nil
	}
	if err := refuseTitle(text, heading); err != nil {
		return nil, err
	}
	table, err := csvfile.Parse("", text)
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	misquoted := errors.Is(err, csv.ErrQuote) || errors.Is(err, csv.ErrBareQuote)
	if misquoted && heading.MatchString(first) && strings.ContainsAny(first, ",;\t") {
		return nil, err
	}
	// Any other text that is no table may be boards under a title.
	column := slices.IndexFunc(table.Header, heading.MatchString)
	for i := 0; column >= 0 && i < len(table.Rows); i++ {
		entries = append(entries, entry{table.Rows[i].Line, table.Rows[i].Cells[column]})
	}
	return entries, nil
}

// refuseTitle refuses a table of boards whose headings are not its first line.
func refuseTitle(text string, heading *regexp.Regexp) error {
	var title entry
	for i, line := range strings.Split(text[:min(len(text), 4096)], "\n") {
		isHeadings := heading.MatchString(line) && strings.ContainsAny(strings.Trim(line, ",;\t "), ",;\t")
		switch {
		case title.Line == 0 && heading.MatchString(line):
			return nil
		case isHeadings:
			return fmt.Errorf("line %d: the title %.40q stands above the headings, which are on line %d; delete it, so that they come first", title.Line, title.Text, i+1)
		case title.Line == 0 && strings.Trim(line, ",;\t ") != "":
			title = entry{i + 1, strings.Trim(line, ",;\t \"")}
		}
	}
	return nil
}

// blocksOf returns the runs of lines between blank ones, without their comments.
func blocksOf(text string) (blocks [][]entry) {
	open := false
	for i, line := range strings.Split(text, "\n") {
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.Trim(trimmed, ",;") == "": // a spreadsheet saves an empty row so
			open = false
		case isComment(trimmed) || strings.HasPrefix(trimmed, "```"):
		case open:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], entry{i + 1, line})
		default:
			blocks, open = append(blocks, []entry{{i + 1, line}}), true
		}
	}
	return blocks
}

func isWord(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("XxOo", r) }

// isComment tells "# Level 1" from the row "#.#".
func isComment(text string) bool {
	return strings.HasPrefix(text, "// ") || (strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")) &&
		(strings.HasPrefix(text, "# ") && strings.ContainsAny(text, "0123456789") || strings.ContainsFunc(text, isWord))
}

// isList reports whether a block has a board on each line: if one line is a whole board, none is a row.
func (s splitter) isList(block []entry) bool {
	for _, line := range block {
		text := strings.TrimSpace(withoutComment(line.Text))
		size, err := s.read(text)
		switch {
		case s.size.Rows == 1, err == nil && (size.Rows > 1 || strings.Contains(text, ":")):
			return true
		case strings.HasPrefix(text, `{"`) && json.Valid([]byte(text)):
			return true
		case strings.Contains(strings.Trim(text, "/"), "/") && !strings.ContainsFunc(text, isWord):
			return true
		}
	}
	return false
}

func (s splitter) lines(block []entry) (entries []entry) {
	for _, line := range block {
		if text := boardInJSON(strings.TrimSpace(withoutComment(line.Text))); !strings.EqualFold(text, "board") {
			entries = append(entries, entry{line.Line, text})
		}
	}
	return entries
}

func withoutComment(line string) string {
	for _, mark := range []string{" # ", "\t# ", " // "} {
		if at := strings.Index(line, mark); at >= 0 && strings.ContainsFunc(line[at:], isWord) {
			line = line[:at]
		}
	}
	return line
}

// checkOneBlock refuses a lone block that could as well be a board on each line.
func (s splitter) checkOneBlock(block entry) error {
	size, err := s.read(block.Text)
	isNoRun := func(line string) bool { return strings.Trim(line, "0123456789") != "" }
	if err != nil && s.size == (flip.Size{}) && !slices.ContainsFunc(strings.Split(block.Text, "\n"), isNoRun) {
		return fmt.Errorf("line %d: as one board, %w; for a board on each line, give --size", block.Line, err)
	}
	if err != nil || s.size != (flip.Size{}) || size.Rows == size.Columns {
		return nil //nolint:nilerr // a bad board is reported in its turn
	}
	return fmt.Errorf("line %d: this could be one %v board, or %d boards of %d lights each; give --size to say which",
		block.Line, size, size.Rows, size.Columns)
}

// splitJSON returns the items of a JSON list of boards, or nil if the text is not one.
func (s splitter) splitJSON(text string) (entries []entry, err error) {
	start, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if !strings.HasPrefix(start, "[") {
		return nil, nil
	}
	if bad, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		// Only a list of boards has these. Other text with brackets is a board on each line, or in each block.
		if strings.Contains(start, `"`) && strings.ContainsAny(start, "/{") || strings.TrimSpace(start) == "[" && strings.ContainsAny(text, "/{") {
			return nil, fmt.Errorf("line %d: bad JSON: %w", 1+strings.Count(text[:max(bad.Offset-1, 0)], "\n"), bad)
		}
		return nil, nil
	}
	objects := false
	decoder, line, counted := json.NewDecoder(strings.NewReader(text)), 1, 0
	_, _ = decoder.Token() // the text is valid
	for decoder.More() {
		var item json.RawMessage
		_ = decoder.Decode(&item)
		start := int(decoder.InputOffset()) - len(item)
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		objects = objects || item[0] == '{'
		entries = append(entries, entry{line, boardInJSON(string(item))})
	}
	// A list of rows is one board. Any other list is of boards, good or bad.
	if _, err := s.read(text); err == nil && !objects && !s.anyWhole(entries) {
		return nil, nil
	}
	return entries, nil
}

func (s splitter) anyWhole(entries []entry) bool {
	for _, e := range entries {
		if size, err := s.read(e.Text); err == nil && (size.Rows > 1 || size == s.size) {
			return true
		}
	}
	return false
}

// boardInJSON returns what a JSON string holds, or an object's board, as generate --json writes it. Other text stays as it is.
func boardInJSON(text string) string {
	var object struct{ Board json.RawMessage }
	if strings.HasPrefix(text, "{") && json.Unmarshal([]byte(text), &object) == nil && object.Board != nil {
		text = string(object.Board)
	}
	var board string
	if strings.HasPrefix(text, `"`) && json.Unmarshal([]byte(text), &board) == nil {
		return board
	}
	return text
}
