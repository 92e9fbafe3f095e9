// Package atlas makes maps: the whole graph of a puzzle, as data and as a figure that reads as a transit map does.
// A puzzle gives a Source, and gets Command, Figure and Func.
//
//   - A node is a card with a picture of one position, and stands for all that are alike.
//   - A level holds the nodes at one distance from the goal.
//   - A line is a move that is drawn. It is exact if it gives the very picture that it leads to.
//   - A region is the nodes that can be solved, or the rest.
package atlas

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/graph"
)

// A Source is a struct of the arguments and options, with kong's tags, that choose one puzzle of a kind.
type Source interface {
	// Puzzle may give graph.ErrTooLarge, beside a puzzle that has no rules but can name a smaller one.
	Puzzle(Request) (*Puzzle, error)
}

// A Request says what map is wanted.
type Request struct {
	Ctx   context.Context
	Input textfile.Input
	// Grouped asks for the symmetries, and Unsolvable for every position. A puzzle may always give the unsolvable ones.
	Grouped, Unsolvable bool
	// Path is the word after --path, or "".
	Path string
}

// A Puzzle is all that a map needs to know.
type Puzzle struct {
	graph.Rules
	// Key starts with the puzzle's name, and spells out all that its rules depend on, but the request.
	Key string
	// Path is the position that the request's word stands for.
	Path string
	// Start, if every game begins in one place, is that position. The map then always has its unsolvable positions.
	Start string
	// Smaller, if not nil, returns the words for the largest puzzle like this one that fits, or "".
	Smaller func(fits func(*Puzzle) bool) string
	Look    func(*figure.Context) Look
}

// A Look is how a puzzle appears on its map. Only Name and Picture are needed.
type Look struct {
	Name string
	// Picture draws a position some 40 to 80 units wide, with no type, to lie on a card of the colour Card.
	Picture func(position string) *scene.Group
	Card    scene.Color
	// Ring, if not nil, returns a shape that shows where on a picture a move is made.
	Ring func(*graph.Move) scene.Shape
	// Footnote returns a few words for under a picture.
	Footnote func(position string) string
	// Instruction puts a move in words.
	Instruction func(*graph.Move) string

	// Sample explains the picture in the legend, and Reading is its words. Alike says what grouping ignores.
	Sample         *scene.Group
	Reading, Alike string
	// Kinds explain each kind of move, and Naming how moves are named.
	Kinds  []Kind
	Naming string
	// Emblem shows the puzzle itself, in any corner that is free, and Caption starts a poster's.
	Emblem  *scene.Group
	Caption string
	// Solvable and Unsolvable are a few words on what sets those positions apart, and WhyNot says why no move joins them.
	Solvable, Unsolvable, WhyNot string
}

// A Kind is the legend's entry for one kind of move. It may have words, a picture or both.
type Kind struct {
	Words   string
	Picture *scene.Group
}

// Options are those of every map, as data or as a figure.
type Options struct {
	Group      string `enum:"symmetry,none" default:"symmetry" placeholder:"symmetry|none" help:"A node for each class of positions that are alike, or for each position (default symmetry)."`
	Unsolvable bool   `help:"Add the positions that have no solution."`
}

// A bound is how large a map may be for one use.
type bound struct {
	use              string
	positions, nodes int
}

var (
	asData   = bound{"the data", limit.MapPositions, limit.MapPositions}
	asFigure = bound{"a figure", limit.DrawnMapPositions, limit.DrawnMapNodes}
	// inTemplate keeps a page quick, whatever game it is about.
	inTemplate = bound{"a template", limit.DrawnMapPositions, limit.DrawnMapPositions}
)

// A survey is a puzzle that has been searched.
type survey struct {
	*Puzzle
	graph *graph.Graph
	// grouped says that some node stands for more than one position.
	grouped bool
	// nodes are those of the graph that the map has.
	nodes []graph.Node
}

// search reads a puzzle and finds its graph. It refuses one that is too large, and says what would fit.
func (o Options) search(source Source, request Request, b bound) (*survey, error) {
	request.Grouped, request.Unsolvable = o.Group != "none", o.Unsolvable
	puzzle, err := source.Puzzle(request)
	var s *survey
	if err == nil {
		s, err = b.search(request, puzzle)
	}
	if errors.Is(err, graph.ErrTooLarge) {
		return nil, fmt.Errorf("%w; %s", err, b.advice(source, request, puzzle))
	}
	return s, err
}

// advice says what would fit, in place of a map that does not.
func (b bound) advice(source Source, request Request, puzzle *Puzzle) string {
	fits := func(r Request, p *Puzzle) bool {
		_, err := b.search(r, p)
		return err == nil
	}
	var ways []string
	try := func(words string, r Request) {
		if less, err := source.Puzzle(r); err == nil && fits(r, less) {
			ways = append(ways, words)
		}
	}
	if !request.Grouped {
		grouped := request
		grouped.Grouped = true
		try("--group symmetry", grouped)
	}
	if request.Unsolvable {
		solvable := request
		solvable.Unsolvable = false
		try("no --unsolvable", solvable)
	}
	if puzzle.Smaller != nil {
		if words := puzzle.Smaller(func(p *Puzzle) bool { return fits(request, p) }); words != "" {
			ways = append(ways, words)
		}
	}
	var advice []string
	if len(ways) > 0 {
		advice = append(advice, "it would fit with "+prose.List(ways, "or"))
	}
	if b == asFigure && puzzle.Size != nil && asData.check(puzzle) == nil {
		advice = append(advice, "the map command gives it as data")
	}
	return cmp.Or(strings.Join(advice, "; "), "the analyze command counts larger puzzles")
}

// check refuses a search that would be too long.
func (b bound) check(p *Puzzle) error {
	if p.Size.Cmp(big.NewInt(int64(b.positions))) > 0 {
		return fmt.Errorf("%w: it has %s positions to search, and the limit for %s is %s", graph.ErrTooLarge, spell(p.Size), b.use, prose.Number(b.positions))
	}
	if moves := new(big.Int).Mul(p.Size, p.Choices); moves.Cmp(big.NewInt(limit.MapMoves)) > 0 {
		return fmt.Errorf("%w: it has %s moves to try, and the limit is %s", graph.ErrTooLarge, spell(moves), prose.Number(limit.MapMoves))
	}
	return nil
}

func spell(n *big.Int) string {
	if digits := n.String(); len(digits) > 24 {
		return fmt.Sprintf("at least 10^%d", len(digits)-1)
	}
	return prose.Digits(n.String())
}

func (b bound) search(r Request, p *Puzzle) (*survey, error) {
	if err := b.check(p); err != nil {
		return nil, err
	}
	g, err := results.Once(r.Ctx, fmt.Sprint(p.Key, " map ", r.Grouped, r.Unsolvable), func() (*graph.Graph, error) { return graph.Search(r.Ctx, p.Rules) })
	if err != nil {
		return nil, err
	}
	s := &survey{Puzzle: p, graph: g, nodes: g.Nodes[:g.Solvable]}
	// With no goal in reach, a figure has nothing else to show.
	if r.Unsolvable || p.Start != "" || b == asFigure && g.Solvable == 0 {
		s.nodes = g.Nodes
	}
	s.grouped = r.Grouped && positionsOf(s.nodes).Cmp(big.NewInt(int64(len(s.nodes)))) > 0
	if len(s.nodes) > b.nodes {
		return nil, fmt.Errorf("%w: it has %s, and the limit for %s is %s", graph.ErrTooLarge, prose.Count(len(s.nodes), "node"), b.use, prose.Number(b.nodes))
	}
	if moves := s.countEdges(); b == asFigure && moves > limit.DrawnMapMoves {
		return nil, fmt.Errorf("%w: %s join its nodes, and the limit for %s is %s", graph.ErrTooLarge, prose.Count(moves, "move"), b.use, prose.Number(limit.DrawnMapMoves))
	}
	return s, nil
}

// edges yields each edge between the map's nodes, after the node that it leaves.
func (s *survey) edges(yield func(from int, edge graph.Edge) bool) {
	for from, node := range s.nodes {
		for _, edge := range node.Edges {
			if edge.To < len(s.nodes) && !yield(from, edge) {
				return
			}
		}
	}
}

func (s *survey) countEdges() (count int) {
	for range s.edges {
		count++
	}
	return count
}

// leadsOn reports whether a move from one node to another is a step towards the goal.
func (s *survey) leadsOn(from, to int) bool {
	return s.nodes[from].Depth > 0 && s.nodes[to].Depth == s.nodes[from].Depth-1
}

// positionsOf counts the positions that some nodes stand for.
func positionsOf(nodes []graph.Node) *big.Int {
	sum := new(big.Int)
	for _, node := range nodes {
		sum.Add(sum, node.Count)
	}
	return sum
}

// levels returns the solvable nodes, by depth.
func (s *survey) levels() (levels [][]graph.Node) {
	first := 0
	for end := 1; end <= s.graph.Solvable; end++ {
		if end == s.graph.Solvable || s.nodes[end].Depth != s.nodes[first].Depth {
			levels, first = append(levels, s.nodes[first:end]), end
		}
	}
	return levels
}

// lost returns the map's nodes that have no solution.
func (s *survey) lost() []graph.Node { return s.nodes[s.graph.Solvable:] }
