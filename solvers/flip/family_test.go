package flip_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlepress/solvers/flip"
)

func family(t testing.TB, file string, options flip.FamilyOptions) []flip.Member {
	t.Helper()
	members, err := parseGame(t, file).Family(t.Context(), options)
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return members
}

func atSize(t *testing.T, file string, size flip.Size) *flip.Game {
	t.Helper()
	game, err := parseGame(t, file).With(flip.Variation{Size: size})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestPolynomialsAgreeWithEliminationForEveryStencilThatTheySuit(t *testing.T) {
	const last = 17
	for bits := 1; bits < 16; bits++ {
		for _, wrap := range []string{"false", "true", "across", "down"} {
			file := fmt.Sprintf("stencil: %[4]d%[3]d%[4]d/%[2]d%[1]d%[2]d/%[4]d%[3]d%[4]d\nwrap: %[5]s", bits&1, bits>>1&1, bits>>2&1, bits>>3, wrap)
			game := parseGame(t, file)
			for i, m := range family(t, file, flip.FamilyOptions{First: 1, Last: last, Rectangles: true}) {
				size := flip.Size{Rows: i/last + 1, Columns: i%last + 1}
				sized, _ := game.With(flip.Variation{Size: size})
				if m.Size != size || m.Nullity != sized.Nullity() {
					t.Fatalf("%s: got %+v at %v, want the nullity %d", file, m, size, sized.Nullity())
				}
			}
		}
	}
}

func TestPublishedNullities(t *testing.T) {
	all := family(t, "stencil: 010/111/010", flip.FamilyOptions{First: 1, Last: 79, Rectangles: true})
	for _, c := range [][3]int{{2, 3, 2}, {3, 5, 3}, {5, 7, 4}, {11, 23, 10}, {23, 11, 10}, {30, 30, 20}, {61, 61, 40}, {79, 79, 64}} {
		if m := all[(c[0]-1)*79+c[1]-1]; m.Nullity != c[2] {
			t.Errorf("got %+v, want the nullity %d", m, c[2])
		}
	}
	if torus := family(t, "stencil: 010/111/010\nwrap: true", flip.FamilyOptions{First: 80, Last: 80}); torus[0].Nullity != 128 {
		t.Errorf("got %+v on the torus", torus)
	}
}

func TestAFamilyAgreesWithTheCountOfEachSize(t *testing.T) {
	for _, file := range []string{
		"stencil: 010/111/010", "stencil: 010/111/010\npress: lit", "stencil: 010/101/010\npress: lit\ngoal: on", "stencil: 011/110/000\npress: unlit",
		"stencil: 010/111/010\nstates: 3\nwrap: across", "stencil: 111/111/111\nstates: 4\npress: lit", "layout: hex",
	} {
		for _, m := range family(t, file, flip.FamilyOptions{First: 1, Last: 3, Rectangles: true, Search: true}) {
			game := atSize(t, file, m.Size)
			counts, err := game.Count(t.Context(), flip.AnalysisOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if m.Nullity != game.Nullity() || m.GodsNumber == nil || *m.GodsNumber != counts.GodsNumber() || m.Share.Cmp(new(big.Rat).SetFrac(counts.Solvable, counts.States)) != 0 {
				t.Errorf("%s: got %+v, want %+v", file, m, counts)
			}
		}
	}
}

func TestAFamilyLeavesOutWhatWouldTakeLong(t *testing.T) {
	for file, want := range map[string]string{
		"stencil: 010/111/010":               "7 1/16, 15 1/4, 36 1/1, 49 1/1, 64 1/1, ? 1/256",
		"stencil: 010/111/010\npress: lit":   "8 1/16, 20 1/4, ? 1/1, ? 1/1, ? 1/1, ? 1/256",
		"stencil: 010/111/010\npress: unlit": "0 1/65536, 0 1/33554432, ? <nil>, ? <nil>, ? <nil>, ? <nil>",
	} {
		var got []string
		for _, m := range family(t, file, flip.FamilyOptions{First: 4, Last: 9, Search: true}) {
			gods := "?"
			if m.GodsNumber != nil {
				gods = fmt.Sprint(*m.GodsNumber)
			}
			got = append(got, fmt.Sprint(gods, " ", m.Share))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %v", file, got)
		}
	}
}

func TestAFamilyThatCannotBeHadIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		"cells: 11/10": "only one size", "size: 2\ngoal: 10/01": "a pattern", "size: 3\nstates: 3": "1-62 would fit",
	} {
		_, err := parseGame(t, file).Family(t.Context(), flip.FamilyOptions{First: 1, Last: 90, Rectangles: true})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestARefusedCountGivesTheNullityAndTheShare(t *testing.T) {
	for file, want := range map[string]string{
		"size: 77":                        "of memory, where the limit is 1 GiB. Its nullity is 2, and the solvable share is 1 board in 4",
		"size: 7\npress: lit":             "Its nullity is 0, and the solvable share is every board",
		"size: 239":                       "Its nullity is 94, and the solvable share is 1 board in about 2×10^28",
		"size: 20\nstates: 3\npress: lit": "1 board in 3 if any button is allowed",
	} {
		if _, err := parseGame(t, file).Count(t.Context(), flip.AnalysisOptions{}); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

// randomButtons returns a game file, and its matrix.
func randomButtons(random *rand.Rand, lights, buttons, states int) (string, flip.Matrix) {
	file, matrix := fmt.Sprintf("states: %d\nlights: %d\nbuttons:\n", states, lights), make(flip.Matrix, lights)
	for range buttons {
		var list []string
		for light := range matrix {
			entry := uint8(random.IntN(2))
			matrix[light] = append(matrix[light], entry)
			if entry == 1 {
				list = append(list, fmt.Sprint(light+1))
			}
		}
		file += "- [" + strings.Join(list, ",") + "]\n"
	}
	return file, matrix
}

// play presses each button of a set as often as the set says, on a blank board.
func play(game *flip.Game, set flip.Board) flip.Board {
	board := game.Blank()
	for _, button := range set.Cells() {
		board = game.Apply(board, slices.Repeat([]flip.Cell{button}, set.State(button))...)
	}
	return board
}

func TestTheFormsOfTheMatrixPlayOutOnTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 600 {
		lights, states := 1+random.IntN(7), 2+random.IntN(8)
		file, want := randomButtons(random, lights, max(1, lights+random.IntN(5)/4-random.IntN(5)/4), states)
		game := parseGame(t, file)
		if matrix, _ := game.Matrix(); !slices.EqualFunc(matrix, want, slices.Equal) {
			t.Fatalf("%s: got %v", file, matrix)
		}
		inverse, err := game.Inverse(t.Context())
		if (err == nil) != (game.Nullity() == 0 && game.ButtonsAreLights()) {
			t.Fatalf("%s: %v", file, err)
		}
		for i := range inverse {
			if !play(game, game.Presses(inverse.Column(i))).Equal(game.Blank().Toggle(game.Lights()[i])) {
				t.Fatalf("%s: column %d of %v", file, i, inverse)
			}
		}
		r, err := game.Reduce(nil)
		if (err == nil) != slices.Contains([]int{2, 3, 5, 7}, states) {
			t.Fatalf("%s: %v", file, err)
		}
		if err == nil {
			checkReduction(t, game, r)
		}
	}
}

func checkReduction(t *testing.T, game *flip.Game, r *flip.Reduction) {
	t.Helper()
	for !r.Done() {
		r.Step()
	}
	for row, pivot := range r.Pivots {
		unit := make([]uint8, len(r.Rows))
		unit[row] = 1
		if !slices.Equal(r.Rows.Column(pivot), unit) || slices.Index(r.Rows[row], 1) != pivot {
			t.Fatalf("%v is not reduced", r.Rows)
		}
	}
	if len(r.Free()) != game.Nullity() {
		t.Fatalf("%v has the free columns %v", r.Rows, r.Free())
	}
	for _, column := range r.Free() {
		if quiet := r.Quiet(column); quiet.Count() == 0 || play(game, quiet).Count() > 0 {
			t.Fatalf("%v of %v is not quiet", quiet, r.Rows)
		}
	}
}

func BenchmarkFamily(b *testing.B) {
	for b.Loop() {
		family(b, "stencil: 010/111/010", flip.FamilyOptions{First: 1, Last: 200, Rectangles: true})
	}
}
