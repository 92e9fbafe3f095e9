package paper

import (
	"math"
	"slices"

	"puzzlepress/render/scene"
)

// Proofread returns the size of the smallest type on some pages, in units (infinite
// with no text), or an error for a character that could not be drawn.
func Proofread(pages ...*scene.Scene) (smallest float64, err error) {
	all := new(scene.Group)
	for _, s := range pages {
		all.Place(s.Root, 0, 0)
	}
	order, _ := all.Uses()
	least := make(map[*scene.Group]float64, len(order))
	least[all] = 1
	shownAt := func(g *scene.Group, scale float64) {
		if before, ok := least[g]; !ok || scale < before {
			least[g] = scale
		}
	}
	smallest = math.Inf(1)
	for _, g := range slices.Backward(order) {
		for _, item := range g.Items {
			switch item := item.(type) {
			case scene.Text:
				if err := item.Run.Err(); err != nil {
					return 0, err
				}
				if !item.Run.IsMaths() { // a formula is the size of the text round it, and its scripts are meant to be small
					smallest = min(smallest, item.Size*least[g])
				}
			case scene.Use:
				shownAt(item.Group, least[g]*item.Transform.Factor())
			case scene.Grid:
				for _, symbol := range item.Symbols {
					shownAt(symbol, least[g])
				}
			}
		}
	}
	return smallest, nil
}
