package markdown

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// describe lists what a post declares, in the form that testdata/posts.txtar expects.
func describe(text string, syntax Syntax) string {
	var b strings.Builder
	_, body, line := SplitFrontMatter(text)
	figures, mistakes := ReadFigures(body, syntax, line)
	for _, figure := range figures {
		fmt.Fprintf(&b, "%d: %s =>", figure.Line, figure.Recipe)
		for _, image := range figure.Images {
			name, err := FileOf(image.Address)
			if err != nil {
				name = "refused"
			}
			fmt.Fprintf(&b, " [%d %s", image.Line, name)
			if image.Dark {
				b.WriteString(" dark")
			}
			if image.Density != 0 {
				fmt.Fprintf(&b, " %gx", image.Density)
			}
			if image.Width != 0 {
				fmt.Fprintf(&b, " %dw", image.Width)
			}
			if image.Column != 0 {
				fmt.Fprintf(&b, " column %d", image.Column)
			}
			b.WriteString("]")
		}
		b.WriteString("\n")
	}
	for _, mistake := range mistakes {
		fmt.Fprintf(&b, "%d! %.40s\n", mistake.Line, mistake.Message)
	}
	return strings.ReplaceAll(b.String(), " \n", "\n")
}

// posts returns the cases: each post is followed by what it declares.
func posts(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/posts.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestPosts(t *testing.T) {
	files := posts(t)
	for i := 0; i < len(files); i += 2 {
		syntax, ok := SyntaxOf(files[i].Name)
		if got, want := describe(string(files[i].Data), syntax), string(files[i+1].Data); !ok || got != want {
			t.Errorf("%s declares\n%swant\n%s", files[i].Name, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	const figure = "<!-- puzzlepress: a -->\n![](a.png)\n"
	for _, c := range []struct{ text, want string }{
		{figure + strings.Repeat("> - ", 50), "1: a => [2 a.png]\n"},
		{figure + strings.Repeat("> - ", 51), "3! quotes and lists nest deeper than the li\n"},
		{figure + strings.Repeat("[a](", 1001), "3! this line has more links than the limit\n"},
		{"<!--more-->\n" + strings.Repeat("[a](b)", 1001), ""},
	} {
		if got := describe(c.text, Markdown); got != c.want {
			t.Errorf("%.50q… declares %q, want %q", c.text, got, c.want)
		}
	}
}

func fuzz(f *testing.F, syntax Syntax) {
	for _, file := range posts(f) {
		if _, ok := SyntaxOf(file.Name); ok {
			f.Add(string(file.Data))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.Count(text, "\n") + 1
		_, body, line := SplitFrontMatter(text)
		figures, mistakes := ReadFigures(body, syntax, line)
		for _, figure := range figures {
			if figure.Line < 1 || figure.Line > lines || strings.Contains(figure.Recipe, "\n") {
				t.Errorf("%+v in a post of %d lines", figure, lines)
			}
			for _, image := range figure.Images {
				if name, err := FileOf(image.Address); image.Line < 1 || image.Line > lines || err == nil && name == "" {
					t.Errorf("%+v in a post of %d lines", image, lines)
				}
			}
		}
		for _, mistake := range mistakes {
			if mistake.Line < 1 || mistake.Line > lines {
				t.Errorf("%+v in a post of %d lines", mistake, lines)
			}
		}
		if _, err := CheckLimits(text); err == nil && syntax != HTML && !strings.Contains(text, "~~~") {
			if got := describe("~~~\n"+text+"\n~~~\n", syntax); got != "" {
				t.Errorf("inside a fence it declares %s", got)
			}
		}
	})
}

func FuzzMarkdown(f *testing.F) { fuzz(f, Markdown) }
func FuzzMDX(f *testing.F)      { fuzz(f, MDX) }
func FuzzHTML(f *testing.F)     { fuzz(f, HTML) }
