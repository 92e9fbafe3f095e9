package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"puzzlepress/internal/message"
	"puzzlepress/solvers/auzzle"
)

// An owner holds a simulated puzzle, and can tell the coach only its magnets.
type owner struct {
	*tab
	puzzle *auzzle.Puzzle
	state  auzzle.State
}

func newOwner(b *tab, state string, bits int) *owner {
	b.Helper()
	puzzle, start, err := auzzle.Read(state, bits, 1)
	must(b.T, err)
	if eval[bool](b, `document.querySelector(".coach .choices").checkVisibility()`) {
		b.clickNth(".coach .choices button", bits-3)
	}
	return &owner{b, puzzle, start}
}

func (o *owner) magnets() string {
	return strings.ReplaceAll(o.puzzle.View(o.state).String(), ",", "")
}

func (o *owner) entered() string {
	o.Helper()
	return eval[string](o.tab, `[...document.querySelectorAll(".coach .pieces button")].map((b) => b.ariaPressed === "true" ? 1 : 0).join("")`)
}

// tell enters a view, and submits it.
func (o *owner) tell(magnets string) {
	o.Helper()
	o.enter(magnets)
	o.click(".coach .see")
}

// enter taps each pair of magnets that is wrong.
func (o *owner) enter(magnets string) {
	o.Helper()
	for i, entered := range []byte(o.entered()) {
		if entered != magnets[i] {
			o.clickNth(".coach .pieces button", i)
		}
	}
}

// obey makes the move that the coach names.
func (o *owner) obey() auzzle.Move {
	o.Helper()
	_, name, _ := strings.Cut(o.text(".coach .headline"), ": ")
	moves, err := auzzle.ParseMoves(name)
	if err != nil || len(moves) != 1 {
		o.Fatalf("the coach says %q, and %q", o.text(".coach .headline"), o.text(".coach .message"))
	}
	o.wantText(".coach .detail", message.Language{}.Say("auzzle.move.how", message.Text("move", name)))
	o.state = o.state.Apply(moves...)
	return moves[0]
}

// finish follows the coach, which must name the same moves as the solver's own.
func (o *owner) finish(want auzzle.Sequence) {
	o.Helper()
	for i, move := range want {
		o.tell(o.magnets())
		if got := o.obey(); got != move {
			o.Fatalf("move %d is %v, want %v", i+1, got, move)
		}
	}
	if !o.puzzle.View(o.state).Solved() {
		o.Fatalf("the puzzle ends as %v", o.state)
	}
	o.tell(o.magnets())
	o.wantText(".coach .headline", "Solved")
}

func (o *owner) plan() auzzle.Sequence {
	o.Helper()
	solution, err := o.puzzle.Solve(o.state, auzzle.Magnets)
	must(o.T, err)
	return solution.Moves()
}

func TestTheCoachSolvesAPuzzle(t *testing.T) {
	for _, c := range []struct {
		state string
		bits  int
		r     reader
	}{{"0173/2456", 3, phone}, {"127B/48DE", 4, desktop}} { // each is a hardest position
		t.Run(c.state, func(t *testing.T) {
			o := newOwner(open(t, onDisk(builtIn(t))+"auzzle.html", c.r), c.state, c.bits)
			plan := o.plan()
			o.finish(plan)
			o.wantText(".coach .detail", fmt.Sprintf("That took %d moves", len(plan)))
			o.inspect()
		})
	}
}

func TestTheCoachForgivesMistakes(t *testing.T) {
	o := newOwner(open(t, ownSite(t, `{{auzzleCoach "--bits 3" "--bits 4"}}`), phone), "0123/4567", 3)
	start, plan := o.state, o.plan()

	o.tell("111111111110")
	o.wantText(".coach .message", "These pieces cannot show that view")
	o.wantText(".coach .headline", "What do you see?")

	o.tell(o.magnets())
	o.obey()
	o.tell("000000010010") // a real view, of another puzzle
	o.wantText(".coach .message", "cannot follow")
	o.wantText(".coach .headline", "Move 1")
	o.audit(".coach")

	slip := []byte(o.magnets())
	slip[len(slip)-1] ^= 1
	o.tell(string(slip))
	o.wantText(".coach .message", "Check the back-left column")

	o.tell(o.magnets())
	o.wantText(".coach .headline", "Move 2")
	o.click(".coach .undo")
	o.wantText(".coach .headline", "Move 1")
	o.wantText(".coach .message", "take it back with "+plan[1].Inverse().String()+".")
	if got := o.entered(); got != o.magnets() {
		t.Errorf("undo shows %s, want the view that was given, %s", got, o.magnets())
	}

	o.click(".coach .restart")
	o.state = start
	o.finish(plan)
}

func TestADoubleTapOnTheCoachIsOneTap(t *testing.T) {
	o := newOwner(open(t, ownSite(t, `{{auzzleCoach}}`), phone), "0173/2456", 3)
	plan := o.plan()
	for i, move := range plan {
		o.enter(o.magnets())
		o.doubleTap(".coach .see")
		o.wantText(".coach .headline", fmt.Sprintf("Move %d: %v", i+1, move))
		o.obey()
	}
	// However slow the second tap, the coach never supplies the solved view itself.
	o.click(".coach .see")
	o.wantText(".coach .headline", fmt.Sprintf("Move %d", len(plan)))
	o.tell(o.magnets())
	o.wantText(".coach .headline", "Solved")
}

func TestTheCoachKeepsItsPlace(t *testing.T) {
	o := newOwner(open(t, ownSite(t, `{{auzzleCoach "--bits 3" "--bits 4"}}`), phone), "127B/48DE", 4)
	plan := o.plan()
	for range 3 {
		o.tell(o.magnets())
		o.obey()
	}
	o.clickNth(".coach .pieces button", 5)
	entered := o.entered()
	for what, interrupt := range map[string]func(){
		"the chosen chip":         func() { o.clickNth(".coach .choices button", 1) },
		"the other chip and back": func() { o.clickNth(".coach .choices button", 0); o.clickNth(".coach .choices button", 1) },
		"a reload":                func() { o.do(chromedp.Reload()) },
	} {
		interrupt()
		o.wantText(".coach .headline", "Move 3: "+plan[2].String())
		if got := o.entered(); got != entered {
			t.Errorf("after %s the magnets are %s, not %s", what, got, entered)
		}
	}
	o.finish(plan[3:])
}

func TestTheCoachShowsTheMoveAndItsButtonOnASmallPhone(t *testing.T) {
	small := reader{width: 375, height: 667, scheme: "light"}
	o := newOwner(open(t, onDisk(builtIn(t))+"auzzle.html", small), "127B/48DE", 4)
	const pictures = `[...document.querySelectorAll(".coach .drum, .coach .barrel span")].map((cell) => getComputedStyle(cell).backgroundPositionX)`
	seen := map[string]string{}
	for range 4 {
		o.enter(o.magnets())
		eval[bool](o.tab, `(document.querySelector(".coach .see").scrollIntoView({block: "center", behavior: "instant"}), true)`) // the move is now off the top
		o.click(".coach .see")
		o.await(`[".drum", ".headline", ".detail", ".columns", ".see"].every((part) => {
			const box = document.querySelector(".coach " + part).getBoundingClientRect();
			return box.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1;
		})`)
		cells := eval[[]string](o.tab, pictures)
		for _, shown := range [][2]string{{"move " + cells[0], o.obey().String()}, {"barrel " + strings.Join(cells[1:], " "), o.entered()}} {
			if earlier, ok := seen[shown[0]]; ok && earlier != shown[1] {
				t.Errorf("one picture stands for both %s and %s", earlier, shown[1])
			}
			seen[shown[0]] = shown[1]
		}
	}
	o.await(`[".drum", ".barrel", ".barrel span"].every((part) => getComputedStyle(document.querySelector(".coach " + part)).backgroundImage.includes("svg"))`)
}
