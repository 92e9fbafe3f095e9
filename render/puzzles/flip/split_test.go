package flip

import (
	"fmt"
	"strings"
	"testing"

	"puzzlepress/solvers/flip"
)

func splitterOf(size flip.Size) splitter {
	return splitter{size, func(text string) (flip.Size, error) {
		base, _ := flip.NewGame(flip.Size{}, flip.Rules{})
		_, board, err := flip.Notation{}.ParseFor(text, base, flip.Variation{Size: size})
		return board.Size(), err
	}}
}

func TestFilesOfManyBoards(t *testing.T) {
	two, row := flip.Size{Rows: 2, Columns: 2}, flip.Size{Rows: 1, Columns: 2}
	for _, c := range []struct {
		text string
		size flip.Size
		want string // each board's line and size, or ! for a bad one
	}{
		{"01/10\n# Level 2\n111/101 # hard\n\n0x/1\nhello\n", flip.Size{}, "1:2×2 3:2×3 5:! 6:!"},
		{"board\n\"01/10\"\n2x1:d,0\n", flip.Size{}, "2:2×2 3:1×2"},
		{"Level one\n01\n10\n\n\n#.#\n.#.\n,,\n11\n1\n", flip.Size{}, "1:2×2 6:2×3 9:!"},
		{"level;Board\nA;01/10\nB;2\n", flip.Size{}, "2:2×2 3:!"},
		{"[\n\"01/10\",\n]", flip.Size{}, "line 3: bad JSON: invalid character ']' looking for beginning of value"},
		{"name,board\nA,=\"01/10\"\n", flip.Size{}, `line 2: bare " in non-quoted-field; put a cell that holds a " in quotes, and write that " twice`},
		{"01\n10\n", flip.Size{}, "1:2×2"},
		{"01\n10\n", row, "1:1×2 2:1×2"},
		{"0110\n1111\n011\n", two, "1:2×2 2:2×2 3:!"},
		{"0110\n1111\n", flip.Size{}, "line 1: this could be one 2×4 board, or 2 boards of 4 lights each; give --size to say which"},
		{"[\n \"01/10\",\n [[0,1],[1,1]],\n 7,\n {\"board\": \"1/0\", \"length\": 1}\n]", flip.Size{}, "2:2×2 3:2×2 4:! 5:2×1"},
		{`[["01","10"],["11","10"]]`, flip.Size{}, "1:2×2 1:2×2"},
		{"[[0,1],[1,0]]", flip.Size{}, "1:2×2"},
		{"[[0,1],[1,0]]", row, "1:1×2 1:1×2"},
		{"[[0,1],[1,0]]\n[[1,1],[1,0]]\n", flip.Size{}, "1:2×2 2:2×2"},
		{"{\"board\":\"01/10\"}\n{\"bored\":1}\n", flip.Size{}, "1:2×2 2:!"},
	} {
		s := splitterOf(c.size)
		entries, err := s.split(c.text)
		var got []string
		for _, e := range entries {
			if size, err := s.read(e.Text); err == nil {
				got = append(got, fmt.Sprintf("%d:%v", e.Line, size))
			} else {
				got = append(got, fmt.Sprintf("%d:!", e.Line))
			}
		}
		if err != nil {
			got = []string{err.Error()}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q: got %v, want %s", c.text, got, c.want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("01/10\n\n# two\n01\n10\n")
	f.Add("[\"01/10\",\n{\"board\":[[1]]}]")
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := splitterOf(flip.Size{}).split(text)
		last := 1
		for _, e := range entries {
			if e.Line < last || e.Line > strings.Count(text, "\n")+1 {
				t.Errorf("a board at line %d follows one at line %d", e.Line, last)
			}
			last = e.Line
		}
	})
}

func TestBoardsThatRanTogetherGetAWarning(t *testing.T) {
	const board = "010\n111\n010\n"
	for text, want := range map[string]string{
		board + "\n" + board + board + "\n" + board: "boards:5: this is read as one 6×3 board; if it is 2 of 3×3, part them with a blank line",
		board + "\n" + board + "111\n\n11\n01\n":    "",
	} {
		list, err := BoardOptions{}.readList(func(word string) (string, string, error) { return word, "", nil }, text)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(list.Warnings(), "\n"); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAListRefusesWhatItWouldMisread(t *testing.T) {
	three := GameOptions{Size: flip.Size{Rows: 3, Columns: 3}}
	for _, c := range []struct {
		text    string
		options GameOptions
		want    string
	}{
		{"board\n110100000\n10111010", GameOptions{}, "give --size"},
		{"110100000\n10111010", GameOptions{}, "give --size"},
		{"110100000\n\n10111010", GameOptions{}, "give --size"},
		{`["110100000", "10111010"]`, GameOptions{}, "give --size"},
		{"board\n110100000\n10111010", three, "one run of 8 lights; a spreadsheet"},
		{"board\n110100000\n010111010", three, ""},
		{"board\n110100000000", GameOptions{Game: "orbix-1"}, ""},
		{"My levels,\nboard,length\n010/111/010,1", GameOptions{}, `line 1: the title "My levels"`},
		{"\nWeek 3;;\n;;\nlevel;Board;length\n1;010/111/010;1", GameOptions{}, `line 2: the title "Week 3"`},
		{"My levels\nboard\n010/111/010", GameOptions{}, `"My levels" is no board`},
		{"│0│1│\n│1│0│\n\n│1│1│\n│1│0│", GameOptions{}, ""},
	} {
		list, err := BoardOptions{GameOptions: c.options}.readList(func(word string) (string, string, error) { return word, "", nil }, c.text)
		for i := 0; err == nil && i < list.Len(); i++ {
			_, err = list.Board(i)
		}
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}
