package flip

import (
	"bytes"
	"iter"
	"slices"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/flip"
)

// quietResult says how many independent quiet patterns a game has, and lists them and its proof patterns unless they are large.
type quietResult struct {
	Nullity          int
	Patterns, Proofs []string
	// Unsolvable is a board one light from the goal that no buttons can solve, if there is one.
	Unsolvable string
	// Count is the number of sums of the patterns, the empty one included.
	Count puzzle.Number
}

func (p page) flipQuiet(lines ...string) (quietResult, error) {
	game, err := p.readGame(lines)
	if err != nil {
		return quietResult{}, err
	}
	// This is more lights than a page can show.
	const mostListed = 1 << 22
	list := func(patterns iter.Seq[flip.Board]) []string { return prose.Texts(slices.Collect(patterns)) }
	quiet := quietResult{Nullity: game.Nullity(), Count: puzzle.NumberOf(game.QuietCount())}
	if quiet.Nullity <= mostListed/game.Size().Lights() {
		quiet.Patterns, quiet.Proofs = list(game.QuietPatterns()), list(game.ProofPatterns())
	}
	for proof := range game.ProofPatterns() {
		quiet.Unsolvable = game.Goal().Toggle(proof.Cells()[0]).String()
		break
	}
	return quiet, nil
}

// An Analysis counts every board of a game.
type Analysis struct {
	// Lost counts the boards that only the press rule keeps from being solved.
	Boards, Solvable, Lost   puzzle.Number
	Depths, AnyDepths, Extra puzzle.Tally
	Hardest                  []string
	// Starts counts the boards with the number of lights that --lights gives, and StartDepths those of them that can be solved.
	Starts      puzzle.Number
	StartDepths puzzle.Tally
}

func (p page) flipAnalyze(lines ...string) (Analysis, error) {
	given, err := words.Read[struct {
		Choice `embed:""`
		Lights int
	}](lines...)
	if err != nil {
		return Analysis{}, err
	}
	game, err := given.NewGame(p.Word)
	if err != nil {
		return Analysis{}, err
	}
	c, err := Count(p.Ctx, game, flip.AnalysisOptions{Lights: given.Lights})
	if err != nil {
		return Analysis{}, err
	}
	a := Analysis{
		Boards: puzzle.NumberOf(c.States), Lost: puzzle.NumberOf(c.Lost), Starts: int64(0),
		Depths: puzzle.NewTally(c.Depths), AnyDepths: puzzle.NewTally(c.AnyDepths), Extra: puzzle.NewTally(c.Extra),
		StartDepths: puzzle.NewTally(c.Starts), Hardest: prose.Texts(c.Hardest),
	}
	a.Solvable = a.Depths.Total
	if given.Lights > 0 {
		a.Starts = puzzle.NumberOf(game.BoardsByLights()[given.Lights])
	}
	return a, nil
}

// Rules are the facts of a game that take no search.
type Rules struct {
	// Name is that in the game's file, and Title the name or else what the game is.
	Name, Title, Size, Shape, Layout string
	// Goal is off, on or a board.
	Press, Goal                                     string
	Lights, Buttons, Holes, States                  int
	WrapsAcross, WrapsDown, Symmetric, LosesNothing bool
	// Playable says that flipGame can show it.
	Playable bool
	// Reach counts the buttons by how many lights they toggle, and Own those that toggle their own.
	Reach puzzle.Tally
	Own   int
}

func (p page) flipRules(lines ...string) (Rules, error) {
	game, err := p.readGame(lines)
	if err != nil {
		return Rules{}, err
	}
	rules, layout, buttons := game.Rules(), game.Layout(), game.Buttons()
	r := Rules{
		Name: game.Name(), Title: title(game), Size: game.Size().String(), Shape: string(rules.Shape), Layout: string(layout.Kind),
		Press: string(rules.Press), Goal: string(rules.Goal), Lights: len(game.Lights()), Buttons: len(buttons), States: game.States(),
		WrapsAcross: layout.WrapsAcross, WrapsDown: layout.WrapsDown, Symmetric: game.Symmetric(), LosesNothing: game.LosesNothing(),
	}
	r.Holes = game.Size().Lights() - r.Lights
	r.Playable = checkPlayable(game) == nil
	var reach []int
	for _, button := range buttons {
		lights := game.Toggles(button)
		reach = append(reach, make([]int, max(0, len(lights)+1-len(reach)))...)
		if reach[len(lights)]++; game.ButtonsAreLights() && slices.Contains(lights, button) {
			r.Own++
		}
	}
	r.Reach = puzzle.NewTally(reach)
	return r, nil
}

// A matrixResult is a game's toggle matrix, and what elimination makes of it.
type matrixResult struct {
	// Rows has a row for each light, with an entry for each button.
	Rows                           [][]int
	Lights, Buttons, Rank, Nullity int
	// Ones counts the entries that are not 0.
	Ones       int
	Invertible bool
}

func (p page) flipMatrix(lines ...string) (matrixResult, error) {
	game, err := p.readGame(lines)
	if err != nil {
		return matrixResult{}, err
	}
	matrix, err := game.Matrix()
	if err != nil {
		return matrixResult{}, err
	}
	m := matrixResult{Rows: matrixNumbers(matrix), Lights: len(matrix), Buttons: len(matrix[0]), Nullity: game.Nullity()}
	m.Rank, m.Invertible = m.Buttons-m.Nullity, m.Nullity == 0 && m.Lights == m.Buttons
	for _, row := range matrix {
		m.Ones += bytes.Count(row, []byte{1})
	}
	return m, nil
}

// A memberResult is a game at one size. Counted says that GodsNumber is known.
type memberResult struct {
	Size                           string
	Rows, Columns, Lights, Nullity int
	Counted                        bool
	GodsNumber                     int
}

func (p page) flipFamily(lines ...string) ([]memberResult, error) {
	family, err := words.Read[Family](lines...)
	if err != nil {
		return nil, err
	}
	if err := family.Solve(p.Input); err != nil {
		return nil, err
	}
	members := make([]memberResult, len(family.all))
	for i, m := range family.all {
		members[i] = memberResult{Size: m.Size.String(), Rows: m.Size.Rows, Columns: m.Size.Columns, Lights: m.Size.Lights(), Nullity: m.Nullity}
		if m.GodsNumber != nil {
			members[i].Counted, members[i].GodsNumber = true, *m.GodsNumber
		}
	}
	return members, nil
}
