package render_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"puzzlepress/internal/message"
	"puzzlepress/render"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/test/golden"
)

// pictureOf returns the box of a poster's figure, which is the last thing on it.
func pictureOf(page *scene.Scene) scene.Box {
	use := page.Root.Items[len(page.Root.Items)-1].(scene.Use)
	return use.Transform.Cover(use.Group.Box())
}

func checkPoster(t *testing.T, line string) *render.Picture {
	t.Helper()
	picture := files{}.must(t, line)
	page := picture.Pages()[0]
	shown, paper := pictureOf(page), page.Trim.Grow(0.01)
	if page.Trim.Empty() {
		paper = page.Root.Box().Grow(0.01)
	}
	if paper.Union(shown) != paper || max((shown.Max.X-shown.Min.X)/page.Root.Width, (shown.Max.Y-shown.Min.Y)/page.Root.Height) < 0.5 {
		t.Errorf("%.90s: the figure is at %v on %v", line, shown, paper)
	}
	for _, label := range golden.Labels(&scene.Group{Items: page.Root.Items[:len(page.Root.Items)-1]}) {
		if label.Box.Touches(shown) || paper.Union(label.Box) != paper {
			t.Errorf("%.90s: %q is on the figure or off the paper", line, label.Text)
		}
	}
	return picture
}

func TestEveryFigureHasEveryStyle(t *testing.T) {
	papers := []string{"A4", "A0 --landscape", "B2 --bleed 3mm --crop-marks", "letter --landscape", "400x400mm"}
	n := 0
	for _, figure := range slices.DeleteFunc(render.Figures(), isSheet) {
		for _, style := range figure.Styles()[1:] {
			// The lists' lengths share no factor, so the figures go through their combinations.
			n++
			checkPoster(t, strings.Join([]string{
				figure.Example, "--style", style, "--paper", papers[n%len(papers)], "--lang", message.Names()[n%4], "--theme", theme.Names()[n/4%3],
			}, " "))
		}
	}
}

func TestStylesHoldAnyTextOrNone(t *testing.T) {
	for _, style := range render.Figures()[0].Styles()[1:] {
		for _, text := range []string{"", "g", strings.Repeat("Wide words ", 90), strings.Repeat("W", 200), strings.Repeat("a\n", 300)} {
			for _, rest := range []string{"pyramid 6 --paper A3", "pyramid 6 --paper A3 --landscape", "row 0101 --paper A3", "row 0101 --paper 900x200mm"} {
				picture := checkPoster(t, "glasses "+rest+" --hide numbers --style "+style+" --title '"+text+"' --caption '"+text+"'")
				squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
				if got := squeeze(textOf(picture)); text != "" && strings.Count(got, squeeze(text)) < 2 || text == "" && got != "" {
					t.Errorf("%s %s: %.20q became %.80q", style, rest, text, got)
				}
			}
		}
	}
}

func TestStylesSayWhatThePuzzleIs(t *testing.T) {
	if text := textOf(checkPoster(t, "auzzle moves --paper A2 --style gallery --lang de")); !strings.Contains(text, "Tonne") {
		t.Errorf("it reads %s", text)
	}
	picture := checkPoster(t, "glasses pyramid 8 --flip 5 --paper A2 --style modern")
	if numeral := find(t, picture, "4").Box; numeral.Max.Y-numeral.Min.Y < 0.15*picture.Pages()[0].Root.Width {
		t.Errorf("the 4 of 4 moves is at %v", numeral)
	}
	page := checkPoster(t, "glasses pyramid 42 --paper A1 --style edge").Pages()[0]
	if shown := pictureOf(page); shown.Min.Y > 0.01 || shown.Max.Distance(page.Trim.Max) > 0.01 {
		t.Errorf("the edge style leaves the glasses at %v on %v", shown, page.Trim)
	}
}

func TestModernReadsInOrderAndFillsItsWidth(t *testing.T) {
	picture := checkPoster(t, "auzzle solution 0173/2456 --paper A3 --style modern")
	if unit, name := find(t, picture, "moves").Box, find(t, picture, "Auzzle").Box; unit.Max.Y > name.Min.Y {
		t.Errorf("the name at %v comes before the unit at %v", name, unit)
	}
	page := picture.Pages()[0]
	if shown := pictureOf(page); shown.Max.X < 0.94*page.Root.Width {
		t.Errorf("the figure is at %v on %v", shown, page.Trim)
	}
}

func TestStylesLeaveNoRaggedRows(t *testing.T) {
	picture := checkPoster(t, "flip quiet --paper A2 --style gallery")
	if off := find(t, picture, "16 presses").Box.Center().X/picture.Pages()[0].Root.Width - 0.5; math.Abs(off) > 0.01 {
		t.Errorf("the third board is %.2f of the width off centre", off)
	}
	picture = checkPoster(t, "flip chase random --seed 6 --paper A2 --style modern")
	if heading, start := find(t, picture, "Chase").Box, find(t, picture, "Start").Box; heading.Max.X > start.Min.X {
		t.Errorf("the heading at %v has no cell before the first board, labelled at %v", heading, start)
	}
}

func TestOnlyTheTitleRunsUpASideBand(t *testing.T) {
	for _, label := range labelsOf(checkPoster(t, "glasses pyramid 42 --paper A3 --style edge --title Sideways")) {
		if size := label.Box.Size(); len(label.Text) > 5 && (size.Y > size.X) != (label.Text == "Sideways") {
			t.Errorf("%q is at %v", label.Text, label.Box)
		}
	}
}

func TestALongTitleIsRewrappedOnACard(t *testing.T) {
	var all scene.Box
	for _, label := range labelsOf(files{}.must(t, "glasses pyramid 4 --card --title '"+strings.Repeat("Some words ", 91)+"'")) {
		all = all.Union(label.Box)
		if label.Box.Max.Y-label.Box.Min.Y < 10 {
			t.Fatalf("%q is at %v", label.Text, label.Box)
		}
	}
	if all.Max.X-all.Min.X < 400 {
		t.Errorf("the title is at %v", all)
	}
}

func TestAThemeGivesABoldFace(t *testing.T) {
	f := files{"t.yaml": "font: r.ttf\nbold: b.ttf", "r.ttf": string(goregular.TTF), "b.ttf": string(gobold.TTF)}
	groups, _ := f.must(t, "glasses pyramid 2 --theme t.yaml --title Head --caption Foot").Pages()[0].Root.Uses()
	faces := map[string]string{}
	for _, g := range groups {
		for _, item := range g.Items {
			if text, ok := item.(scene.Text); ok {
				faces[text.Run.Text] = text.Run.Glyphs[0].Face.Name
			}
		}
	}
	nameOf := func(font []byte) string { return fmt.Sprintf("User%08x", crc32.ChecksumIEEE(font)) }
	if faces["Head"] != nameOf(gobold.TTF) || faces["Foot"] != nameOf(goregular.TTF) {
		t.Error("the title is not in the bold face, or the caption not in the regular")
	}
}

func TestAStyleAddsNoWordsWhenTextIsHidden(t *testing.T) {
	for _, style := range render.Figures()[0].Styles() {
		if text := textOf(checkPoster(t, "flip quiet --paper A2 --hide text --style "+style)); text != "" {
			t.Errorf("%s reads %s", style, text)
		}
	}
}

func TestModernKeepsAnAuthorsTitleApartFromTheNumeral(t *testing.T) {
	for _, size := range []string{"--paper A1", "--paper A1 --landscape", "--paper A1 --caption Short", "--canvas 1080x1080"} {
		picture := checkPoster(t, "glasses pyramid 42 --style modern --title Stay "+size)
		title := find(t, picture, "Stay").Box
		if numeral := find(t, picture, "42").Box; numeral.Min.Y < title.Max.Y {
			t.Errorf("%s: the numeral at %v is not below the title at %v", size, numeral, title)
		}
	}
}

func TestAShortCaptionTakesNoColumnInModern(t *testing.T) {
	for _, words := range []string{"--caption Short", "--caption Short --title Mine", "--caption ''"} {
		page := checkPoster(t, "glasses pyramid 42 --paper A1 --style modern "+words).Pages()[0]
		if off := pictureOf(page).Center().X/page.Root.Width - 0.5; math.Abs(off) > 0.01 {
			t.Errorf("%s: the picture is %.2f of the width off centre", words, off)
		}
	}
}
