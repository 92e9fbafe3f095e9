package theme

import (
	"reflect"
	"strings"
	"testing"

	"puzzlepress/render/scene"
)

var swatches = []Swatch{{"lit", 1, 2, 3}, {"mate2", 4, 5, 6}, {"upright", 7, 8, 9}}

func TestParse(t *testing.T) {
	got, err := Parse("t.yaml", "version: 1\ncolors:\n  lit: '#F80'\n  ink: navy\n  mate2: 001122\nbase: dark\nfont: a.ttf\n", swatches)
	want, _ := Named("dark")
	want.Ink, want.Font = scene.RGB(0x000080), "a.ttf"
	want.own = map[string]scene.Color{"lit": scene.RGB(0xff8800), "mate2": scene.RGB(0x001122)}
	if err != nil || !reflect.DeepEqual(got, want) || got.Color(swatches[0]) != scene.RGB(0xff8800) || got.Color(swatches[2]) != scene.RGB(8) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnnamedColoursSuitTheBackground(t *testing.T) {
	for text, want := range map[string]string{
		"colors: {background: '#101820'}": "dark", "colors: {background: navy, accent: gold}": "dark",
		"colors: {background: ivory}": "light", "colors: {accent: black}": "light", "base: print\ncolors: {background: gray}": "print",
	} {
		got, err := Parse("t.yaml", text, swatches)
		base, _ := Named(want)
		if err != nil || got.Ink != base.Ink || got.Panel != base.Panel || got.Color(swatches[0]) != base.Color(swatches[0]) {
			t.Errorf("%q starts from %s, %v", text, got.Base, err)
		}
	}
}

func TestQuietTextReadsOnAMiddleTone(t *testing.T) {
	for _, background := range []string{"gray", "teal", "crimson", "peru"} {
		got, err := Parse("t.yaml", "colors: {background: "+background+"}", swatches)
		if contrast := got.Muted.Contrast(got.Background); err != nil || contrast < leastContrast {
			t.Errorf("on %s its contrast is %.1f, %v", background, contrast, err)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"colors:\n  lit: #ff0000": "t.yaml:2: lit has no colour; in YAML a bare #",
		"colors:\n  lit: '#ff00'": `t.yaml:2: lit: "#ff00" is not a colour`,
		"colors:\n  uprite: red":  `t.yaml:2: unknown key "uprite"`,
		"base: sepia":             "t.yaml:1: base must be light, dark or print",
		"version: 2":              "needs a newer puzzlepress",
	} {
		if _, err := Parse("t.yaml", text, swatches); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("base: dark\ncolors: {lit: '#f80', ink: navy}\n")
	f.Fuzz(func(t *testing.T, text string) {
		if theme, err := Parse("t.yaml", text, swatches); err != nil && !strings.HasPrefix(err.Error(), "t.yaml:") {
			t.Errorf("no place in %q", err)
		} else if err == nil && !theme.Background.Visible {
			t.Error("no background")
		}
	})
}

func TestTextIsReadable(t *testing.T) {
	for _, name := range Names() {
		theme, _ := Named(name)
		for _, text := range []scene.Color{theme.Ink, theme.Muted, theme.Accent} {
			if min(text.Contrast(theme.Background), text.Contrast(theme.Panel)) < 4.5 {
				t.Errorf("%s: %v is too faint", name, text)
			}
		}
	}
}
