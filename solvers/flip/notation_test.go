package flip_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlepress/solvers/flip"
)

const (
	five     = "00100/01110/00000/00000/00000"
	plus     = "010/111/010"
	sheetOfX = ",,,,\n,,,,\n,X,X,X,\n,,,,\n,,,,"
)

func lines(board string) string { return strings.ReplaceAll(board, "/", "\n") + "\n" }

func hashes(board string) string {
	return strings.NewReplacer("0", ".", "1", "#").Replace(lines(board))
}

func TestWhatCanOnlyBeOneBoardIsRead(t *testing.T) {
	for want, texts := range map[string][]string{
		five: {
			"#####\n# Day 3\n#####\n" + lines(five), "*****\nDay 3\n*****\n\n" + lines(five), "Day 3\n-----\n" + lines(five),
			"Day 3\n=====\n" + hashes(five), "#########\n# Day 3 #\n#########\n" + hashes(five), "Day 100\n" + lines(five),
			"### Day 3\n" + hashes(five), "# 2026-01-10\n" + lines(five) + "# by hand\n", "Hello\n" + lines(five), "# 10\n" + lines(five), "#####\n\nDay 3\n\n#####\n" + lines(five), ".....\nDay 3\n.....\n" + lines(five), "// 11111\n" + lines(five),
			"00100\n01110\n# the rest is dark\n00000\n00000\n00000", "#\n# Day 3\n#\n" + lines(five), "5×5\n" + lines(five),
			"----------\n" + lines(five) + "----------\n", "Day 3,,,,\n0,0,1,0,0\n0,1,1,1,0\n0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,0",
		},
		plus: {
			"010\n\n111\n\n010\n", "010\n\n111\n010", "010/111\n010", "010|111|010", "x,y,z\n0,1,0\n1,1,1\n0,1,0", "\t010\n\t111\n\t010\n\t\n",
			"[[false,true,false],[true,true,true],[false,true,false]]", "FALSE,TRUE,FALSE\nTRUE,TRUE,TRUE\nFALSE,TRUE,FALSE",
			"[\n [\n  false,\n  true,\n  false\n ],\n [\n  true,\n  true,\n  true\n ],\n [\n  false,\n  true,\n  false\n ]\n]",
			"[[0,1,0,], [1,1,1,],\n [0,1,0,],]", "{\n \"board\": [\n  [0,1,0],\n  [1,1,1],\n  [0,1,0]\n ]\n}", "-#-/###/-#-", "Plus\n" + hashes(plus),
			"| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 1 | 1 | 1 |\n| 0 | 1 | 0 |", ",,,\n,0,1,0\n,1,1,1\n,0,1,0",
			"+-+-+-+\n|.|#|.|\n+-+-+-+\n|#|#|#|\n+-+-+-+\n|.|#|.|\n+-+-+-+", ".x./XXx/.X.", "# was 011\n" + lines(plus), "0 1  0\n1 1 1 \n 0 1 0",
			"# one\n010\n# two\n111\n# three\n010", "010, 111, 010", "board = [[0,1,0],\n[1,1,1],\n[0,1,0]]", "np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]])", `{"board": [[0,1,0],[1,1,1],[0,1,0]]}`, "010\u00a0111\u00a0010",
		},
		"010/111/011": {
			"010 # top\n111\n011", "0,1,0\t# top\n1,1,1 // the bar\n0,1,1 #end", "010/111/011 # day 3", "0.0,1.0,0.0\n1.0,1.0,1.0\n0.0,1.0,1.0\n",
			"[[0. 1. 0.]\n [1. 1. 1.]\n [0. 1. 1.]]", "array([[0., 1., 0.],\n       [1., 1., 1.],\n       [0., 1., 1.]])",
			"0.000e+00 1.000e+00 0.000e+00\n1.000e+00 1.000e+00 1.000e+00\n0.000e+00 1.000e+00 1.000e+00",
		},
		"01/10":          {"-1/1-", "-1\n1-", "┌─┬─┐\n│0│1│\n├─┼─┤\n│1│0│\n└─┴─┘", "0│1\n─┼─\n1│0", "╔═══╦═══╗\n║ . ║ # ║\n╠═══╬═══╣\n║ # ║ . ║\n╚═══╩═══╝", "┏━━┓\n┃01┃\n┃10┃\n┗━━┛"},
		"111/111/111":    {"1 1 1\n1 1 1\n1 1 1\n", "111 / 111 / 111", "  ###\n  ###\n  ###", "1,1,1,\n1,1,1,\n1,1,1,", "Full\n###\n###\n###", "###\n\n###\n\n###"},
		"000/000/000":    {"###\n# Day 3\n###\n000\n000\n000", "---\n---\n---"},
		"111/000/111":    {"###\n...\n###", "Bars\n###\n---\n###"},
		"010/111":        {"0,1,0,\n1,1,1,", "Day 3\n010\n\n111", "Day 3,,\n,,\n0,1,0\n1,1,1"},
		"0100/1110/0100": {"0100\n1110\n\n0100"},
		"101":            {"[\n 1,\n 0,\n 1\n]", "1,0,1,"},
		"1/0/1":          {"#\n.\n#"},
	} {
		for _, text := range texts {
			if board, err := flip.ParseBoard(text); err != nil || board.String() != want {
				t.Errorf("%q: got %v, %v; want %s", text, board, err, want)
			}
		}
	}
}

func TestWhatCouldBeReadTwoWaysIsRefused(t *testing.T) {
	const other = "110/100/000"
	for want, texts := range map[string][]string{
		"could be a decimal one": {"0,0;1,0\n1,0;1,0\n"},
		"has 'n' in column 1":    {"nan,1.0,0.0\n1.0,1.0,1.0\n0.0,1.0,1.0"},
		"looks like two boards": {
			plus + "\n" + other, lines(plus) + "\n" + lines(other), "# A\n" + lines(plus) + "# B\n" + lines(other), "A\n" + lines(plus) + "B\n" + lines(other),
			lines(plus) + "------\n" + lines(other), lines(plus) + "===\n" + lines(other), "01\n\n10\n\n\n11\n\n00", "0101\n1010\n\n1111\n0000", lines(plus) + "\n" + lines(five),
			"[[[0,1],[1,0]],[[1,1],[0,0]]]", "[[0,1],[1,0]]\n[[1,1],[0,0]]", "[0,1]\n[1,0]\n\n[1,1]\n[0,0]", lines(plus) + "\n110", "```\n01\n10\n```\n```\n11\n00\n```",
		},
		"see --each": {
			"010 111 010\n110 100 000", "0 1 0   1 1 0\n1 1 1   1 0 0", `[["01","10"],["11","00"]]`, `["01/10","11/00"]`, plus + " " + other, "01;10\n11;00",
		},
		"row 1 is empty":                {sheetOfX, "   \n # \n   ", ",,\n0,1,0\n0,1,1", "\t\t\n\tX\t\n\t\t"},
		"row 2 is empty":                {"0,1,0\n,,\n0,1,1", "0;1;0\n;;\n0;1;1", "0\t1\t0\n\t\t\n0\t1\t1", "010//011", "[[0,1],[],[1,0]]", "0 1;;1 0", "###\n   \n###", "|0|1|\n| | |\n|1|0|", "[\n\"01\",\n\"\",\n\"10\"\n]"},
		"row 3 is empty":                {"## \n## \n   ", "0,1,0\n0,1,1\n,,"},
		"has an empty cell in column 1": {",X,\n,X,\n,X,", ",X,X\n,X,X", "| |X|\n|X| |", "│ │X│\n│X│ │", ",0,1\n0,1,0\n1,0,1", ",0,1\n,1,1\n,1,0"},
		"has an empty cell in column 2": {"X,,X\nX,,X", "0\t\t1\n1\t\t0", "|1| |1|\n|0| |1|"},
		"has an empty cell in column 3": {"0,1,\n1,1,\n0,1,"},
		"gap": {"11 \n1 1\n 11", "11 /1 1/ 11", " # \n # \n # ", "X  /X  /X  ", "  X/ X /X  ", "0 1 | 0 0\n1 1 | 0 0", "# #\n # \n# #",
			"## \n ##", "# #\n# #\n# #", "1 1  \n1   1\n  1 1", "10 \n 01", "0 010\n1 111", "1 10", "[1. 1. 1.]", "10,1\n1,10"},
		"the number -1":                {"[[-1,1],[1,-1]]", "-1,1\n1,-1", "1 1\n1 -1", "[[-1. 1.]\n [1. -1.]]", "-1.0;+1.0\n1.0;0.0", "[\n [\n  1,\n  -1\n ]\n]"},
		"two marks for lit":            {"#1#/111/#1#", "X*X/***/X*X", "#10/010", "1X0\n110"},
		"two marks for unlit":          {"0.0/.../0.0"},
		"--lit '#' or --lit 'O'":       {"#O#/OOO/#O#", "#O#\nOOO\n#O#"},
		"a row of the board or a rule": {"#####\n# Day 3\n#####\n" + hashes(five), "#####\n" + lines(five), "Day\n---\n-#-\n###\n-#-", lines(plus) + "---\n" + lines(other)},
		"start it with //": {
			"top: 010\n111\n010", "Top 010\n111\n010", "on,off,on\n1,1,0\n0,1,1", "NaN,NaN,NaN\n1,1,0\n0,1,1", "YNY\n110\n011", "#DIV/0!,1,0\n1,1,0\n0,1,1", "0,1,#N/A\n1,1,0\n0,1,1", "A " + plus + "\n" + other,
			"#.# top\n###\n.#.", "#o#\n###\n.#.", "lll\n110\n011", "01abc\n" + lines(five), "0100 top row\n" + lines(five), "Top 010\n111\n010\n101",
		},
		"never closed":     {"[[0,1,0],[1,1,1]"},
		"does not line up": {"0,1,0\n,1,0,1"},
		"row labels":       {",a,b\n0,1,0\n1,0,1"},
		"has 'N'":          {"0,1,0\nN/A,1,1\n0,1,0"},
		"has 'e'":          {lines(plus) + "end"},
	} {
		for _, text := range texts {
			if board, err := flip.ParseBoard(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v; want an error with %q", text, board, err, want)
			}
		}
	}
}

func TestANotationSettlesTheDoubt(t *testing.T) {
	size := flip.SizedNotation
	flat := strings.ReplaceAll(five, "/", "")
	for _, c := range []struct {
		notation   flip.Notation
		text, want string
	}{
		{size(5, 5), flat, five},
		{size(5, 5), "Day 3\n[" + strings.Join(strings.Split(flat, ""), ", ") + "]\n", five},
		{size(2, 3), "010111", "010/111"},
		{size(2, 3), "01/01/11", "01/01/11"},
		{size(2, 3), "01 01 11", "01/01/11"},
		{size(1, 6), "010 111", "010111"},
		{size(2, 4), "01 01\n11 00", "0101/1100"},
		{size(5, 5), sheetOfX, "00000/00000/01110/00000/00000"},
		{size(4, 2), "01\n10\n\n11\n00", "01/10/11/00"},
		{size(3, 2), "# #\n# #\n# #", "11/11/11"},
		{size(2, 3), "0,1,0\n0,1,1\n,,", "010/011"},
		{size(3, 2), "11 \n1 1\n 11", "has a gap"},
		{size(2, 3), "0,1,0\n,,\n0,1,1", "row 2 is empty"},
		{flip.Notation{Lit: "O"}, "#O#/OOO/#O#", plus},
		{flip.Notation{Lit: "#"}, "#O#/OOO/#O#", "101/000/101"},
		{flip.Notation{Lit: "1"}, "Day 3\n#1#\n111\n#1#", plus},
		{flip.Notation{Lit: "0"}, "101/000/101", plus},
		{flip.Notation{Lit: "o"}, "```\n###\nOOO\n###\n```", "000/111/000"},
		{flip.Notation{Lit: "⬜\ufe0f"}, "⬛⬜\ufe0f⬛\n⬜⬜⬜\n⬛⬜⬛", plus},
		{flip.Notation{Lit: "O"}, "#O./OOO/#O#", "one other mark for unlit"},
		{flip.Notation{Lit: "on"}, plus, "expected one character"},
		{flip.Notation{Lit: "/"}, plus, "expected one character"},
	} {
		board, err := c.notation.Read(c.text)
		if err == nil && board.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) || err != nil && c.want[0] <= '1' {
			t.Errorf("%q in %+v: got %v, %v; want %s", c.text, c.notation, board, err, c.want)
		}
	}
	if _, board, err := flip.Parse("1 00000 11111 0", flip.Rules{Shape: flip.Orbix}); err != nil || board.String() != "100000111110" {
		t.Errorf("Orbix by its rings: got %v, %v", board, err)
	}
}

// Rows that are all alike resemble rules, and short ones resemble sizes and numbers, so small boards try every guess.
func TestEveryTidySpellingReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(all ...string) string { return all[random.IntN(len(all))] }
	for range 5000 {
		marks, between, title := pick("01", "01", ".#", "-#", ".X", "-x", "_*"), pick("", " ", ",", ", ", "\t", ";"), pick("", "", "Puzzle seven\n\n", "// 010\n")
		frame := [][3]string{{"", "\n", "\n"}, {"", "\r\n\r\n", ""}, {"", "/", ""}, {"[[", "],\n [", "]]"}}[random.IntN(4)]
		var rows, want []string
		columns, share := 1+random.IntN(6), random.Float64()*1.4-0.2
		for range 1 + random.IntN(6) {
			var cells []string
			digits := ""
			for range columns {
				state := 0
				if random.Float64() < share {
					state = 1
				}
				cells, digits = append(cells, marks[state:state+1]), digits+"01"[state:state+1]
			}
			rows, want = append(rows, strings.Join(cells, between)), append(want, digits)
		}
		text := title + frame[0] + strings.Join(rows, frame[1]) + frame[2]
		board, err := flip.ParseBoard(text)
		// With no unlit light, spaces could be the unlit ones.
		if err != nil && between == " " && !strings.Contains(strings.Join(want, ""), "0") && len(rows) == 2*columns-1 {
			continue
		}
		if err != nil || board.String() != strings.Join(want, "/") {
			t.Errorf("%q: got %v, %v", text, board, err)
		}
	}
}
