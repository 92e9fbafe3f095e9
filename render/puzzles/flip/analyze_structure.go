package flip

import (
	"errors"
	"math/big"
	"strconv"

	"puzzlepress/internal/console"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip"
)

// checkTask refuses options that ask for two different analyses.
func (c *analyzeCmd) checkTask() error {
	var asked []string
	for _, task := range []struct {
		option string
		given  bool
	}{{"--matrix", c.Matrix}, {"--sizes", c.Sizes != Lengths{}}, {"--lights", c.Lights != 0}, {"--report", c.Report != ""}} {
		if task.given {
			asked = append(asked, task.option)
		}
	}
	if len(asked) > 1 {
		return errors.New(prose.List(asked, "and") + " ask for different things; give one of them")
	}
	if c.Rectangles && c.Sizes == (Lengths{}) {
		return errors.New("--rectangles goes with --sizes, as in --sizes 1-40 --rectangles")
	}
	return nil
}

// printMatrix is `analyze flip --matrix`.
func (c *analyzeCmd) printMatrix(a *console.Console, game *flip.Game) error {
	matrix, err := game.Matrix()
	if err != nil {
		return err
	}
	if c.JSON {
		return console.PrintJSON(a, matrixNumbers(matrix))
	}
	for _, row := range matrix {
		line := make([]byte, 0, 2*len(row))
		for _, entry := range row {
			line = append(line, '0'+entry, ',')
		}
		a.Printf("%s\n", line[:len(line)-1])
	}
	return nil
}

// matrixNumbers widens the entries, since JSON and templates take a row of bytes for text.
func matrixNumbers(matrix flip.Matrix) [][]int {
	rows := make([][]int, len(matrix))
	for i, row := range matrix {
		for _, entry := range row {
			rows[i] = append(rows[i], int(entry))
		}
	}
	return rows
}

type memberJSON struct {
	Size       flip.Size `json:"size"`
	Lights     int       `json:"lights"`
	Nullity    int       `json:"nullity"`
	Share      *float64  `json:"solvable_share"`
	GodsNumber *int      `json:"gods_number"`
}

// printFamily is `analyze flip --sizes`.
func (c *analyzeCmd) printFamily(a *console.Console, game *flip.Game) error {
	status := a.StartProgress("Counting")
	members, err := c.members(a.Ctx, c.Choice, game, true)
	status.Finish()
	if err != nil {
		return err
	}
	a, flush := a.Buffered()
	defer flush()
	if !c.JSON && !c.CSV {
		printFamilyTable(a, game, members)
		return nil
	}
	objects := make([]memberJSON, len(members))
	for i, m := range members {
		objects[i] = memberJSON{Size: m.Size, Lights: m.Size.Lights(), Nullity: m.Nullity, GodsNumber: m.GodsNumber}
		if m.Share != nil {
			share, _ := m.Share.Float64()
			objects[i].Share = &share
		}
	}
	if c.JSON {
		return console.PrintJSON(a, objects)
	}
	rows := [][]string{{"size", "lights", "nullity", "solvable_share", "gods_number"}}
	for _, o := range objects {
		size, _ := o.Size.MarshalText()
		share, gods := "", ""
		if o.Share != nil {
			share = strconv.FormatFloat(*o.Share, 'g', -1, 64)
		}
		if o.GodsNumber != nil {
			gods = strconv.Itoa(*o.GodsNumber)
		}
		rows = append(rows, []string{string(size), strconv.Itoa(o.Lights), strconv.Itoa(o.Nullity), share, gods})
	}
	return a.PrintCSV(rows)
}

func printFamilyTable(a *console.Console, game *flip.Game, members []flip.Member) {
	english := message.Language{}
	a.Printf("%s at each size. %s\nA dash would take long to find.\n\n", familyName(english, game), english.Say("flip.rule.goal", gameArgs(game)...))
	rows := [][]string{{"Size", "Lights", "Nullity", "Solvable", "God's number"}}
	for _, m := range members {
		gods := "-"
		if m.GodsNumber != nil {
			gods = prose.Number(*m.GodsNumber)
		}
		rows = append(rows, []string{m.Size.String(), prose.Number(m.Size.Lights()), strconv.Itoa(m.Nullity), shareText(m.Share), gods})
	}
	a.PrintTable(rows)
}

func shareText(share *big.Rat) string {
	switch {
	case share == nil:
		return "-"
	case share.IsInt():
		return "all"
	case share.Num().BitLen() == 1:
		return "1 in " + sayAmount(message.Language{}, share.Denom())
	}
	return prose.Share(share.Num(), share.Denom())
}
