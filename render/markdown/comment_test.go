package markdown

import (
	"strings"
	"testing"
)

func TestRecipe(t *testing.T) {
	const dark = "glasses pyramid 10 --theme dark"
	for text, want := range map[string]string{
		"<!-- puzzlepress: glasses pyramid 10 --theme dark -->\n":        dark,
		"<!--puzzlepress:glasses pyramid 10 --theme dark-->":             dark,
		"<!--- Puzzlepress : glasses pyramid 10 --theme dark --->":       dark,
		"\n  puzzlepress:\n    glasses pyramid 10\r\n    --theme dark\n": dark,
		` puzzlepress: flip board 1 --title "a:  b" `:                    `flip board 1 --title "a:  b"`,
		"<!-- puzzlepress: flip board - -->":                             "flip board -",
		"<!-- puzzlepress: -->":                                          "",
	} {
		if got, ok := recipeOf(text); !ok || got != want {
			t.Errorf("recipeOf(%q) = %q, %v; want %q", text, got, ok, want)
		}
	}
}

func TestOtherComments(t *testing.T) {
	for text, want := range map[string]string{
		"<!--more-->":                         "",
		"<!-- TODO: ask puzzlepress: why -->": "",
		"<!-- puzzlepress -->":                "",
		"<!-- wordpress: 12 -->":              "",
		"<!-- puzzlepress flip board 1 -->":   "colon",
		"<!-- puzlepress: flip board 1 -->":   `did you mean "puzzlepress"`,
	} {
		if _, ok := recipeOf(text); ok {
			t.Errorf("%q is taken for a figure comment", text)
		}
		if got := nearMiss(text); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("nearMiss(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestDashed(t *testing.T) {
	for text, want := range map[string]bool{
		"<!— puzzlepress: x —>":       true,
		"<!–Puzzlepress: x –>":        true,
		"<!-- puzzlepress: x –y z-->": false,
		"<!— a note —>":               false,
		"<!":                          false,
	} {
		if got := dashed(text); got != want {
			t.Errorf("dashed(%q) = %v, want %v", text, got, want)
		}
	}
}

func TestPath(t *testing.T) {
	for address, want := range map[string]string{
		"<a b.png>":            "a b.png",
		"a%20b.png?v=2":        "a b.png",
		"a+b.svg#top":          "a+b.svg",
		"100%.png":             "100%.png",
		"a%3Fb.png":            "a?b.png",
		"../L%C3%B6sung.png":   "../Lösung.png",
		"/images/12:30.png":    "/images/12:30.png",
		`a\(1\)&amp;&#98;.pdf`: "a(1)&b.pdf",
	} {
		if got, err := pathOf(Unescape([]byte(address))); err != nil || got != want {
			t.Errorf("pathOf(%q) = %q, %v; want %q", address, got, err, want)
		}
	}
	for _, address := range []string{"https://example.com/a.png", "//example.com/a.png", "data:image/png;base64,AA", "<FILE:///a.png>"} {
		if _, err := pathOf(address); err == nil || !strings.Contains(err.Error(), "remote") {
			t.Errorf("pathOf(%q): %v, want it refused as remote", address, err)
		}
	}
	for address, want := range map[string]string{"": "no path", "?v=2": "no path", "C:/a.png": "drive", `f\a.png`: "backslash", "a%00.png": "control"} {
		if _, err := pathOf(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("pathOf(%q): %v, want %q", address, err, want)
		}
	}
}

func FuzzComment(f *testing.F) {
	for _, seed := range []string{"<!-- puzzlepress: a\n --b -->", "<!— puzzlepress", "puzlepress: x", "<a%20b.png?v>", "c:\\x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if recipe, ok := recipeOf(text); ok && (strings.Contains(recipe, "\n") || nearMiss(text) != "") {
			t.Errorf("recipe %q, near miss %q", recipe, nearMiss(text))
		}
		if name, err := pathOf(text); err == nil && (name == "" || strings.ContainsAny(name, "\\\x00")) {
			t.Errorf("Path accepts %q", name)
		}
	})
}

func FuzzCandidates(f *testing.F) {
	f.Add("a.png, b,c.png 2x ,data:image/png;base64,AA 3x")
	f.Fuzz(func(t *testing.T, srcset string) {
		for _, c := range Candidates(srcset) {
			if c.Address == "" || !strings.Contains(srcset, c.Address) || strings.Contains(c.Address, " ") {
				t.Errorf("%q gives the address %q", srcset, c.Address)
			}
		}
	})
}
