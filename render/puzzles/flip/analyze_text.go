package flip

import (
	"math/big"
	"strconv"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip"
)

func (c *analyzeCmd) print(a *console.Console, game *flip.Game, analysis *flip.Counts) {
	shown := min(len(analysis.Hardest), 12)
	a.Printf("%v.\n%s of %s can be solved (%s). God's number is %d.\n\n", game, number(analysis.Solvable),
		boards(analysis.States), prose.Share(analysis.Solvable, analysis.States), analysis.GodsNumber())
	headings := [4]string{"Presses", "Boards", "With any button", "With " + prose.Count(c.Lights, "light")}
	a.PrintTable(c.depthRows(game, analysis, headings, number))

	hardest := analysis.Depths[analysis.GodsNumber()]
	a.Printf("\nThe hardest (%s):\n", boards(hardest))
	for _, board := range analysis.Hardest[:shown] {
		a.Printf("  %v\n", board)
	}
	if more := new(big.Int).Sub(hardest, big.NewInt(int64(shown))); more.Sign() > 0 {
		a.Printf("  and %s more\n", number(more))
	}
	if game.Rules().Press != flip.PressAny {
		printRuleCost(a, game, analysis)
	}
	if analysis.ByLights == nil {
		return
	}

	a.Printf("\nOdds that a start with random lights on can be solved:\n")
	rows := [][]string{{"Lights", "Starts", "Solvable", "Share"}}
	for _, row := range odds(game, analysis) {
		rows = append(rows, []string{strconv.Itoa(row.Lights), number(row.Boards), number(row.Solvable), prose.Share(row.Solvable, row.Boards)})
	}
	a.PrintTable(rows)
}

func printRuleCost(a *console.Console, game *flip.Game, analysis *flip.Counts) {
	lost := "no board"
	if analysis.Lost.Sign() > 0 {
		lost = boards(analysis.Lost)
	}
	a.Printf("\nThe %s-only rule loses %s that any button could solve.", game.Rules().Press, lost)
	if analysis.Extra == nil {
		a.Printf(" Its cost in presses is left out of a run this large.\n")
		return
	}
	a.Printf(" Its cost:\n")
	rows := [][]string{{"Extra presses", "Boards"}}
	for extra, count := range analysis.Extra {
		if count.Sign() > 0 {
			rows = append(rows, []string{strconv.Itoa(extra), number(count)})
		}
	}
	a.PrintTable(rows)
}

func number(n *big.Int) string { return prose.Digits(n.String()) }

func boards(n *big.Int) string {
	if n.IsUint64() {
		return prose.Count(n.Uint64(), "board")
	}
	return number(n) + " boards"
}
