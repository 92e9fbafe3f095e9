package puzzles_test

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"text/template"

	"puzzlepress/cmd/puzzlepress/cli"
	"puzzlepress/internal/console"
	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// The toy puzzle is the Tower of Hanoi, and this file is all of it.

func hanoiMoves(discs int) int { return 1<<discs - 1 }

type solveHanoi struct {
	Discs int `arg:""`
}

func (s *solveHanoi) Run(a *console.Console) error {
	a.Printf("%d moves\n", hanoiMoves(s.Discs))
	return nil
}

var (
	disc   = theme.Swatch{Key: "disc", Light: 0x123456}
	solves atomic.Int32
)

type tower struct {
	Discs int `arg:""`

	moves int
}

func (f *tower) Solve(figure.Input) error {
	solves.Add(1)
	f.moves = hanoiMoves(f.Discs)
	return nil
}

func (f *tower) Draw(c *figure.Context) (*figure.Drawing, error) {
	g := scene.NewGroup(100, 100)
	g.Fill(scene.Circle(g.Center(), 40), c.Theme.Color(disc))
	return &figure.Drawing{Group: g, Words: figure.Words{Alt: fmt.Sprint(f.moves, " moves")}}, nil
}

func addHanoi(t *testing.T) {
	puzzles.Add(t, puzzle.Definition{
		Name:     "hanoi",
		Commands: []console.Command{{Verb: "solve", Options: new(solveHanoi), Help: "Move the tower."}},
		Figures:  []figure.Entry{figure.List[tower]("tower", "3", "The tower")},
		Colors:   []theme.Swatch{disc},
		Funcs: func(puzzle.Page) template.FuncMap {
			return template.FuncMap{"hanoiMoves": hanoiMoves}
		},
	})
}

func TestAPuzzleIsOneDefinition(t *testing.T) {
	addHanoi(t)
	t.Chdir(t.TempDir())
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	if err := os.Mkdir("site", 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"theme.yaml":         "colors: {disc: '#abcdef'}",
		"post.md":            "<!-- puzzlepress: hanoi tower 5 -->\n![Five discs](five.svg)\n",
		"site/index.md.tmpl": "# Hanoi\n\nIt takes {{hanoiMoves 6}} moves.\n\n{{figure \"hanoi tower 6\"}}\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct{ line, file, want string }{
		{"solve hanoi 3", "", "7 moves"},
		{"list", "", "hanoi tower 3"},
		{"draw hanoi tower 4 -o four.svg", "four.svg", "#123456"},
		{"draw --from four.svg --theme theme.yaml -o own.svg", "own.svg", "#abcdef"},
		{"refresh post.md", "five.svg", "31 moves"},
		{"build site", "out/index.html", "It takes 63 moves."},
	} {
		var out strings.Builder
		code := cli.Run(console.New(t.Context(), nil, &out, &out), "", strings.Fields(step.line))
		written, _ := os.ReadFile(step.file)
		if got := out.String() + string(written); code != 0 || !strings.Contains(got, step.want) {
			t.Errorf("%s exits %d, without %q:\n%s", step.line, code, step.want, got)
		}
	}
}

func TestARecipeIsSolvedOnceForAllItsPictures(t *testing.T) {
	addHanoi(t)
	solves.Store(0)
	light, err := render.Parse("hanoi tower 7")
	if err != nil {
		t.Fatal(err)
	}
	dark, _ := light.With("--theme", "dark")
	dense, _ := dark.With("--scale", "2")
	for _, recipe := range []*render.Recipe{light, dark, dense} {
		for _, format := range []render.Format{render.PNG, render.SVG, render.GIF} {
			if picture, err := recipe.Draw(t.Context(), format, render.Source{}); err != nil || picture.Alt != "127 moves" {
				t.Fatalf("%v: %+v, %v", recipe, picture, err)
			}
		}
	}
	if solves.Load() > 1 || dense.String() != "hanoi tower 7 --theme dark --scale 2" {
		t.Errorf("%v was solved %d times", dense, solves.Load())
	}
}
