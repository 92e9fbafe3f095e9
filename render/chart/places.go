package chart

import (
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"puzzlepress/render/scene"
)

// A spot is where one value is drawn.
type spot struct {
	series, row int
	box         vg.Rectangle
	// joined says that a line comes to it from the spot before.
	joined bool
}

// addPlace lets an author point at a part of the plot.
func (p *drawnPlot) addPlace(place scene.Place, r vg.Rectangle) {
	place.Box = p.inScene(r)
	p.places = append(p.places, place)
}

func (p *drawnPlot) inScene(r vg.Rectangle) scene.Box {
	return scene.BoxAt(float64(r.Min.X), p.group.Height-float64(r.Max.Y), float64(r.Size().X), float64(r.Size().Y))
}

// addSeries puts the drawing of a line in the plot. One of several is a place, whose ring goes on its last point.
func (p *drawnPlot) addSeries(g *scene.Group, series int, points []spot, ofSeveral bool) {
	if len(g.Items) == 0 {
		return
	}
	if ofSeveral && len(points) > 0 {
		g.Name = &scene.Place{Kind: "chart.place.series", ID: strconv.Itoa(series + 1), Box: p.inScene(points[len(points)-1].box), Round: true, Crossed: true}
	}
	p.group.Place(g, 0, 0)
}

// addPlaces names each row by its label, and each value of several series as series2/LABEL.
// A label that cannot be typed as a place, or is not its row's alone, gives way to row3.
func (p *drawnPlot) addPlaces(t *table, kind string, spots []spot) {
	uses := map[string]int{}
	for _, label := range t.labels {
		uses[strings.ToLower(label)]++
	}
	place := func(row int) (named scene.Place, name string) {
		label := t.labels[row]
		if label == "" || strings.Contains(label, ":") || uses[strings.ToLower(label)] > 1 {
			return scene.Place{Kind: "figure.place.row", ID: strconv.Itoa(row + 1)}, "row" + strconv.Itoa(row+1)
		}
		return scene.Place{Kind: kind, ID: label, Bare: true}, label
	}
	round, rows := kind == "chart.place.point", make([]*vg.Rectangle, len(t.labels))
	for _, s := range spots {
		if rows[s.row] == nil {
			rows[s.row] = new(s.box)
		}
		*rows[s.row] = union(*rows[s.row], s.box)
	}
	for row, r := range rows {
		named, _ := place(row)
		if r != nil {
			named.Round = round && len(t.series) == 1
			p.addPlace(named, *r)
		}
	}
	for _, s := range spots {
		_, name := place(s.row)
		if len(t.series) > 1 {
			p.addPlace(scene.Place{Kind: "chart.place.value.series", ID: strconv.Itoa(s.series+1) + "/" + name, Round: round}, s.box)
		}
	}
}
