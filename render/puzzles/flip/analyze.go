package flip

import (
	"fmt"
	"math/big"
	"strconv"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/flip"
)

type analyzeCmd struct {
	Choice             `embed:""`
	Lights             int  `placeholder:"K" help:"Also count by depth the starts with K lights on."`
	Matrix             bool `help:"Print instead the toggle matrix as CSV: a row for each light, a column for each button."`
	SizesOptions       `embed:""`
	console.TableFlags `embed:""`
}

func (*analyzeCmd) Help() string {
	return `Examples:

  puzzlepress analyze flip
  puzzlepress analyze flip --press unlit --goal on --lights 5
  puzzlepress analyze flip --size 4 --shape torus --csv
  puzzlepress analyze flip --game cube --json
  puzzlepress analyze flip --size 3 --matrix
  puzzlepress analyze flip --sizes 1-40 --press any
  puzzlepress analyze flip --game mine.yaml --report mine`
}

type analysisJSON struct {
	Name         string       `json:"name,omitempty"`
	Size         flip.Size    `json:"size"`
	Shape        flip.Shape   `json:"shape"`
	Press        flip.Press   `json:"press"`
	Goal         flip.Goal    `json:"goal"`
	Lights       int          `json:"lights"`
	Buttons      int          `json:"buttons"`
	LightStates  int          `json:"light_states"`
	States       *big.Int     `json:"states"`
	Solvable     *big.Int     `json:"solvable"`
	Depths       []*big.Int   `json:"depths"`
	GodsNumber   int          `json:"gods_number"`
	Hardest      []flip.Board `json:"hardest"`
	Share        float64      `json:"solvable_share"`
	Nullity      int          `json:"nullity"`
	Lost         *big.Int     `json:"lost"`
	AnyDepths    []*big.Int   `json:"any_depths,omitempty"`
	ExtraPresses []*big.Int   `json:"extra_presses,omitempty"`
	Odds         []oddsJSON   `json:"odds,omitempty"`
	Starts       *startsJSON  `json:"starts,omitempty"`
}

type oddsJSON struct {
	Lights   int      `json:"lights"`
	Boards   *big.Int `json:"boards"`
	Solvable *big.Int `json:"solvable"`
}

type startsJSON struct {
	oddsJSON
	Depths []*big.Int `json:"depths"`
}

func (c *analyzeCmd) game(a *console.Console) (*flip.Game, error) {
	if err := c.checkTask(); err != nil {
		return nil, err
	}
	return c.NewGame(a.Input)
}

func (c *analyzeCmd) count(a *console.Console, game *flip.Game) (*flip.Counts, error) {
	status := a.StartProgress("Searching")
	analysis, err := countBoards(a.Ctx, game, flip.AnalysisOptions{
		Lights:  c.Lights,
		Counted: func(share float64) { status.Set(fmt.Sprintf("Counting: %.0f%%", 100*share)) },
		Progress: func(depth int, found, most uint64) {
			status.Set(fmt.Sprintf("Depth %d: %s of %s boards", depth, prose.Number(found), prose.Number(most)))
		},
	})
	status.Finish()
	return analysis, err
}

func (c *analyzeCmd) Analysis(a *console.Console) (console.Analysis, error) {
	game, err := c.game(a)
	if err != nil {
		return console.Analysis{}, err
	}
	counts, err := c.count(a, game)
	if err != nil {
		return console.Analysis{}, err
	}
	return reportPage(a, c.Choice, game, counts)
}

func (c *analyzeCmd) Run(a *console.Console) error {
	game, err := c.game(a)
	switch {
	case err != nil:
		return err
	case c.Matrix:
		return c.printMatrix(a, game)
	case c.Sizes != Lengths{}:
		return c.printFamily(a, game)
	}
	analysis, err := c.count(a, game)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return console.PrintJSON(a, c.json(game, analysis))
	case c.CSV:
		headings := [4]string{"depth", "boards", "any_button", "starts"}
		return a.PrintCSV(c.depthRows(game, analysis, headings, (*big.Int).String))
	}
	c.print(a, game, analysis)
	return nil
}

func (c *analyzeCmd) json(game *flip.Game, analysis *flip.Counts) analysisJSON {
	rules := game.Rules()
	out := analysisJSON{
		Name: game.Name(), Lights: len(game.Lights()), Buttons: len(game.Buttons()), LightStates: game.States(),
		Size: game.Size(), Shape: rules.Shape, Press: rules.Press, Goal: rules.Goal,
		States: analysis.States, Solvable: analysis.Solvable, Depths: analysis.Depths,
		GodsNumber: analysis.GodsNumber(), Hardest: analysis.Hardest,
		Share: shareOf(analysis.Solvable, analysis.States), Nullity: game.Nullity(), Lost: analysis.Lost,
		AnyDepths: analysis.AnyDepths, ExtraPresses: analysis.Extra, Odds: odds(game, analysis),
	}
	if c.Lights > 0 {
		out.Starts = &startsJSON{out.Odds[c.Lights], append([]*big.Int{}, analysis.Starts...)}
	}
	return out
}

func odds(game *flip.Game, analysis *flip.Counts) (rows []oddsJSON) {
	all := game.BoardsByLights()
	for lights, solvable := range analysis.ByLights {
		rows = append(rows, oddsJSON{lights, all[lights], solvable})
	}
	return rows
}

// depthRows is the depth table, with columns for any button and for starts where they have something to add.
func (c *analyzeCmd) depthRows(game *flip.Game, analysis *flip.Counts, headings [4]string, format func(*big.Int) string) [][]string {
	rows, columns := [][]string{{headings[0], headings[1]}}, [][]*big.Int{analysis.Depths}
	if game.Rules().Press != flip.PressAny && analysis.AnyDepths != nil {
		rows[0], columns = append(rows[0], headings[2]), append(columns, analysis.AnyDepths)
	}
	if c.Lights > 0 {
		rows[0], columns = append(rows[0], headings[3]), append(columns, analysis.Starts)
	}
	for depth := range max(len(analysis.Depths), len(analysis.AnyDepths)) {
		row := []string{strconv.Itoa(depth)}
		for _, counts := range columns {
			if depth < len(counts) {
				row = append(row, format(counts[depth]))
			} else {
				row = append(row, format(new(big.Int)))
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func shareOf(part, whole *big.Int) float64 {
	share, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(part), new(big.Float).SetInt(whole)).Float64()
	return share
}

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
