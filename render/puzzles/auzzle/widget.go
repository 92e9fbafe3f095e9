package auzzle

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/auzzle"
)

// The coach's size in pixels, in coach.css.
const coachWidth, narrowestCoach, coachOnPhone, coachOnDesktop = 560, 320, 554, 654

//go:embed coach.html
var coachMarkup string

// coachFigure is the coach as a recipe.
type coachFigure struct {
	PuzzleOptions `embed:""`

	pieces *auzzle.Puzzle
}

func coachEntry() figure.Entry {
	entry := figure.List[coachFigure]("coach", "", "The coach, which solves a real Auzzle from its magnets; only as .html")
	entry.OnlyHTML = true
	return entry
}

func (f *coachFigure) Solve(figure.Input) (err error) {
	if f.pieces, err = f.Puzzle(); err == nil {
		_, err = f.pieces.Strategy()
	}
	return explained(err)
}

func (*coachFigure) Draw(*figure.Context) (*figure.Drawing, error) {
	return nil, errors.New("auzzle coach is to be used, and has no picture; write it as an .html file, or draw auzzle moves")
}

func (f *coachFigure) Widget(s puzzle.Setting) (*puzzle.Widget, error) { return coach(s, f.pieces) }

// auzzleCoach returns a coach for each set of pieces that an argument names, or for the standard one.
func auzzleCoach(s puzzle.Setting, lines ...string) (_ *puzzle.Widget, err error) {
	if len(lines) == 0 {
		lines = []string{""}
	}
	sets := make([]*auzzle.Puzzle, len(lines))
	for i, line := range lines {
		if sets[i], err = readPuzzle(line); err != nil {
			return nil, err
		}
	}
	return coach(s, sets...)
}

// A choice is one of the puzzles that a coach knows.
type choice struct{ Key, Label string }

// A wording says how to make a move, and which move takes it back.
type wording struct {
	How     string `json:"how"`
	Inverse string `json:"inverse"`
}

// wordings returns those of all the moves, by name, as JSON.
func wordings(lang message.Language) string {
	all := map[string]wording{}
	for _, move := range auzzle.Moves() {
		all[move.String()] = wording{lang.Say("auzzle.move.how", message.Text("move", move.String())), move.Inverse().String()}
	}
	data, _ := json.Marshal(all) // it is only text
	return string(data)
}

func coach(s puzzle.Setting, sets ...*auzzle.Puzzle) (*puzzle.Widget, error) {
	var view struct {
		Choices []choice
		Moves   string
	}
	moves, err := movePictures(s, sets[0])
	if err != nil {
		return nil, err
	}
	data := []puzzle.Script{moves}
	for _, pieces := range sets {
		key := fmt.Sprintf("%d-%v", pieces.Bits(), pieces)
		view.Choices = append(view.Choices, choice{key, s.Lang.Say("auzzle.coach.puzzle",
			message.Flag("standard", pieces.Standard()), message.Int("magnets", pieces.Bits()), message.Text("pieces", pieces.String()))})
		strategy, err := strategyScript(key, pieces)
		if err != nil {
			return nil, err
		}
		held, err := heldPictures(s, pieces)
		if err != nil {
			return nil, err
		}
		data = append(data, strategy, held)
	}
	view.Moves = wordings(s.Lang)
	widget, err := puzzle.NewWidget("coach", coachMarkup, s.Lang, view)
	widget.Data, widget.Markdown = data, "> "+s.Lang.Say("auzzle.coach.elsewhere")+" `puzzlepress coach auzzle`."
	widget.Title, widget.Alt = s.Lang.Say("auzzle.coach.name"), s.Lang.Say("auzzle.coach.about")
	widget.Size = puzzle.Size{Width: max(cmp.Or(s.Width, coachWidth), narrowestCoach), Phone: coachOnPhone, Desktop: coachOnDesktop}
	return widget, err
}

// strategyScript writes the strategy's graph with its nodes in base 36, which takes a quarter less room than JSON.
func strategyScript(key string, pieces *auzzle.Puzzle) (puzzle.Script, error) {
	const script = "(window.auzzleStrategies ??= {})[%q] = {...%s,\nnodes: %q.split(\";\").map((node) => node.split(\",\").map((n) => parseInt(n, 36)))};\n"
	strategy, err := pieces.Strategy()
	if err != nil {
		return puzzle.Script{}, explained(err)
	}
	graph, err := strategy.MarshalJSON()
	// The nodes are last, and are only numbers. Decoding them as JSON would take as long as finding them.
	head, list, _ := strings.Cut(strings.TrimSuffix(string(graph), "]]}"), `,"nodes":[[`)
	var nodes []byte
	for node := range strings.SplitSeq(list, "],[") {
		for number := range strings.SplitSeq(node, ",") {
			n, _ := strconv.Atoi(number)
			nodes = append(strconv.AppendInt(nodes, int64(n), 36), ',')
		}
		nodes[len(nodes)-1] = ';'
	}
	return puzzle.Script{Name: "auzzle-strategy-" + key + ".js", Contents: fmt.Appendf(nil, script, key, head+"}", nodes[:len(nodes)-1])}, err
}
