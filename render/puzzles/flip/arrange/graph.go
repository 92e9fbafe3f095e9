package arrange

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"puzzlepress/internal/results"
	"puzzlepress/render/scene"
)

// A graph is laid out by stress majorization, which moves each light until distances on the page match steps along edges.
// The picture must be the same on every machine, which a library's forces or eigenvectors do not promise: this uses only
// arithmetic that rounds alike everywhere, and each float64() keeps a processor from fusing a product into a sum.

// A piece is a connected part of a graph, with its lights numbered afresh in the order of a walk along its edges.
type piece struct {
	lights []int
	edges  [][2]int
	// steps holds the fewest edges between each two lights.
	steps [][]uint16
}

// layGraph lays out each piece of a graph, and sets them in rows.
func (p *Plan) layGraph() {
	// Laying a graph out takes far longer than drawing it, and every slide of a player asks again.
	key := fmt.Sprint("graph layout ", p.Game.Size(), p.numberedEdges())
	laid, _ := results.Once(context.Background(), key, func() (Plan, error) {
		scratch := *p
		scratch.layPieces()
		return Plan{lights: scratch.lights, Width: scratch.Width, Height: scratch.Height}, nil
	})
	p.lights, p.Width, p.Height = slices.Clone(laid.lights), laid.Width, laid.Height
	for _, edge := range p.Edges {
		p.Wires = append(p.Wires, Wire{Button: edge[0], Light: edge[1]})
	}
}

// layPieces sets the connected pieces of a graph in rows.
func (p *Plan) layPieces() {
	const gap = 0.5
	p.lights = make([]scene.Point, p.Game.Size().Columns)
	room := max(7, 2*math.Sqrt(float64(len(p.lights))))
	var at scene.Point
	for _, piece := range pieces(len(p.lights), p.numberedEdges()) {
		points := piece.lay()
		width, height := spread(points, piece.edges)
		room = max(room, width)
		if at.X+width > room {
			at = scene.Pt(0, p.Height+gap)
		}
		for i, light := range piece.lights {
			p.lights[light] = points[i].Add(at.X, at.Y)
		}
		p.Width, p.Height = max(p.Width, at.X+width), max(p.Height, at.Y+height)
		at.X += width + gap
	}
}

func pieces(count int, edges [][2]int) (all []piece) {
	next := make([][]int, count)
	for _, e := range edges {
		next[e[0]], next[e[1]] = append(next[e[0]], e[1]), append(next[e[1]], e[0])
	}
	number, seen := make([]int, count), make([]bool, count)
	for first := range count {
		if seen[first] {
			continue
		}
		var p piece
		var walk func(light int)
		walk = func(light int) {
			seen[light], number[light], p.lights = true, len(p.lights), append(p.lights, light)
			slices.Sort(next[light])
			for _, other := range next[light] {
				if !seen[other] {
					walk(other)
				}
			}
		}
		walk(first)
		for _, light := range p.lights {
			p.steps = append(p.steps, stepsFrom(light, next, number, len(p.lights)))
			for _, other := range next[light] {
				if other > light {
					p.edges = append(p.edges, [2]int{number[light], number[other]})
				}
			}
		}
		all = append(all, p)
	}
	return all
}

// stepsFrom returns the fewest edges from a light to each of the count in its piece, by their numbers there.
func stepsFrom(light int, next [][]int, number []int, count int) []uint16 {
	steps := make([]uint16, count)
	for queue, i := []int{light}, 0; i < len(queue) && len(queue) < count; i++ {
		for _, other := range next[queue[i]] {
			if other != light && steps[number[other]] == 0 {
				steps[number[other]], queue = steps[number[queue[i]]]+1, append(queue, other)
			}
		}
	}
	return steps
}

// lay returns the tidiest of some relaxed layouts and some rings.
func (p piece) lay() []scene.Point {
	const mostCompared, mostEdges, starts, work = 60, 200, 12, 60_000_000
	n := len(p.lights)
	if line := p.line(); line != nil {
		return line
	}
	rounds := min(work/(n*n), 400)
	best := p.relaxed(p.fromEnds(), rounds)
	if n > mostCompared || len(p.edges) > mostEdges {
		return p.level(best)
	}
	least, random := p.untidiness(p.cleared(best)), rand.NewPCG(1, 1)
	for try := range starts {
		points := ring(n, float64(n)/4)
		for i := 0; try > 0 && i < n; i++ {
			points[i] = scene.Pt(float64(random.Uint64()>>54)/256, float64(random.Uint64()>>54)/256)
		}
		if cost := p.untidiness(p.cleared(p.relaxed(points, rounds))); cost < least-0.01 {
			best, least = points, cost
		}
	}
	best = p.level(best)
	// A ring's symmetry is worth a little untidiness, except in a tree, which it would make look like a loop.
	if len(p.edges) >= n {
		least += 1.5 + float64(len(p.edges))/6
	}
	// People number a graph round its rim, and then round an inner ring if it has one.
	for _, points := range [][]scene.Point{p.byNumber(ring(n, 1)), ring(n, 1), p.byNumber(append(ring((n+1)/2, 2), ring(n/2, 1)...))} {
		if cost := p.untidiness(points); cost < least-0.05 {
			best, least = points, cost
		}
	}
	return best
}

// line sets a short path straight, which relaxing does only slowly. It returns nil for any other piece.
func (p piece) line() (points []scene.Point) {
	const longest = 8
	n := len(p.lights)
	end := slices.IndexFunc(p.steps, func(steps []uint16) bool { return int(slices.Max(steps)) == n-1 })
	for i := 0; end >= 0 && n <= longest && i < n; i++ {
		points = append(points, scene.Pt(float64(p.steps[end][i]), 0))
	}
	return points
}

// ring sets points clockwise from the top, or four as a square.
func ring(count int, radius float64) []scene.Point {
	points, start := make([]scene.Point, count), 0.0
	if count == 4 {
		start = -0.5
	}
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * (start + float64(i)) / float64(count))
		points[i] = scene.Pt(settled(sin*16)*radius/16, settled(-cos*16)*radius/16)
	}
	return points
}

// byNumber deals points to the lights in the order of their numbers in the game.
func (p piece) byNumber(points []scene.Point) []scene.Point {
	dealt, sorted := make([]scene.Point, len(points)), slices.Sorted(slices.Values(p.lights))
	for i, light := range p.lights {
		dealt[i] = points[slices.Index(sorted, light)]
	}
	return dealt
}

// cleared pushes each light off the edges that pass it, which would seem to end there.
func (p piece) cleared(points []scene.Point) []scene.Point {
	const rounds, clearance = 20, 0.25
	for range rounds {
		for _, e := range p.edges {
			a, b := points[e[0]], points[e[1]]
			length := distance(a, b)
			for i, at := range points {
				if off := cross(a, b, at) / length; math.Abs(off) < clearance && max(distance(a, at), distance(b, at)) < length {
					push := (math.Copysign(clearance, off) - off) / 4
					points[i] = at.Add(push*(a.Y-b.Y)/length, push*(b.X-a.X)/length)
				}
			}
		}
	}
	return points
}

// fromEnds places each light by its steps from four that are far apart, which starts a large graph unfolded.
func (p piece) fromEnds() []scene.Point {
	var ends [4][]uint16
	nearest := slices.Clone(p.steps[0])
	for i := range ends {
		ends[i] = p.steps[slices.Index(nearest, slices.Max(nearest))]
		if i == 0 {
			copy(nearest, ends[0])
		}
		for light, steps := range ends[i] {
			nearest[light] = min(nearest[light], steps)
		}
	}
	points, random := make([]scene.Point, len(p.lights)), rand.NewPCG(2, 2)
	for i := range points {
		// A nudge parts lights that are equally far from all four.
		nudge := scene.Pt(float64(random.Uint64()>>54)/4096, float64(random.Uint64()>>54)/4096)
		points[i] = nudge.Add((float64(ends[0][i])-float64(ends[1][i]))/2, (float64(ends[2][i])-float64(ends[3][i]))/2)
	}
	return points
}

// relaxed moves each point, again and again, to the weighted mean of where the others would have it.
func (p piece) relaxed(points []scene.Point, rounds int) []scene.Point {
	for range rounds {
		for i, at := range points {
			var x, y, total float64
			for j, other := range points {
				if apart := distance(at, other); apart > 0 {
					steps := float64(p.steps[i][j])
					weight := 1 / (steps * steps)
					x += float64(weight * (other.X + steps*(at.X-other.X)/apart))
					y += float64(weight * (other.Y + steps*(at.Y-other.Y)/apart))
					total += weight
				}
			}
			if total > 0 {
				points[i] = scene.Pt(x/total, y/total)
			}
		}
	}
	return points
}

// untidiness counts against a layout its crossings, lights that lie on an edge, uneven edges, and a size that leaves the lights small.
func (p piece) untidiness(layout []scene.Point) (cost float64) {
	const roomy = 13
	points := slices.Clone(layout)
	width, height := spread(points, p.edges)
	shortest, longest := math.Inf(1), 0.0
	for i, e := range p.edges {
		a, b := points[e[0]], points[e[1]]
		length := distance(a, b)
		shortest, longest = min(shortest, length), max(longest, length)
		for _, f := range p.edges[:i] {
			if c, d := points[f[0]], points[f[1]]; cross(a, b, c)*cross(a, b, d) < 0 && cross(c, d, a)*cross(c, d, b) < 0 {
				cost++
			}
		}
		for j, at := range points {
			if j != e[0] && j != e[1] && max(distance(a, at), distance(b, at)) < length && math.Abs(cross(a, b, at)) < 0.4*length {
				cost += 12
			}
		}
	}
	return cost + longest/shortest + max(width, height, roomy)/4
}

// level turns a layout so that as many edges as can be are level or upright, with its long side across and its first light to the top left.
func (p piece) level(points []scene.Point) []scene.Point {
	const mostTried = 100
	var best []scene.Point
	least := math.Inf(1)
	for _, edge := range p.edges[:min(len(p.edges), mostTried)] {
		a, b := points[edge[0]], points[edge[1]]
		length := distance(a, b)
		turned := make([]scene.Point, len(points))
		for i, at := range points {
			turned[i] = scene.Pt(cross(a, a.Add(b.Y-a.Y, a.X-b.X), at)/length, cross(a, b, at)/length)
		}
		_, size := extent(turned)
		cost := min(size.X, size.Y) / 4
		for _, e := range p.edges {
			if from, to := turned[e[0]], turned[e[1]]; min(math.Abs(from.X-to.X), math.Abs(from.Y-to.Y)) > 0.06 {
				cost++
			}
		}
		if cost < least-0.01 {
			best, least = turned, cost
		}
	}
	if best == nil {
		return points
	}
	low, size := extent(best)
	first := best[0]
	for i, at := range best {
		if first.X > low.X+size.X/2 {
			at.X = -at.X
		}
		if first.Y > low.Y+size.Y/2 {
			at.Y = -at.Y
		}
		best[i] = at
		if size.Y > 1.05*size.X {
			best[i] = scene.Pt(at.Y, at.X)
		}
	}
	return best
}

func distance(a, b scene.Point) float64 {
	return math.Sqrt(float64((a.X-b.X)*(a.X-b.X)) + float64((a.Y-b.Y)*(a.Y-b.Y)))
}

// cross is twice the area of a triangle, with a sign for its direction.
func cross(a, b, c scene.Point) float64 {
	return float64((b.X-a.X)*(c.Y-a.Y)) - float64((b.Y-a.Y)*(c.X-a.X))
}

// settled rounds a length to a step too fine to see.
func settled(length float64) float64 { return scene.Round(length*256) / 256 }
