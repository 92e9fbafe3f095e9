package glasses

import (
	"errors"
	"slices"
	"strconv"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/glasses"
)

type analyzeCmd struct {
	Size               int  `default:"12" placeholder:"N" help:"The most glasses in the table (default 12)."`
	Adjacent           bool `help:"A move turns only neighbours."`
	console.TableFlags `embed:""`
}

func (*analyzeCmd) Help() string {
	return `Example:

  puzzlepress analyze glasses --size 20 --csv`
}

type tableJSON struct {
	Size  int        `json:"size"`
	Table []cellJSON `json:"table"`
}

type cellJSON struct {
	Glasses  int  `json:"glasses"`
	Flip     int  `json:"flip"`
	Solvable bool `json:"solvable"`
	Moves    *int `json:"moves"`
}

func (c *analyzeCmd) Analysis(*console.Console) (console.Analysis, error) {
	if c.Adjacent {
		return console.Analysis{}, errors.New("--report is about moves of any glasses; leave out --adjacent")
	}
	_, err := glasses.Table(c.Size, false)
	title := "Turning up to " + prose.Count(c.Size, "glass")
	return console.Analysis{Template: "glasses", Title: title, Vars: map[string]string{"size": strconv.Itoa(c.Size)}}, err
}

func (c *analyzeCmd) Run(a *console.Console) error {
	table, err := glasses.Table(c.Size, c.Adjacent)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return console.PrintJSON(a, tableJSON{Size: c.Size, Table: cellsOf(table)})
	case c.CSV:
		rows := [][]string{{"glasses", "flip", "moves"}}
		for _, entry := range slices.Concat(table...) {
			rows = append(rows, []string{strconv.Itoa(entry.Glasses), strconv.Itoa(entry.Flip), movesOr("", entry)})
		}
		return a.PrintCSV(rows)
	}
	rows := [][]string{{`N \ K`}}
	for i, entries := range table {
		rows[0] = append(rows[0], strconv.Itoa(i+1))
		row := []string{strconv.Itoa(i + 1)}
		for _, entry := range entries {
			row = append(row, movesOr("-", entry))
		}
		rows = append(rows, row)
	}
	each := "K"
	if c.Adjacent {
		each = "K neighbours"
	}
	a.Printf("Fewest moves to turn over N glasses, %s at a time. A dash is impossible.\n\n", each)
	a.PrintTable(rows)
	return nil
}

func movesOr(impossible string, entry glasses.Entry) string {
	if !entry.Solvable {
		return impossible
	}
	return strconv.Itoa(entry.Moves)
}

func cellsOf(table [][]glasses.Entry) (cells []cellJSON) {
	for _, entry := range slices.Concat(table...) {
		cell := cellJSON{Glasses: entry.Glasses, Flip: entry.Flip, Solvable: entry.Solvable}
		if entry.Solvable {
			cell.Moves = &entry.Moves
		}
		cells = append(cells, cell)
	}
	return cells
}
