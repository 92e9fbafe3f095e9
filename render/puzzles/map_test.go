package puzzles_test

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlepress/cmd/puzzlepress/cli"
	"puzzlepress/internal/console"
	"puzzlepress/test/golden"
)

type mapJSON struct {
	Nodes []struct {
		Position string
		Depth    *int
		Count    json.Number
	}
	Edges []struct {
		From, To int
		Move     json.RawMessage
	}
}

func run(t *testing.T, line string) (output string, code int) {
	t.Helper()
	var out strings.Builder
	code = cli.Run(console.New(t.Context(), nil, &out, &out), "", strings.Fields(line))
	return out.String(), code
}

func readMap(t *testing.T, words string) (m mapJSON) {
	t.Helper()
	out, code := run(t, "map "+words+" --json")
	if err := json.Unmarshal([]byte(out[max(strings.IndexByte(out, '{'), 0):]), &m); err != nil || code != 0 {
		t.Fatalf("map %s exits %d: %v: %.300s", words, code, err, out)
	}
	return m
}

// A model is a puzzle written out in full, with no code of the product's.
type model struct {
	// moves gives each position's legal moves, as JSON, and their results.
	moves  map[string]map[string]string
	solved func(string) bool
	// alike lists every image of a position under the symmetries, and holds those that are the same position.
	alike, holds func(string) []string
}

// depths lowers each position's estimate until none changes. One with no solution gets no entry.
func (m model) depths() map[string]int {
	depths := map[string]int{}
	for changed := true; changed; {
		changed = false
		for position, moves := range m.moves {
			old, known := depths[position]
			lower := func(depth int) {
				if !known || depth < old {
					depths[position], old, known, changed = depth, depth, true, true
				}
			}
			if m.solved(position) {
				lower(0)
			}
			for _, next := range moves {
				if depth, ok := depths[next]; ok {
					lower(depth + 1)
				}
			}
		}
	}
	return depths
}

// check compares the map in each of its forms. alwaysAll is for a puzzle whose map always has the unsolvable positions.
func (m model) check(t *testing.T, words string, alwaysAll bool) {
	t.Helper()
	if m.holds == nil {
		m.holds = func(position string) []string { return []string{position} }
	}
	depths := m.depths()
	for _, group := range []string{"symmetry", "none"} {
		alike := map[string]func(string) []string{"symmetry": m.alike, "none": m.holds}[group]
		m.checkForm(t, words+" --group "+group, depths, alike, alwaysAll)
		m.checkForm(t, words+" --unsolvable --group "+group, depths, alike, true)
	}
}

func (m model) checkForm(t *testing.T, words string, depths map[string]int, alike func(string) []string, all bool) {
	t.Helper()
	got, nodeOf := readMap(t, words), map[string]int{}
	for i, node := range got.Nodes {
		positions := map[string]bool{}
		for _, image := range alike(node.Position) {
			if other, taken := nodeOf[image]; taken && other != i {
				t.Fatalf("%s: nodes %d and %d are alike", words, other, i)
			}
			nodeOf[image], positions[slices.Min(m.holds(image))] = i, true
		}
		depth, solvable := depths[node.Position]
		if solvable != (node.Depth != nil) || solvable && depth != *node.Depth || node.Count.String() != strconv.Itoa(len(positions)) {
			t.Fatalf("%s: node %+v should have depth %d (%v) and count %d", words, node, depth, solvable, len(positions))
		}
	}
	want := map[[2]int]bool{}
	for position, moves := range m.moves {
		_, solvable := depths[position]
		from, listed := nodeOf[position]
		if listed != (solvable || all) {
			t.Fatalf("%s: %s is listed: %v", words, position, listed)
		}
		for _, next := range moves {
			if to, ok := nodeOf[next]; ok && listed && to != from {
				want[[2]int{from, to}] = true
			}
		}
	}
	for _, edge := range got.Edges {
		next, legal := m.moves[got.Nodes[edge.From].Position][string(edge.Move)]
		if to, ok := nodeOf[next]; !legal || !ok || to != edge.To || !want[[2]int{edge.From, edge.To}] {
			t.Fatalf("%s: the edge %d to %d by %s is wrong, or listed twice", words, edge.From, edge.To, edge.Move)
		}
		delete(want, [2]int{edge.From, edge.To})
	}
	if len(want) > 0 {
		t.Fatalf("%s lacks %d edges", words, len(want))
	}
}

func permutations(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range permutations(n - 1) {
		for i := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), i, n-1))
		}
	}
	return all
}

// images applies each shuffle of places to a row.
func images(shuffles [][]int) func(string) []string {
	return func(row string) (all []string) {
		for _, shuffle := range shuffles {
			image := []byte(row)
			for i, to := range shuffle {
				image[to] = row[i]
			}
			all = append(all, string(image))
		}
		return all
	}
}

// keepsSets reports whether a shuffle takes some sets of places, as bits, to the same sets; or, if own, set i to set shuffle[i].
func keepsSets(shuffle []int, sets []uint, own bool) bool {
	moved := make([]uint, len(sets))
	for i, set := range sets {
		for from, to := range shuffle {
			moved[i] |= set >> from & 1 << to
		}
		if own && moved[i] != sets[shuffle[i]] {
			return false
		}
	}
	return slices.Equal(slices.Sorted(slices.Values(moved)), slices.Sorted(slices.Values(sets)))
}

func everyRow(length, states int) []string {
	rows := []string{""}
	for range length {
		var longer []string
		for _, row := range rows {
			for state := range states {
				longer = append(longer, row+strconv.Itoa(state))
			}
		}
		rows = longer
	}
	return rows
}

func toggled(row string, set uint, states int) string {
	next := []byte(row)
	for i := range next {
		next[i] = '0' + (next[i]-'0'+byte(set>>i&1))%byte(states)
	}
	return string(next)
}

func listOf(set uint) string {
	var numbers []string
	for i := range bits.Len(set) {
		if set>>i&1 == 1 {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return "[" + strings.Join(numbers, ",") + "]"
}

func TestMapsOfRandomGamesMatchBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 1))
	for round := range 60 {
		states := []int{2, 2, 2, 3, 4, 6}[random.IntN(6)]
		lights := 2 + random.IntN(map[int]int{2: 5, 3: 4, 4: 3, 6: 2}[states])
		press, buttons := []string{"lit", "unlit", "any"}[round%3], make([]uint, lights)
		if press == "any" {
			buttons = make([]uint, 1+random.IntN(lights+2))
		}
		// Half of the games repeat one stencil round a ring, so as to have symmetries.
		stencil, lists := 1+random.UintN(1<<lights-1), []string{}
		for i := range buttons {
			buttons[i] = (stencil<<(i%lights) | stencil>>(lights-i%lights)) & (1<<lights - 1)
			if round%2 == 0 {
				buttons[i] = 1 + random.UintN(1<<lights-1)
			}
			lists = append(lists, listOf(buttons[i]))
		}
		rows := everyRow(lights, states)
		goal := []string{rows[0], strings.Repeat("1", lights), rows[random.IntN(len(rows))]}[random.IntN(3)]
		file := filepath.Join(t.TempDir(), "game.yaml")
		text := fmt.Sprintf("lights: %d\nstates: %d\npress: %s\ngoal: %q\nbuttons: [%s]\n", lights, states, press, goal, strings.Join(lists, ", "))
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		m := model{moves: map[string]map[string]string{}, solved: func(row string) bool { return row == goal }}
		for _, row := range rows {
			m.moves[row] = map[string]string{}
			for i, set := range buttons {
				if press == "any" || (row[i] != '0') == (press == "lit") {
					m.moves[row][fmt.Sprintf("[1,%d]", i+1)] = toggled(row, set, states)
				}
			}
		}
		m.alike = images(slices.DeleteFunc(permutations(lights), func(shuffle []int) bool {
			return images([][]int{shuffle})(goal)[0] != goal || !keepsSets(shuffle, buttons, len(buttons) == lights)
		}))
		t.Run(strconv.Itoa(round), func(t *testing.T) {
			t.Log(text)
			m.check(t, "flip "+file, false)
			// The figure must lay out whatever the search finds.
			if len(rows) > 36 {
				return
			}
			options := []string{" --other-moves", " --column 343", " --paper A4", " --group none --path random"}[round%4]
			if out, code := run(t, "draw flip map "+file+" --unsolvable"+options+" -o "+file+".svg"); code != 0 {
				t.Error(out)
			}
		})
	}
}

func TestMapsOfGlassesMatchBruteForce(t *testing.T) {
	for n := 1; n <= 6; n++ {
		for k := 0; k <= n; k++ {
			for _, rule := range []string{"", " --adjacent"} {
				var sets []uint
				for set := range uint(1) << n {
					if bits.OnesCount(set) == k && (rule == "" || set>>bits.TrailingZeros(set) == 1<<k-1) {
						sets = append(sets, set)
					}
				}
				m := model{moves: map[string]map[string]string{}, solved: func(row string) bool { return !strings.Contains(row, "0") }}
				for _, row := range everyRow(n, 2) {
					m.moves[row] = map[string]string{}
					for _, set := range sets {
						m.moves[row][listOf(set)] = toggled(row, set, 2)
					}
				}
				m.alike = images(slices.DeleteFunc(permutations(n), func(shuffle []int) bool { return !keepsSets(shuffle, sets, false) }))
				m.check(t, fmt.Sprintf("glasses %d --flip %d%s", n, k, rule), true)
			}
		}
	}
}

// auzzleModel takes its moves from what they make of 0412/7635.
func auzzleModel(pieces string, magnets int) model {
	const before = "0412/7635"
	after := map[string]string{"T": "4120/7635", "T'": "2041/7635", "B": "0412/5763", "B'": "0412/6357", "R": "0362/7145", "L": "5417/2630"}
	play := func(state string, moves ...string) string {
		for _, move := range moves {
			next := []byte(state)
			for i := range next {
				next[i] = state[strings.IndexByte(before, after[move][i])]
			}
			state = string(next)
		}
		return state
	}
	code := func(digit byte) uint8 { return uint8(strings.IndexByte("0123456789ABCDEF", digit)) }
	shows := func(top, bottom byte) uint8 { return code(top) ^ bits.Reverse8(code(bottom))>>(8-magnets) }
	in := uint8(1<<magnets - 1)
	all := func(s string, column uint8) bool {
		return shows(s[0], s[5]) == column && shows(s[1], s[6]) == column && shows(s[2], s[7]) == column && shows(s[3], s[8]) == column
	}
	m := model{moves: map[string]map[string]string{}, solved: func(s string) bool { return all(s, in) || magnets == 4 && all(s, 0) }}
	reached := map[uint8]bool{}
	for queue := []string{pieces[:4] + "/" + pieces[4:]}; len(queue) > 0; queue = queue[1:] {
		if state := queue[0]; m.moves[state] == nil {
			m.moves[state] = map[string]string{}
			reached[in], reached[0] = reached[in] || all(state, in), reached[0] || magnets == 4 && all(state, 0)
			for move := range after {
				m.moves[state][strconv.Quote(move)] = play(state, move)
				queue = append(queue, play(state, move))
			}
		}
	}
	m.holds = func(s string) []string {
		return []string{s, play(s, "R", "L"), play(s, "T", "T", "B", "B"), play(s, "R", "L", "T", "T", "B", "B")}
	}
	// A renaming takes each goal's partners to a goal's partners.
	ways := []map[uint8]uint8{{in: in}}
	if reached[0] && reached[in] {
		ways = []map[uint8]uint8{{in: in, 0: 0}, {in: 0, 0: in}}
	} else if reached[0] {
		ways = []map[uint8]uint8{{0: 0}}
	}
	renamings := renamingsOf(pieces, ways, shows)
	m.alike = func(s string) (states []string) {
		for _, renaming := range renamings {
			states = append(states, m.holds(renaming.Replace(s))...)
		}
		return states
	}
	return m
}

// renamingsOf tries every renaming of the pieces, and keeps those that treat partners in one of the ways.
func renamingsOf(pieces string, ways []map[uint8]uint8, shows func(top, bottom byte) uint8) []*strings.Replacer {
	kinds := slices.Compact(slices.Sorted(slices.Values([]byte(pieces))))
	var renamings []*strings.Replacer
	for _, shuffle := range permutations(len(kinds)) {
		for _, way := range ways {
			var pairs []string
			keeps := true
			for i := 0; i < len(kinds) && keeps; i++ {
				a, newA := kinds[i], kinds[shuffle[i]]
				pairs = append(pairs, string(a), string(newA))
				keeps = strings.Count(pieces, string(a)) == strings.Count(pieces, string(newA))
				for j, b := range kinds {
					for from, to := range way {
						keeps = keeps && (shows(a, b) == from) == (shows(newA, kinds[shuffle[j]]) == to)
					}
				}
			}
			if keeps {
				renamings = append(renamings, strings.NewReplacer(pairs...))
			}
		}
	}
	return renamings
}

func TestMapsOfAuzzlesMatchBruteForce(t *testing.T) {
	sets := []string{"00771346 3", "00771133 3", "00007777 3", "00001136 3", "77777777 3", "1177 88EE 4", "3333 5555 4", "0066 9999 4", "1177 1177 4"}
	random := rand.New(rand.NewPCG(21, 2))
	for range 3 {
		pieces, magnets := "", 3+random.IntN(2)
		for range 2 {
			piece := uint8(random.IntN(1 << magnets))
			partner := bits.Reverse8(piece)>>(8-magnets) ^ uint8(1<<magnets-1)*uint8(random.IntN(2))
			pieces += fmt.Sprintf("%X%[1]X%X%[2]X", piece, partner)
		}
		sets = append(sets, fmt.Sprint(pieces, " ", magnets))
	}
	for _, set := range sets {
		set = strings.ReplaceAll(set, " ", "")
		auzzleModel(set[:8], int(set[8]-'0')).check(t, "auzzle --pieces "+set[:8]+" --bits "+set[8:], false)
	}
}

func TestMapsHaveTheKnownLevels(t *testing.T) {
	for words, want := range map[string]string{
		"flip --size 2":   "[1 1 1 1 2] for",
		"flip --size 3":   "[1 3 6 11 13 18 18 15 11 4 2] for [1 9 24 44 66 94 100 92 53 17 12]",
		"flip --size 4":   "[1 3 17 48 117 172 167 65 12] for [1 16 96 328 774 1228 1123 476 54]",
		"flip orbix-2":    "for [1 12 36 80 180 300 475 480 312 152 51]",
		"auzzle":          "[1 2 3 3 5 6 10 11 1 2 1] for [96 192 288 480 768 1824 2688 3264 192 192 96]",
		"auzzle --bits 4": "for [192 368 512 800 1184 2496 2816 1616 48 48]",
	} {
		var nodes, positions []int64
		for _, node := range readMap(t, words).Nodes {
			if *node.Depth == len(nodes) {
				nodes, positions = append(nodes, 0), append(positions, 0)
			}
			count, _ := node.Count.Int64()
			nodes[*node.Depth]++
			positions[*node.Depth] += count
		}
		if got := fmt.Sprint(nodes, " for ", positions); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", words, got, want)
		}
	}
	if nodes := len(readMap(t, "auzzle --bits 4").Nodes); nodes != 234 {
		t.Errorf("four magnets have %d nodes", nodes)
	}
	if middle := readMap(t, "glasses 100 --flip 1").Nodes[50]; middle.Count != "100891344545564193334812497256" {
		t.Errorf("half of 100 glasses is %+v", middle)
	}
}

func TestAMapThatIsTooLargeSaysWhatWouldFit(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"map flip":                                           "8,388,608 positions to search, and the limit for the data is 1,100,000; it would fit with --size 4",
		"map flip --size 300":                                "90,000 lights and 90,000 buttons, and the limit is 150 of each; it would fit with --size 4",
		"map flip cube":                                      "too large",
		"draw glasses map 30 --group none":                   "it would fit with --group symmetry or 9 glasses",
		"map glasses 201":                                    "from 1 to 200 glasses",
		"draw auzzle map --group none":                       "10,080 nodes, and the limit for a figure is 1,000; it would fit with --group symmetry; the map command gives it as data",
		"draw flip map --size 4 --unsolvable":                "no --unsolvable or --size 3",
		"draw glasses map 4 --path 010":                      "--path has 3 glasses, but N is 4",
		"draw glasses map 5 --path 00000":                    "no solution: no moves lead from 00000 to the goal",
		"draw flip map --size 3 --path 01/10":                "--path: ",
		"draw auzzle map --pieces 00771346 --path 0123/4567": "is not made of the pieces 00134677",
	} {
		if strings.HasPrefix(line, "draw") {
			line += " -o map.svg"
		}
		if out, code := run(t, line); code == 0 || !strings.Contains(out, want) {
			t.Errorf("%s exits %d, without %q:\n%s", line, code, want, out)
		}
	}
}

func TestMapsLookAsTheyDid(t *testing.T) {
	for name, recipe := range map[string]string{
		"auzzle-map":  "auzzle map --paper A2 --width 700",
		"flip-map":    "flip map --size 3 --path all-on --step 2 --theme dark --width 600",
		"glasses-map": "glasses map 5 --column 343",
	} {
		golden.Check(t, name, recipe)
	}
}

func TestUnusualMapsFitAPhoneAndHaveParts(t *testing.T) {
	for _, recipe := range []string{
		"glasses map 5", "glasses map 1 --flip 1", "glasses map 6 --flip 6", "glasses map 6 --flip 4 --adjacent", "glasses map 30",
		"flip map orbix-2 --unsolvable", "flip map --size 2 --states 3 --unsolvable --other-moves", "auzzle map --pieces 00771133",
	} {
		golden.CheckWords(t, recipe)
	}
	golden.CheckParts(t, "flip map --size 2x3 --other-moves --path random")
}
