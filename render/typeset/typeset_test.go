package typeset

import (
	"slices"
	"strings"
	"testing"

	"puzzlepress/render/scene"
)

func shown(line Line) (text string) {
	for _, item := range line.Draw(0, scene.Start).Items {
		text += item.(scene.Text).Run.Text
	}
	return text
}

func TestLinesBreakWhereUnicodeAllows(t *testing.T) {
	kind := Type{Size: 10, Leading: 1.2}
	for text, want := range map[string][]string{
		"nnn nnn nnn":            {"nnn nnn", "nnn"},
		"nnn nnn\u00a0nnn":       {"nnn", "nnn\u00a0nnn"},
		"nnnnn-nnnnn":            {"nnnnn-", "nnnnn"},
		"nn\u00adnnn\u00adnnnnn": {"nnnnn-", "nnnnn"},
		"n\n\n  n":               {"n", "", "  n"},
		"nnnnnnnnnn":             {"nnnnnnn", "nnn"},
	} {
		var got []string
		for _, line := range Plain(text, kind).Lines(40) {
			if got = append(got, shown(line)); line.Width > 40 {
				t.Errorf("%q has a line %g wide", text, line.Width)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestRightToLeftSpansStartAtTheRight(t *testing.T) {
	kind, bold := Type{Size: 10}, Type{Size: 10, Bold: true}
	items := New(kind, Span{"אב ", kind}, Span{"גד", bold}).Lines(100)[0].Draw(100, scene.Start).Items
	if first := items[1].(scene.Text); first.Run.Text != "אב " || first.At.X+first.Width() < 99.9 {
		t.Errorf("the rightmost run is %q, at %v", first.Run.Text, first.At)
	}
}

func TestFitKeepsToItsBox(t *testing.T) {
	for _, text := range []string{"a", strings.Repeat("some words ", 80), strings.Repeat("W", 300)} {
		if g := Fit(text, Type{Size: 50, Leading: 1.2}, 200, 100, 10); g.Width > 200.001 || g.Height > 100.001 || len(text) > 1 && g.Width < 150 {
			t.Errorf("%.10q is %g×%g", text, g.Width, g.Height)
		}
	}
}
