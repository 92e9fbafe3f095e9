package yamlfile

import (
	"strings"
	"testing"
)

func fields(text string) ([]Field, error) {
	top, err := Parse("f.yaml", text)
	if err != nil {
		return nil, err
	}
	return top.Fields("title", "theme")
}

func TestValuesStayAsWritten(t *testing.T) {
	got, err := fields("---\n# note\ntitle: 007\n")
	if err != nil || len(got) != 1 {
		t.Fatal(got, err)
	}
	if text, _ := got[0].Text(); text != "007" || got[0].Line != 3 {
		t.Errorf("got %q on line %d", text, got[0].Line)
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"title: a\nthem: b":                  `f.yaml:2: unknown key "them"; did you mean "theme"?`,
		"title: a\ntitle: b":                 `f.yaml:2: "title" is already set on line 1`,
		"title:\n\ta: b":                     "f.yaml:2: bad YAML",
		"title: a\n---\ntheme: b":            "f.yaml:2: a second YAML document",
		"title: Flip: a game":                "quote a value that holds a colon",
		"title:\u00a0a\ntheme: b":            "no-break space",
		"```yaml\ntitle: a\n```":             "remove the ``` lines",
		"a: 1\nb: 2\nc: 3\n- x\nd: 4":        "f.yaml:4: bad YAML",
		"a:\n  b: 2\n  c: 3\n d: 4\ne: 5":    "f.yaml:4: bad YAML",
		"a: 1\nb: [2,\n  3]\nc: \"x\nd: 4\n": "f.yaml:4: bad YAML",
		"a: 1\nb: 2\nc: *none\nd: 4":         "f.yaml:3: bad YAML",
		"just words":                         "f.yaml:1: expected lines",
		"title: &a [*a]":                     "nested deeper",
		"title: " + nested(100, 1):           "nested deeper",
	} {
		if _, err := fields(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func nested(depth, width int) string {
	return strings.Repeat("[", depth) + strings.Repeat("0,", width) + strings.Repeat("]", depth)
}

func TestTooManyValues(t *testing.T) {
	text := "title: &a " + nested(1, 1000) + "\ntheme: [" + strings.Repeat("*a,", 1000) + "]"
	if _, err := fields(text); err == nil || !strings.Contains(err.Error(), "more values") {
		t.Errorf("got %v", err)
	}
}

func TestWithoutComments(t *testing.T) {
	got, err := WithoutComments("g.yaml", "# a\nname: 'No. #1' # b\ncells: |\n  #.#\n  010\nrow: &private 010\nrows:\n  # c\n  - [*private, 1] # d\n# e\n")
	if want := "name: 'No. #1'\ncells: |\n    #.#\n    010\nrow: 010\nrows:\n    - [010, 1]\n"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
