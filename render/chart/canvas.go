package chart

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// A canvas is a vg.Canvas that draws into a group. A vg length is one unit of the scene.
type canvas struct {
	c     *figure.Context
	group *scene.Group
	pen
	saved []pen
}

type pen struct {
	transform scene.Transform
	color     scene.Color
	width     float64
	dashes    []vg.Length
}

func newCanvas(c *figure.Context, group *scene.Group) *canvas {
	// In vg, y grows upwards.
	upright := scene.Transform{A: 1, D: -1, F: group.Height}
	return &canvas{c: c, group: group, pen: pen{transform: upright, color: c.Theme.Ink, width: 1}}
}

func (v *canvas) SetLineWidth(width vg.Length) { v.width = float64(width) }

// SetLineDash keeps to the first dash and gap of a pattern, which is all that a scene has.
func (v *canvas) SetLineDash(pattern []vg.Length, _ vg.Length) { v.dashes = pattern }

func (v *canvas) SetColor(c color.Color) {
	if c == nil {
		c = color.Black
	}
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	v.color = scene.Color{R: n.R, G: n.G, B: n.B, Visible: n.A > 0}
}

func (v *canvas) Rotate(angle float64) {
	v.transform = scene.Turn(angle, scene.Point{}).Then(v.transform)
}

func (v *canvas) Translate(by vg.Point) {
	v.transform = scene.Move(float64(by.X), float64(by.Y)).Then(v.transform)
}

func (v *canvas) Scale(x, y float64) { v.transform = scene.Transform{A: x, D: y}.Then(v.transform) }

func (v *canvas) Push() { v.saved = append(v.saved, v.pen) }

func (v *canvas) Pop() {
	last := len(v.saved) - 1
	v.pen, v.saved = v.saved[last], v.saved[:last]
}

func (v *canvas) Stroke(p vg.Path) {
	if v.width <= 0 || !v.color.Visible {
		return
	}
	path := convert(p)
	if len(v.dashes) > 0 && v.dashes[0] > 0 {
		path = path.Dashed(float64(v.dashes[0]), float64(v.dashes[1%len(v.dashes)]))
	}
	v.group.Stroke(path.Transformed(v.transform), v.color, v.width*v.transform.Factor())
}

func (v *canvas) Fill(p vg.Path) {
	if v.color.Visible {
		v.group.Fill(convert(p).Transformed(v.transform), v.color)
	}
}

// FillString takes a size and a weight from the face, and sets the text in the figure's own type.
func (v *canvas) FillString(face font.Face, at vg.Point, text string) {
	style := styleOf(face.Font).In(v.color)
	style.Size *= v.transform.Factor()
	line := v.c.Text(text, style)
	line.At = v.transform.Apply(point(at))
	angle := math.Atan2(v.transform.B, v.transform.A)
	if angle == 0 {
		v.group.Add(line)
		return
	}
	v.group.Add(scene.Use{Group: &scene.Group{Items: []scene.Item{line}}, Transform: scene.Turn(angle, line.At)})
}

// DrawImage draws nothing: a scene holds no pixels, and no chart here asks for any.
func (v *canvas) DrawImage(vg.Rectangle, image.Image) {}

func convert(p vg.Path) scene.Path {
	var path scene.Path
	for _, part := range p {
		to := point(part.Pos)
		switch part.Type {
		case vg.MoveComp:
			path = path.MoveTo(to)
		case vg.LineComp:
			path = path.LineTo(to)
		case vg.ArcComp:
			path = path.Arc(to, float64(part.Radius), float64(part.Radius), part.Start, part.Angle)
		case vg.CurveComp:
			if len(part.Control) == 1 {
				path = path.QuadTo(point(part.Control[0]), to)
			} else {
				path = path.CurveTo(point(part.Control[0]), point(part.Control[1]), to)
			}
		case vg.CloseComp:
			path = path.Close()
		}
	}
	return path
}

func point(p vg.Point) scene.Point { return scene.Pt(float64(p.X), float64(p.Y)) }

func paint(c scene.Color) color.Color { return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xff} }
