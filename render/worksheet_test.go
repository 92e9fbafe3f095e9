package render_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"puzzlepress/internal/testtool"
	"puzzlepress/render"
)

func worksheetPages(t *testing.T, given files, recipe string) []string {
	t.Helper()
	reader := testtool.Need(t, "pdftotext")
	picture, err := given.draw(t, recipe, render.PDF)
	if err != nil {
		t.Fatalf("%s: %v", recipe, err)
	}
	var file bytes.Buffer
	name := filepath.Join(t.TempDir(), "w.pdf")
	if err := picture.Write(t.Context(), &file, nil); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	text, err := exec.Command(reader, "-raw", name, "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestTwelvePuzzlesTakeThreePagesAndTheKeyIsLast(t *testing.T) {
	for recipe, giveaway := range map[string]string{"glasses worksheet": "no solution", "flip worksheet": "Answers", "flip worksheet --lang de --paper letter": "Lösungen"} {
		pages := worksheetPages(t, nil, recipe)
		if len(pages) != 3 || strings.Contains(pages[0]+pages[1], giveaway) || !strings.Contains(strings.ReplaceAll(pages[2], "\n", " "), giveaway) || !strings.Contains(pages[1], " 12") {
			t.Errorf("%s has %d pages:\n%s", recipe, len(pages), strings.Join(pages, "\n---\n"))
		}
	}
}

func TestATeachersOwnBoards(t *testing.T) {
	given := files{"levels.txt": "00100/01110/00100/00000/00000\n10000/00000/00000/00000/00000\n", "bad.txt": "010/111/010\n01/1\n"}
	pages := worksheetPages(t, given, "flip worksheet @levels.txt 11000/10000/00000/00000/00000")
	for _, want := range []string{"(2,3)", "Impossible", "(1,1)"} {
		if len(pages) != 2 || !strings.Contains(pages[1], want) || strings.Contains(pages[0], "1 press") {
			t.Errorf("the key lacks %s, or a length is given away:\n%s", want, strings.Join(pages, "\n---\n"))
		}
	}
	for recipe, want := range map[string]string{
		"flip worksheet @bad.txt": "bad.txt:2", "flip worksheet @levels.txt --count 3": "not both", "flip worksheet --count 0": "from 1 to 200",
		"flip worksheet --presses 1 --count 20": "only 6 boards", "glasses worksheet --count 200": "there are only",
	} {
		if _, err := given.draw(t, recipe, render.PDF); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", recipe, err, want)
		}
	}
}

func worksheetMarkdown(t *testing.T, line string) string {
	t.Helper()
	recipe, err := render.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	text, err := recipe.Markdown(t.Context(), render.Source{}, false)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return text
}

func TestACopiedWorksheetDrawsTheSame(t *testing.T) {
	for _, line := range []string{
		"flip worksheet", "flip worksheet --game hex --count 4 --lang fr", "flip worksheet --size 3 --states 3 --press any --count 3",
		"flip worksheet 100/000/000 10/00", "glasses worksheet --adjacent --lang de --paper letter", "glasses worksheet --hide answers",
	} {
		copied := files{"mine.md": worksheetMarkdown(t, line)}
		if textOf(copied.must(t, "sheet @mine.md")) != textOf(files{}.must(t, line)) {
			t.Errorf("%s reads differently as a file", line)
		}
	}
}

func TestTheKeyFollowsAnEditedWorksheet(t *testing.T) {
	text := worksheetMarkdown(t, "flip worksheet 010/111/010 110/100/000")
	added := "<!-- puzzlepress: flip exercise 000/001/011 -->\n<!-- puzzlepress: flip exercise 010/111/010"
	edited := strings.Replace(text, "<!-- puzzlepress: flip exercise 010/111/010", added, 1)
	key := textOf(files{"mine.md": edited}.must(t, "sheet @mine.md --only answers"))
	if !regexp.MustCompile(`Puzzle 1 .*\(3,3\) Puzzle 2 .*\(2,2\) Puzzle 3 .*\(1,1\)`).MatchString(key) {
		t.Errorf("the key reads %s", key)
	}
}

func TestThePupilsCopyHoldsNoAnswer(t *testing.T) {
	for puzzle, giveaway := range map[string]string{"flip": "(1,4), (4,2)", "glasses": "no solution"} {
		whole := files{}.must(t, puzzle+" worksheet")
		if !strings.Contains(textOf(whole), giveaway) {
			t.Errorf("the whole %s worksheet lacks %q", puzzle, giveaway)
		}
		for _, option := range []string{"--hide answers", "--page 1-2", "--only questions"} {
			pupils := files{}.must(t, puzzle+" worksheet "+option)
			if text := textOf(pupils) + pupils.Alt; len(pupils.Pages()) != 2 || strings.Contains(text, giveaway) || !strings.Contains(text, "Puzzle 12") {
				t.Errorf("%s worksheet %s has %d pages, which read %s", puzzle, option, len(pupils.Pages()), text)
			}
		}
	}
}

func TestAPageDescribesOnlyItself(t *testing.T) {
	quiz := files{"quiz.md": "---\npaper: A4\n---\n# Quiz\n\nWhich way?\n\n<!-- page -->\n\n# Key\n\nSideways.\n"}
	for page, want := range map[string]string{"1": "Quiz / Quiz. Which way?", "2": "Key / Key. Sideways."} {
		picture := quiz.must(t, "sheet @quiz.md --page "+page)
		if got := picture.Title + " / " + picture.Alt; got != want {
			t.Errorf("page %s says %q, want %q", page, got, want)
		}
	}
	if key := (files{}).must(t, "flip worksheet --page 3"); !strings.HasPrefix(key.Alt, "Answers.") || strings.Contains(key.Alt, "Name") {
		t.Errorf("the key says %q", key.Alt)
	}
	for option, want := range map[string]string{"--page 1-3": "no --page 3", "--page 1-2": "only a PDF"} {
		if _, err := quiz.draw(t, "sheet @quiz.md "+option, render.PNG); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", option, err, want)
		}
	}
}

func TestAGamesNameStaysTextOnAWorksheet(t *testing.T) {
	const name = "[a] *b* $c$ <d> &amp;"
	given := files{"g.yaml": "name: '" + name + "'\nsize: 3x3\n"}
	if title := given.must(t, "flip worksheet --game g.yaml --count 2 --page 1").Title; !strings.Contains(title, name) {
		t.Errorf("the title is %q", title)
	}
}
