package render_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func TestAFileTellsNothingOfHiddenParts(t *testing.T) {
	for _, c := range []struct{ recipe, secret, told string }{
		{"flip quiet 01000/00100/11000/00100/01110 --only position --hide labels", "no solution", "with 8 lights on"},
		{"flip solution 110/010/001 --layout board --hide text", "presses", "with 4 lights on"},
		{"flip table --size 5 --hide labels,notes", "press 3, 2, 1, 5", "The chase table"},
		{"flip hardest --size 3 --only boards", "presses", "Shown"},
		{"flip chase random --seed 6 --only down", "33 presses", "At the start"},
		{"flip pattern 5 --hide presses", "15 presses", "part of the figure"},
		{"glasses pyramid 10 --only start,end", "10 moves", "A row of 10 glasses"},
		{"glasses pyramid 10 --only start --paper A4 --style modern", "10 moves", "A row of 10 glasses"},
		{"glasses steps 4 --only before", "skip glass", "part of the figure"},
		{"glasses steps 4 --only before --step 1", "skip glass", "part of the figure"},
		{"auzzle state 0152/6347 --only front", "100,101", "011,111"},
		{"auzzle pair 1 3 --only pieces", "mates", "Piece 1 over piece 3"},
		{"auzzle algorithm R --state 0152/6347 --only before", "swaps", "It reads: Before"},
		{"auzzle algorithm R --only swaps", "takes 0124", "It swaps"},
		{"auzzle solution 0173/2456 --only round --hide arrows,headings", "R T R T", "part of the figure"},
		{"auzzle depths --only bars", "3,264", "How hard"},
		{`chart bars "Who,A,B / x,1000,2 / y,3,4" --hide numbers,axes`, "1,000", "It reads"},
		{`chart lines "Who,A,B / x,1000,2 / y,3,4" --hide legend`, "A and B", "Series 1: 1,000 at x"},
		// What is left shows all that the words tell.
		{"flip board 110/010/001 --hide text", "part of the figure", "110/010/001"},
		{"glasses steps 4 --hide headings,after,cards", "part of the figure", "skip glass 4"},
	} {
		picture := golden.Picture(t, c.recipe, render.SVG)
		if svg := string(golden.Bytes(t, c.recipe, render.SVG)); strings.Contains(svg+picture.Alt+picture.Title, c.secret) || !strings.Contains(picture.Alt, c.told) {
			t.Errorf("%s has the title %q and the alt text %q", c.recipe, picture.Title, picture.Alt)
		}
	}
}

func TestAChartsStampHoldsOnlyWhatIsDrawn(t *testing.T) {
	for _, recipe := range [][]string{
		{"bars", "Name,Score,Secret\nAda,3,secret1\n\"Bo, Jr. / x\",,secret2\n-Cy,5,secret3\n", "--series", "score"},
		{"bars", "Name,Score,Secret / Ada,3,secret / Bo,4,secret"},
		{"bars", "Name;Score;Secret\nAda;1.234;0,5\nBo;987;7", "--series", "Score", "--lang", "de"},
		{"lines", "Secret,Year,Club,N / secret,2020,Go,1 / secret,2021,Go,2 / secret,2020,Chess,3", "--group-by", "Club", "--by", "Year", "--series", "N"},
		{"lines", "Score,Secret\n1,secret\n,secret\n,\n3,secret\n,secret", "--series", "Score"},
		{"bars", "A,Secret,B / 1,secret,2"},
	} {
		wantNoSecret(t, words.Join(slices.Concat([]string{"chart"}, recipe)))
	}
}

func TestABoardsStampHoldsNoTitleOrComment(t *testing.T) {
	const noted = "Secret title\n// a secret\n010\n111 # secret\n010\n"
	for _, recipe := range [][]string{
		{"board", noted, "random"},
		{"board", "// secret\nO.O\n.O.\nO.O\n", "--lit", "O"},
		{"board", "// secret\n010/111/010\n110/100/000\n", "--size", "3"},
		{"board", "// secret\n012\n210\n", "--states", "3"},
		{"solution", noted},
		{"chase", noted, "--press", "any"},
		{"quiet", "// secret\n010\n111\n"},
		{"worksheet", noted, "--page", "1"},
		{"rule", "// secret\n010\n111\n010\n"},
	} {
		wantNoSecret(t, words.Join(slices.Concat([]string{"flip"}, recipe)))
	}
	wantNoSecret(t, words.Join([]string{"flip", "board", "2x2:8421,8\n"}))
}

// wantNoSecret checks that a recipe's file lacks that word, and that its stamp draws it again.
func wantNoSecret(t *testing.T, line string) {
	t.Helper()
	file := golden.Bytes(t, line, render.SVG)
	stamp, err := render.ReadStamp(bytes.NewReader(file))
	if err != nil || bytes.Contains(bytes.ToLower(file), []byte("secret")) {
		t.Fatalf("%s has the stamp %s, %v", line, stamp.Recipe, err)
	}
	if !bytes.Equal(golden.Bytes(t, stamp.Recipe, render.SVG), file) {
		t.Errorf("%s is not drawn again by its stamp, %s", line, stamp.Recipe)
	}
}
