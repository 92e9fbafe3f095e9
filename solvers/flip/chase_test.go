package flip_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlepress/solvers/flip"
	"puzzlepress/tools/baseline/queue"
)

func TestChaseAgainstBruteForce(t *testing.T) {
	eachSmallGame(t, func(t *testing.T, m model) {
		game := m.game(t)
		if game.Rules().Shape != flip.Grid {
			if _, err := game.Chase(game.Goal()); err == nil || !strings.Contains(err.Error(), "needs the shape grid") {
				t.Fatalf("got %v, want a refusal", err)
			}
			return
		}
		depths, _ := m.search(m.rules.Press)
		for _, number := range sample(depths, 20) {
			board := m.board(game, number)
			chase, err := game.Chase(board)
			if _, no := errors.AsType[*flip.UnsolvableError](err); no != (depths[number] == queue.Unreached) {
				t.Fatalf("%v of depth %d: got %v", board, depths[number], err)
			} else if !no {
				m.checkChase(t, board, chase)
			}
		}
	})
}

func (m model) checkChase(t *testing.T, board flip.Board, chase *flip.Chase) {
	t.Helper()
	m.replay(t, board, chase.Presses())
	phases := []flip.Phase{flip.PhaseDown, flip.PhaseTable, flip.PhaseUp}
	if !slices.IsSortedFunc(chase.Steps, func(a, b flip.Step) int { return slices.Index(phases, a.Phase) - slices.Index(phases, b.Phase) }) {
		t.Fatalf("%v: phases out of order in %v", board, chase.Steps)
	}
	for i, step := range chase.Steps {
		if step.Trick != 1 {
			continue
		}
		second, third := chase.Steps[i+1], chase.Steps[i+2]
		if second.Trick != 2 || third.Trick != 3 || third.Press != step.Press ||
			step.Reason != flip.ReasonUnlock || third.Reason != flip.ReasonRestore {
			t.Fatalf("%v: broken trick %v", board, chase.Steps[i:i+3])
		}
	}
}

// Some tables need detours, up to walking a light along the row above.
func TestEveryTableEntryWorks(t *testing.T) {
	walks := 0
	for rows := 1; rows <= 8; rows++ {
		for columns := 1; columns <= 7; columns++ {
			m := shapeModel(flip.Size{Rows: rows, Columns: columns}, flip.Rules{})
			game := m.game(t)
			table, err := game.ChaseTable()
			if want := 1<<(columns-game.Nullity()) - 1; err != nil || len(table) != want {
				t.Fatalf("%v: %d entries, %v; want %d", m.size, len(table), err, want)
			}
			for _, entry := range table {
				_, board := parse(t, strings.Repeat(strings.Repeat("0", columns)+"/", rows-1)+entry.Row.String(), m.rules)
				chase, err := game.Chase(board)
				if err != nil || !cmp.Equal(chase.Entry, entry) {
					t.Fatalf("%v: the chase has %v, %v; the table has %v", board, chase, err, entry)
				}
				m.checkChase(t, board, chase)
				if slices.ContainsFunc(entry.Steps, func(s flip.Step) bool { return s.Reason == flip.ReasonRestore && s.Trick == 0 }) {
					walks++
				}
			}
		}
	}
	if walks == 0 {
		t.Error("no entry borrowed a press, so that path is untested")
	}
}

func TestFiveByFiveTable(t *testing.T) {
	table, err := newGame(t, 5, 5, flip.Rules{}).ChaseTable()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, entry := range table {
		got[entry.Row.String()] = fmt.Sprint(entry.Columns)
		if len(entry.Steps) != len(entry.Columns) {
			t.Errorf("%v needs a detour: %v", entry.Row, entry.Steps)
		}
	}
	want := map[string]string{
		"11100": "[1 3 4 5]", "01010": "[2 1 3]", "10110": "[1]", "10001": "[1 2]",
		"01101": "[5]", "11011": "[2 4]", "00111": "[3 2 1 5]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestChaseOnLargeBoards(t *testing.T) {
	for _, size := range []flip.Size{{Rows: 39, Columns: 39}, {Rows: 2, Columns: 301}, {Rows: 130, Columns: 3}, {Rows: 1, Columns: 200}, {Rows: 70, Columns: 90}} {
		m := shapeModel(size, flip.Rules{Press: flip.PressUnlit, Goal: flip.GoalOn})
		game := m.game(t)
		for seed := range uint64(5) {
			chase, err := game.Chase(game.Random(seed))
			if err != nil {
				t.Fatal(err)
			}
			m.checkChase(t, game.Random(seed), chase)
		}
	}
	if _, err := newGame(t, 20, 20, flip.Rules{}).ChaseTable(); err == nil || !strings.Contains(err.Error(), "2^20-1 rows") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func newGame(t testing.TB, rows, columns int, rules flip.Rules) *flip.Game {
	t.Helper()
	return shapeModel(flip.Size{Rows: rows, Columns: columns}, rules).game(t)
}

func parse(t testing.TB, text string, rules flip.Rules) (*flip.Game, flip.Board) {
	t.Helper()
	game, board, err := flip.Parse(text, rules)
	if err != nil {
		t.Fatal(err)
	}
	return game, board
}
