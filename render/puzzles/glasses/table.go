package glasses

import (
	"fmt"

	"puzzlepress/internal/message"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/solvers/glasses"
)

// Table is the fewest moves for every N and K, as a heat map.
type Table struct {
	Size     int  `default:"16" placeholder:"N" help:"The most glasses in the table."`
	Adjacent bool `help:"A move turns only neighbours."`

	table [][]glasses.Entry
}

// Parts implements figure.Parted.
func (*Table) Parts() figure.Parts { return chart.HeatMapParts() }

// Solve implements figure.Figure.
func (t *Table) Solve(figure.Input) (err error) {
	if t.Size < 1 || t.Size > maxHeatMapRows {
		return fmt.Errorf("--size must be from 1 to %d, not %d", maxHeatMapRows, t.Size)
	}
	t.table, err = glasses.Table(t.Size, t.Adjacent)
	return err
}

// Draw implements figure.Figure.
func (t *Table) Draw(c *figure.Context) (*figure.Drawing, error) {
	heat := chart.HeatMap{
		First: 1, Least: 1, Rows: make([][]int, t.Size),
		Across: c.Say("glasses.table.across"), Down: c.Say("glasses.table.down"), Key: c.Say("glasses.table.key"), Missing: c.Say("glasses.table.impossible"),
	}
	impossible, most := 0, 0
	for n, entries := range t.table {
		for _, entry := range entries {
			moves := entry.Moves
			if !entry.Solvable {
				moves = chart.NoValue
				impossible++
			}
			heat.Rows[n], most = append(heat.Rows[n], moves), max(most, moves)
		}
	}
	args := []message.Arg{
		message.Flag("adjacent", t.Adjacent), message.Int("size", t.Size), message.Int("most", most),
		message.Int("impossible", impossible), message.Int("cases", t.Size*(t.Size+1)/2),
	}
	words := figure.Words{Alt: c.Say("glasses.table.alt", args...), Title: c.Say("glasses.table.title", args...), Caption: c.Say("glasses.table.caption", args...)}
	return &figure.Drawing{Group: heat.Draw(c), Words: words}, nil
}
