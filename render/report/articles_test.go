package report_test

import (
	"math/bits"
	"strings"
	"testing"

	"puzzlepress/render/report"
	"puzzlepress/solvers/flip"
)

// TestTheReportHasTheKnownValues compares the articles with results that were computed by other programs.
func TestTheReportHasTheKnownValues(t *testing.T) {
	f := &fixture{t, report.Options{Output: t.TempDir()}}
	t.Chdir(t.TempDir())
	f.write(".", files{"index.md": "# A site of the user's own"})
	if warnings := f.build().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], `"puzzlepress build ."`) {
		t.Errorf("want only the hint at the user's own site, got %q", warnings)
	}
	for name, phrases := range knownPhrases {
		text := strings.Join(strings.Fields(f.read(name)), " ")
		for _, phrase := range phrases {
			if !strings.Contains(text, phrase) {
				t.Errorf("%s lacks %q", name, phrase)
			}
		}
	}
	for _, known := range knownColumns {
		var column []string
		for _, line := range strings.Split(strings.TrimSpace(f.read("data/"+known.table+".csv")), "\n")[1:] {
			column = append(column, strings.Trim(strings.Split(line, ",")[known.column], `="`))
		}
		if got := strings.TrimSpace(strings.Join(column, " ")); got != known.want {
			t.Errorf("column %d of %s is\n%s, want\n%s", known.column, known.table, got, known.want)
		}
	}
	if size := f.read("glasses-42.png")[16:24]; size != "\x00\x00\x0d\x20\x00\x00\x16\x82" {
		t.Errorf("the poster's size is % x, want 3360×5762", size)
	}
}

var knownPhrases = map[string][]string{
	"index.md": {"33,554,432 boards, 8,388,608 can be solved", "from 15 presses to 20", "10 moves would solve any of its 10,080", "11 are enough"},
	"glasses.md": {
		"**42 moves**", "10! = 3,628,800", "(glasses-42.png)", "(glasses-42-a1.pdf)",
		"(figures/glasses-pyramid-4-", "(figures/glasses-pyramid-10-", "(figures/glasses-pyramid-42-",
		"`1110` | | 2 | 3 | 1, 2, 4 | `0011` | | 3 | 2 | 1, 3, 4 | `1000` | | 4 | 1 | 2, 3, 4 | `1111`",
	},
	"flip.md": {
		"**20 presses**", "53,130 ways", "13,326 of them", "**25.08%**", "from 5 to 17 presses", "19 presses, against 11",
		"needs 10 presses to put that right, and Flip needs 20", "2,017 of them are lost",
		"(figures/flip-chase-", "(figures/flip-depths-",
		"| 3×3 | 512 | 512 | 0 | 9 | 10 |", "| 4×4 | 65,536 | 4,096 | 0 | 7 | 8 |", "| Orbix | 4,096 | 4,096 | 2,017 | 12 | 10 |",
	},
	"auzzle.md": {
		"**10 moves**", "**11 moves are always enough**", `\frac{8!}{4} = \text{10,080}`, `\frac{4! \cdot 2^4}{4} = 96`, "192 solved", "838 views",
		"`0–7`, `1–3`, `2–5`, `4–6`", "1, 2, 4, 7, 8, B, D, E", "with 25% of the arrangements", "does it in 7", "(figures/auzzle-depths-",
	},
}

var knownColumns = []struct {
	table  string
	column int
	want   string
}{
	{"flip-depth-table", 1, "1 25 260 1568 6612 22066 62140 152604 329630 622095 1008874 1380931 1556044 1411998 1022081 563010 205885 39944 2773 63 4"},
	{"flip-depth-table", 2, "1 25 300 2300 12650 53130 176176 467104 982335 1596279 1935294 1684446 1004934 383670 82614 7350"},
	{"flip-extra", 1, "2490701 4036516 1705493 154200 1694 4"},
	{"flip-table", 0, "00111 01010 01101 10001 10110 11011 11100"},
	{"auzzle-depth-table", 1, "96 192 288 480 768 1824 2688 3264 192 192 96"},
	{"auzzle-depth-table", 2, "192 368 512 800 1184 2496 2816 1616 48 48"},
}

// TestBrightEdgesExplainOrbix checks the Flip article's argument: the lit-only
// rule loses the boards with an odd number of bright edges, the dark board, and no other.
func TestBrightEdgesExplainOrbix(t *testing.T) {
	game, err := flip.NewGame(flip.Size{}, flip.Rules{Shape: flip.Orbix, Goal: flip.GoalOn})
	if err != nil {
		t.Fatal(err)
	}
	var neighbors [12]uint
	for light := range neighbors {
		for _, cell := range game.Toggles(flip.Cell{Row: 1, Column: light + 1}) {
			neighbors[light] |= 1 << (cell.Column - 1)
		}
	}
	// A press leaves its own button lit, so it can be taken back, and the search can start at the goal.
	const goal = 1<<len(neighbors) - 1
	solvable := map[uint]bool{goal: true}
	for queue := []uint{goal}; len(queue) > 0; queue = queue[1:] {
		for light, toggled := range neighbors {
			if next := queue[0] ^ toggled; queue[0]>>light&1 == 1 && !solvable[next] {
				solvable[next], queue = true, append(queue, next)
			}
		}
	}
	for board := range uint(goal + 1) {
		ends := 0
		for light, around := range neighbors {
			ends += int(board>>light&1) * bits.OnesCount(board&around)
		}
		if want := board != 0 && ends/2%2 == 0; solvable[board] != want {
			t.Fatalf("board %012b has %d bright edges, and solvable is %v", board, ends/2, solvable[board])
		}
	}
}
