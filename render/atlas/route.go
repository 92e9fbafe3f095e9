package atlas

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/render/scene"
)

// A naming says which lines have their move's name on them.
type naming int

const (
	nameAll naming = iota
	nameMain
	namePath
	nameNone
)

func (n naming) covers(l *line) bool {
	return n == nameAll && l.onward || n == nameMain && l.main || n == namePath && l.step > 0
}

// A gauge is the measures of a map. They are given for levels that run down the page, towards the goal:
// X is along a level, and Y from level to level. A map that is turned is drawn with the two exchanged.
type gauge struct {
	turned bool
	// staggered lets a crowded level take two rows, with the lines of each passing between the cards of the other.
	staggered bool
	// cascaded lets one take more rows still, as stacks of cards. See cascade.
	cascaded bool
	// sparse lays lines by half right angles.
	sparse bool
	card   scene.Point
	// pitch is the least distance between the middles of two cards.
	pitch float64
	// weight is the width of an exact line, and stretch multiplies the room between levels.
	weight, stretch float64
	naming          naming
	// name is the size of the largest name.
	name scene.Point
	// head and foot are the room before the first level and after the last.
	head, foot float64
	// arches is further room between levels, for the lines that stay within one.
	arches float64
}

// point takes a point of the gauge to the page, or back.
func (g gauge) point(p scene.Point) scene.Point {
	if g.turned {
		return scene.Pt(p.Y, p.X)
	}
	return p
}

func (g gauge) box(b scene.Box) scene.Box { return scene.Box{Min: g.point(b.Min), Max: g.point(b.Max)} }

// track is the distance between lines that run side by side.
func (g gauge) track() float64 { return 1.6 * g.weight }

// A routing is a region laid out to a gauge.
type routing struct {
	*region
	gauge
	alignment
	size scene.Point
	// cards are by vertex, and bands hold the cards of each level.
	cards, bands []scene.Box
	// courses are the corners of each line, and names the middle of its name.
	courses [][]scene.Point
	names   []scene.Point
}

// A hop is a line's way across the channel between two levels.
type hop struct {
	line, far, near int
	// from and to are its places along the farther level and the nearer.
	from, to float64
	// track counts from 0, and tracks is how many it shares the channel with.
	track, tracks int
}

func (r *region) route(g gauge) *routing {
	t := &routing{region: r, gauge: g, cards: make([]scene.Box, len(r.rank)), bands: make([]scene.Box, len(r.rows))}
	t.courses, t.names = make([][]scene.Point, len(r.lines)), make([]scene.Point, len(r.lines))
	t.alignment = r.even
	if g.staggered {
		t.alignment = r.tight
	}
	var spots []spot
	if g.cascaded {
		spots, t.size.X = t.cascade()
	} else {
		spots, t.size.X = t.lineUp()
	}
	hops, sideways := t.hops()
	y := g.head
	for level := len(r.rows) - 1; level >= 0; level-- {
		y = t.placeLevel(level, spots, y)
		if level > 0 {
			t.placePorts(hops[level], spots)
			y += t.arches + t.channel(hops[level])
		}
	}
	t.size.Y = y + g.foot
	for level := len(r.rows) - 1; level > 0; level-- {
		for _, h := range hops[level] {
			t.lay(h, t.bands[level].Max.Y, t.bands[level-1].Min.Y)
		}
	}
	for _, i := range sideways {
		t.layArch(i)
	}
	return t
}

// hops lists those that leave each level, and the lines that stay within one.
func (t *routing) hops() (hops [][]*hop, sideways []int) {
	hops = make([][]*hop, len(t.rows))
	levels := make([]int, len(t.rank))
	for level, row := range t.rows {
		for _, vertex := range row {
			levels[vertex] = level
		}
	}
	for i, l := range t.lines {
		for j := 1; j < len(l.vertices); j++ {
			far, near := l.vertices[j-1], l.vertices[j]
			if levels[far] == levels[near] {
				sideways = append(sideways, i)
			} else {
				hops[levels[far]] = append(hops[levels[far]], &hop{line: i, far: far, near: near})
			}
		}
	}
	return hops, sideways
}

// A spot is where a vertex goes in its level.
type spot struct {
	// middle is its place along the level, and row counts from 0.
	middle float64
	row    int
	// lean is how far after the middle its lines arrive, and how far before the middle they leave.
	lean float64
}

// lineUp follows the alignment. If levels are staggered, a card that would touch the last goes in a second row.
func (t *routing) lineUp() (spots []spot, width float64) {
	overhang := 0.0
	if t.staggered {
		overhang = max(t.card.X-t.pitch, 0)/2 + 3
	}
	spots = make([]spot, len(t.rank))
	for _, row := range t.rows {
		free := math.Inf(-1) // where the first row has room again
		for _, vertex := range row {
			middle := overhang + float64(t.at[vertex])*t.pitch/float64(t.grain)
			spots[vertex].middle = middle
			if t.staggered && middle-t.card.X/2 < free {
				spots[vertex].row = 1
			} else {
				free = middle + t.card.X/2 + 2.1
			}
		}
	}
	return spots, 2*overhang + float64(t.span)*t.pitch/float64(t.grain)
}

// cascade sets crowded levels as stacks, in which each card lies a little farther along than the one before. Lines
// arrive at one corner of a card and leave from the opposite one, so they pass the rest of its stack, in order.
func (t *routing) cascade() (spots []spot, width float64) {
	const mostRows, mostSpread, corner = 5, 1.6, 4.0
	step := corner + t.weight/2 + 1.5
	stackPitch := t.pitch + (mostRows-1)*step
	mostStacks := (t.widest() + mostRows - 1) / mostRows
	width = float64(mostStacks) * stackPitch
	spots = make([]spot, len(t.rank))
	for _, row := range t.rows {
		rows := (len(row) + mostStacks - 1) / mostStacks
		stacks := (len(row) + rows - 1) / rows
		pitch := min(width/float64(stacks), mostSpread*stackPitch)
		for i, vertex := range row {
			s := spot{row: i % rows}
			s.middle = width/2 + (float64(i/rows)-float64(stacks-1)/2)*pitch + (float64(s.row)-float64(rows-1)/2)*step
			if rows > 1 {
				s.lean = t.card.X/2 - corner
			}
			spots[vertex] = s
		}
	}
	return spots, width
}

// placeLevel sets a level's cards from a height, and returns where they end.
func (t *routing) placeLevel(level int, spots []spot, top float64) (bottom float64) {
	const between = 5
	for _, vertex := range t.rows[level] {
		size, at := t.card, spots[vertex]
		if vertex >= len(t.nodes) {
			size.X = 0
		}
		t.cards[vertex] = scene.BoxAt(at.middle-size.X/2, top+float64(at.row)*(size.Y+between), size.X, size.Y)
		bottom = max(bottom, t.cards[vertex].Max.Y)
	}
	t.bands[level] = scene.BoxAt(0, top, t.size.X, bottom-top)
	return bottom
}

// mouth is how much of a card's edge its lines may use.
func (g gauge) mouth() float64 {
	if g.cascaded {
		return 0
	}
	if g.staggered {
		return max(2*g.pitch-g.card.X-2*g.weight-4, 0)
	}
	return max(g.card.X-2*g.weight-6, 0)
}

// room is how much of its card's edge a line wants, as it leaves and as it arrives.
func (t *routing) room(h *hop, leaving bool) float64 {
	if leaving && t.naming <= nameMain && t.naming.covers(t.lines[h.line]) && !t.staggered {
		return t.name.X + 1
	}
	return t.track()
}

// placePorts spreads the hops along the edges of their cards, in an order in which they do not cross there.
func (t *routing) placePorts(hops []*hop, spots []spot) {
	byFar, byNear := map[int][]*hop{}, map[int][]*hop{}
	slices.SortStableFunc(hops, func(a, b *hop) int {
		return cmp.Or(cmp.Compare(t.at[a.far], t.at[b.far]), cmp.Compare(t.at[a.near], t.at[b.near]))
	})
	for _, h := range hops {
		byFar[h.far], byNear[h.near] = append(byFar[h.far], h), append(byNear[h.near], h)
	}
	for far, some := range byFar {
		for i, x := range t.spread(some, true, spots[far].middle-spots[far].lean) {
			some[i].from = x
		}
	}
	for near, some := range byNear {
		for i, x := range t.spread(some, false, spots[near].middle+spots[near].lean) {
			some[i].to = x
		}
	}
}

// spread returns the places of some hops on the edge of one card. In a sparse region, one that can be straight is.
func (t *routing) spread(hops []*hop, leaving bool, middle float64) []float64 {
	places := make([]float64, len(hops))
	for i := 1; i < len(hops); i++ {
		places[i] = places[i-1] + (t.room(hops[i-1], leaving)+t.room(hops[i], leaving))/2
	}
	extent, mouth := places[len(places)-1], t.mouth()
	squeeze := 1.0
	if extent > mouth {
		squeeze, extent = mouth/extent, mouth
	}
	first := middle - extent/2
	if i := slices.IndexFunc(hops, func(h *hop) bool { return t.at[h.far] == t.at[h.near] }); i >= 0 && t.sparse {
		target, play := hops[i].from, (mouth-extent)/2
		if leaving {
			// Names may reach no farther than halfway to the next card.
			target, play = middle, max(min(play, (t.pitch-extent-t.room(hops[0], true))/2), 0)
		}
		first = min(max(target-places[i]*squeeze, first-play), first+play)
	}
	for i := range places {
		places[i] = first + places[i]*squeeze
	}
	return places
}

// stubs returns how far lines run straight on from a level, past their names, and how far before the next.
func (g gauge) stubs() (leaving, arriving float64) {
	arriving = 2 + g.weight
	if g.naming == nameNone {
		return arriving, arriving
	}
	return g.name.Y + 5, arriving
}

// channel returns the room between two levels.
func (t *routing) channel(hops []*hop) float64 {
	leaving, arriving := t.stubs()
	if t.sparse {
		return leaving + arriving + t.stretch*(4.5*t.weight+t.track()*float64(assignTracks(hops, t.track())-1))
	}
	runs := 0.0
	for _, h := range hops {
		runs += math.Abs(h.to - h.from)
	}
	// The farther lines run sideways, the more room they need to be told apart.
	mean := runs / float64(max(len(hops), 1))
	return leaving + arriving + t.stretch*(14+math.Sqrt(mean*t.card.Y)*0.55)
}

// assignTracks gives hops that overlap different heights at which to run sideways, in an order that adds
// no crossing. It returns how many heights there are.
func assignTracks(all []*hop, clearance float64) (most int) {
	const hair = 0.01
	hops := slices.DeleteFunc(slices.Clone(all), func(h *hop) bool { return math.Abs(h.to-h.from) < hair })
	// Of two that go one way, the one that starts ahead must turn first.
	lead := func(h *hop) float64 { return math.Copysign(1, h.from-h.to) * h.from }
	slices.SortStableFunc(hops, func(a, b *hop) int {
		if aRight, bRight := a.to > a.from, b.to > b.from; aRight != bRight {
			return int(math.Copysign(1, a.from-a.to))
		}
		return cmp.Compare(lead(a), lead(b))
	})
	overlap := func(a, b *hop) bool {
		return min(a.from, a.to) < max(b.from, b.to)+clearance/2+hair && min(b.from, b.to) < max(a.from, a.to)+clearance/2+hair
	}
	for i, h := range hops {
		for _, earlier := range hops[:i] {
			if overlap(h, earlier) {
				h.track = max(h.track, earlier.track+1)
			}
		}
		h.tracks = h.track + 1
	}
	// Hops that are linked by overlaps are centred in the channel together.
	for changed := true; changed; {
		changed = false
		for _, a := range hops {
			for _, b := range hops {
				if overlap(a, b) && a.tracks < b.tracks {
					a.tracks, changed = b.tracks, true
				}
			}
			most = max(most, a.tracks)
		}
	}
	return max(most, 1)
}

// lay adds a hop to its line's course, across the channel between two heights.
func (t *routing) lay(h *hop, top, bottom float64) {
	course := &t.courses[h.line]
	if *course == nil {
		*course = append(*course, scene.Pt(h.from, t.cards[h.far].Max.Y))
		t.names[h.line] = scene.Pt(h.from, top+3+t.name.Y/2)
	}
	leaving, arriving := t.stubs()
	top, bottom = top+leaving, bottom-arriving
	run := h.to - h.from
	if t.sparse && h.tracks > 0 {
		// It turns by half a right angle at a time.
		spare := (bottom - top - t.track()*float64(h.tracks-1)) / 2
		y, cut := top+spare+t.track()*float64(h.track), min(spare, math.Abs(run)/2)
		side := math.Copysign(cut, run)
		*course = append(*course, scene.Pt(h.from, y-cut))
		if math.Abs(run)-2*cut > 2*t.weight { // a shorter level stretch would be a wobble
			*course = append(*course, scene.Pt(h.from+side, y), scene.Pt(h.to-side, y))
		}
		*course = append(*course, scene.Pt(h.to, y+cut))
	} else {
		*course = append(*course, scene.Pt(h.from, top), scene.Pt(h.to, bottom))
	}
	if h.near < len(t.nodes) {
		*course = append(*course, scene.Pt(h.to, t.cards[h.near].Min.Y))
	}
}

// archHeight is the most that a line within a level rises above it.
const archHeight = 48

// layArch joins two cards of one level, over the top.
func (t *routing) layArch(line int) {
	l := t.lines[line]
	a, b := t.cards[l.vertices[0]], t.cards[l.vertices[1]]
	run := b.Center().X - a.Center().X
	far := math.Abs(run) / (math.Abs(run) + 3*t.pitch)
	// A longer arch is higher, and starts nearer the middle of its card, so that it clears a shorter one.
	inset := math.Copysign(t.mouth()/2*(1-far), run)
	from, to := a.Center().X+inset, b.Center().X-inset
	const corners = 24
	for i := range corners + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / corners)
		at := scene.Pt(from+(to-from)*(1-cos)/2, a.Min.Y-archHeight*(0.2+0.8*far)*sin)
		t.courses[line] = append(t.courses[line], at)
	}
}

// rounded returns a path through some corners, each rounded within a distance.
func rounded(corners []scene.Point, reach float64) scene.Path {
	path := scene.Line(corners[0])
	for i := 1; i+1 < len(corners); i++ {
		before, at, after := corners[i-1], corners[i], corners[i+1]
		in, out := at.Distance(before), at.Distance(after)
		if cut := min(reach, in/2, out/2); cut > 0.01 {
			path = path.LineTo(at.Toward(before, cut/in)).QuadTo(at, at.Toward(after, cut/out))
		}
	}
	return path.LineTo(corners[len(corners)-1])
}
