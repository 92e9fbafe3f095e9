package flip

import (
	"context"
	"encoding/csv"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"puzzlepress/internal/console"
	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/solvers/flip"
)

// An answer is what --each says of one board: its solution, or else an error.
type answer struct {
	Line  int    `json:"line"`
	Error string `json:"error,omitempty"`
	*solutionJSON
	file, game string
}

// A batch solves the boards of one file.
type batch struct {
	*solveCmd
	list *boardList
	// named is the game that the text has last named.
	named string

	lock sync.Mutex
	// games are the latest games, by fingerprint. Boards of one game share its tables.
	games map[string]*flip.Game
}

func (c *solveCmd) runEach(a *console.Console) error {
	if c.Board != "-" && !strings.HasPrefix(c.Board, "@") && !strings.ContainsAny(c.Board, "/\n[:") {
		return fmt.Errorf("--each reads its boards from a file, as in @%s, or from standard input as -", c.Board)
	}
	list, err := c.readList(a.Input, c.Board)
	if err != nil {
		return err
	}
	for _, doubt := range list.Warnings() {
		a.Warn(doubt)
	}
	b := &batch{solveCmd: c, list: list, games: map[string]*flip.Game{}}
	out, flush := a.Buffered()
	defer flush()
	if c.CSV {
		printCSVRow(out, "line", "board", "solvable", "length", "optimal", "lower_bound", "moves", "reason", "error")
	}
	bad, unsolvable := 0, 0
	for pending := range b.solveAll(a.Ctx) {
		if len(pending) == 0 {
			flush() // so that a slow board does not hold back the answers before it
		}
		next := <-pending
		if a.Ctx.Err() != nil {
			continue
		}
		b.print(out, next)
		if next.Error != "" {
			bad++
			flush()
			fmt.Fprintf(a.Stderr, "%v: %s\n", textfile.Place{File: next.file, Line: next.Line}, next.Error)
		} else if !next.Solvable {
			unsolvable++
		}
	}
	switch {
	case a.Ctx.Err() != nil:
		return a.Ctx.Err()
	case bad > 0:
		return fmt.Errorf("%s of %s got no answer", prose.Number(bad), prose.Count(list.Len(), "board"))
	case unsolvable > 0:
		return console.ErrAnswerNo
	}
	return nil
}

// solveAll solves on every core. It sends, in order, a channel for each answer.
func (b *batch) solveAll(ctx context.Context) <-chan chan answer {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	inOrder := make(chan chan answer, 16*cap(cores))
	go func() {
		defer close(inOrder)
		for i := 0; i < b.list.Len() && ctx.Err() == nil; i++ {
			pending := make(chan answer, 1)
			inOrder <- pending
			cores <- struct{}{}
			go func() {
				pending <- b.answer(ctx, i)
				<-cores
			}()
		}
	}()
	return inOrder
}

func (b *batch) answer(ctx context.Context, i int) answer {
	var found outcome
	listed, err := b.list.Board(i)
	if err == nil {
		found, err = b.solve(ctx, b.shared(listed.Game), listed.Board)
	}
	if err != nil {
		return answer{Line: listed.Line, Error: err.Error(), file: listed.File}
	}
	return answer{Line: listed.Line, solutionJSON: found.json(listed.Board), game: listed.Game.String()}
}

func (b *batch) shared(game *flip.Game) *flip.Game {
	const kept = 8
	key := game.Fingerprint()
	b.lock.Lock()
	defer b.lock.Unlock()
	if b.games[key] == nil {
		if len(b.games) == kept {
			clear(b.games)
		}
		b.games[key] = game
	}
	return b.games[key]
}

func (b *batch) print(out *console.Console, a answer) {
	if !b.JSON && !b.CSV && a.game != "" && a.game != b.named {
		b.named = a.game
		out.Printf("%s:\n", a.game)
	}
	switch {
	case b.JSON:
		_ = console.PrintJSON(out, a) // the console keeps the error
	case b.CSV && a.Error != "":
		printCSVRow(out, strconv.Itoa(a.Line), "", "", "", "", "", "", "", a.Error)
	case b.CSV && !a.Solvable:
		printCSVRow(out, strconv.Itoa(a.Line), a.Board.String(), "false", "", "", "", "", a.Reason, "")
	case b.CSV:
		printCSVRow(out, strconv.Itoa(a.Line), a.Board.String(), "true", strconv.Itoa(a.Length),
			strconv.FormatBool(a.Optimal), strconv.Itoa(a.LowerBound), a.moves(), "", "")
	case a.Error != "":
		out.Printf("line %d: no answer\n", a.Line)
	case !a.Solvable:
		out.Printf("line %d: %v: no solution: %s\n", a.Line, a.Board, a.Reason)
	default:
		standing := "the fewest"
		if b.Method == "chase" {
			standing = "by light chasing"
		} else if !a.Optimal {
			standing = "the best found, and no fewer than " + prose.Number(a.LowerBound)
		}
		out.Printf("%s\n", strings.TrimSuffix(fmt.Sprintf("line %d: %v: %s, %s: %s", a.Line, a.Board, prose.Count(a.Length, "press"), standing, a.moves()), ": "))
	}
}

func (a answer) moves() string {
	moves := make([]string, len(a.Moves))
	for i, move := range a.Moves {
		moves[i] = flip.Cell{Row: move[0], Column: move[1]}.String()
	}
	return strings.Join(moves, " ")
}

func printCSVRow(out *console.Console, cells ...string) {
	const board = 1
	for i, cell := range cells {
		cells[i] = csvfile.Protect(cell)
		if i == board {
			cells[i] = csvfile.ProtectCode(cell)
		}
	}
	_ = csv.NewWriter(out.Stdout).WriteAll([][]string{cells}) // the console keeps the error
}
