package flip

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles/flip/arrange"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// Board is boards as they stand, side by side.
type Board struct {
	Board         []string `arg:"" sep:"none" help:"Rows of 0 and 1 joined by /, a Tatham game ID, @FILE, - for standard input, random, all-on or all-off. Each further random takes the next seed."`
	BoardOptions  `embed:""`
	figure.Labels `embed:""`

	// Each board has a game of its own, since their sizes may differ. Those of one game share a plan.
	games  []*flip.Game
	plans  []*arrange.Plan
	boards []flip.Board
}

// Parts implements figure.Parted.
func (*Board) Parts() figure.Parts {
	return figure.Parts{Elements: []string{boardsPart, figure.Numbers}}
}

// Solve implements figure.Figure.
func (f *Board) Solve(in figure.Input) error {
	cells, plans := 0, map[string]*arrange.Plan{}
	err := readBoards(in, f.BoardOptions, f.Board, func(game *flip.Game, board flip.Board) error {
		cells += game.Size().Lights()
		if cells > maxDrawnLights {
			return fmt.Errorf("these boards are too much to draw; the limit is %s in all", prose.Count(maxDrawnLights, "light"))
		}
		key := game.Fingerprint()
		if plans[key] == nil {
			plans[key] = arrange.Of(game)
		}
		f.games, f.plans, f.boards = append(f.games, game), append(f.plans, plans[key]), append(f.boards, board)
		return figure.Labels{}.Check(len(f.boards), "board") // a long file stops at the limit
	})
	err = cmp.Or(err, f.Check(len(f.boards), "board"))
	if err != nil {
		return err
	}
	isNoRow := func(p *arrange.Plan) bool { return p != f.plans[0] || p.Free() || p.Game.Size().Rows > 1 }
	if len(f.boards) > 1 && len(f.Label) == 0 && f.Size == (flip.Size{}) && !slices.ContainsFunc(f.plans, isNoRow) {
		in.Warn(fmt.Sprintf("these are %d boards of one row each; for one board, join its rows with /", len(f.boards)))
	}
	return nil
}

// Draw implements figure.Figure.
func (f *Board) Draw(c *figure.Context) (*figure.Drawing, error) {
	size := alone
	if count := len(f.boards); count > 1 {
		size.side, size.most, size.across = max(560/float64(count), 170), 56, 2
		for _, plan := range f.plans { // boards of unlike sizes have cells of one
			size.most = min(size.most, max(scene.Round(size.side/min(max(plan.Width, plan.Height), 8)), 1))
		}
	}
	plates := map[*arrange.Plan]*plate{}
	var drawn, keys []*scene.Group
	var alts []string
	for i, plan := range f.plans {
		if plates[plan] == nil {
			plates[plan] = newPlate(c, plan, size)
		}
		drawn = append(drawn, plates[plan].shown(plates[plan].named(f.boards[i])))
		alts = append(alts, prose.Sentences(say(c, plan.Game, "flip.board.alt"), sayBoard(c.Lang, plan.Game, f.boards[i], "it")))
	}
	first := plates[f.plans[0]]
	keys = first.boardKeys()
	if !slices.ContainsFunc(f.boards, first.game.Goal().Equal) {
		keys = append(keys, first.goalKeys()...)
	}
	// A label keeps to its board's share of a column.
	share := *c
	share.Column = min(c.Column, first.room)
	panels := f.Under(&share, boardPlace, drawn)
	group := panels[0]
	if len(panels) > 1 {
		group = gallery(c, panels...)
	}
	words := wordsOf(c, first.game, gameName(c.Lang, first.game), goalAlt(c, first.game))
	words.Alt = strings.TrimSpace(f.Alt(c, alts) + " " + words.Alt)
	return &figure.Drawing{Words: words, Group: keyed(c, group, keys)}, nil
}
