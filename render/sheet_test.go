package render_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/message"
	"puzzlepress/render"
	"puzzlepress/render/paper"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

func isSheet(f render.Figure) bool { return slices.Contains(f.Parts(), "paragraphs") }

// small returns a figure's example, with few enough pixels for a quick test.
func small(f render.Figure) string {
	if isSheet(f) {
		return f.Example + " --width 1000"
	}
	return f.Example
}

type files map[string]string

func (f files) source() render.Source {
	return render.Source{ReadFile: func(name string) ([]byte, error) {
		if text, ok := f[name]; ok {
			return []byte(text), nil
		}
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}}
}

func (f files) draw(t *testing.T, line string, format render.Format) (*render.Picture, error) {
	t.Helper()
	recipe, err := render.Parse(line)
	if err != nil {
		return nil, err
	}
	return recipe.Draw(t.Context(), format, f.source())
}

func (f files) must(t *testing.T, line string) *render.Picture {
	t.Helper()
	picture, err := f.draw(t, line, render.PDF)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	for _, page := range picture.Pages() {
		golden.CheckLabels(t, line, page.Root)
	}
	return picture
}

func labelsOf(p *render.Picture) (all []golden.Label) {
	for _, page := range p.Pages() {
		all = append(all, golden.Labels(page.Root)...)
	}
	return all
}

func textOf(p *render.Picture) string {
	var text strings.Builder
	for _, label := range labelsOf(p) {
		text.WriteString(label.Text + " ")
	}
	return text.String()
}

func find(t *testing.T, p *render.Picture, text string) golden.Label {
	t.Helper()
	all := labelsOf(p)
	i := slices.IndexFunc(all, func(l golden.Label) bool { return strings.HasPrefix(l.Text, text) })
	if i < 0 {
		t.Fatalf("%q is not in %s", text, textOf(p))
	}
	return all[i]
}

// numbered returns Markdown of every kind of block, whose words are w1, w2 and so on.
func numbered(rounds int) (text string, count int) {
	round := "## W W\n\nW *W* **W** `W` " + strings.Repeat("W ", 40) + "\n\n- W\n  1. W W\n\n> W W\n\n```\nW\n  W\n```\n\n" +
		"<!-- puzzlepress: glasses row 01 --hide text -->\n![W W]()\n\n| a | b |\n|---|--:|\n" + strings.Repeat("| W | W W |\n", 9) + "\n"
	text = regexp.MustCompile(`W`).ReplaceAllStringFunc(strings.Repeat(round, rounds), func(string) string {
		count++
		return fmt.Sprint("w", count)
	})
	return text, count
}

func TestASheetSetsEveryWordOnceAndInOrder(t *testing.T) {
	text, count := numbered(7)
	for _, matter := range []string{
		"", "paper: A4", "paper: A5\ncolumns: 2\nstyle: gallery", "paper: letter\nlandscape: true\ncolumns: 3\nbleed: 3mm", "paper: 80x120mm",
		"paper: A1\ncolumns: 4\nstyle: modern", "paper: A3", "paper: A4\nkind: poster\ncolumns: 3\nstyle: edge", "paper: A4\ncolumns: 2:1",
	} {
		picture := files{"s.md": "---\n" + matter + "\n---\n# Title\n" + text}.must(t, "sheet @s.md")
		got := regexp.MustCompile(`w\d+`).FindAllString(textOf(picture), -1)
		for i := range max(count, len(got)) {
			if i >= len(got) || got[i] != fmt.Sprint("w", i+1) {
				t.Fatalf("%q: word %d of %d is lost, doubled or out of order", matter, i+1, count)
			}
		}
		if one := matter == "" || strings.Contains(matter, "A1") || strings.Contains(matter, "poster"); one != (len(picture.Pages()) == 1) {
			t.Errorf("%q has %d pages", matter, len(picture.Pages()))
		}
	}
}

func TestAHandoutIsANumberedPDF(t *testing.T) {
	f := files{"s.md": "---\npaper: A4\nlang: de\n---\n# Eins\n<!-- page -->\n<!-- page -->\nZwei\n<!-- pagebreak -->\nDrei\n<!-- page -->\n"}
	picture := f.must(t, "sheet @s.md --bleed 3mm")
	f["s.md"] = strings.Replace(f["s.md"], "Drei", "Vier", 1)
	if picture.Fingerprint() == f.must(t, "sheet @s.md --bleed 3mm").Fingerprint() {
		t.Error("the fingerprint misses the last page")
	}
	if text := textOf(f.must(t, "sheet @s.md --page 2")); text != "Zwei Seite 2 von 3 Eins " {
		t.Errorf("page 2 reads %q", text)
	}
	if first, second := f.must(t, "sheet @s.md --page 1 --column 343"), f.must(t, "sheet @s.md --page 2 --column 343"); textOf(first) != "Eins " || second.Width != 343 {
		t.Errorf("in a column, page 1 reads %q and page 2 is %d px wide", textOf(first), second.Width)
	}
	var pdf bytes.Buffer
	if err := picture.Write(t.Context(), &pdf, nil); err != nil {
		t.Fatal(err)
	}
	pages := strings.Split(string(viewer.Run(t, pdf.Bytes(), "pdftotext", "-", "-")), "\f")
	if len(pages) != 4 || !strings.Contains(pages[2], "Drei") || !strings.Contains(pages[2], "Seite 3 von 3") {
		t.Errorf("the PDF reads %q", pages)
	}
}

func TestAPosterFillsItsPageAtAnySize(t *testing.T) {
	f := files{"s.md": "# Title\n\nWords.\n\n<!-- puzzlepress: glasses pyramid 6 -->\n![Caption]()\n"}
	var shares []float64
	for _, paper := range []string{"A3", "A0"} {
		picture := f.must(t, "sheet @s.md --paper "+paper)
		height, words := picture.Pages()[0].Root.Height, find(t, picture, "Words").Box
		if foot := find(t, picture, "Caption").Box.Max.Y / height; foot < 0.9 {
			t.Errorf("on %s it ends %.2f of the way down", paper, foot)
		}
		shares = append(shares, (words.Max.Y-words.Min.Y)/height)
	}
	if math.Abs(shares[0]/shares[1]-1) > 0.02 {
		t.Errorf("its type has these shares of the height: %v", shares)
	}
}

func TestALoneFigureSpansAPosterThatItWouldLeaveEmpty(t *testing.T) {
	picture := files{"s.md": "# T\n\nWords.\n\n<!-- puzzlepress: glasses row 01010101 -->\n![Caption]()"}.must(t, "sheet @s.md --paper A2")
	inColumns := files{"s.md": "---\ncolumns: 2\n---\n# T\n\nWords.\n\n<!-- puzzlepress: glasses row 01010101 -->\n![Caption]()"}.must(t, "sheet @s.md --paper A2")
	if got, want := find(t, inColumns, "Caption").Box.Min.X, find(t, picture, "Caption").Box.Min.X; math.Abs(got-want) > 1 {
		t.Errorf("its caption starts at %g, and not at the margin, %g", got, want)
	}
}

func TestFiguresStandWhereTheSheetPutsThem(t *testing.T) {
	figure := func(caption string) string { return "<!-- puzzlepress: glasses row 01 -->\n![" + caption + "]()\n" }
	a, b := figure("A"), figure("B")
	for text, beside := range map[string]bool{
		a + b: true, a + "\n" + b: false, "---\ncolumns: 2\n---\n" + a + "\n" + b: true, "<!-- across 1 -->\n" + a + b: false,
		"---\ncolumns: 2\n---\n" + a + "<!-- span -->\n" + b: false, "<!-- columns 2:1 -->\n" + a + "<!-- column -->\n" + b: true,
		strings.ReplaceAll(a+b, "\n", " "): true, strings.ReplaceAll("\ufeff"+a+b, "\n", "\r\n"): true,
		a + strings.Replace(b, "![B]()", `![alt](b.png "B")`, 1): true,
	} {
		picture := files{"s.md": text}.must(t, "sheet @s.md")
		if first, second := find(t, picture, "A").Box, find(t, picture, "B").Box; (first.Max.X < second.Min.X && first.Max.Y == second.Max.Y) != beside {
			t.Errorf("%q: the captions are at %v and %v", text, first, second)
		}
	}
}

func TestMarksMayBeFollowedByNoBreakSpaces(t *testing.T) {
	if text := textOf(files{"s.md": "#\u00a0Title\n\n-\u00a0a\u00a0b"}.must(t, "sheet @s.md")); text != "Title • a\u00a0b " {
		t.Errorf("it reads %q", text)
	}
}

func TestASheetsFilesStartInItsFolder(t *testing.T) {
	f := files{
		"club/s.md":   "---\ntheme: t.yaml\n---\n<!-- puzzlepress: flip board @b.txt -->\n",
		"club/t.yaml": "colors: {background: '#102030'}", "club/b.txt": "010\n111\n010",
	}
	if got := f.must(t, "sheet @club/s.md").Pages()[0].Background.String(); got != "#102030" {
		t.Errorf("the background is %s", got)
	}
	if got := f.must(t, "sheet @club/s.md --theme light").Pages()[0].Background.String(); got != "#ffffff" {
		t.Errorf("with --theme, the background is %s", got)
	}
}

func TestASheetNamesTheLineThatItCannotSet(t *testing.T) {
	const a4 = "---\npaper: A4\n---\n"
	for text, want := range map[string]string{
		"":                            "s.md: the sheet has no text",
		"a\n\n![photo](p.jpg)":        "s.md:3: a sheet draws only figures",
		"a\nb <span>c</span>":         "s.md:2: a sheet cannot set the HTML tag <span>",
		"a\n\n<div>\nb\n</div>":       "s.md:3: a sheet cannot set the HTML tag <div>",
		"a\nb[^1]\n\n[^1]: c":         "a sheet cannot set a footnote",
		"a\n\n[^1]: c":                "s.md:3: a sheet cannot set a footnote",
		"a\nb ~~c~~":                  "s.md:2: a sheet cannot set struck text",
		"a\n\n$$\nx\n\\foo\n$$":       `s.md:5: \foo is not in the subset`,
		"a\n\n```math\nx\n\\foo\n```": `s.md:5: \foo is not in the subset`,
		"a\nb $\\color{red} x$":       `s.md:2: \color is not in the subset`,
		"a\nb $ \\alpha $":            "s.md:2: \"$ \\alpha $\" holds TeX but is not a formula",
		"a\n\n$$\nx":                  "s.md:3: this formula needs a $$ to end it",
		"a\nb $\\text{漢}$":            "s.md:1: no font has the character",
		a4 + "$" + strings.Repeat("xy", 100) + "$": "s.md:4: a formula here is too wide",
		"a\n\n漢":                                          "s.md:3: no font has the character",
		"|a|\n|-|\n|b|c|":                                 "s.md:3: this row has more cells",
		"a\n<!-- remark\n\nb":                             "s.md:2: this comment is never closed",
		"a\n<!-- puzlepress: x -->":                       "s.md:2: this is not read as a figure",
		"a\n<!-- colums 2 -->":                            `s.md:2: unknown instruction "colums"; did you mean "columns"?`,
		"a\n\n> [!NOTE]\n> b":                             "s.md:3: a sheet cannot set a callout",
		"a\n<!-- page -->\nb":                             "s.md:2: a page break needs paper",
		a4 + "a\n<!-- page -->\nb":                        "s.md:5: a second page starts here, and only a PDF",
		"---\npaper: A9\n---\na":                          `s.md:2: "A9" is not a paper size`,
		"---\n\ncolums: 2\n---\na":                        `s.md:3: unknown key "colums"`,
		"---\ncolumns: 0\n---\na":                         "s.md:2: columns takes a number",
		"---\nversion: 2\n---\na":                         "s.md:2: sheet version",
		"---\nbleed: 3mm\n---\na":                         "need a --paper size",
		"<!-- lines 1000 -->":                             "s.md:1: lines takes a number from 1 to 100",
		"\n<!-- puzzlepress: flip x -->":                  "s.md:2: unknown flip figure",
		"<!-- puzzlepress: sheet @s.md -->":               "s.md:1: a sheet cannot be a figure",
		"<!-- puzzlepress: glasses pyramid 3 -->":         "s.md:1: no solution",
		"<!-- puzzlepress: glasses row 1 --paper A1 -->":  "s.md:1: a figure in a sheet takes no --paper",
		"|a|\n|-|\n|<!-- puzzlepress: glasses row 1 -->|": "s.md:3: a sheet cannot set this comment",
		a4 + "|" + strings.Repeat("w", 200) + "|\n|-|":    "s.md:4: this table is too wide",
		a4 + "|a|\n|-|\n|" + strings.Repeat("w<br>", 99):  "s.md:4: this is taller than the page",
	} {
		if _, err := (files{"s.md": text}).draw(t, "sheet @s.md", render.PNG); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestATemplatesErrorsNameItsOwnLines(t *testing.T) {
	for text, want := range map[string]string{
		"{{range 5}}a\n\n{{end}}\n<div>": "s.md.tmpl:4: a sheet cannot set",
		"a\n{{say \"poster.rul\"}}":      `s.md.tmpl:2: say: unknown message "poster.rul"; did you mean "poster.rule"?`,
		"{{claim \"it is so\" false}}":   "s.md.tmpl:1: claim: it is not true",
	} {
		if _, err := (files{"s.md.tmpl": text}).draw(t, "sheet @s.md.tmpl", render.PNG); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestBuiltInSheetsSpeakEveryLanguageOnPaperAndOnAPhone(t *testing.T) {
	for _, figure := range slices.DeleteFunc(render.Figures(), func(f render.Figure) bool { return !isSheet(f) }) {
		for i, lang := range message.Names() {
			paper := []string{"", " --paper A4", " --paper A0 --landscape", " --paper letter --style " + paper.Styles()[1]}[i]
			for _, options := range []string{paper, " --column 343"} {
				line := figure.Example + " --lang " + lang + options
				if p := (files{}).must(t, line); len(p.Warnings) > 0 || strings.ContainsAny(textOf(p)+p.Alt, "{}*") || options != paper && p.Width > 343 {
					t.Errorf("%s: %d px wide, with the warnings %q and the text %s", line, p.Width, p.Warnings, textOf(p))
				}
			}
		}
		if text := textOf(files{}.must(t, figure.Example+" --hide text")); text != "" {
			t.Errorf("%s --hide text keeps %s", figure.Example, text)
		}
	}
}

func TestACopiedExplainerDrawsTheSame(t *testing.T) {
	for _, line := range []string{"glasses poster --lang de", "flip poster --paper B3 --theme light", "auzzle poster --lang fr --landscape"} {
		recipe, _ := render.Parse(line)
		for name, asTemplate := range map[string]bool{"mine.md": false, "mine.md.tmpl": true} {
			text, err := recipe.Markdown(t.Context(), render.Source{}, asTemplate)
			if err != nil || strings.Contains(text, "{{") != asTemplate {
				t.Fatalf("%s: %v in\n%s", line, err, text)
			}
			if (files{name: text}).must(t, "sheet @"+name).Fingerprint() != (files{}).must(t, line).Fingerprint() {
				t.Errorf("%s differs as %s", line, name)
			}
		}
	}
}

func TestACopiedSheetWithNoFrontMatterKeepsItsOptions(t *testing.T) {
	recipe, _ := render.Parse("sheet @s.md --paper A3")
	text, err := recipe.Markdown(t.Context(), files{"s.md": "# T\n"}.source(), false)
	if want := "---\npaper: \"A3\"\n---\n# T\n"; err != nil || text != want {
		t.Errorf("got %q, %v; want %q", text, err, want)
	}
}

func TestASheetTakesMarks(t *testing.T) {
	for _, paper := range []string{"", " --paper A3"} {
		picture := files{"s.md": "# T\n<!-- puzzlepress: glasses row 011 -->"}.must(t, "sheet @s.md --mark 2:Here"+paper)
		find(t, picture, "Here")
		if !strings.Contains(picture.Alt, "Here") {
			t.Errorf("the alt text is %s", picture.Alt)
		}
	}
}

func TestFrontMatterSetsTheTitlesSize(t *testing.T) {
	for _, paper := range []string{"", " --paper A4", " --paper A2 --style modern"} {
		height := func(matter string) float64 {
			given := files{"s.md": "---\nversion: 1\n" + matter + "\n---\n# Up\n\nText.\n"}
			picture := given.must(t, "sheet @s.md"+paper)
			return find(t, picture, "Up").Box.Size().Y / find(t, picture, "Text.").Box.Size().Y
		}
		if small, usual, large := height("title-size: 0.5"), height(""), height("title-size: 150%"); small > 0.7*usual || large < 1.2*usual {
			t.Errorf("with%s the title is %.1f, %.1f and %.1f times the text", paper, small, usual, large)
		}
	}
	if _, err := (files{"s.md": "---\ntitle-size: 72pt\n---\n# T\n"}).draw(t, "sheet @s.md", render.PNG); err == nil || !strings.Contains(err.Error(), "s.md:2") {
		t.Errorf("a size in points gives %v", err)
	}
}

func TestSectionsThatNearlyLineUpDo(t *testing.T) {
	apart := func(lines int) float64 {
		left := "First" + strings.Repeat("<br>more", lines)
		given := files{"s.md": "---\npaper: A4\ncolumns: 2\n---\n" + left + "\n\n## Left\n\nText.\n\n<!-- column -->\n\nSecond\n\n## Right\n\nText.\n"}
		picture := given.must(t, "sheet @s.md")
		return find(t, picture, "Left").Box.Min.Y - find(t, picture, "Right").Box.Min.Y
	}
	if near, far := apart(1), apart(8); math.Abs(near) > 1 || far < 100 {
		t.Errorf("sections one line apart are set %.1f apart, and those eight lines apart %.1f", near, far)
	}
}

func TestAFiguresNoteStartsWhereASheetsTextDoes(t *testing.T) {
	picture := files{"s.md": "---\npaper: A4\n---\nText.\n\n<!-- puzzlepress: glasses row 00000000 --flip 2 -->\n"}.must(t, "sheet @s.md")
	left, lines := find(t, picture, "Text.").Box.Min.X, 0
	for _, label := range labelsOf(picture) {
		if strings.Contains(label.Text, "move") {
			lines++
			if math.Abs(label.Box.Min.X-left) > 2 {
				t.Errorf("%q starts at %.1f, and the text at %.1f", label.Text, label.Box.Min.X, left)
			}
		}
	}
	if lines == 0 {
		t.Errorf("there is no note in %s", textOf(picture))
	}
}

func TestApostrophesAreCurledAndPrimesAreNot(t *testing.T) {
	for typed, want := range map[string]string{
		"It's **Flip**'s rule":        "It’s Flip’s rule",
		"the pupils' copy":            "the pupils’ copy",
		"l'anneau d'Auzzle":           "l’anneau d’Auzzle",
		"R T' R T, then RT'R":         "R T' R T, then RT'R",
		"don't undo T'.":              "don’t undo T'.",
		"x' and T2' and `it's`":       "x' and T2' and it's",
		"a 'quiet pattern' isn't lit": "a 'quiet pattern' isn’t lit",
	} {
		got := textOf(files{"s.md": typed}.must(t, "sheet @s.md"))
		if strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s is set as %s", typed, got)
		}
	}
}

func FuzzSheet(f *testing.F) {
	text, _ := numbered(1)
	f.Add(text)
	f.Add("---\npaper: A3\ncolumns: 2:1\n---\n# **1** a\n<!-- column -->\n<!-- space -->\n- [ ] a&shy;b<sup>c</sup>\n<!-- lines 2 -->\n<!-- page -->\n> שלום")
	f.Fuzz(func(t *testing.T, text string) {
		picture, err := files{"s.md": text}.draw(t, "sheet @s.md", render.PDF)
		if err != nil {
			return
		}
		for _, page := range picture.Pages() {
			for _, label := range golden.Labels(page.Root) {
				if room := page.Root.Box().Grow(1); room.Union(label.Box) != room {
					t.Errorf("%q is off the page", label.Text)
				}
			}
		}
	})
}

func TestFiguresInARowStandLevelWhateverTheirMarks(t *testing.T) {
	const board = "<!-- puzzlepress: flip board 010/111/010"
	var tops []float64
	for _, label := range labelsOf(files{"a.md": board + " --mark 3,2:Here -->\n" + board + " -->\n"}.must(t, "sheet @a.md")) {
		if label.Text == "3" {
			tops = append(tops, label.Box.Min.Y)
		}
	}
	// Each board numbers a row and a column 3.
	slices.Sort(tops)
	if len(tops) != 4 || tops[1]-tops[0] > 0.5 || tops[3]-tops[2] > 0.5 {
		t.Errorf("the numbers stand at %v", tops)
	}
}

func TestAShortPosterStacksItsPanelsAndKeepsTheirNote(t *testing.T) {
	picture := files{"s.md": "---\ncolumns: 2\n---\n# Why one board in four?\n\nWords.\n\n<!-- puzzlepress: flip quiet -->\n![Caption]()"}.must(t, "sheet @s.md --paper A2")
	first, last := find(t, picture, "12 presses").Box, find(t, picture, "16 presses").Box
	if page := picture.Pages()[0].Root; first.Max.X > page.Width/2 || last.Min.Y-first.Min.Y < page.Height/5 {
		t.Errorf("the first and last boards are labelled at %v and %v", first, last)
	}
	find(t, picture, "Press every marked")
}
