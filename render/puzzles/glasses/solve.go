package glasses

import (
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
)

type solveCmd struct {
	Puzzle `embed:""`
	JSON   bool `help:"Print JSON."`
}

func (*solveCmd) Help() string {
	return `Examples:

  puzzlepress solve glasses 6
  puzzlepress solve glasses 8 --flip 5 --json
  puzzlepress solve glasses --start 00010110 --flip 3 --adjacent`
}

func (c *solveCmd) Run(a *console.Console) error {
	solution, err := c.Shortest(a.Ctx, a.Input, a.Warn)
	reason, unsolvable := results.NoSolution(err)
	switch {
	case unsolvable && c.JSON:
		_ = console.PrintJSON(a, console.SolveJSON[[]int]{Reason: reason, Moves: [][]int{}})
		return console.ErrAnswerNo
	case unsolvable:
		a.Printf("No solution: %s.\n", reason)
		return console.ErrAnswerNo
	case err != nil:
		return err
	case c.JSON:
		moves := make([][]int, solution.Len())
		for i := range moves {
			moves[i] = solution.Turned(i)
		}
		return console.PrintJSON(a, console.SolveJSON[[]int]{Solvable: true, Length: len(moves), Optimal: true, LowerBound: len(moves), Moves: moves})
	}
	printSolution(a, solution)
	return nil
}

func printSolution(a *console.Console, solution Solved) {
	each := prose.Number(solution.Flip)
	if solution.Adjacent {
		each = prose.Count(solution.Flip, "neighbour")
	}
	a.Printf("%s, %s at a time: %s, the fewest possible. 1 is upside down.\n\n",
		prose.Count(len(solution.Start), "glass"), each, prose.Count(solution.Len(), "move"))
	width := len(prose.Number(solution.Len()))
	a.Printf("  %*s  %s\n", width, "", solution.Row(0))
	for move := range solution.Len() {
		verb, named := solution.Named(move)
		a.Printf("  %*d  %s  %s %s\n", width, move+1, solution.Row(move+1), verb, strings.Join(prose.Numbers(named), " "))
	}
}
