// Package graph finds the whole graph of any small puzzle from its rules.
//
//   - A position is text, as the solve command takes it.
//   - A sketch is a position less whatever a picture of it leaves out, such as the names of Auzzle's pieces.
//   - A node stands for the sketches that the puzzle's symmetries make alike.
//   - A node's depth is the fewest moves from it to the goal. Moves may be one-way.
package graph

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"math/big"
	"slices"
)

// ErrTooLarge is in the error of a map that passes a limit.
var ErrTooLarge = errors.New("this map is too large")

// Rules are what a puzzle says of itself.
type Rules struct {
	// Size is how many sketches there are, and Choices the most moves from one. They say beforehand what a search would cost.
	Size, Choices *big.Int
	// Positions yields at least one position for each sketch. Moves and symmetries lead to no other sketch.
	Positions iter.Seq[string]
	// Moves yields the legal moves from a position, each with its result. Of several with one sketch, one is enough.
	Moves  func(position string) iter.Seq2[*Move, string]
	Solved func(position string) bool
	// Symmetries keep the moves and the goal. Generators are enough.
	Symmetries []func(position string) string
	// Sketch returns the one position that stands for all with the same picture, and Count how many
	// those are. Both are nil where each position has a picture of its own.
	Sketch func(position string) string
	Count  func(sketch string) *big.Int
}

// SketchOf returns the sketch of a position.
func (r *Rules) SketchOf(position string) string {
	if r.Sketch == nil {
		return position
	}
	return r.Sketch(position)
}

// A Move is one that a puzzle allows.
type Move struct {
	// Name is a few characters, and JSON is the move as the solve command prints it.
	Name string
	JSON json.RawMessage
	// Kind sorts moves into a few families, from 0, which a map draws in a colour each.
	Kind int
}

// NoSolution is the depth of a node from which no moves lead to the goal.
const NoSolution = -1

// A Node is some positions that are alike.
type Node struct {
	// Sketches are all that it stands for. Its edges are the moves from the first.
	Sketches []string
	Depth    int
	Count    *big.Int
	// Edges has the first move that leads to each other node, in the order of those nodes.
	Edges []Edge
}

// An Edge is a move to another node.
type Edge struct {
	To   int
	Move *Move
}

// A Graph is a whole puzzle.
type Graph struct {
	Rules
	// Nodes run by depth. Those with no solution come last, and Solvable is how many come before them.
	Nodes    []Node
	Solvable int

	nodeOf map[string]int
}

// Search finds the graph. The caller has checked that the rules' Size is within its limits.
func Search(ctx context.Context, rules Rules) (*Graph, error) {
	g := &Graph{Rules: rules, nodeOf: make(map[string]int, rules.Size.Int64())}
	for position := range rules.Positions {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if _, known := g.Find(position); !known {
			g.addNode(rules.SketchOf(position))
		}
	}
	// joinedFrom holds, for each node, one more than the last node that was found to lead to it.
	joinedFrom := make([]int, len(g.Nodes))
	var edges []Edge
	for from := range g.Nodes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		edges = edges[:0]
		for move, next := range rules.Moves(g.Nodes[from].Sketches[0]) {
			if to, _ := g.Find(next); to != from && joinedFrom[to] != from+1 {
				joinedFrom[to] = from + 1
				edges = append(edges, Edge{to, move})
			}
		}
		g.Nodes[from].Edges = slices.Clone(edges)
	}
	g.renumber(g.measureDepths())
	return g, nil
}

// Find returns the node that stands for a position, if one does.
func (g *Graph) Find(position string) (node int, found bool) {
	node, found = g.nodeOf[g.SketchOf(position)]
	return node, found
}

// addNode adds a sketch, and all that the symmetries make of it.
func (g *Graph) addNode(first string) {
	node := Node{Sketches: []string{first}, Depth: NoSolution, Count: new(big.Int)}
	g.nodeOf[first] = len(g.Nodes)
	for i := 0; i < len(node.Sketches); i++ {
		for _, symmetry := range g.Symmetries {
			image := g.SketchOf(symmetry(node.Sketches[i]))
			if _, known := g.nodeOf[image]; !known {
				g.nodeOf[image] = len(g.Nodes)
				node.Sketches = append(node.Sketches, image)
			}
		}
		if g.Count != nil {
			node.Count.Add(node.Count, g.Count(node.Sketches[i]))
		}
	}
	if g.Count == nil {
		node.Count.SetInt64(int64(len(node.Sketches)))
	}
	g.Nodes = append(g.Nodes, node)
}

// measureDepths searches back from the goal, breadth first. It returns the solvable nodes as it met them.
func (g *Graph) measureDepths() (met []int) {
	leadingTo := make([][]int32, len(g.Nodes))
	for from, node := range g.Nodes {
		for _, edge := range node.Edges {
			leadingTo[edge.To] = append(leadingTo[edge.To], int32(from))
		}
		if g.Solved(node.Sketches[0]) {
			g.Nodes[from].Depth = 0
			met = append(met, from)
		}
	}
	for i := 0; i < len(met); i++ {
		for _, from := range leadingTo[met[i]] {
			if g.Nodes[from].Depth == NoSolution {
				g.Nodes[from].Depth = g.Nodes[met[i]].Depth + 1
				met = append(met, int(from))
			}
		}
	}
	return met
}

// renumber puts the solvable nodes first, in the order given.
func (g *Graph) renumber(solvable []int) {
	g.Solvable = len(solvable)
	order := solvable
	for old, node := range g.Nodes {
		if node.Depth == NoSolution {
			order = append(order, old)
		}
	}
	nodes, number := make([]Node, len(order)), make([]int, len(order))
	for i, old := range order {
		nodes[i], number[old] = g.Nodes[old], i
	}
	for _, node := range nodes {
		for i, edge := range node.Edges {
			node.Edges[i].To = number[edge.To]
		}
		slices.SortFunc(node.Edges, func(a, b Edge) int { return cmp.Compare(a.To, b.To) })
	}
	for sketch, old := range g.nodeOf {
		g.nodeOf[sketch] = number[old]
	}
	g.Nodes = nodes
}

// Joins reports whether a move leads from one node to another.
func (g *Graph) Joins(from, to int) bool {
	_, found := slices.BinarySearchFunc(g.Nodes[from].Edges, to, func(e Edge, to int) int { return cmp.Compare(e.To, to) })
	return found
}

// A Step is a position on a way to the goal, and the move to make there. The last has no move.
type Step struct {
	Position string
	Node     int
	Move     *Move
}

// Path returns a shortest way from a position, or nil if it has no solution.
func (g *Graph) Path(position string) []Step {
	node, found := g.Find(position)
	if !found || g.Nodes[node].Depth == NoSolution {
		return nil
	}
	path := []Step{{Position: position, Node: node}}
	for depth := g.Nodes[node].Depth; depth > 0; depth-- {
		last := len(path) - 1
		for move, next := range g.Moves(path[last].Position) {
			if to, _ := g.Find(next); g.Nodes[to].Depth == depth-1 {
				path[last].Move = move
				path = append(path, Step{Position: next, Node: to})
				break
			}
		}
	}
	return path
}
