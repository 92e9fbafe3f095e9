package atlas

import (
	"cmp"
	"fmt"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/solvers/graph"
)

// A network is a map before it has a size: what is drawn, and in what order.
type network struct {
	*survey
	regions []*region
	// level is each node's level in its region, and vertex its number there.
	level, vertex []int
	// shown is the position that each node pictures.
	shown []string
	path  []graph.Step
	// reversible says that every move can be taken back.
	reversible bool
	// tangle is the crossings for each line, and sparse says that they are few enough for
	// the lines to be laid as a transit map's are, and not straight.
	tangle float64
	sparse bool
}

// A region is some nodes and the lines between them. Its first vertices are the nodes, and
// the rest are where a line that skips levels passes through one.
type region struct {
	layers
	lost  bool
	nodes []int
	lines []*line
	// even has every level in one row, and tight has room for the crowded ones only if they take two.
	even, tight alignment
}

// An alignment is each vertex's place along its level, in units of which a node takes grain. span is their extent.
type alignment struct {
	at          []int
	grain, span int
}

// A line is a move that is drawn.
type line struct {
	from, to int
	move     *graph.Move
	// vertices run from its end that is farther from the goal.
	vertices []int
	// onward says that it leads one level down. Each node's main line is onward and exact.
	onward, exact, main bool
	// step counts the moves of the path from 1, and is 0 off it.
	step int
}

func newNetwork(s *survey, path []graph.Step, others bool) (*network, error) {
	n := &network{survey: s, path: path, level: make([]int, len(s.nodes)), vertex: make([]int, len(s.nodes)), reversible: true}
	for from, edge := range s.edges {
		n.reversible = n.reversible && s.graph.Joins(edge.To, from)
	}
	solvable := make([]int, s.graph.Solvable)
	for node := range solvable {
		solvable[node], n.level[node] = node, s.nodes[node].Depth
	}
	for i, nodes := range [][]int{solvable, n.levelLost()} {
		if len(nodes) == 0 {
			continue
		}
		r := n.newRegion(nodes, i == 1, others)
		if len(r.rank) > limit.DrawnMapStops {
			return nil, fmt.Errorf("%w: its other moves would pass through levels %s times, and the limit is %s with the nodes; leave out --other-moves",
				graph.ErrTooLarge, prose.Number(len(r.rank)-len(nodes)), prose.Number(limit.DrawnMapStops))
		}
		r.arrange()
		n.regions = append(n.regions, r)
	}
	const mostSparse = 150
	lines, crossings := 0, 0
	for _, r := range n.regions {
		lines, crossings = lines+len(r.lines), crossings+r.crossings()
	}
	n.tangle = float64(crossings) / float64(max(lines, 1))
	n.sparse = lines <= mostSparse && 5*crossings <= 3*lines && !others
	n.choosePictures()
	return n, nil
}

// levelLost gives levels to the nodes with no solution, and returns them in the order that it met them. In place
// of the goal, each island drains to the usual start, or to a dead end, or else to its first node.
func (n *network) levelLost() (met []int) {
	leadingTo := make([][]int, len(n.nodes))
	for from, edge := range n.edges {
		if from >= n.graph.Solvable {
			leadingTo[edge.To] = append(leadingTo[edge.To], from)
		}
	}
	var roots []int
	for node := n.graph.Solvable; node < len(n.nodes); node++ {
		roots = append(roots, node)
	}
	urgency := func(node int) int {
		if n.isStart(node) {
			return 0
		}
		return 1 + min(len(n.nodes[node].Edges), 1)
	}
	slices.SortStableFunc(roots, func(a, b int) int { return cmp.Compare(urgency(a), urgency(b)) })
	seen := make([]bool, len(n.nodes))
	for _, root := range roots {
		if seen[root] {
			continue
		}
		seen[root], met = true, append(met, root)
		for i := len(met) - 1; i < len(met); i++ {
			for _, from := range leadingTo[met[i]] {
				if !seen[from] {
					seen[from], n.level[from], met = true, n.level[met[i]]+1, append(met, from)
				}
			}
		}
	}
	if n.reversible && len(met) > 0 && n.isStart(met[0]) {
		// A start belongs at the top, with its moves leading down.
		top := slices.Max(n.level[n.graph.Solvable:])
		for _, node := range met {
			n.level[node] = top - n.level[node]
		}
	}
	return met
}

func (n *network) isStart(node int) bool {
	if n.Start == "" {
		return false
	}
	start, _ := n.graph.Find(n.Start)
	return node == start
}

// startIsOnTop reports whether there is a start, and it is in the last level of its region.
func (n *network) startIsOnTop() bool {
	return slices.ContainsFunc(n.regions, func(r *region) bool {
		return slices.ContainsFunc(r.nodes, func(node int) bool { return n.isStart(node) && n.level[node] == len(r.rows)-1 })
	})
}

func (n *network) isLost(node int) bool { return node >= n.graph.Solvable }

// isStuck reports whether a node has no move at all.
func (n *network) isStuck(node int) bool {
	for range n.graph.Moves(n.shown[node]) {
		return false
	}
	return true
}

// canLose reports whether a move from a solvable node leaves no solution.
func (n *network) canLose(node int) bool {
	return !n.isLost(node) && slices.ContainsFunc(n.nodes[node].Edges, func(e graph.Edge) bool { return n.isLost(e.To) })
}

func (n *network) newRegion(nodes []int, lost, others bool) *region {
	r := &region{lost: lost, nodes: nodes}
	for _, node := range nodes {
		n.vertex[node] = r.add(n.level[node])
	}
	for _, from := range nodes {
		for _, edge := range n.nodes[from].Edges {
			if n.isLost(edge.To) != lost {
				continue
			}
			l := &line{from: from, to: edge.To, onward: n.level[edge.To] == n.level[from]-1}
			// Where every move can be taken back, one line serves both ways.
			twin := n.reversible && cmp.Or(cmp.Compare(n.level[from], n.level[edge.To]), cmp.Compare(from, edge.To)) < 0
			if l.onward || others && !twin {
				n.thread(r, l)
			}
		}
	}
	return r
}

// thread adds a line to a region, with a vertex in each level that it skips.
func (n *network) thread(r *region, l *line) {
	far, near := l.from, l.to
	if n.level[far] < n.level[near] {
		far, near = near, far
	}
	l.vertices = []int{n.vertex[far]}
	for level := n.level[far] - 1; level > n.level[near]; level-- {
		l.vertices = append(l.vertices, r.add(level))
	}
	l.vertices = append(l.vertices, n.vertex[near])
	for i := 1; i < len(l.vertices) && n.level[far] != n.level[near]; i++ {
		r.link(l.vertices[i-1], l.vertices[i])
	}
	r.lines = append(r.lines, l)
}

// widest returns how many vertices the fullest level has.
func (r *region) widest() int {
	return len(slices.MaxFunc(r.rows, func(a, b []int) int { return cmp.Compare(len(a), len(b)) }))
}

// isVast reports whether even two rows would leave a level's cards too small.
func (r *region) isVast() bool { return r.widest() >= 60 }

func (r *region) arrange() {
	r.untangle()
	r.even.grain = 2
	if len(r.rank) > len(r.nodes) {
		r.even.grain = 16
	}
	widths := slices.Repeat([]int{2}, len(r.rank))
	for vertex := range r.nodes {
		widths[vertex] = r.even.grain
	}
	r.even.at, r.even.span = r.align(widths)
	if len(r.rank) > len(r.nodes) {
		return // a line that passes through a level would meet its second row
	}
	for _, row := range r.rows {
		// A level that has room to spare stays in one row, where a card takes twice as much.
		width := 2
		if r.even.span >= 4*len(row) {
			width = 4
		}
		for _, vertex := range row {
			widths[vertex] = width
		}
	}
	r.tight.grain = 2
	r.tight.at, r.tight.span = r.align(widths)
}

// choosePictures works outwards from the goal. A node on the path shows the path's own position. Any other shows
// the one from which the most lines are exact or, if they are tangled, the shortest. One always can be.
func (n *network) choosePictures() {
	n.shown = make([]string, len(n.nodes))
	for _, step := range n.path {
		n.shown[step.Node] = step.Position
	}
	if start, _ := n.graph.Find(cmp.Or(n.Start, n.nodes[0].Sketches[0])); n.Start != "" && n.shown[start] == "" {
		n.shown[start] = n.Start
	}
	for _, r := range n.regions {
		leaving := make([][]*line, len(r.nodes))
		for _, l := range r.lines {
			leaving[n.vertex[l.from]] = append(leaving[n.vertex[l.from]], l)
		}
		for _, row := range r.rows {
			for _, vertex := range row {
				if vertex < len(r.nodes) && n.shown[r.nodes[vertex]] == "" {
					n.shown[r.nodes[vertex]] = n.bestPicture(r, r.nodes[vertex], leaving[vertex])
				}
			}
		}
		for vertex, node := range r.nodes {
			n.nameLines(r, n.shown[node], leaving[vertex])
		}
	}
	for i := 1; i < len(n.path); i++ {
		n.addStep(i)
	}
}

func (n *network) bestPicture(r *region, node int, lines []*line) (best string) {
	most := -1
	for _, sketch := range n.nodes[node].Sketches {
		n.nameLines(r, sketch, lines)
		worth := 0
		for _, l := range lines {
			switch {
			case !l.onward || !l.exact:
			case n.sparse:
				worth += r.even.span*len(lines) - n.run(r, l)
			case l.main:
				worth = r.even.span - n.run(r, l)
			}
		}
		if worth > most {
			best, most = sketch, worth
		}
	}
	return best
}

// run is how far sideways a line goes.
func (n *network) run(r *region, l *line) int {
	place := func(node int) int {
		if r.isVast() { // a cascade spreads each level evenly
			return r.even.span * (2*r.rank[n.vertex[node]] + 1) / (2 * len(r.rows[n.level[node]]))
		}
		return r.even.at[n.vertex[node]]
	}
	run := place(l.from) - place(l.to)
	return max(run, -run)
}

// nameLines finds the move that each line from a position stands for: an exact one if there is any.
func (n *network) nameLines(r *region, position string, lines []*line) {
	for _, l := range lines {
		l.move, l.exact, l.main = nil, false, false
	}
	var main *line
	for move, next := range n.graph.Moves(position) {
		to, _ := n.graph.Find(next)
		i := slices.IndexFunc(lines, func(l *line) bool { return l.to == to })
		if i < 0 || lines[i].exact {
			continue
		}
		l := lines[i]
		l.exact = n.shown[to] != "" && n.graph.SketchOf(next) == n.graph.SketchOf(n.shown[to])
		if l.move == nil || l.exact {
			l.move = move
		}
		if l.onward && l.exact && (main == nil || n.run(r, l) < n.run(r, main)) {
			main = l
		}
	}
	if main != nil {
		main.main = true
	}
}

// addStep makes a move of the path its node's main line.
func (n *network) addStep(step int) {
	before, after := n.path[step-1], n.path[step]
	for _, l := range n.regions[0].lines {
		if l.from == before.Node {
			l.main = l.to == after.Node
		}
		if l.from == before.Node && l.main {
			l.step, l.move, l.exact = step, before.Move, true
		}
	}
}
