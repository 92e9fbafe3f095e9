package atlas

import (
	"math"
	"slices"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
	"puzzlepress/solvers/graph"
)

// Colors are those of the lines, by kind of move. A map with more kinds draws them all in the first.
var Colors = []theme.Swatch{
	{Key: "line1", Light: 0x1456c8, Dark: 0x5a98f8, Print: 0x000000},
	{Key: "line2", Light: 0x2ab277, Dark: 0x6fe8b4, Print: 0x000000},
	{Key: "line3", Light: 0xd6281f, Dark: 0xff6b57, Print: 0x000000},
	{Key: "line4", Light: 0x8a3fb8, Dark: 0xc79af0, Print: 0x000000},
	{Key: "line5", Light: 0x9a6a00, Dark: 0xf0c24b, Print: 0x000000},
	{Key: "line6", Light: 0x566074, Dark: 0xb4bccb, Print: 0x000000},
}

// LineColor returns the colour of one of so many kinds of move.
func LineColor(t theme.Theme, kind, kinds int) scene.Color {
	if kinds > len(Colors) {
		kind = 0
	}
	return t.Color(Colors[kind])
}

// The parts of a map, beside the common ones. Its numbers are the counts, and its headings the depths.
const (
	nodesPart  = "nodes"
	movesPart  = "moves"
	namesPart  = "names"
	othersPart = "others"
)

// The kinds of place on a map.
const (
	nodePlace     = "map.place.node"
	depthPlace    = "map.place.depth"
	positionPlace = "map.place.position"
)

const nameHeight = 19.0

// A painter draws one network for one picture.
type painter struct {
	*figure.Context
	*network
	look   Look
	others bool
	// losses says that a card shows if a move from it leaves no solution, since no line joins the regions.
	losses bool
	kinds  int
	// pictures and footers are by node.
	pictures []*scene.Group
	footers  []string
	// picture and name are the sizes of the largest, and footer the width of the widest.
	picture, name scene.Point
	footer        float64
	// weight is that of an exact line, at full size, and typeSize is that of the footers and names.
	weight, typeSize float64
	names            map[roundel]*scene.Group
	// copies holds what unplaced has made, so that a symbol stays one.
	copies map[*scene.Group]*scene.Group
}

func newPainter(c *figure.Context, n *network, others bool) *painter {
	p := &painter{Context: c, network: n, look: n.Look(c), others: others, names: map[roundel]*scene.Group{}}
	p.losses = (len(n.lost()) > 0 || others) && slices.ContainsFunc(n.regions[0].nodes, n.canLose)
	p.copies = map[*scene.Group]*scene.Group{}
	p.typeSize = figure.Least
	if c.Aspect > 0 && c.Column == 0 {
		p.typeSize = 14.5 // a map is reduced to fit its paper
	}
	if !p.look.Card.Visible {
		p.look.Card = c.Theme.Panel
	}
	for node, position := range n.shown {
		picture, footer := p.unplaced(p.look.Picture(position)), p.footerOf(node)
		p.pictures, p.footers = append(p.pictures, picture), append(p.footers, footer)
		p.picture = scene.Pt(max(p.picture.X, picture.Width), max(p.picture.Y, picture.Height))
		p.footer = max(p.footer, c.Text(footer, c.Ink(p.typeSize)).Width())
	}
	p.kinds = len(p.look.Kinds)
	for _, r := range n.regions {
		for _, l := range r.lines {
			p.kinds = max(p.kinds, l.move.Kind+1)
		}
	}
	for _, r := range n.regions {
		for _, l := range r.lines {
			if l.onward && c.Shows(namesPart) && c.ShowsText() && l.move.Name != "" {
				p.name = scene.Pt(max(p.name.X, p.nameOf(l).Width), nameHeight)
			}
		}
	}
	p.weight = 6
	if !n.sparse {
		p.weight = 3.6
	}
	return p
}

// unplaced returns a puzzle's picture without the places in it, which on a map would be too many.
func (p *painter) unplaced(g *scene.Group) *scene.Group {
	if g == nil || p.copies[g] != nil {
		return p.copies[g]
	}
	bare := scene.NewGroup(g.Width, g.Height)
	for _, item := range g.Items {
		if use, ok := item.(scene.Use); ok {
			item = scene.Use{Group: p.unplaced(use.Group), Transform: use.Transform}
		}
		bare.Add(item)
	}
	p.copies[g] = bare
	return bare
}

func (p *painter) footerOf(node int) string {
	if !p.Shows(figure.Numbers) || !p.ShowsText() {
		return ""
	}
	footer := ""
	if p.grouped {
		footer = p.Say("map.count", message.Big("count", p.nodes[node].Count))
	}
	if p.look.Footnote == nil {
		return footer
	}
	return p.Say("map.footer", message.Text("note", p.look.Footnote(p.shown[node])), message.Text("count", footer))
}

// colorOf returns a line's colour. Unless that tells kinds of move apart, the lines that lead to no goal are grey.
func (p *painter) colorOf(l *line) scene.Color {
	if p.isLost(l.from) && (p.kinds == 1 || p.kinds > len(Colors)) {
		return p.Theme.Muted
	}
	return LineColor(p.Theme, l.move.Kind, p.kinds)
}

// A roundel is a move's name on a disc of a colour.
type roundel struct {
	name  string
	color scene.Color
}

func (p *painter) nameOf(l *line) *scene.Group {
	r := roundel{l.move.Name, p.colorOf(l)}
	if p.names[r] == nil {
		text := p.Text(r.name, p.Strong(p.typeSize).In(p.Theme.TextOn(r.color)))
		g := scene.NewGroup(max(scene.Ceil(text.Width())+6, nameHeight), nameHeight)
		g.Fill(rect(g.Box(), nameHeight/2), r.color)
		if p.Theme.TextOn(r.color) == p.Theme.Ink {
			g.Fill(rect(g.Box().Grow(-1.6), nameHeight/2-1.6), r.color.Mix(p.Theme.Background, 0.65))
		}
		g.Label(text, g.Center(), scene.Middle)
		p.names[r] = g
	}
	return p.names[r]
}

func rect(b scene.Box, radius float64) scene.Path {
	return scene.RoundRect(b.Min.X, b.Min.Y, b.Size().X, b.Size().Y, radius)
}

// put centres a group on a point.
func put(g, part *scene.Group, at scene.Point) { g.Place(part, at.X-part.Width/2, at.Y-part.Height/2) }

// thin is the width of a line that is not exact, as a share of one that is.
const thin = 0.4

// hairball is the crossings for each line past which only the bold ones can be followed. The rest are then grey.
const hairball = 8

// lines draws the moves, the least important first. With a path, the rest are faint.
func (p *painter) lines(l *layout) *scene.Group {
	g := scene.NewGroup(l.size.X, l.size.Y)
	for i, t := range l.routings {
		for j, line := range t.lines {
			if !line.onward && p.Shows(othersPart) {
				p.addOther(g, l, line, l.course(i, j))
			}
		}
		for _, bold := range []bool{false, true} {
			for j, line := range t.lines {
				if line.onward && l.isBold(line) == bold && p.Shows(movesPart) {
					p.addLine(g, l, line, l.course(i, j))
				}
			}
		}
	}
	return g
}

func (p *painter) addLine(g *scene.Group, l *layout, line *line, course scene.Path) {
	color, width := p.colorOf(line), l.weight
	if !l.isBold(line) {
		width *= thin
		if l.thinned {
			color, width = color.Mix(p.Theme.Background, 0.36), 0.75*width
		}
		if p.tangle > hairball {
			color = p.Theme.Muted.Mix(p.Theme.Background, 0.6)
		}
	}
	if len(p.path) > 0 {
		color = color.Mix(p.Theme.Background, 0.68)
	}
	if p.sparse && !p.Transparent {
		// A gap on either side shows which of two lines passes over.
		g.Stroke(inner(course), p.behind(p.isLost(line.from)), width+0.55*l.weight)
	}
	g.Stroke(course, color, width)
}

// inner returns a course less its two straight ends, which lie on the zones.
func inner(course scene.Path) scene.Path {
	if len(course) < 4 {
		return nil
	}
	return append(scene.Line(course[1].To), course[2:len(course)-1]...)
}

// addOther draws a move that does not lead towards the goal, with an arrow if it may be one-way.
func (p *painter) addOther(g *scene.Group, l *layout, line *line, course scene.Path) {
	color := p.Theme.Muted.Mix(p.Theme.Background, 0.2)
	g.Stroke(course.Dashed(3, 3.2), color, 1.1)
	if p.reversible {
		return
	}
	tip, before := course[len(course)-1].To, course[len(course)-2].To
	if p.vertex[line.from] != line.vertices[0] {
		tip, before = course[0].To, course[1].To
	}
	angle, length := math.Atan2(before.Y-tip.Y, before.X-tip.X), 3+4*l.scale
	g.Fill(scene.Polygon(tip, tip.Polar(length, angle-0.42), tip.Polar(length, angle+0.42)), color)
}

func (l *layout) radius() float64 { return 2 + 5*l.scale }

// cards draws the nodes, their tags and the moves' names.
func (p *painter) cards(l *layout) *scene.Group {
	g := scene.NewGroup(l.size.X, l.size.Y)
	ringed := p.ringed(l)
	for i, t := range l.routings {
		for vertex, node := range t.nodes {
			box := l.cardOf(i, vertex)
			put(g, p.card(l, node, ringed[node]), box.Center())
			if !l.bare && p.Shows(figure.Headings) {
				p.addTag(g, l, i, vertex)
			}
			g.AddPlace(scene.Place{Kind: nodePlace, ID: strconv.Itoa(node), Box: box})
		}
		for j, line := range t.lines {
			if l.naming.covers(line) {
				put(g, p.nameOf(line), l.onPage(i, t.names[j]))
			}
		}
	}
	g.AddPlaces(func(yield func(scene.Place) bool) {
		for position := range p.graph.Positions {
			node, _ := p.graph.Find(position)
			if node < len(p.nodes) && !yield(scene.Place{Kind: positionPlace, ID: position, Bare: true, Box: p.boxOf(l, node)}) {
				return
			}
		}
	})
	return g
}

func (p *painter) boxOf(l *layout, node int) scene.Box {
	if p.isLost(node) {
		return l.cardOf(len(l.routings)-1, p.vertex[node])
	}
	return l.cardOf(0, p.vertex[node])
}

// plate is a card with nothing on it.
func (p *painter) plate(box scene.Box, radius float64) scene.Shape {
	plate := scene.Shape{Path: rect(box, radius), Fill: p.look.Card}
	if p.Theme.Plain {
		plate.Stroke, plate.Width = p.Theme.Ink, 1.2
	} else if p.look.Card.Contrast(p.Theme.Panel) < 1.6 {
		plate.Stroke, plate.Width = p.Theme.Rule.Mix(p.Theme.Muted, 0.4), 1
	}
	return plate
}

// pictureOf returns a node's picture, with a ring where a move is made if that is not nil.
func (p *painter) pictureOf(node int, move *graph.Move) *scene.Group {
	picture := p.pictures[node]
	if move == nil || p.look.Ring == nil {
		return picture
	}
	g := scene.NewGroup(picture.Width, picture.Height)
	g.Place(picture, 0, 0)
	g.Add(p.look.Ring(move))
	return g
}

// ringed returns the move to ring on each node's card: that of the path or, with none, that of its only bold line.
func (p *painter) ringed(l *layout) map[int]*graph.Move {
	if p.look.Ring == nil || !p.Shows(namesPart) {
		return nil
	}
	moves := map[int]*graph.Move{}
	for _, r := range p.regions {
		for _, line := range r.lines {
			if !line.onward || !l.isBold(line) || len(p.path) > 0 && line.step == 0 {
				continue
			}
			if moves[line.from] != nil {
				return nil
			}
			moves[line.from] = line.move
		}
	}
	return moves
}

// card draws a node over its footer.
func (p *painter) card(l *layout, node int, move *graph.Move) *scene.Group {
	size := l.point(l.card)
	g, behind := scene.NewGroup(size.X, size.Y), p.Theme.Background
	if p.Shows(nodesPart) {
		if p.nodes[node].Depth == 0 {
			g.Stroke(rect(g.Box().Grow(0.5), l.radius()), p.Theme.Accent, 2+4*l.scale)
		} else if p.isStart(node) {
			g.Stroke(rect(g.Box().Grow(0.5), l.radius()), p.Theme.Ink, 2+3*l.scale)
		}
		g.Add(p.plate(g.Box(), l.radius()))
		put(g, p.pictureOf(node, move).Scaled(l.scale), g.Center().Add(0, -l.footer/2))
		behind = p.look.Card
	}
	if l.footer > 0 {
		text := p.Text(p.footers[node], p.Ink(p.typeSize).In(p.Theme.TextOn(behind).Mix(behind, 0.2)))
		g.Label(text, scene.Pt(size.X/2, size.Y-l.footer/2-2), scene.Middle)
	}
	if p.losses && p.canLose(node) {
		put(g, p.lossSign().Scaled(0.4+0.6*l.scale), scene.Pt(size.X-2, 2))
	}
	return g
}

func (p *painter) lossSign() *scene.Group {
	g := scene.NewGroup(13, 13)
	middle := g.Center()
	g.Add(scene.Shape{Path: scene.Circle(middle, 6), Fill: p.Theme.Accent, Stroke: p.Theme.Background, Width: 1.2})
	g.Stroke(append(scene.Line(middle.Add(-2.2, -2.2), middle.Add(2.2, 2.2)), scene.Line(middle.Add(2.2, -2.2), middle.Add(-2.2, 2.2))...), p.Theme.Background, 1.5)
	return g
}

// addTag names the goal, the start and the dead ends, on a side of the card that no line uses.
func (p *painter) addTag(g *scene.Group, l *layout, region, vertex int) {
	t := l.routings[region]
	node, card := t.nodes[vertex], t.cards[vertex]
	level := p.level[node]
	var tag *scene.Group
	switch {
	case p.nodes[node].Depth == 0 && (t.rank[vertex] == len(t.rows[0])/2 || !l.turned && p.goalTag().Width < card.Size().X && !l.staggered && !l.cascaded):
		tag = p.goalTag()
	case p.isStart(node) && p.startIsOnTop():
		tag = p.startTag()
	case t.lost && level == 0 && !l.turned && !l.staggered && !l.cascaded && p.isStuck(node):
		tag = p.Line(p.Say("map.stuck"), p.Strong(p.typeSize))
	default:
		return
	}
	size := l.point(scene.Pt(tag.Width, tag.Height))
	at := scene.Pt(card.Center().X, t.bands[level].Max.Y+9+size.Y/2)
	if p.isStart(node) && p.nodes[node].Depth != 0 {
		at.Y = t.bands[level].Min.Y - 8 - size.Y/2
	}
	// A tag that is wider than its card keeps inside the map.
	at.X = max(min(at.X, t.size.X-size.X/2), min(size.X/2, t.size.X/2))
	put(g, tag, l.onPage(region, at))
}
