package flip

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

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
