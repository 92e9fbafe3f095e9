package glasses

import (
	"errors"
	"slices"
	"text/template"

	"puzzlepress/internal/words"
	"puzzlepress/render/atlas"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/glasses"
)

func funcs(on puzzle.Page) template.FuncMap {
	return template.FuncMap{
		"glassesMoves": glassesMoves, "glassesAnalyze": glassesAnalyze, "glassesMap": atlas.Func[mapSource](on),
		"glassesSolve": func(line string) (Solution, error) { return glassesSolve(on, line) },
	}
}

// glassesMoves returns the fewest moves that turn n glasses over, k at a time.
func glassesMoves(n, k int) (int, error) {
	p := glasses.Puzzle{Glasses: n, Flip: k}
	moves, err := p.FewestMoves()
	return moves, explained(err, p)
}

// An Analysis sums up the table of fewest moves.
type Analysis struct {
	Size, Puzzles int
	// Moves counts the puzzles that can be done, and Hardest lists those that take the most.
	Moves   puzzle.Tally
	Hardest []glasses.Entry
	// Drawable says that the figure "glasses table" can show it.
	Drawable bool
}

func glassesAnalyze(lines ...string) (Analysis, error) {
	given, err := words.Read[struct {
		Size     int `default:"12"`
		Adjacent bool
	}](lines...)
	if err != nil {
		return Analysis{}, err
	}
	table, err := glasses.Table(given.Size, given.Adjacent)
	if err != nil {
		return Analysis{}, err
	}
	entries, moves := slices.Concat(table...), make([]int, given.Size+1)
	for _, entry := range entries {
		if entry.Solvable {
			moves[entry.Moves]++
		}
	}
	a := Analysis{Size: given.Size, Puzzles: len(entries), Moves: puzzle.NewTally(moves), Drawable: given.Size <= maxHeatMapRows}
	a.Hardest = slices.DeleteFunc(entries, func(entry glasses.Entry) bool { return entry.Moves != a.Moves.Most })
	return a, nil
}

// A Solution is a shortest solution, or the reason that there is none.
type Solution struct {
	Solvable bool
	Reason   string
	Length   int
	Moves    []Move
}

// A Move works its lists out when asked, since all of them together can be large.
type Move struct {
	solution *glasses.Solution
	index    int
}

// Turned returns the glasses that the move turns over.
func (m Move) Turned() []int { return m.solution.Turned(m.index) }

// Skipped returns the glasses that the move leaves alone.
func (m Move) Skipped() []int { return m.solution.Skipped(m.index) }

// Row returns the glasses after the move, with 1 for upside down.
func (m Move) Row() string { return m.solution.Row(m.index + 1).String() }

func glassesSolve(on puzzle.Page, line string) (Solution, error) {
	given, err := words.Read[Puzzle](line)
	if err != nil {
		return Solution{}, err
	}
	solution, err := given.Shortest(on.Ctx, on.Word, on.Warn)
	if no, proved := errors.AsType[*glasses.UnsolvableError](err); proved {
		return Solution{Reason: reason(on.Lang, no)}, nil
	} else if err != nil {
		return Solution{}, err
	}
	moves := make([]Move, solution.Len())
	for i := range moves {
		moves[i] = Move{solution.Solution, i}
	}
	return Solution{Solvable: true, Length: len(moves), Moves: moves}, nil
}
