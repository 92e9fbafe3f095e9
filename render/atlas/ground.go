package atlas

import (
	"math"
	"strconv"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

func (p *painter) goalTag() *scene.Group {
	return p.Line(p.Say("map.goal"), p.Strong(figure.Body*p.largeness()).In(p.Theme.Accent))
}

func (p *painter) startTag() *scene.Group {
	return p.Line(p.Say("map.start"), p.Strong(figure.Body*p.largeness()))
}

func (p *painter) depthStyle(l *layout) figure.Style {
	// On a large map the numbers are to be read from afar.
	return p.Strong(max(figure.Small, 24*l.air*p.largeness())).In(p.Theme.Muted)
}

// depthTitle says what the levels' numbers are.
func (p *painter) depthTitle(l *layout) *scene.Group {
	return p.Line(p.Say("map.depths"), p.Muted((figure.Least+3.5*l.air)*p.largeness()))
}

// largeness is how many times larger than usual the words round the map are.
func (p *painter) largeness() float64 {
	widest := 0.0
	for _, r := range p.regions {
		widest += float64(r.even.span) / float64(r.even.grain)
	}
	if p.Column > 0 {
		return 1
	}
	return max(1, math.Sqrt(widest/14))
}

// heading stands over a region of a width, on a map that has positions with no solution.
func (p *painter) heading(l *layout, r *region, width float64) *scene.Group {
	if len(p.lost()) == 0 || l.bare || !p.Shows(figure.Headings) {
		return nil
	}
	size := p.largeness()
	width = max(width, 130)
	title, which, nodes := p.Say("map.solvable"), p.look.Solvable, p.nodes[:p.graph.Solvable]
	if r.lost {
		title, which, nodes = p.Say("map.unsolvable"), p.look.Unsolvable, p.lost()
	}
	return scene.Column(0, scene.Middle, p.Paragraph(title, p.Strong(figure.Heading*size), width, scene.Middle),
		p.centred(which, p.Ink(figure.Body*size), width),
		p.Paragraph(p.Say("map.positions", message.Big("count", positionsOf(nodes))), p.Muted(figure.Small*size), width, scene.Middle))
}

func (p *painter) centred(text string, style figure.Style, width float64) *scene.Group {
	if text == "" {
		return nil
	}
	return p.Paragraph(text, style, width, scene.Middle)
}

// ground draws all that lies behind the lines: a zone for each level, and the headings. It keeps clear of some boxes.
func (p *painter) ground(l *layout, taken []scene.Box) *scene.Group {
	g := scene.NewGroup(l.size.X, l.size.Y)
	for i, t := range l.routings {
		panel := l.panels[i]
		if heading := p.heading(l, t.region, panel.Size().X); !heading.Empty() {
			g.Place(heading.In(panel.Size().X, heading.Height, scene.Middle, scene.Start), panel.Min.X, panel.Min.Y)
			panel.Min.Y += heading.Height + 6
		}
		if !p.Shows(figure.Headings) {
			continue
		}
		if t.lost {
			island := rect(panel.Grow(-1), 14)
			if !p.Theme.Plain {
				g.Fill(island, p.behind(true))
			}
			g.Stroke(island.Dashed(7, 6), p.Theme.Muted, 1.5)
		} else {
			p.addZones(g, l, panel, taken)
		}
	}
	return g
}

// behind returns the colour that a region's lines lie on.
func (p *painter) behind(lost bool) scene.Color {
	if lost && !p.Theme.Plain && p.Shows(figure.Headings) {
		return p.Theme.Background.Mix(p.Theme.Muted, 0.09)
	}
	return p.Theme.Background
}

// addZones marks the solvable levels, as a transit map does its fare zones, and numbers them.
func (p *painter) addZones(g *scene.Group, l *layout, panel scene.Box, taken []scene.Box) {
	t, whole, origin := l.routings[0], l.box(panel), l.point(l.origins[0])
	gutter, rim, title := p.gutter(l, t.region), 2+5*l.scale, p.depthTitle(l)
	clearance, color := 12*p.largeness(), p.Theme.Panel
	if !p.Theme.Plain {
		color = p.Theme.Background.Mix(p.Theme.Series[0], 0.13)
	}
	for depth, band := range t.bands {
		row := t.rows[depth]
		zone := scene.Box{Min: scene.Pt(t.cards[row[0]].Min.X, band.Min.Y), Max: scene.Pt(t.cards[row[len(row)-1]].Max.X, band.Max.Y)}
		zone = scene.Move(origin.X, origin.Y).Cover(zone).Grow(rim)
		middle := zone.Center().Y
		start, end := whole.Min.X+gutter, whole.Max.X
		if len(p.lost()) > 0 {
			end = zone.Min.X // any farther, the rule would look like a move to the island
		}
		for _, box := range taken {
			box = l.box(box).Grow(clearance)
			switch {
			case middle < box.Min.Y+clearance*0.7 || middle > box.Max.Y-clearance*0.7:
			case box.Center().X < zone.Center().X:
				start = max(start, box.Max.X)
			default:
				end = min(end, box.Min.X)
			}
		}
		if start < end {
			g.Stroke(scene.Line(l.point(scene.Pt(start, middle)), l.point(scene.Pt(end, middle))), p.Theme.Rule.Mix(p.Theme.Background, 0.2), p.largeness())
		}
		g.Fill(rect(l.box(zone), l.radius()+rim), color)
		g.AddPlace(scene.Place{Kind: depthPlace, ID: strconv.Itoa(depth), Box: l.box(zone)})
		if !l.bare {
			at := scene.Pt(whole.Min.X+(title.Height+gutter-rim)/2, middle)
			g.Label(p.Text(p.Lang.Number(depth), p.depthStyle(l)), l.point(at), scene.Middle)
		}
	}
	if l.bare || title.Empty() || title.Width > whole.Size().Y {
		return
	}
	middle := origin.Y + (t.bands[len(t.bands)-1].Min.Y+t.bands[0].Max.Y)/2
	middle = min(max(middle, whole.Min.Y+title.Width/2), whole.Max.Y-title.Width/2)
	at := l.point(scene.Pt(whole.Min.X+title.Height/2, middle))
	place := scene.Move(at.X-title.Width/2, at.Y-title.Height/2)
	if !l.turned {
		place = place.Then(scene.Turn(-math.Pi/2, at))
	}
	g.Add(scene.Use{Group: title, Transform: place})
}
