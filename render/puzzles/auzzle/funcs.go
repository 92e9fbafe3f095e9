package auzzle

import (
	"errors"
	"strings"
	"text/template"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/atlas"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/auzzle"
)

// A page has the template functions that need its context, its files or its language.
type page puzzle.Page

func funcs(on puzzle.Page) template.FuncMap {
	p := page(on)
	return template.FuncMap{
		"auzzleSolve": p.auzzleSolve, "auzzleAnalyze": p.auzzleAnalyze, "auzzleSequence": p.auzzleSequence,
		"auzzleMethod": auzzleMethod, "auzzleCases": auzzleCases, "auzzleMap": atlas.Func[mapSource](on),
	}
}

func readPuzzle(lines ...string) (*auzzle.Puzzle, error) {
	given, err := words.Read[PuzzleOptions](lines...)
	if err != nil {
		return nil, err
	}
	return given.Puzzle()
}

// A solutionResult is a solution by some method, or the reason that there is none.
type solutionResult struct {
	State, View    string
	Solvable       bool
	Reason         string
	Length, Fewest int
	Moves          string
}

func (p page) auzzleSolve(line string) (result solutionResult, err error) {
	given, err := words.Read[struct {
		Position     `embed:""`
		MethodOption `embed:""`
	}](line)
	if err != nil {
		return result, err
	}
	pieceSet, state, err := given.Read(p.Word, given.State)
	if err != nil {
		return result, err
	}
	result.State, result.View = state.String(), pieceSet.View(state).String()
	solution, err := pieceSet.Solve(state, given.Method)
	if no, proved := errors.AsType[*auzzle.UnsolvableError](err); proved {
		result.Reason = reason(p.Lang, no, auzzle.Piece.String)
		return result, nil
	} else if err != nil {
		return result, err
	}
	result.Solvable, result.Moves = true, solution.Moves().String()
	result.Length, result.Fewest = len(solution.Steps), solution.Fewest
	return result, nil
}

// An Analysis counts every position of a set of pieces.
type Analysis struct {
	Pieces                                 []string
	Arrangements, Positions, Solved, Views int
	Depths                                 puzzle.Tally
	Hardest                                []string
	// AllIn and AllOut are the four pairs of pieces, such as "0–7", that show that goal, or none if it cannot be reached.
	AllIn, AllOut []string
	// WhyNotIn and WhyNotOut then give the reason, as a clause.
	WhyNotIn, WhyNotOut string
}

func (p page) auzzleAnalyze(lines ...string) (Analysis, error) {
	pieceSet, err := readPuzzle(lines...)
	if err != nil {
		return Analysis{}, err
	}
	a, pieces := pieceSet.Analyze(), pieceSet.Pieces()
	whyNot := func(goal auzzle.Goal) string { return whyUnreachable(p.Lang, goal, auzzle.Piece.String) }
	return Analysis{
		Pieces: prose.Texts(pieces[:]), Arrangements: a.Arrangements, Positions: a.Positions, Solved: a.Solved, Views: a.Views,
		Depths: puzzle.NewTally(a.Depths), Hardest: prose.Texts(a.Hardest), AllIn: pairs(pieceSet.AllIn(), "–"), AllOut: pairs(pieceSet.AllOut(), "–"),
		WhyNotIn: whyNot(pieceSet.AllIn()), WhyNotOut: whyNot(pieceSet.AllOut()),
	}, nil
}

func pairs(goal auzzle.Goal, dash string) (all []string) {
	for _, pair := range goal.Pairs {
		all = append(all, pair[0].String()+dash+pair[1].String())
	}
	return all
}

// A Method is what a method makes of every arrangement.
type Method struct {
	Lengths puzzle.Tally
	// HardestViews are, for the magnets method, the first views that may take its worst case.
	HardestViews []string
}

func auzzleMethod(line string) (result Method, err error) {
	given, err := words.Read[struct {
		Method        auzzle.Method `arg:""`
		PuzzleOptions `embed:""`
	}](line)
	if err != nil {
		return result, err
	}
	pieceSet, err := given.Puzzle()
	if err != nil {
		return result, err
	}
	performance, err := pieceSet.Measure(given.Method)
	if err != nil {
		return result, explained(err)
	}
	result.Lengths = puzzle.NewTally(performance.Lengths)
	if given.Method == auzzle.Magnets {
		strategy, err := pieceSet.Strategy()
		if err != nil {
			return result, err
		}
		result.HardestViews = prose.Texts(strategy.Hardest())
	}
	return result, nil
}

// A caseResult is one of the situations that the one-algorithm method tells apart.
type caseResult struct {
	Phase        int
	Name         string
	Arrangements int
	// Example is a state in this case, and Moves take it through the phase.
	Example, Moves string
}

func auzzleCases(lines ...string) ([]caseResult, error) {
	pieceSet, err := readPuzzle(lines...)
	if err != nil {
		return nil, err
	}
	cases, err := pieceSet.Cases()
	all := make([]caseResult, len(cases))
	for i, c := range cases {
		solution := auzzle.Solution{Steps: c.Steps}
		all[i] = caseResult{c.Phase, c.Name, c.Arrangements, c.Example.String(), solution.Moves().String()}
	}
	return all, explained(err)
}

// A Sequence says what some moves do to the pieces.
type Sequence struct {
	Moves         string
	Length, Order int
	Effect        string
}

func (p page) auzzleSequence(moves string) (Sequence, error) {
	sequence, err := auzzle.ParseMoves(moves)
	if err != nil {
		return Sequence{}, err
	}
	effect := sequence.Effect()
	result := Sequence{Moves: sequence.String(), Length: len(sequence), Order: effect.Order(), Effect: effect.String()}
	if !p.Lang.IsEnglish() {
		result.Effect = strings.TrimSuffix(effectWords(p.Lang, effect), ".")
	}
	return result, nil
}
