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

func TestWhereLinesBreak(t *testing.T) {
	kind := Type{Size: 10, Leading: 1.2}
	for text, want := range map[string][]string{
		"nnn nnn nnn":            {"nnn nnn", "nnn"},
		"nnn nnn\u00a0nnn":       {"nnn", "nnn\u00a0nnn"},
		"nnnnn-nnnnn":            {"nnnnn-", "nnnnn"},
		"n nnn-nnn":              {"n", "nnn-nnn"},
		"n nn/nnnn":              {"n", "nn/nnnn"},
		"n nn—nnn":               {"n nn—", "nnn"},
		"nn\u00adnnn\u00adnnnnn": {"nnnnn-", "nnnnn"},
		"n\n\n  n":               {"n", "", "  n"},
		"nnnnnnnnnn":             {"nnnnnnn", "nnn"},
	} {
		var got []string
		for _, line := range Plain(text, kind).Lines(40) {
			got = append(got, shown(line))
			if line.Width > 40 || line.String() != shown(line) {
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
	items := New(kind, Span{Text: "אב ", Type: kind}, Span{Text: "גד", Type: bold}).Lines(100)[0].Draw(100, scene.Start).Items
	if first := items[1].(scene.Text); first.Run.Text != "אב " || first.At.X+first.Width() < 99.9 {
		t.Errorf("the rightmost run is %q, at %v", first.Run.Text, first.At)
	}
}

func TestFitKeepsToItsBox(t *testing.T) {
	for _, text := range []string{"a", strings.Repeat("some words ", 80), strings.Repeat("W", 300)} {
		if g := Fit(text, Type{Size: 50, Leading: 1.2}, Room{Width: 200, Height: 100, Least: 10}); g.Width > 200.001 || g.Height > 100.001 || len(text) > 1 && g.Width < 150 {
			t.Errorf("%.10q is %g×%g", text, g.Width, g.Height)
		}
	}
}

func TestTypeKeepsItsLeastSizeWhereTextMayRunOn(t *testing.T) {
	text := Plain(strings.Repeat("some words ", 80), Type{Size: 50, Leading: 1.2})
	if size := 50 * text.Scale(Room{Width: 200, Height: 100, Least: 20, Most: 9000}); size < 20 || size > 21 {
		t.Errorf("the size is %g", size)
	}
}

func TestABoxStandsOnTheBaselineAndMakesRoomForItself(t *testing.T) {
	kind, box := Type{Size: 10, Leading: 1.4}, &Box{Group: scene.NewGroup(20, 30), Ascent: 18}
	text := New(kind, Span{Text: "nnnn (", Type: kind}, Span{Text: "a half", Box: box}, Span{Text: "), nnnn", Type: kind})
	lines := text.Lines(40)
	if len(lines) != 3 || text.String() != "nnnn (a half), nnnn" {
		t.Fatalf("%q has %d lines", text, len(lines))
	}
	items := lines[1].Draw(40, scene.Start).Items
	before, top := items[0].(scene.Text), items[1].(scene.Use).Transform.Apply(scene.Point{})
	if top != before.At.Add(before.Width(), -box.Ascent) || items[2].(scene.Text).At != before.At.Add(before.Width()+20, 0) {
		t.Errorf("the box is at %v, after text at %v", top, before.At)
	}
	if hang := (30 - lines[1].Height()) / 2; hang > kind.LineGap()/2 || lines[0].Height() != kind.Cap() {
		t.Errorf("the lines are %g and %g high", lines[0].Height(), lines[1].Height())
	}
}
