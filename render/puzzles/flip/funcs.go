package flip

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
	"text/template"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/atlas"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/flip"
)

// A page has the template functions that need its context, its files or its language.
type page puzzle.Page

func funcs(on puzzle.Page) template.FuncMap {
	p := page(on)
	return template.FuncMap{
		"flipSolve": p.flipSolve, "flipChase": p.flipChase, "flipTable": p.flipTable, "flipQuiet": p.flipQuiet, "flipAnalyze": p.flipAnalyze,
		"flipMatrix": p.flipMatrix, "flipFamily": p.flipFamily,
		"flipRules": p.flipRules, "flipGenerate": p.flipGenerate, "flipMap": atlas.Func[mapSource](on),
	}
}

func (p page) readGame(lines []string) (*flip.Game, error) {
	given, err := words.Read[Choice](lines...)
	if err != nil {
		return nil, err
	}
	return given.NewGame(p.Word)
}

func (p page) readBoard(line string) (*flip.Game, flip.Board, error) {
	given, err := words.Read[Position](line)
	if err != nil {
		return nil, flip.Board{}, err
	}
	return given.Read(p.Word, given.Board)
}

// A solutionResult is the shortest solution found, or the reason that there is none.
type solutionResult struct {
	Board    string
	Lit      int
	Solvable bool
	Reason   string
	Length   int
	// Optimal says that Length is proved to be the fewest.
	Optimal bool
	Presses []string
}

func (p page) flipSolve(line string) (solutionResult, error) {
	given, err := words.Read[struct {
		Position     `embed:""`
		MethodOption `embed:""`
	}](line)
	if err != nil {
		return solutionResult{}, err
	}
	game, board, err := given.Read(p.Word, given.Board)
	if err != nil {
		return solutionResult{}, err
	}
	result := solutionResult{Board: board.String(), Lit: board.Count()}
	var solution *flip.Solution
	if given.Method == "chase" {
		solution, _, err = chaseWithBound(p.Ctx, game, board)
	} else {
		solution, err = Shortest(p.Ctx, game, board)
	}
	if impossible, proved := errors.AsType[*flip.UnsolvableError](err); proved {
		result.Reason = reason(p.Lang, impossible)
		return result, nil
	} else if err != nil {
		return result, err
	}
	result.Solvable, result.Optimal = true, solution.Optimal()
	result.Length, result.Presses = len(solution.Presses), prose.Texts(solution.Presses)
	return result, nil
}

// A chaseResult counts the presses of a solution by light chasing.
type chaseResult struct {
	Board                   string
	Length, Down, Table, Up int
	Tricks                  int
	Entry
}

// An Entry is a bottom row, and the columns that the chase table presses for it.
type Entry struct {
	Row     string
	Columns []int
}

func (p page) flipChase(line string) (chaseResult, error) {
	game, board, err := p.readBoard(line)
	if err != nil {
		return chaseResult{}, err
	}
	chase, err := chaseBoard(p.Ctx, game, board)
	if err != nil {
		return chaseResult{}, err
	}
	result := chaseResult{Board: board.String(), Length: len(chase.Steps), Tricks: countTricks(chase), Entry: Entry{chase.Entry.Row.String(), chase.Entry.Columns}}
	phases := map[flip.Phase]*int{flip.PhaseDown: &result.Down, flip.PhaseTable: &result.Table, flip.PhaseUp: &result.Up}
	for _, step := range chase.Steps {
		*phases[step.Phase]++
	}
	return result, nil
}

func (p page) flipTable(lines ...string) ([]Entry, error) {
	game, err := p.readGame(lines)
	if err != nil {
		return nil, err
	}
	table, err := chaseTable(p.Ctx, game)
	entries := make([]Entry, len(table))
	for i, entry := range table {
		entries[i] = Entry{entry.Row.String(), entry.Columns}
	}
	return entries, err
}

// A Level is a generated board, and the length of its shortest solution.
type Level struct {
	Board  string
	Length int
}

func (p page) flipGenerate(lines ...string) ([]Level, error) {
	given, err := words.Read[struct {
		Choice `embed:""`
		Order  `embed:""`
	}](lines...)
	if err != nil {
		return nil, err
	}
	game, err := given.NewGame(p.Word)
	if err != nil {
		return nil, err
	}
	found, err := given.Levels(p.Ctx, game)
	levels := make([]Level, len(found))
	for i, level := range found {
		levels[i] = Level{level.Board.String(), level.Length}
	}
	return levels, err
}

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
	c, err := countBoards(p.Ctx, game, flip.AnalysisOptions{Lights: given.Lights})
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

// flipGame returns the first board as a figure, which a script makes playable, with the others to choose from.
func flipGame(s puzzle.Setting, lines ...string) (*puzzle.Widget, error) {
	if len(lines) == 0 {
		return nil, errors.New("it takes one or more boards")
	}
	boards := make([]playableBoard, len(lines))
	for i, line := range lines {
		var err error
		b := &boards[i]
		b.Game, b.Start, err = (page{Input: s.Input}).readBoard(line)
		if err == nil {
			err = checkPlayable(b.Game)
		}
		if err == nil {
			b.Solution, err = Shortest(s.Ctx, b.Game, b.Start)
		}
		if err != nil {
			return nil, fmt.Errorf("board %d: %w", i+1, err)
		}
	}
	widget, err := playWidget(s, boards)
	if err == nil {
		widget.Recipe = "flip board " + lines[0]
	}
	return widget, err
}
