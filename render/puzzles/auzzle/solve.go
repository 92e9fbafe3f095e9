package auzzle

import (
	"fmt"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/solvers/auzzle"
)

type solveCmd struct {
	Position     `embed:""`
	MethodOption `embed:""`
	JSON         bool `help:"Print JSON."`
}

func (*solveCmd) Help() string {
	return `Each layer runs front-left, front-right, back-right, back-left.
To solve a real puzzle, whose pieces are unmarked, use "coach auzzle".

Examples:

  puzzlepress solve auzzle 0123/4567
  puzzlepress solve auzzle random --seed 7 --method magic
  puzzlepress solve auzzle 1248/7BDE --bits 4 --json`
}

type auzzleSolutionJSON struct {
	console.SolveJSON[auzzle.Move]
	Method auzzle.Method `json:"method"`
	Bits   int           `json:"bits"`
	State  auzzle.State  `json:"state"`
	View   auzzle.View   `json:"view"`
	Steps  []auzzle.Step `json:"steps"`
}

func (c *solveCmd) Run(a *console.Console) error {
	puzzle, state, err := c.Read(a.Input, c.State)
	if err != nil {
		return err
	}
	out := auzzleSolutionJSON{Method: c.Method, Bits: puzzle.Bits(), State: state, View: puzzle.View(state)}
	solution, err := puzzle.Solve(state, c.Method)
	reason, unsolvable := results.NoSolution(explained(err))
	switch {
	case unsolvable && c.JSON:
		out.Reason, out.Moves, out.Steps = reason, auzzle.Sequence{}, []auzzle.Step{}
		_ = console.PrintJSON(a, out)
		return console.ErrAnswerNo
	case unsolvable:
		return printNoAuzzleSolution(a, reason)
	case err != nil:
		return err
	case c.JSON:
		out.Solvable, out.Length, out.LowerBound = true, len(solution.Steps), solution.Fewest
		out.Optimal, out.Moves, out.Steps = out.Length == out.LowerBound, solution.Moves(), solution.Steps
		return console.PrintJSON(a, out)
	}
	printAuzzle(a, puzzle, solution)
	return nil
}

func printNoAuzzleSolution(a *console.Console, reason string) error {
	a.Printf("No solution, as the puzzle is misassembled: %s.\n", reason)
	return console.ErrAnswerNo
}

func printAuzzle(a *console.Console, puzzle *auzzle.Puzzle, solution *auzzle.Solution) {
	if !puzzle.Standard() {
		a.Printf("The pieces %s are not the standard set, but they can be solved.\n", puzzle)
	}
	length := len(solution.Steps)
	switch length {
	case 0:
		a.Printf("%s is already solved: 0 moves.\n", solution.Start)
		return
	case solution.Fewest:
		a.Printf("%s: %s, the fewest possible.\n", solution.Start, prose.Count(length, "move"))
	default:
		a.Printf("%s: %s; the fewest possible is %d.\n", solution.Start, prose.Count(length, "move"), solution.Fewest)
	}
	a.Printf("\n  %s\n\n", solution.Moves())
	a.Printf("  %2s  %-2s  %s  %s\n", "", "", solution.Start, puzzle.View(solution.Start))
	for i, step := range solution.Steps {
		line := fmt.Sprintf("  %2d  %-2s  %s  %s  %s", i+1, step.Move, step.State, step.View, stepLabel(step))
		a.Printf("%s\n", strings.TrimRight(line, " "))
	}
}

func stepLabel(step auzzle.Step) string {
	switch {
	case step.Phase == 0:
		return ""
	case step.Case == "":
		return fmt.Sprintf("phase %d: %s", step.Phase, step.Purpose)
	}
	return fmt.Sprintf("phase %d, case %s: %s", step.Phase, step.Case, step.Purpose)
}
