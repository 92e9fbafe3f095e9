package auzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/auzzle"
)

type analyzeCmd struct {
	PuzzleOptions      `embed:""`
	Method             auzzle.Method `default:"shortest" placeholder:"shortest|magic|magnets" help:"Also run this method on every arrangement."`
	Moves              *string       `placeholder:"SEQUENCE" xor:"task" help:"Say instead what a sequence of moves does to the pieces."`
	State              *string       `placeholder:"0123/4567" help:"The state to try --moves on (default a solved one)."`
	SeedOption         `embed:""`
	Strategy           bool `xor:"task,format" help:"Print instead the magnets-only strategy, as a decision graph in JSON."`
	console.TableFlags `embed:""`
}

func (*analyzeCmd) Help() string {
	return `Examples:

  puzzlepress analyze auzzle --bits 4
  puzzlepress analyze auzzle --method magnets --json
  puzzlepress analyze auzzle --pieces 00771346
  puzzlepress analyze auzzle --moves "R T' R T R"`
}

const (
	hardestInJSON = 100
	hardestInText = 4
)

type auzzleAnalysisJSON struct {
	Bits         int            `json:"bits"`
	Pieces       string         `json:"pieces"`
	Standard     bool           `json:"standard"`
	AllIn        bool           `json:"all_in"`
	AllOut       bool           `json:"all_out"`
	Arrangements int            `json:"arrangements"`
	Views        int            `json:"views"`
	States       int            `json:"states"`
	Solvable     int            `json:"solvable"`
	Depths       []int          `json:"depths"`
	GodsNumber   *int           `json:"gods_number"`
	Hardest      []auzzle.State `json:"hardest"`
	Formula      auzzle.Counts  `json:"formula"`
	*auzzleMethodJSON
}

type auzzleMethodJSON struct {
	Method    auzzle.Method `json:"method"`
	WorstCase int           `json:"worst_case"`
	Mean      float64       `json:"mean"`
	Lengths   []int         `json:"lengths"`
}

func (c *analyzeCmd) Run(a *console.Console) error {
	puzzle, err := c.Puzzle()
	switch {
	case err != nil:
		return err
	case c.Moves != nil && c.Method != auzzle.Shortest:
		return errors.New("--moves is about one sequence; leave out --method")
	case c.Moves != nil:
		return c.runMoves(a, puzzle)
	case c.State != nil:
		return errors.New(`--state goes with --moves; to solve a state, use "solve auzzle"`)
	case c.Strategy:
		strategy, err := auzzleStrategy(a, puzzle)
		if err != nil {
			return err
		}
		return console.PrintJSON(a, strategy)
	}
	out, err := c.analyze(puzzle)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return console.PrintJSON(a, out)
	case c.CSV && out.auzzleMethodJSON != nil:
		return a.PrintCSV(auzzleTable("moves", "arrangements", out.Lengths, strconv.Itoa))
	case c.CSV:
		return a.PrintCSV(auzzleTable("depth", "positions", out.Depths, strconv.Itoa))
	}
	return printAuzzleAnalysis(a, puzzle, out)
}

func (c *analyzeCmd) Analysis(*console.Console) (console.Analysis, error) {
	puzzle, err := c.Puzzle()
	if err != nil {
		return console.Analysis{}, err
	}
	if c.Moves != nil || c.State != nil || c.Method != auzzle.Shortest {
		return console.Analysis{}, errors.New("--report is about the whole puzzle; leave out --moves, --state and --method")
	}
	title := fmt.Sprintf("Auzzle with %d magnets", puzzle.Bits())
	if !puzzle.Standard() {
		title = "Auzzle with the pieces " + puzzle.String()
	}
	return console.Analysis{Template: "auzzle", Title: title, Vars: map[string]string{"bits": strconv.Itoa(puzzle.Bits()), "pieces": puzzle.String()}}, nil
}

func (c *analyzeCmd) analyze(puzzle *auzzle.Puzzle) (auzzleAnalysisJSON, error) {
	found := puzzle.Analyze()
	out := auzzleAnalysisJSON{
		Bits: puzzle.Bits(), Pieces: puzzle.String(), Standard: puzzle.Standard(),
		AllIn: puzzle.AllIn().Reachable, AllOut: puzzle.AllOut().Reachable,
		Arrangements: found.Arrangements, Views: found.Views, States: found.Positions, Solvable: found.Solvable,
		Depths: found.Depths, Hardest: found.Hardest[:min(len(found.Hardest), hardestInJSON)], Formula: puzzle.Formula(),
	}
	if out.Formula != found.Counts {
		return out, fmt.Errorf("a fault in puzzlepress: the formulas give %+v and the search %+v", out.Formula, found.Counts)
	}
	if found.Solvable == 0 {
		return out, nil
	}
	out.GodsNumber = &found.GodsNumber
	if c.Method == auzzle.Shortest {
		return out, nil
	}
	run, err := puzzle.Measure(c.Method)
	out.auzzleMethodJSON = &auzzleMethodJSON{c.Method, run.WorstCase, run.Mean, run.Lengths}
	return out, err
}

func auzzleTable(by, counted string, counts []int, format func(int) string) [][]string {
	rows := [][]string{{by, counted}}
	for moves, count := range counts {
		rows = append(rows, []string{strconv.Itoa(moves), format(count)})
	}
	return rows
}

func printAuzzleAnalysis(a *console.Console, puzzle *auzzle.Puzzle, out auzzleAnalysisJSON) error {
	kind := "the standard set"
	if !out.Standard {
		kind = "misassembled"
	}
	a.Printf("Auzzle with %d magnets a piece. Pieces: %s, %s.\n", out.Bits, out.Pieces, kind)
	printGoal(a, "All in", puzzle.AllIn())
	printGoal(a, "All out", puzzle.AllOut())
	if out.AllOut && out.Bits == 3 {
		a.Printf("With three magnets, only all in counts as solved.\n")
	}
	a.Printf("\n%s, %s, %s solved; the formulas and the search agree. %s.\n", prose.Count(out.Arrangements, "arrangement"),
		prose.Count(out.States, "position"), prose.Number(out.Formula.Solved), prose.Count(out.Views, "view"))
	if out.GodsNumber == nil {
		a.Printf("No position can be solved.\n")
		return nil
	}
	a.Printf("\n")
	a.PrintTable(auzzleTable("fewest moves", "positions", out.Depths, prose.Number))
	a.Printf("\nGod's number is %d. Hardest: %s.\n", *out.GodsNumber, sample(out.Hardest, out.Depths[*out.GodsNumber]))
	if out.auzzleMethodJSON == nil {
		return nil
	}
	a.Printf("\nThe %s method, run on every arrangement:\n\n", out.Method)
	a.PrintTable(auzzleTable("moves", "arrangements", out.Lengths, prose.Number))
	a.Printf("\nWorst case %s, mean %.2f.\n", prose.Count(out.WorstCase, "move"), out.Mean)
	if out.Method != auzzle.Magnets || out.WorstCase == 0 {
		return nil
	}
	strategy, err := puzzle.Strategy()
	if err != nil {
		return err
	}
	views := strategy.Hardest()
	a.Printf("No strategy that sees only the magnets can promise %d from %s.\n", out.WorstCase-1, sample(views, len(views)))
	return nil
}

func printGoal(a *console.Console, name string, goal auzzle.Goal) {
	if !goal.Reachable {
		a.Printf("%s cannot be reached: %s.\n", name, whyUnreachable(message.Language{}, goal, auzzle.Piece.String))
		return
	}
	a.Printf("%s can be reached: %s.\n", name, strings.Join(pairs(goal, "-"), ", "))
}

// sample lists the first few of so many items.
func sample[T fmt.Stringer](items []T, total int) string {
	return prose.Sample(prose.Texts(items[:min(len(items), hardestInText)]), total)
}

type auzzleEffectJSON struct {
	Moves   auzzle.Sequence `json:"moves"`
	Length  int             `json:"length"`
	Inverse auzzle.Sequence `json:"inverse"`
	Order   int             `json:"order"`
	Cycles  [][]string      `json:"cycles"`
	Before  auzzle.State    `json:"before"`
	After   auzzle.State    `json:"after"`
	View    auzzle.View     `json:"view"`
	Solved  bool            `json:"solved"`
}

// runMoves is `analyze auzzle --moves`.
func (c *analyzeCmd) runMoves(a *console.Console, puzzle *auzzle.Puzzle) error {
	moves, err := auzzle.ParseMoves(*c.Moves)
	if err != nil {
		return err
	}
	puzzle, before, err := c.startingState(a, puzzle)
	if err != nil {
		return err
	}
	effect, after := moves.Effect(), before.Apply(moves...)
	view := puzzle.View(after)
	switch {
	case c.JSON:
		return console.PrintJSON(a, auzzleEffectJSON{moves, len(moves), moves.Inverse(), effect.Order(), cycleNames(effect), before, after, view, view.Solved()})
	case c.CSV:
		rows := [][]string{{"piece", "from", "to"}}
		for from, to := range effect {
			rows = append(rows, []string{before[from].String(), auzzle.Slot(from).String(), to.String()})
		}
		return a.PrintCSV(rows)
	case len(moves) == 0:
		a.Printf("A sequence of no moves %s.\n", effect)
	default:
		a.Printf("%s (%s) %s.\n", moves, prose.Count(len(moves), "move"), effect)
		a.Printf("Its order is %d, and %s undoes it.\n", effect.Order(), moves.Inverse())
	}
	a.Printf("\n  before  %s  %s\n  after   %s  %s", before, puzzle.View(before), after, view)
	if view.Solved() {
		a.Printf("  solved")
	}
	a.Printf("\n")
	return nil
}

func (c *analyzeCmd) startingState(a *console.Console, puzzle *auzzle.Puzzle) (*auzzle.Puzzle, auzzle.State, error) {
	switch {
	case c.State != nil && c.Pieces != nil:
		return nil, auzzle.State{}, errors.New("--state already says which pieces there are; leave out --pieces")
	case c.State != nil:
		return StateOptions{BitsOption: c.BitsOption, SeedOption: c.SeedOption}.Read(a.Input, *c.State)
	}
	if solved, ok := puzzle.Solved(); ok {
		return puzzle, solved, nil
	}
	return puzzle, puzzle.Pieces(), nil
}

func cycleNames(effect auzzle.Effect) [][]string {
	cycles := [][]string{}
	for _, cycle := range effect.Cycles() {
		cycles = append(cycles, prose.Texts(cycle))
	}
	return cycles
}
