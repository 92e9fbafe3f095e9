package flip_test

import (
	"errors"
	"io/fs"
	"math"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/test/golden"
)

const (
	hardest    = "00100/01110/00000/00000/00000"
	unsolvable = "01000/00100/11000/00100/01110"
	// lopsided is a game ID in which the first button toggles both lights, and the second neither.
	lopsided = "2x1:c,"
)

func readFile(name string) ([]byte, error) {
	if text, ok := oddGames[name]; ok {
		return []byte("version: 1\n" + text), nil
	}
	return fs.ReadFile(fstest.MapFS{"good.txt": {Data: []byte("\ufeffLevel 1\r\n.#.\r\n##.\r\n.##\r\n")}, "three.txt": {Data: []byte("01\n10\n\n11\n10\n\n00\n01\n")}, "bad.txt": {Data: []byte("010\n01\n")}}, name)
}

func parse(t *testing.T, line string, aspect float64) (figure.Figure, *figure.Context) {
	t.Helper()
	r, err := render.ParseWords(strings.Fields(line))
	if err != nil {
		t.Fatal(err)
	}
	solved, err := r.Solve(figure.Input{Ctx: t.Context(), ReadFile: readFile, Warn: func(string) {}})
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	light, _ := theme.Named("light")
	return solved, &figure.Context{Theme: light, Aspect: aspect}
}

func draw(t *testing.T, line string, aspect float64) *figure.Drawing {
	t.Helper()
	f, c := parse(t, line, aspect)
	drawing, err := f.Draw(c)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return drawing
}

func TestGoldens(t *testing.T) {
	for name, recipe := range map[string]string{
		"board":    "flip board 101011000110 --shape orbix --scale 0.7",
		"chase":    "flip chase 110/001/010/000",
		"step":     "flip chase " + hardest + " --step 1 --theme dark --scale 0.7",
		"solution": "flip solution 0110/1001/0000/1111 --shape torus --press any --theme print",
		"numbered": "flip solution 010/000/000 --layout board --scale 0.7",
		"trick":    "flip trick",
		"table":    "flip table",
		"rows":     "flip table --layout rows --column 343 --lang de --scale 0.7",
		"rule":     "flip rule cube --scale 0.7",
		"hex":      "flip solution 11000/11000/00000/00000/00000 --game hex --theme dark",
		"inked":    "flip rule hex --theme print --mark board1/column2 --dim board2/column5 --scale 0.7",
		"poster":   "flip chase 110/001/010/000 --paper A4 --dpi 50",
		"suns":     "flip board 012/345/678 012/210/120 --states 9 --theme print --scale 0.7",
		"states":   "flip board 012/345/678 --states 9 --shape torus --scale 0.5",
		"quiet":    "flip quiet --theme dark",
		"proof":    "flip quiet " + unsolvable + " --paper A4 --dpi 40",
		"hardest":  "flip hardest --size 3 --count 4",
		"pattern":  "flip pattern 60 --scale 0.5",
		"matrix":   "flip matrix --size 3 --board 010/110/011 --scale 0.6",
		"reduced":  "flip matrix --size 4 --states 3 --form reduced --theme print --scale 0.6",
		"inverse":  "flip matrix --size 3 --form inverse --step 4 --theme dark --scale 0.6",
		"squares":  "flip family --sizes 1-20 --scale 0.6",
		"family":   "flip family --sizes 1-12 --rectangles --scale 0.6",
	} {
		t.Run(name, func(t *testing.T) { golden.Check(t, name, recipe) })
	}
}

func TestNoLabelIsClippedOrCovered(t *testing.T) {
	var lines []string
	for _, size := range []string{"1", "1x7", "7x1", "2x3", "4", "5", "9"} {
		for _, name := range []string{"board random", "chase random", "chase all-off", "table", "quiet", "quiet all-on",
			"solution random --press any", "solution all-off", "solution random --press any --layout board"} {
			lines = append(lines, "flip "+name+" --size "+size)
		}
		lines = append(lines, "flip pattern "+size)
	}
	lines = append(lines, "flip trick", "flip trick --press unlit --goal on", "flip trick random --size 12", "flip board random --size 150x130",
		"flip solution "+hardest+" --layout board", "flip solution random --shape orbix --goal on", "flip quiet "+unsolvable, "flip quiet 10",
		"flip quiet "+lopsided+"8", "flip solution "+lopsided+"c", "flip hardest --size 1", "flip hardest --size 4 --count 100",
		"flip hardest --shape orbix --goal on", "flip depths --size 3 --goal on --log", "flip depths --size 2 --shape king --press any",
		"flip matrix --size 1", "flip matrix --size 7x1 --form inverse", "flip matrix --size 1x8 --form reduced", "flip matrix cube --form reduced",
		"flip matrix orbix-1 --board random", "flip matrix --size 13 --form inverse", "flip matrix --form reduced --board "+unsolvable,
		"flip family --sizes 1", "flip family --sizes 1 --rectangles", "flip family --sizes 1-300", "flip family --sizes 98-103 --rectangles",
		"flip family --sizes 7-9 --show gods-number", "flip family --sizes 7-9 --rectangles --show gods-number")
	for _, line := range lines {
		for _, aspect := range []float64{0, 0.8, 2} {
			golden.CheckLabels(t, line, draw(t, line, aspect).Group)
		}
	}
}

func TestPanelsReflowToFillASheet(t *testing.T) {
	for _, line := range []string{"flip chase random", "flip solution " + hardest, "flip table --size 6", "flip quiet --size 4", "flip hardest --size 4", "flip trick"} {
		for _, aspect := range []float64{0.75, 2} {
			if g := draw(t, line, aspect).Group; math.Abs(math.Log(g.Width/g.Height/aspect)) > math.Log(1.45) {
				t.Errorf("%s: %v×%v on a sheet of aspect %v", line, g.Width, g.Height, aspect)
			}
		}
	}
}

func TestAltTextStatesTheResult(t *testing.T) {
	for line, want := range map[string]string{
		"board @good.txt": "010/110/011, with 5 lights on",
		"board @three.txt --label A --label B --label C":       "C: A board of 2×2 Flip. It is 00/01",
		"board ALL-ON --size 2x3":                              "2×3 Flip. It is all on",
		"chase 00000/00000/00000/00000/10110":                  "1 in the bottom row",
		"chase all-off":                                        "already solved",
		"solution " + hardest:                                  "A shortest solution: 20 presses",
		"solution 3x3:d074191345d1644c17058,598":               "4 presses. Any button; no solution is shorter. It presses (1,1), (1,2), (1,3) and (3,3).",
		"solution all-on --size 3 --shape king":                "It presses (2,2).",
		"trick":                                                "(3,2) is unlit, so it may not be pressed. Press (2,2), then (3,2), then (2,2) again",
		"trick --press unlit --goal on":                        "(3,2) is lit, so it may not be pressed",
		"trick " + unsolvable:                                  "At the start the board is " + unsolvable,
		"board 10/00 all-on --size 2 --label A --label B":      "with 1 light on. B: A board of 2×2 Flip. It is all on.",
		"solution 010/111/010 --moves 2,2":                     "Solved in 1 press. No solution is shorter.",
		"solution 010/111/010 --press any --moves 1,1;2,2;1,1": "Solved in 3 presses. It can be done in 1.",
		"solution 010/111/010 --press any --moves 1,2":         "Not solved after 1 press. It takes 2 more, where 1 would do from the start.",
		"solution 110/101/011 --moves 1,1":                     "It takes 1 more, and that is still a shortest solution.",
		"solution " + unsolvable + " --moves 1,2":              "This board has no solution.",
		"quiet --game lights-out-2000":                         "one board in 27 can be solved",
		"quiet 10000/00000/00000/00000/00000 --states 3":       "divide by 3: no press changes the remainder",
		"quiet --size 79":                                      "one board in 2⁶⁴",
		"quiet --game cube":                                    "one board in 64",
		"board random --game merlin":                           "The goal is 111/101/111",
		"rule merlin":                                          "pressing (1,2) leaves 111/000/000",
		"rule xl25":                                            "a knight’s move away",
		"rule orbix-3":                                         "every light that is not joined to it",
		"rule cube":                                            "the lights next to it, round the edges too",
		"depths --size 17 --press any":                         "17×17 Lights Out",
		"table":                                                "for 01010 press 2, 1, 3",
		"table --size 2":                                       "for 11 just chase up",
		"hardest --shape orbix":                                "only the goal itself can be solved",
		"table --size 4":                                       "needs no table",
		"quiet":                                                "10101/10101/00000/10101/10101",
		"quiet --size 3":                                       "has no quiet pattern",
		"quiet --size 9":                                       "a sum of these 8. With any button allowed, one board in 256",
		"quiet " + unsolvable:                                  "covers 5 lit lights",
		"quiet " + hardest:                                     "so the board can be solved.",
		"quiet all-off --goal on":                              "could be solved with any button. Only lit buttons may be pressed",
		"quiet " + lopsided + "8":                              "A pattern, 11, covers 1 lit light",
		"hardest --size 3 --count 2":                           "2 of the 12 hardest boards of 3×3 Flip: no board that can be solved needs more than 10 presses",
		"depths --size 3":                                      "1; 9; 24; 44; 66; 94; 100; 92; 53; 17; 12. Any button: God’s number is 9",
		"pattern 3":                                            "The 5 presses that clear an all-on board of 3×3 Lights Out, marked on its 9 buttons: 101/010/101.",
		"matrix --size 2":                                      "Its rows are 1110/1101/1011/0111.",
		"matrix --size 1x2 --form reduced":                     "the rank is 1. The column with no pivot",
		"matrix --size 2 --states 4 --form inverse":            "Its rows are 3332/3323/3233/2333.",
		"matrix --board " + unsolvable:                         "so the board has no solution",
		"family --sizes 3-5":                                   "It is 0 for 1 of the 3 sizes",
		"family --sizes 4-6 --show gods-number":                "left out for 1 of the 3 sizes, where it would take long to find. 4×4: 8; 5×5: 20.",
		"pattern 4 --fewest":                                   "The 4 presses",
	} {
		if alt := draw(t, "flip "+line, 0).Alt; !strings.Contains(alt, want) {
			t.Errorf("%s: %s", line, alt)
		}
	}
}

func TestOnlyAProofIsCalledShortest(t *testing.T) {
	d := draw(t, "flip solution random --size 39 --press any", 0)
	said := d.Alt + d.Title + d.Caption
	for _, label := range golden.Labels(d.Group) {
		said += label.Text
	}
	if strings.Contains(said, "short") || !strings.Contains(said, "takes at least") {
		t.Error(d.Alt)
	}
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"chase " + unsolvable:                         "no solution: the quiet pattern",
		"solution " + unsolvable:                      "no solution: the quiet pattern",
		"solution all-off --goal on":                  "no solution: only lit buttons",
		"board @bad.txt":                              "bad.txt: line 2: row 2 has 2 lights",
		"board @missing.txt":                          "missing.txt",
		"board random --lit 3":                        "--lit names the mark",
		"board randm":                                 `did you mean "random"?`,
		"board 01/10 --size 3":                        "--size is 3×3, but the board is 2×2",
		"chase random --shape torus":                  "needs the shape grid",
		"chase random --size 101":                     "too large to draw press by press",
		"solution random --size 101":                  "too large to draw press by press",
		"chase random --size 60":                      "panels; the limit is",
		"trick --press any":                           "no need of the trick",
		"trick 00/00":                                 "no place for the trick",
		"trick --size 5":                              "add the word random",
		"table --size 13":                             "more than the limit",
		"quiet --size 383":                            "too much to draw",
		"worksheet --size 3 --presses 1 --count 30":   "gives them all",
		"matrix --form inverse":                       "its nullity is 2",
		"matrix --form reduced --states 4":            "2 times 2 is 0 modulo 4",
		"matrix --states 6 --step 1":                  "2 times 3 is 0 modulo 6",
		"matrix --size 13 --step 1":                   "too large to draw step by step",
		"matrix --size 33":                            "analyze flip --matrix prints a larger one",
		"family merlin":                               "only one size",
		"family --size 4":                             "leave out --size",
		"hardest --count 0":                           "from 1 to 100",
		"depths --size 9":                             "of memory",
		"pattern 12 --shape orbix":                    "one row of 12 lights",
		"pattern":                                     "give the side",
		"chase random --game hex":                     "needs a plain grid",
		"table cube":                                  "has no rows",
		"trick --game orbix-2":                        "has no three-press trick",
		"trick --states 3":                            "needs lights of 2 states",
		"board 01/10 01/1":                            "board 2: ",
		"solution 010/111/010 --moves 2,2;2,2":        "--moves: press 2, (2,2), is unlit at that point, and only lit buttons may be pressed; the board is then 000/000/000",
		"solution 010/111/010 --moves 4,1":            "press 1, (4,1), is off the board, which has 3 rows and 3 columns",
		"solution random --game hex --moves 1,5":      "press 1, (1,5), is a hole",
		"solution random --game orbix-1 --moves 2;13": "press 2, light 13, is not there: the buttons are numbered from 1 to 12",
	} {
		r, err := render.Parse("flip " + line)
		if err == nil {
			_, err = r.Draw(t.Context(), render.SVG, render.Source{ReadFile: readFile})
		}
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, render.ErrUnsolvable) != strings.HasPrefix(want, "no solution") {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestFramesKeepTheirSizeAndMayBeDrawnAtOnce(t *testing.T) {
	for _, line := range []string{"flip chase random --size 6", "flip chase all-off", "flip trick", "flip solution random --shape orbix --goal on", "flip chase random --size 2x14",
		"flip matrix --size 3 --form inverse", "flip matrix --size 2x3 --states 3 --board random"} {
		f, c := parse(t, line, 0)
		film, err := f.(figure.Sequence).Animate(c)
		if err != nil {
			t.Fatal(err)
		}
		var all sync.WaitGroup
		want := film.Frame(film.Steps, 0).Box()
		for step := range film.Steps {
			all.Go(func() {
				for _, share := range []float64{0, 0.5} {
					frame := film.Frame(step, share)
					golden.CheckLabels(t, line, frame)
					if frame.Box() != want {
						t.Errorf("%s: step %d is %v, and the last %v", line, step, frame.Box(), want)
					}
				}
			})
		}
		all.Wait()
	}
}

func TestTheVerdictOutlivesTheHeadings(t *testing.T) {
	for moves, want := range map[string]string{
		"1,1;2,2;1,1": "Solved in 3 presses. It can be done in 1.",
		"1,2":         "Not solved after 1 press. It takes 2 more, where 1 would do from the start.",
	} {
		f, c := parse(t, "flip solution 010/111/010 --press any --moves "+moves, 0)
		c.Hidden = []string{figure.Headings}
		still, stillErr := f.Draw(c)
		film, filmErr := f.(figure.Sequence).Animate(c)
		if err := errors.Join(stillErr, filmErr); err != nil {
			t.Fatal(err)
		}
		for _, g := range []*scene.Group{still.Group, film.Frame(film.Steps, 0)} {
			said := ""
			for _, label := range golden.Labels(g) {
				said += label.Text + " "
			}
			if !strings.Contains(said, want) {
				t.Errorf("%s: %s", moves, said)
			}
		}
	}
}
