package glasses

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/atlas"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/glasses"
	"puzzlepress/solvers/graph"
)

// mapSource chooses the glasses and the rule for a map.
type mapSource struct {
	N    int `arg:"" help:"How many glasses."`
	Rule `embed:""`
}

func (mapSource) Examples() string {
	return "  puzzlepress map glasses 5\n  puzzlepress map glasses 6 --flip 3 --adjacent --group none --json"
}

// Puzzle implements atlas.Source.
func (s mapSource) Puzzle(r atlas.Request) (*atlas.Puzzle, error) {
	if s.N < 1 || s.N > maxMapGlasses {
		return nil, fmt.Errorf("a map takes from 1 to %d glasses, not %d", maxMapGlasses, s.N)
	}
	problem := s.From(make(glasses.Row, s.N))
	rules, err := problem.Map(r.Grouped)
	if err != nil {
		return nil, err
	}
	p := &atlas.Puzzle{
		Rules: rules, Key: fmt.Sprint("glasses ", s.N, problem.Flip, s.Adjacent), Start: problem.Start.String(),
		Look:    func(c *figure.Context) atlas.Look { return mapLook(c, problem, rules.Sketch != nil) },
		Smaller: func(fits func(*atlas.Puzzle) bool) string { return s.smaller(r, fits) },
	}
	if r.Path == "" {
		return p, nil
	}
	row, err := ReadRow(r.Input, r.Path)
	if err != nil {
		return nil, fmt.Errorf("--path: %w", err)
	} else if len(row) != s.N {
		return nil, fmt.Errorf("--path has %d glasses, but N is %d", len(row), s.N)
	}
	p.Path = row.String()
	return p, nil
}

// smaller counts up, since small maps are quick to try.
func (s mapSource) smaller(r atlas.Request, fits func(*atlas.Puzzle) bool) (words string) {
	const mostTried = 14
	r.Path = ""
	for n := 2; n < min(s.N, mostTried+1); n++ {
		p, err := mapSource{n, s.Rule}.Puzzle(r)
		if err != nil {
			continue // there are fewer glasses than a move turns
		} else if !fits(p) {
			break
		}
		words = strconv.Itoa(n) + " glasses"
	}
	return words
}

// mapLook says how many glasses are down under each row, if that is all that a node stands for.
func mapLook(c *figure.Context, p glasses.Problem, byNumber bool) atlas.Look {
	n := len(p.Start)
	ware := newGlassware(c, 100)
	size := min(0.3, max(1.5/float64(n), 0.14))
	small := []*scene.Group{ware.at[0].Scaled(size), ware.at[1].Scaled(size)}
	verb := message.Text("verb", "turn")
	if p.NamesSkipped() {
		verb = message.Text("verb", "skip")
	}
	l := atlas.Look{
		Name: c.Say("glasses.map.name", message.Int("glasses", n), message.Int("flip", p.Flip), message.Flag("adjacent", p.Adjacent)),
		Picture: func(row string) *scene.Group {
			g := scene.NewGroup(float64(n)*small[0].Width, small[0].Height)
			for i := range n {
				g.Place(small[row[i]-'0'], float64(i)*small[0].Width, 0)
			}
			return g
		},
		Instruction: func(move *graph.Move) string {
			count := len(strings.FieldsFunc(move.Name, func(r rune) bool { return r == ',' || r == '–' }))
			return c.Say("glasses.move-list", verb, message.Int("count", count), message.Text("list", strings.ReplaceAll(move.Name, ",", ", ")))
		},
		Card: c.Theme.Background, Reading: rule(c, p),
		Alike: c.Say("glasses.map.alike", message.Flag("counted", byNumber)), Naming: c.Say("glasses.map.naming", verb),
	}
	if byNumber {
		l.Footnote = func(row string) string {
			return c.Say("glasses.map.down", message.Int("down", strings.Count(row, "1")))
		}
	}
	if p.Flip > 0 && p.Flip%2 == 0 {
		if !p.Adjacent && p.Flip < n {
			l.Solvable = c.Say("glasses.map.island", message.Flag("odd", n%2 == 1))
			l.Unsolvable = c.Say("glasses.map.island", message.Flag("odd", n%2 == 0))
		}
		l.WhyNot = c.Say("glasses.map.parity")
	}
	return l
}
