package browser

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/chromedp/chromedp"

	"puzzlepress/solvers/glasses"
)

func (b *tab) wantRow(want string) {
	b.Helper()
	if got := eval[string](b, `[...document.querySelectorAll(".shelf button")].map((glass) => Number(glass.matches(".down"))).join("")`); got != want {
		b.Fatalf("the row is %s, want %s", got, want)
	}
}

func (b *tab) choose(menu int, value string) {
	b.Helper()
	eval[bool](b, `Object.assign(document.querySelectorAll(".glasses select")[%d], {value: %q}).dispatchEvent(new Event("change"))`, menu, value)
}

func TestTheGlassesArticleHasARowToPlay(t *testing.T) {
	b := open(t, onDisk(builtIn(t))+"glasses.html", phone)
	for glass := range 3 {
		b.clickNth(".shelf button", glass)
	}
	b.wantRow("1110")
	for _, skipped := range []int{2, 1, 0} {
		b.clickNth(".shelf button", skipped)
		b.click(".glasses .rest")
	}
	b.wantRow("1111")
	b.wantText(".glasses .message", "the fewest possible")
	b.click(".glasses .undo")
	b.wantRow("1000")
	b.audit(".glasses")

	b.choose(0, "7")
	b.wantRow("0000000")
	b.click(".glasses .hint")
	b.wantText(".glasses .message", "There is no solution: each move turns 6 glasses")
	b.choose(1, "3")
	for range 3 {
		b.click(".glasses .hint")
		for _, glass := range eval[[]int](b, `[...document.querySelectorAll(".shelf button")].flatMap((glass, i) => glass.matches(".hinted") ? [i] : [])`) {
			b.clickNth(".shelf button", glass)
		}
	}
	b.wantText(".glasses .score", "3 moves · shortest 3")
	b.wantRow("1111111")
}

func TestOnlyNeighboursTurnIfTheRuleSaysSo(t *testing.T) {
	b, _ := openHTML(t, "glasses row 0110 --flip 2 --adjacent", desktop)
	b.clickNth(".shelf button", 0)
	b.clickNth(".shelf button", 3)
	b.wantText(".message", "must be neighbours")
	b.clickNth(".shelf button", 1)
	b.wantRow("1010")
}

func TestGlassesHintsAgreeWithTheSolverOnEveryShortRow(t *testing.T) {
	var problems []glasses.Problem
	for n := 1; n <= 8; n++ {
		for bits := range 1 << n {
			row := make(glasses.Row, n)
			for i := range row {
				row[i] = bits>>i&1 == 1
			}
			for k := 1; k <= n; k++ {
				problems = append(problems, glasses.Problem{Start: row, Flip: k}, glasses.Problem{Start: row, Flip: k, Adjacent: true})
			}
		}
	}
	type question struct {
		Row      []bool
		Flip     int
		Adjacent bool
	}
	questions := make([]question, len(problems))
	for i, p := range problems {
		questions[i] = question{p.Start, p.Flip, p.Adjacent}
	}
	data, err := json.Marshal(questions)
	must(t, err)
	b, _ := openHTML(t, "glasses row 00", desktop)
	for i, got := range eval[[]struct {
		Moves    [][]int
		Obstacle glasses.Obstacle
	}](b, `%s.map((q) => glassesSolve(q.Row, {flip: q.Flip, adjacent: q.Adjacent})).map((a) => ({...a, moves: a.moves?.map((move) => move.map((glass) => glass + 1))}))`, data) {
		p := problems[i]
		want, err := p.Solve(glasses.Right)
		if no, ok := errors.AsType[*glasses.UnsolvableError](err); ok && no.Obstacle == got.Obstacle {
			continue
		} else if got.Obstacle != "" {
			t.Fatalf("%+v: the obstacle is %q, want %v", p, got.Obstacle, err)
		}
		must(t, err)
		played, err := p.Play(got.Moves)
		must(t, err)
		if played.Len() != want.Len() || played.Row(played.Len()).Upright() > 0 {
			t.Fatalf("%+v: the page plays %v, and %d moves will do", p, got.Moves, want.Len())
		}
	}
}

func TestTheGlassesKeepTheHintAndTheChosenK(t *testing.T) {
	b, _ := openHTML(t, "glasses row 0000", phone)
	b.wantText(".message", "Or tap the glass to leave out")
	b.choose(0, "9")
	b.choose(1, "2")
	for _, c := range [][2]string{{"3", "2"}, {"1", "1"}, {"10", "2"}} {
		b.choose(0, c[0])
		if got := eval[string](b, `document.querySelectorAll("select")[1].value`); got != c[1] {
			t.Errorf("with %s glasses, K is %s", c[0], got)
		}
	}
	b.click(".hint")
	b.clickNth(".hinted", 0)
	b.wantText(".message", "Turn glasses 1 and 2")
	b.clickNth(".hinted", 1)
	b.wantVisible(".hinted", false)
	b.do(chromedp.Reload())
	b.wantRow("1100000000")
}
