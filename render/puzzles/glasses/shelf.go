package glasses

import (
	"strconv"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

const glassPlace = "glasses.place.glass"

// placeGlasses names so many glasses that stand side by side in a box.
func placeGlasses(g *scene.Group, count int, box scene.Box) {
	pitch := box.Size().X / float64(count)
	g.AddPlaces(func(yield func(scene.Place) bool) {
		for i := range count {
			at := scene.BoxAt(box.Min.X+pitch*float64(i), box.Min.Y, pitch, box.Size().Y)
			if !yield(scene.Place{Kind: glassPlace, ID: strconv.Itoa(i + 1), Bare: true, Box: at}) {
				return
			}
		}
	})
}

// shelf stands glasses on a shelf, over their numbers. If signs is not nil, each may have one over it.
func shelf(c *figure.Context, glasses, signs []*scene.Group) *scene.Group {
	const pitch = cellWidth + 16
	top, width := 0.0, pitch*float64(len(glasses))
	if signs != nil {
		top = 34
	}
	// A long shelf is drawn smaller, so that it fits a screen and the words round it still read.
	scale := min(1, max(1100/width, 0.25), c.Room(width)/width)
	style := c.Muted(20)
	if c.Column > 0 {
		style.Size = max(style.Size, figure.Small/scale)
	}
	g := scene.NewGroup(width, top+cellHeight)
	every := 0
	if c.Shows(figure.Numbers) && c.ShowsText() {
		g.Height += 1.8 * style.Size
		every = figure.Every(pitch, c.Text(strconv.Itoa(len(glasses)), style).Width()+style.Size/2)
	}
	g.Fill(scene.RoundRect(0, top+cellHeight-9, width, 6, 3), c.Theme.Rule)
	for i, glass := range glasses {
		middle := pitch * (float64(i) + 0.5)
		if signs != nil && signs[i] != nil {
			g.Place(signs[i], middle-signs[i].Width/2, 0)
		}
		g.Place(glass, middle-cellWidth/2, top)
		if every > 0 && (i+1)%every == 0 {
			number := c.Text(strconv.Itoa(i+1), style)
			g.Label(number, scene.Pt(min(middle, width-number.Width()/2), g.Height-0.6*style.Size), scene.Middle)
		}
	}
	placeGlasses(g, len(glasses), scene.BoxAt(0, top, width, cellHeight))
	return g.Scaled(scale)
}
