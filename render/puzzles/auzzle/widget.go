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
	"puzzlepress/render/format/svg"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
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
	f.pieces, err = f.Puzzle()
	if err == nil {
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
		sets[i], err = readPuzzle(line)
		if err != nil {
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

// movePictures returns the stylesheet of the barrel at rest, and then in each move.
func movePictures(s puzzle.Setting, pieces *auzzle.Puzzle) (puzzle.Script, error) {
	return pictures(s, ".coach .drum", func(c *figure.Context) []*scene.Group {
		held := drawHeld(c, pieces)
		return append([]*scene.Group{held.Body}, held.Moves...)
	})
}

// heldPictures returns the stylesheet of the barrel's layers: its body, and then each pair of magnets out and in.
func heldPictures(s puzzle.Setting, pieces *auzzle.Puzzle) (puzzle.Script, error) {
	return pictures(s, fmt.Sprintf(`.coach[data-bits="%d"] .columns`, pieces.Bits()), func(c *figure.Context) []*scene.Group {
		held := drawHeld(c, pieces)
		all := []*scene.Group{held.Body}
		for _, column := range held.Columns {
			for _, pair := range column {
				all = append(all, pair.Out, pair.In)
			}
		}
		return all
	})
}

// pictures sets drawings side by side in one SVG, where they share their symbols, and gives it to coach.css.
func pictures(s puzzle.Setting, selector string, draw func(*figure.Context) []*scene.Group) (puzzle.Script, error) {
	rule := func(t theme.Theme) (string, error) {
		t.Background = t.Panel // the coach's own, which shadows fade into
		cells := draw(&figure.Context{Theme: t, Lang: s.Lang})
		var ink scene.Box
		for _, cell := range cells {
			ink = ink.Union(cell.Bounds())
		}
		ink = ink.Grow(2)
		width, height := scene.Ceil(ink.Size().X), scene.Ceil(ink.Size().Y)
		strip := scene.NewGroup(width*float64(len(cells)), height)
		for i, cell := range cells {
			strip.Place(cell, width*float64(i)-ink.Min.X, -ink.Min.Y)
		}
		var text strings.Builder
		err := svg.Write(s.Ctx, &text, &scene.Scene{Root: strip}, scene.Output{Width: int(strip.Width), Height: int(height), Scale: 1, Progress: func(int, int) {}})
		address := strings.NewReplacer(`"`, "'", "\n", "", "#", "%23", "<", "%3C", "%", "%25").Replace(text.String())
		return fmt.Sprintf("%s { --cells: %d; --shape: %.3f; --art: url(\"data:image/svg+xml,%s\"); }\n", selector, len(cells), width/height, address), err
	}
	light, err := rule(s.Light)
	if err != nil {
		return puzzle.Script{}, err
	}
	dark, err := rule(s.Dark)
	if dark != light {
		light += "@media screen and (prefers-color-scheme: dark) {\n" + dark + "}\n"
	}
	return puzzle.Script{Name: widget.Named("auzzle-pictures", []byte(light), ".css"), Contents: []byte(light)}, err
}

// heldBarrel is the barrel as its owner holds it, in layers of one size, from which any view can be put together.
// It looks the same from behind, where the left column is the back-right one and the right column the back-left.
type heldBarrel struct {
	// Body is the barrel with no magnets.
	Body *scene.Group
	// Moves are the body in each of the six moves, with an arrow.
	Moves []*scene.Group
	// Columns are the left and the right one, each with its pairs of magnets from the left.
	Columns [2][]heldPair
}

// A heldPair is a top magnet and the one under it, in their grooves.
type heldPair struct{ In, Out *scene.Group }

// drawHeld draws the layers of a puzzle's barrel.
func drawHeld(c *figure.Context, puzzle *auzzle.Puzzle) heldBarrel {
	p, bits := newPainter(c, puzzle, showMagnets, look{}), puzzle.Bits()
	blank := newPainter(c, puzzle, showNothing, look{})
	p.thumbnail, blank.thumbnail = true, true
	held := heldBarrel{Body: blank.round(pose{}, 0, drumWidth)}
	for _, move := range auzzle.Moves() {
		held.Moves = append(held.Moves, blank.icon(move, drumWidth))
	}
	var turns [8]rotation
	for _, part := range paintOrder(pose{}, p.camera()) {
		if part.slot != noSlot {
			turns[part.slot] = part.turn
		}
	}
	for column := range auzzle.Slot(2) {
		for magnet := range bits {
			pair := func(shows uint8) *scene.Group {
				g, view := &scene.Group{}, auzzle.View{Bits: bits, Columns: [4]uint8{shows, shows}}
				g.Place(p.wrapped(wrapping{p.magnetFace(view, column), magnet, turns[column]}), 0, 0)
				g.Place(p.wrapped(wrapping{p.magnetFace(view, column+4), bits - 1 - magnet, turns[column+4]}), 0, 0)
				return p.boxed(g)
			}
			held.Columns[column] = append(held.Columns[column], heldPair{pair(1<<bits - 1), pair(0)})
		}
	}
	return held
}

// icon is a small picture of a move, with no text: a blank barrel whose turning part is coloured and has an arrow.
func (p *painter) icon(move auzzle.Move, width float64) *scene.Group {
	return p.round(pose{move: move, t: 0.14, arrow: true}, 0, width)
}
