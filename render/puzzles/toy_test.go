package puzzles_test

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"text/template"

	"puzzlepress/cmd/puzzlepress/cli"
	"puzzlepress/internal/console"
	"puzzlepress/render"
	"puzzlepress/render/atlas"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/solvers/graph"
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

// hanoiMap writes a position as the peg of each disc, the smallest first. The goal is peg 2.
type hanoiMap struct {
	Discs int `arg:""`
}

func (m hanoiMap) Puzzle(r atlas.Request) (*atlas.Puzzle, error) {
	rules := graph.Rules{
		Size: big.NewInt(int64(math.Pow(3, float64(m.Discs)))), Choices: big.NewInt(3),
		Positions: func(yield func(string) bool) { slices.Values(everyRow(m.Discs, 3))(yield) },
		Moves:     hanoiChoices,
		Solved:    func(pegs string) bool { return strings.Trim(pegs, "2") == "" },
	}
	if r.Grouped {
		rules.Symmetries = append(rules.Symmetries, strings.NewReplacer("0", "1", "1", "0").Replace)
	}
	return &atlas.Puzzle{Rules: rules, Key: fmt.Sprint("hanoi ", m.Discs), Path: r.Path, Look: func(c *figure.Context) atlas.Look {
		return atlas.Look{Name: "Hanoi", Picture: func(pegs string) *scene.Group {
			g := scene.NewGroup(60, 5*float64(m.Discs))
			for size, peg := range pegs {
				under := float64(strings.Count(pegs[size+1:], string(peg)))
				g.Fill(scene.Rect(20*float64(peg-'0')+8-2*float64(size), g.Height-5*under-4, 4+4*float64(size), 4), c.Theme.Color(disc))
			}
			return g
		}}
	}}, nil
}

func hanoiChoices(pegs string) iter.Seq2[*graph.Move, string] {
	return func(yield func(*graph.Move, string) bool) {
		for _, name := range []string{"01", "02", "10", "12", "20", "21"} {
			top := strings.IndexByte(pegs, name[0])
			legal := top >= 0 && !strings.Contains(pegs[:top], name[1:])
			if legal && !yield(&graph.Move{Name: name, JSON: []byte(strconv.Quote(name))}, pegs[:top]+name[1:]+pegs[top+1:]) {
				return
			}
		}
	}
}

func addHanoi(t *testing.T) {
	puzzles.Add(t, puzzle.Definition{
		Name:     "hanoi",
		Commands: []console.Command{{Verb: "solve", Options: new(solveHanoi), Help: "Move the tower."}, atlas.Command[hanoiMap]("Its graph.")},
		Figures:  []figure.Entry{figure.List[tower]("tower", "3", "The tower"), atlas.Figure[hanoiMap]("3", "Its map")},
		Colors:   []theme.Swatch{disc},
		Funcs: func(on puzzle.Page) template.FuncMap {
			return template.FuncMap{"hanoiMoves": hanoiMoves, "hanoiMap": atlas.Func[hanoiMap](on)}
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
		"site/index.md.tmpl": "# Hanoi\n\nIt takes {{hanoiMoves 6}} moves. Two discs have {{(hanoiMap \"2\").Nodes}} shapes.\n\n{{figure \"hanoi tower 6\"}}\n",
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
		{"build site", "out/index.html", "It takes 63 moves. Two discs have 5 shapes."},
		{"map hanoi 3 --group none --json", "", `{"position":"000","depth":7,"count":1}`},
		{"draw hanoi map 3 --path 000 --step 6 -o map.svg", "map.svg", "Move 7 of 7: 02"},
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
