package report_test

import (
	"strings"
	"testing"
)

func TestSolverFunctions(t *testing.T) {
	for template, want := range map[string]string{
		`{{with glassesSolve "5 --flip 3"}}{{.Solvable}} {{.Length}} {{(index .Moves 2).Row}}{{end}}`:                    "true 3 11111",
		`{{with index (glassesSolve "4 --order left").Moves 0}}{{.Skipped}} {{.Turned}}{{end}}`:                          "[1] [2 3 4]",
		`{{with glassesSolve "41"}}{{.Solvable}} {{ne .Reason ""}}{{end}}`:                                               "false true",
		`{{with flipSolve "@board.txt --press any"}}{{.Board}} {{.Lit}} {{.Optimal}} {{.Presses}}{{end}}`:                "010/110/011 5 true [(1,1) (1,2) (1,3) (3,3)]",
		`{{with flipSolve "all-off --size 2x3"}}{{.Board}} {{.Solvable}} {{.Length}}{{end}}`:                             "000/000 true 0",
		`{{with flipSolve "01000/00100/11000/00100/01110"}}{{.Solvable}} {{ne .Reason ""}}{{end}}`:                       "false true",
		`{{ne (flipSolve "random").Board (flipSolve "random --seed 2").Board}}`:                                          "true",
		`{{with flipChase "00000/00000/00000/00000/01101"}}{{.Row}} {{.Columns}} {{.Down}} {{.Table}}{{end}}`:            "01101 [5] 0 1",
		`{{with flipMatrix "--size 4"}}{{.Rank}} {{.Ones}} {{.Invertible}} {{len .Rows}}{{end}}`:                         "12 64 false 16",
		`{{range flipFamily "--sizes 5-6 --show gods-number"}}{{.Nullity}},{{.Counted}},{{.GodsNumber}};{{end}}`:         "2,true,20;0,false,0;",
		`{{len (flipTable)}} {{(flipQuiet "--size 4").Nullity}} {{len (flipQuiet).Patterns}}`:                            "7 4 2",
		`{{with (flipAnalyze "--size" "3").Depths}}{{.Counts}} {{.Total}} {{.Fewest}} {{.Most}} {{.Commonest}}{{end}}`:   "[1 9 24 44 66 94 100 92 53 17 12] 512 0 10 6",
		`{{with flipAnalyze "--size 3 --lights 2"}}{{.Starts}} {{.StartDepths.Total}}{{end}}`:                            "36 36",
		`{{with flipAnalyze "--size 10 --press any"}}{{count .Boards "board"}} {{index .Depths.Counts 2}}{{end}}`:        "1,267,650,600,228,229,401,496,703,205,376 boards 4950",
		`{{(flipAnalyze "2x1:c,0").Solvable}} {{(flipSolve "010/110/011 --method chase").Optimal}}`:                      "2 false",
		`{{with flipRules "cube"}}{{.Layout}} {{.Lights}} {{.Reach.Most}} {{.Own}}{{end}}`:                               "cube 54 5 54",
		`{{range flipGenerate "merlin --presses 8-9"}}{{.Length}}{{end}}`:                                                "89",
		`{{(flipAnalyze "--size 3 --press any").Depths.Mean}}`:                                                           "4.5",
		`{{with auzzleSolve "0123/4567"}}{{.View}} {{.Length}} {{.Fewest}}{{end}}`:                                       "001,100,001,100 2 2",
		`{{with auzzleSolve "0123/4566"}}{{.Solvable}} {{ne .Reason ""}}{{end}}`:                                         "false true",
		`{{with auzzleAnalyze "--bits 4"}}{{.AllOut}} {{.Solved}} {{.Depths.Most}}{{end}}`:                               "[1–8 2–4 7–E B–D] 192 9",
		`{{with auzzleAnalyze "--pieces 01234566"}}{{.Solved}} {{.AllIn}} {{.Depths.Counts}}{{end}}`:                     "0 [] []",
		`{{(auzzleMethod "magnets").Lengths.Most}} {{range auzzleCases}}{{.Phase}}{{.Name}}{{end}}`:                      "11 2A2B3A3B",
		`{{with auzzleSequence "(r t’)2"}}{{.Moves}} {{.Length}}{{end}} {{(auzzleSequence "T").Order}}`:                  "R T' R T' 4 4",
		`{{tallyRows "n" "a" (flipAnalyze "--size 3").Extra | len | lt 1}}{{claim "one is one" (eq 1 1) true}} and more`: "true and more",
	} {
		f := built(t, files{"index.md.tmpl": "# T\n\n`" + template + "`\n", "board.txt": "\ufeff.X.\r\nXX.\r\n.XX\r\n"})
		if got := strings.Split(f.read("index.md"), "`")[1]; got != want {
			t.Errorf("%s\ngives %s\nwant  %s", template, got, want)
		}
	}
}

func TestTextAndFigureAgreeOnWhatRandomIs(t *testing.T) {
	f := built(t, files{"index.md.tmpl": "# T\n\n`{{(auzzleSolve \"random\").State}}`\n\n{{figure \"auzzle solution random\"}}\n"})
	parts := strings.SplitN(f.read("index.md"), "`", 3)
	has(t, parts[2], parts[1])
}

func TestTalliesMakeTables(t *testing.T) {
	f := built(t, files{"index.md.tmpl": `{{$a := flipAnalyze "--size 4"}}
{{table (tallyRows "n" "lit" $a.Depths "any" $a.AnyDepths) | id "depths"}}
{{table (tallyRows "n" "boards" $a.Extra) | id "extra"}}
{{table (list "mean") (list (mean 2 (flipAnalyze "--size 3").AnyDepths)) | id "mean"}}`})
	has(t, f.read("data/index-depths.csv"), "n,lit,any\n0,1,1\n1,16,16\n2,96,", "\n8,54,\n")
	has(t, f.read("data/index-extra.csv"), "\n0,", "\n2,")
	lacks(t, f.read("data/index-extra.csv"), "\n1,")
	has(t, f.read("index.html"), `<td class="number">4.50</td>`)
}

func TestATemplateChartsItsRows(t *testing.T) {
	f := built(t, files{"times.csv": "Tag;Zeit\nMo;1,5\nDi;2\n", "index.md.tmpl": `{{$a := flipAnalyze "--size 3"}}
{{tallyRows "Presses" "Boards" $a.Depths | chart "bars --log" | caption "Depths."}}
{{chart "lines" (list "@ \"odd\" / name" "Mean") (list "-a, b" (mean 2 $a.AnyDepths)) (list "c" -1234.5)}}
{{chart "bars" (csv "times.csv")}}`})
	has(t, f.read("index.html"), "Boards by Presses, on a log scale. Boards: 1 at 0; 9 at 1; 24 at 2;", "Depths.",
		"odd&#34; / name. Mean: 4.5 at -a, b; −1,234.5 at c.", "1.5 at Mo; 2.0 at Di")
}

func TestMistakesInSolverFunctions(t *testing.T) {
	for template, want := range map[string]string{
		`{{chart "pie" (list 1)}}`:                           `"bars" or "lines"`,
		`{{chart "bars" (list "a" "b") (list "c" "4 d")}}`:   "is not a number",
		`{{claim "five is even" true false}}`:                "it is not true that five is even: condition 2 fails",
		`{{claim "nothing"}}`:                                "the conditions",
		`{{glassesSolve "1000000"}}`:                         "5,000",
		`{{flipAnalyze "--sise 4"}}`:                         `did you mean "--size"`,
		`{{flipAnalyze "--help"}}`:                           "--help",
		`{{flipAnalyze "--size 9"}}`:                         "9×9",
		`{{flipAnalyze "--size 3 --lights 10"}}`:             "light",
		`{{flipSolve "10/01 --size 3"}}`:                     "--size is 3×3, but the board is 2×2",
		`{{flipSolve "@../secret"}}`:                         "outside",
		`{{auzzleMethod "magnets --pieces 01234566"}}`:       "no solution: piece 0",
		`{{auzzleSequence "R F"}}`:                           "F",
		`{{tallyRows "n" "a" 3}}`:                            "column 2 is not a tally",
		`{{tallyRows "n" "a"}}`:                              "a heading and a tally",
		`{{mean 99 (auzzleAnalyze).Depths}}`:                 "decimal places",
		`{{figure "flip board 101" | player}}`:               "not a sequence",
		`{{figure "glasses pyramid 600" | player}}`:          "the limit for a player is 500",
		`{{table (list "a") | player}}`:                      "it takes a plain figure",
		`{{flipGame}}`:                                       "one or more boards",
		`{{flipGame "1" "01000/00100/11000/00100/01110"}}`:   "board 2: ",
		`{{flipGame "all-on --size 21"}}`:                    "the limit is 20 lights a side",
		`{{glassesGame "62"}}`:                               "the limit is 60",
		`{{auzzleCoach "--bits 5"}}`:                         "3 or 4",
		`{{flipGame "1" | player}}`:                          "it takes a plain figure",
		`{{flipChase "01000/00100/11000/00100/01110"}}`:      "quiet pattern",
		`{{auzzleSolve "0123/4567 --method clairvoyantly"}}`: "magnets",
	} {
		t.Run(template, func(t *testing.T) {
			newSite(t, files{"index.md.tmpl": "# T\n\n" + template}).fails("index.md.tmpl:3: ", want)
		})
	}
}

func TestAPlayerAddsSlidesToHTMLAlone(t *testing.T) {
	f := built(t, files{"index.md.tmpl": `{{figure "glasses steps 4" | player}} {{figure "flip solution all-off" | player}}`})
	has(t, f.read("index.html"), `max="4"`)
	lacks(t, f.read("index.md"), "player")
	if n := strings.Count(f.read("index.html"), `class="player`); n != 1 {
		t.Errorf("%d players, want none for the board that is solved already", n)
	}
	count := map[string]int{}
	for name := range f.output() {
		if strings.HasPrefix(name, "figures/glasses-steps") {
			count[name[len(name)-3:]]++
		}
	}
	// The still and five slides, each light and dark, wide and narrow; then the still for Markdown.
	if count["svg"] != 24 || count["png"] != 1 {
		t.Errorf("the figure's files are %v", count)
	}
}
