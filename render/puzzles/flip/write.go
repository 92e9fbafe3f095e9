package flip

import (
	"slices"
	"strconv"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// nameLights writes each light's number on it, if it goes by one. A grid has its margins for that.
func (p *plate) nameLights(g *scene.Group, b flip.Board) {
	if p.plan.Free() && p.cell >= leastWritten && p.c.Shows(figure.Numbers) {
		for _, light := range p.game.Lights() {
			p.writeOnLight(g, light, b.State(light), strconv.Itoa(light.Column))
		}
	}
}

// writeOnLight puts numbers on a light, or on a tag under its pips.
func (p *plate) writeOnLight(g *scene.Group, light flip.Cell, state int, numbers ...string) {
	if p.states == 2 {
		p.write(g, p.light(light), p.colorOf(state), numbers...)
		return
	}
	if !p.c.ShowsText() {
		return
	}
	text := p.c.Text(strings.Join(numbers, ","), p.c.Strong(max(0.2*p.cell, figure.Least)).In(p.TextOn(p.Board)))
	text.Size *= min(1, (p.cell-4)/text.Width())
	height, width := 1.25*text.Size, text.Width()+0.6*text.Size
	at := p.light(light).Add(0, 0.22*p.cell+height/2)
	g.Add(scene.Shape{Path: scene.RoundRect(at.X-width/2, at.Y-height/2, width, height, height/2), Fill: p.Board, Stroke: p.Board.Mix(text.Color, 0.4), Width: hairline(p.cell)})
	g.Label(text, at, scene.Middle)
}

// write puts numbers on a button of a colour, in as many lines as lets them be largest.
func (p *plate) write(g *scene.Group, at scene.Point, under scene.Color, numbers ...string) {
	style := p.c.Strong(1).In(p.TextOn(under))
	var lines []string
	size := 0.0
	for each := len(numbers); each > 0; each-- {
		var try []string
		widest := 0.0
		for some := range slices.Chunk(numbers, each) {
			try = append(try, strings.Join(some, ","))
			widest = max(widest, p.c.Text(try[len(try)-1], style).Width())
		}
		diagonal := scene.Point{}.Distance(scene.Pt(widest, float64(len(try))-0.3))
		if fits := min(1.8*bulb*p.cell/diagonal, max(0.3*p.cell, min(0.48*p.cell, figure.Body))); fits > size*1.001 {
			lines, size = try, fits
		}
	}
	style.Size = size
	for i, line := range lines {
		g.Label(p.c.Text(line, style), at.Add(0, size*(float64(i)-float64(len(lines)-1)/2)), scene.Middle)
	}
}

// leastWritten is the smallest cell that holds a number of two digits.
const leastWritten = 25
