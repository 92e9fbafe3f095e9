package flip

import (
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// turns draws one board, with the turn of each press that follows written on its button. It also counts those buttons.
func (y play) turns(p *plate, start flip.Board, first, end int) (g *scene.Group, buttons int) {
	turns := map[flip.Cell][]int{}
	g = p.board(start)
	for i := first; i < end; i++ {
		press := y.presses[i]
		turns[press] = append(turns[press], i+1)
		g.AddPlace(scene.Place{Kind: figure.StepPlace, ID: strconv.Itoa(i + 1), Box: p.box(p.plan.Cell(p.plan.Button(press))), Round: true, Behind: p.Board})
	}
	if p.plan.Apart {
		p.nameLights(g, start)
	}
	for _, button := range y.game.Buttons() {
		if numbers := runs(turns[button]); len(numbers) > 0 {
			put(g, p.ring, p.button(button))
			if p.plan.Apart {
				g.Fill(scene.Circle(p.button(button), 0.39*p.cell), p.Unlit)
				p.write(g, p.button(button), p.Unlit, numbers...)
			} else {
				p.writeOnLight(g, button, start.State(button), numbers...)
			}
		}
	}
	return g, len(turns)
}

// runs writes rising numbers, with three or more in a row as a range.
func runs(numbers []int) (texts []string) {
	for i := 0; i < len(numbers); i++ {
		text, last := strconv.Itoa(numbers[i]), i
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		if last >= i+2 {
			text, i = text+"–"+strconv.Itoa(numbers[last]), last
		}
		texts = append(texts, text)
	}
	return texts
}
