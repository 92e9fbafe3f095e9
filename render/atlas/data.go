package atlas

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/puzzle"
	"puzzlepress/solvers/graph"
)

// Command returns a puzzle's map command.
func Command[S Source](help string) console.Command {
	return console.Command{Verb: "map", Options: new(command[S]), Help: help}
}

type command[S Source] struct {
	Source  S `embed:""`
	Options `embed:""`
	JSON    bool `xor:"format" help:"Print the nodes and edges as JSON."`
	DOT     bool `xor:"format" name:"dot" help:"Print them for Graphviz."`
}

// Help gives the source's examples, if it has any.
func (c *command[S]) Help() string {
	if source, ok := Source(c.Source).(interface{ Examples() string }); ok {
		return "Examples:\n\n" + source.Examples()
	}
	return ""
}

func (c *command[S]) Run(a *console.Console) error {
	s, err := c.search(c.Source, Request{Ctx: a.Ctx, Input: a.Input}, asData)
	if err != nil {
		return err
	}
	if len(s.nodes) == 0 {
		a.Warn("no position has a solution, so the map is empty; --unsolvable adds them all")
	}
	a, flush := a.Buffered()
	defer flush()
	switch {
	case c.JSON:
		s.printJSON(a)
	case c.DOT:
		s.printDOT(a)
	default:
		s.printLevels(a)
	}
	return a.Ctx.Err()
}

// printJSON writes as it goes, since there may be millions of edges.
func (s *survey) printJSON(a *console.Console) {
	a.Printf(`{"nodes":[`)
	comma := ""
	for _, node := range s.nodes {
		depth := "null"
		if node.Depth != graph.NoSolution {
			depth = strconv.Itoa(node.Depth)
		}
		a.Printf(`%s{"position":%q,"depth":%s,"count":%v}`, comma, node.Sketches[0], depth, node.Count)
		comma = ","
	}
	a.Printf(`],"edges":[`)
	comma = ""
	for from, edge := range s.edges {
		a.Printf(`%s{"from":%d,"to":%d,"move":%s}`, comma, from, edge.To, edge.Move.JSON)
		comma = ","
	}
	a.Printf("]}\n")
}

// printDOT gives the same graph as printJSON. The moves that lead towards the goal decide its levels, and the others are dashed.
func (s *survey) printDOT(a *console.Console) {
	a.Printf("digraph map {\n  node [shape=box];\n")
	for i, node := range s.nodes {
		depth := ""
		if node.Depth != graph.NoSolution {
			depth = ", depth=" + strconv.Itoa(node.Depth)
		}
		a.Printf("  %d [label=%q, count=%v%s];\n", i, node.Sketches[0], node.Count, depth)
	}
	for from, edge := range s.edges {
		style := ", style=dashed, constraint=false"
		if s.leadsOn(from, edge.To) {
			style = ""
		}
		a.Printf("  %d -> %d [label=%q%s];\n", from, edge.To, strings.Trim(string(edge.Move.JSON), `"[]`), style)
	}
	a.Printf("}\n")
}

func (s *survey) printLevels(a *console.Console) {
	summary := s.summary()
	a.Printf("%s for %s positions, and %s, of which %s lead towards the goal. --json and --dot list them.\n\n",
		prose.Count(len(s.nodes), "node"), spell(positionsOf(s.nodes)), prose.Count(summary.Edges, "edge"), prose.Number(summary.Onward))
	rows := [][]string{{"Fewest moves", "Nodes", "Positions"}}
	add := func(name string, nodes []graph.Node) {
		rows = append(rows, []string{name, prose.Number(len(nodes)), prose.Digits(positionsOf(nodes).String())})
	}
	for depth, nodes := range s.levels() {
		add(strconv.Itoa(depth), nodes)
	}
	if len(s.lost()) > 0 {
		add("no solution", s.lost())
	}
	a.PrintTable(rows)
}

// A Summary is a map in numbers, for a template.
type Summary struct {
	// Drawable says that the figure can show this map. If it is too large even to search, all else is empty.
	Drawable bool
	// Levels counts the solvable nodes by their fewest moves, and Depths the positions that they stand for.
	Levels, Depths puzzle.Tally
	// Nodes includes the Unsolvable ones, and Pictures counts those that they stand for, before symmetries.
	Nodes, Unsolvable, Pictures int
	// Edges counts the moves that join nodes, and Onward those that lead towards the goal.
	Edges, Onward int
	// Positions has one position for each node, in the order of their numbers.
	Positions []string
}

func (s *survey) summary() Summary {
	var nodes []int
	var positions []*big.Int
	for _, level := range s.levels() {
		nodes, positions = append(nodes, len(level)), append(positions, positionsOf(level))
	}
	summary := Summary{Levels: puzzle.NewTally(nodes), Depths: puzzle.NewTally(positions), Nodes: len(s.nodes), Unsolvable: len(s.lost())}
	for _, node := range s.nodes {
		summary.Pictures += len(node.Sketches)
		summary.Positions = append(summary.Positions, node.Sketches[0])
	}
	for from, edge := range s.edges {
		summary.Edges++
		if s.leadsOn(from, edge.To) {
			summary.Onward++
		}
	}
	return summary
}

// Func returns a puzzle's template function, which takes the words of its map command.
func Func[S Source](on puzzle.Page) func(lines ...string) (Summary, error) {
	return func(lines ...string) (Summary, error) {
		given, err := words.Read[struct {
			Source  S `embed:""`
			Options `embed:""`
		}](lines...)
		if err != nil {
			return Summary{}, err
		}
		request := Request{Ctx: on.Ctx, Input: on.Word, Grouped: given.Group != "none", Unsolvable: given.Unsolvable}
		p, err := given.Source.Puzzle(request)
		var s *survey
		if err == nil {
			s, err = inTemplate.search(request, p)
		}
		if errors.Is(err, graph.ErrTooLarge) {
			return Summary{}, nil
		} else if err != nil {
			return Summary{}, err
		}
		summary := s.summary()
		_, err = asFigure.search(request, p)
		summary.Drawable = err == nil
		return summary, nil
	}
}
