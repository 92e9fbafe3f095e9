package flip

import (
	"math"
	"slices"
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// layNumbers numbers the rows and columns, or every fifth or tenth of many.
func (p *plate) layNumbers(margin scene.Point) {
	size, style := p.game.Size(), p.c.Muted(figure.Body)
	longest := max(size.Rows, size.Columns)
	widest := p.c.Text(strconv.Itoa(longest), style).Width()
	every := 1
	for _, every = range []int{1, 5, 10, 20, 50, 100, 200, 500, 1000} {
		if float64(every)*p.cell >= max(widest+8, 20)+float64(min(every-1, 1))*20 {
			break
		}
	}
	if every > 1 && p.c.Column > 0 && p.cell >= max(widest*figure.Least/figure.Body+4, 15) {
		every, style.Size = 1, figure.Least
	}
	p.numbers = scene.NewGroup(p.back.Width, p.back.Height)
	for n := every; n <= longest; n += every {
		number, at := p.c.Text(strconv.Itoa(n), style), p.light(flip.Cell{Row: n, Column: n})
		if p.hex {
			p.numberHexagons(number, n)
			continue
		}
		if n <= size.Columns {
			p.numbers.Label(number, scene.Pt(min(at.X, p.back.Width-number.Width()/2), 7), scene.Middle)
		}
		if n <= size.Rows {
			p.numbers.Label(number, scene.Pt(margin.X-p.wrapRoom().X-8, min(at.Y, p.back.Height-6)), scene.End)
		}
	}
	p.back.Place(p.numbers, 0, 0)
}

// numberHexagons sets a number before the first light of its row, and of its column, which slants.
func (p *plate) numberHexagons(number scene.Text, n int) {
	lights, off := p.game.Lights(), p.cell/2+p.rim()
	if i := slices.IndexFunc(lights, func(c flip.Cell) bool { return c.Column == n }); i >= 0 {
		p.numbers.Label(number, p.light(lights[i]).Polar(off+p.wrapRoom().Y+12, -math.Pi/3), scene.Middle)
	}
	if i := slices.IndexFunc(lights, func(c flip.Cell) bool { return c.Row == n }); i >= 0 {
		p.numbers.Label(number, p.light(lights[i]).Add(-off-p.wrapRoom().X-6, 0), scene.End)
	}
}

func columnNumbers(p *plate) *scene.Group {
	if !p.c.Shows(figure.Numbers) || !p.c.ShowsText() {
		return scene.NewGroup(0, 0)
	}
	g, style, columns := scene.NewGroup(p.back.Width, 16), p.c.Muted(figure.Small), p.game.Size().Columns
	every := figure.Every(p.cell, p.c.Text(strconv.Itoa(columns), style).Width()+2)
	for column := every; column <= columns; column += every {
		number := p.c.Text(strconv.Itoa(column), style)
		g.Label(number, scene.Pt(min(p.light(flip.Cell{Row: 1, Column: column}).X, g.Width-number.Width()/2), 7), scene.Middle)
	}
	return g
}
