package markdown

import (
	"fmt"
	"strings"
	"testing"
)

func TestCostlyParagraphsAreRefusedAndLongFilesAreNot(t *testing.T) {
	table := func(quote string, columns, rows int) string {
		return quote + strings.Repeat("|a", columns) + "\n" + quote + strings.Repeat("|:-", columns) + "\n" + strings.Repeat(quote+"a\n", rows-2) + "\n"
	}
	marks := strings.Repeat("*a_\n", 10_001)
	for name, c := range map[string]struct{ text, want string }{
		"marks at the limit":     {marks[4:], "0 <nil>"},
		"marks past it":          {"# T\n\n" + marks, "3 this paragraph"},
		"marks in a list item":   {"- a\n- " + marks, "2 this paragraph"},
		"marks in a heading":     {"# " + strings.Repeat("~a* ", 10_001), "1 this paragraph"},
		"marks in a footnote":    {"[^1]: a\n\n    " + marks, "3 this paragraph"},
		"marks in code":          {"```\n" + marks + "```\n", "0 <nil>"},
		"marks in HTML":          {"<pre>\n" + marks + "</pre>\n", "0 <nil>"},
		"marks in many items":    {strings.Repeat("* **a_b**\n", 20_000), "0 <nil>"},
		"cells at the limit":     {table("", 500, 500), "0 <nil>"},
		"cells past it":          {table("", 500, 501), "1 the tables"},
		"cells in a quote":       {table("> ", 500, 501), "1 the tables"},
		"cells in two tables":    {table("", 500, 300) + table("", 500, 300), "302 the tables"},
		"a table in a long text": {table("", 500, 3) + strings.Repeat("a\n", 1000), "0 <nil>"},
	} {
		if got := fmt.Sprintln(CheckLimits(c.text)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
