package flip

import (
	"fmt"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip"
)

// lineWidth is the width in characters that a list of presses wraps at.
const lineWidth = 76

// printBoards prints boards side by side under their headings.
func printBoards(a *console.Console, game *flip.Game, headings []string, boards ...flip.Board) {
	width, height := 0, 0
	columns := make([][]string, len(boards))
	for i, board := range boards {
		columns[i] = append([]string{headings[i]}, rowsOf(game, board)...)
		width = max(width, len(headings[i]), board.Size().Columns)
		height = max(height, len(columns[i]))
	}
	a.Printf("\n")
	for row := range height {
		var line strings.Builder
		for _, column := range columns {
			column = append(column, make([]string, height-len(column))...)
			fmt.Fprintf(&line, "  %-*s ", width, column[row])
		}
		a.Printf("%s\n", strings.TrimRight(line.String(), " "))
	}
}

// rowsOf returns a board's rows, with spaces for its game's holes.
func rowsOf(game *flip.Game, board flip.Board) []string {
	rows := strings.Split(board.String(), "/")
	for r := 0; r < len(rows) && board.Size() == game.Size(); r++ {
		row := []byte(rows[r])
		for c := range row {
			if row[c] == '0' && !game.Has(flip.Cell{Row: r + 1, Column: c + 1}) {
				row[c] = ' '
			}
		}
		rows[r] = string(row)
	}
	return rows
}

func printProof(a *console.Console, game *flip.Game, board flip.Board, impossible *flip.UnsolvableError) {
	a.Printf("No solution: %s.\nThe game: %v.\n", reason(message.Language{}, impossible), game)
	if impossible.Proof != nil {
		printBoards(a, game, []string{"Board", "Pattern"}, board, *impossible.Proof)
	}
}

func printSolution(a *console.Console, game *flip.Game, board flip.Board, solution *flip.Solution) {
	standing := "the fewest possible"
	if !solution.Optimal() {
		standing = "the best found. No solution has fewer than " + prose.Number(solution.LowerBound)
	}
	a.Printf("%v: %s, %s.\n", game, prose.Count(len(solution.Presses), "press"), standing)
	if game.Rules().Press == flip.PressAny && len(solution.Presses) > 0 {
		printBoards(a, game, []string{"Board", "Presses"}, board, game.PressCounts(solution.Presses))
	} else {
		printBoards(a, game, []string{"Board"}, board)
	}
	if len(solution.Presses) == 0 {
		return
	}
	a.Printf("\nPress (row,column):\n")
	line := " "
	for _, press := range solution.Presses {
		word := " " + press.String()
		if len(line)+len(word) > lineWidth {
			a.Printf("%s\n", line)
			line = " "
			if a.Ctx.Err() != nil {
				return
			}
		}
		line += word
	}
	a.Printf("%s\n", line)
}

func printChase(a *console.Console, game *flip.Game, board flip.Board, chase *flip.Chase) {
	a.Printf("%v: %s by light chasing.\n", game, prose.Count(len(chase.Steps), "press"))
	printBoards(a, game, []string{"Board"}, board)
	headings := map[flip.Phase]string{
		flip.PhaseDown:  "Chase down",
		flip.PhaseTable: fmt.Sprintf("The bottom row is %v, so press by the table", chase.Entry.Row),
		flip.PhaseUp:    "Chase up",
	}
	width := len(fmt.Sprint(len(chase.Steps)))
	for i, step := range chase.Steps {
		if a.Ctx.Err() != nil {
			return
		}
		if i == 0 || step.Phase != chase.Steps[i-1].Phase {
			a.Printf("\n%s:\n", headings[step.Phase])
		}
		a.Printf("  %*d  %v  %s\n", width, i+1, step.Press, purposeOf(chase.Steps, i))
	}
}

func purposeOf(steps []flip.Step, i int) string {
	step, purpose := steps[i], "takes back the press that unlocked"
	switch step.Reason {
	case flip.ReasonChase:
		purpose = "clears " + step.Target.String()
	case flip.ReasonTable:
		purpose = "from the table"
	case flip.ReasonUnlock:
		purpose = "unlocks " + steps[i+1].Press.String()
	case flip.ReasonRestore:
		if step.Trick > 0 {
			purpose = "takes back the first"
		}
	}
	if step.Trick > 0 {
		return fmt.Sprintf("trick %d of 3: %s", step.Trick, purpose)
	}
	return purpose
}
