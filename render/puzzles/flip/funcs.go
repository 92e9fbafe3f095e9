package flip

import (
	"errors"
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
		solution, _, err = ChaseWithBound(p.Ctx, game, board)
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
	result := chaseResult{Board: board.String(), Length: len(chase.Steps), Tricks: Tricks(chase), Entry: Entry{chase.Entry.Row.String(), chase.Entry.Columns}}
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
	table, err := ChaseTable(p.Ctx, game)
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
