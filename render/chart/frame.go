package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// The parts of a chart, beside the usual ones. Headings are the titles of the axes, and numbers are those on the bars or points.
const (
	partBars  = "bars"
	partLines = "lines"
	partAxes  = "axes"
	partGrid  = "grid"
)

const (
	// usualWidth is that of a chart that a page shows at its own size, and widest that of one which it can still shrink to fit.
	usualWidth = 700.0
	widest     = 860.0
	// narrow is the width under which a chart takes smaller type.
	narrow  = 480.0
	partGap = 10.0
)

// startWidth is smaller on a sheet, where the chart is enlarged, so that its type holds its own beside a title.
func startWidth(c *figure.Context, width float64) float64 {
	if c.Aspect > 0 && c.Column == 0 {
		return max(scene.Round(0.7*width), min(width, narrow))
	}
	return width
}

// shaped returns the least size that holds another and has the shape of the room on a sheet, or else fits the column.
func shaped(c *figure.Context, size scene.Point) scene.Point {
	if c.Aspect == 0 || c.Column > 0 {
		return scene.Pt(c.Room(size.X), size.Y)
	}
	const widestShaped = 3000 // past this the type is too small to print, whatever the shape
	width := scene.Ceil(max(size.X, min(size.Y*c.Aspect, widestShaped)))
	return scene.Pt(width, max(size.Y, width/c.Aspect))
}

func typeSize(width float64) float64 {
	if width < narrow {
		return figure.Small
	}
	return figure.Body
}

// A frame is the words round a chart's plot.
type frame struct {
	head, foot *scene.Group
	width      float64
}

// newFrame sets the title of the upright axis and the legend above, and the other title and any notes below.
func newFrame(c *figure.Context, width float64, above, below string, keys []*scene.Group, notes []string) frame {
	title := func(text string, align scene.Align) *scene.Group {
		if text == "" {
			return nil
		}
		return c.Part(figure.Headings, c.Paragraph(text, c.Muted(typeSize(width)), width, align))
	}
	name, legend := cmp.Or(title(above, scene.Start), new(scene.Group)), c.Part(figure.Legend, flushLeft(keys, width))
	head := scene.Column(8, scene.Start, legend, name)
	if spare := width - name.Width - legend.Width; spare >= figure.Gap && !name.Empty() && !legend.Empty() && legend.Height <= name.Height {
		head = scene.Row(scene.Ceil(spare)-1, scene.Middle, name, legend)
	}
	foot := []*scene.Group{title(below, scene.Middle)}
	for _, note := range notes {
		foot = append(foot, c.Paragraph(note, c.Strong(typeSize(width)).In(c.Theme.Accent), width, scene.Middle))
	}
	return frame{head, scene.Column(4, scene.Middle, foot...), width}
}

// height returns how much the frame adds to the plot.
func (f frame) height() (sum float64) {
	for _, g := range []*scene.Group{f.head, f.foot} {
		if !g.Empty() {
			sum += g.Height + partGap
		}
	}
	return sum
}

// round returns the whole chart. A plot with all its parts hidden is left out.
func (f frame) round(body *scene.Group) *scene.Group {
	if len(body.Items) == 0 {
		return scene.Column(partGap, scene.Middle, f.head, f.foot)
	}
	head := f.head
	if !head.Empty() {
		head = head.In(f.width, head.Height, scene.Start, scene.Start)
	}
	return scene.Column(partGap, scene.Middle, head, body, f.foot)
}

// keys returns a key for each series: a sample that is drawn in a box of a size, and its name.
func (t *table) keys(c *figure.Context, width float64, size vg.Point, sample func(draw.Canvas, int)) (keys []*scene.Group) {
	const gap = 7
	for i, s := range t.series {
		if t.legend {
			swatch := scene.NewGroup(float64(size.X), float64(size.Y))
			sample(draw.Canvas{Canvas: newCanvas(c, swatch), Rectangle: vg.Rectangle{Max: size}}, i)
			keys = append(keys, scene.Row(gap, scene.Middle, swatch, c.Paragraph(s.name, c.Ink(typeSize(width)), width-swatch.Width-gap-1, scene.Start)))
		}
	}
	return keys
}

// flushLeft sets groups in as many lines as a width needs.
func flushLeft(groups []*scene.Group, width float64) *scene.Group {
	const gap = 20
	var lines []*scene.Group
	for len(groups) > 0 {
		count := len(groups)
		for count > 1 && scene.Row(gap, scene.Middle, groups[:count]...).Width > width {
			count--
		}
		lines, groups = append(lines, scene.Row(gap, scene.Middle, groups[:count]...)), groups[count:]
	}
	return scene.Column(4, scene.Start, lines...)
}

// A drawnPlot is a gonum plot, and the group that it draws into.
type drawnPlot struct {
	*plot.Plot
	c      *figure.Context
	group  *scene.Group
	area   draw.Canvas
	places []scene.Place
}

// newPlot returns a plot with no ticks, whose axes' labels will have the given styles.
func newPlot(c *figure.Context, width, height float64, across, up figure.Style) *drawnPlot {
	set, group := textHandler{c}, scene.NewGroup(width, height)
	// plot.New would bring in gonum's default fonts and styles.
	p := &plot.Plot{TextHandler: set}
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Scale, axis.Max, axis.Tick.Marker = plot.LinearScale{}, 1, plot.ConstantTicks{}
	}
	p.X.Tick.Label, p.Y.Tick.Label = set.style(across, text.XCenter, text.YTop), set.style(up, text.XRight, text.YCenter)
	if c.Shows(partAxes) && c.ShowsText() {
		p.X.Padding, p.Y.Padding = 9, 5
	}
	// gonum measures in these two styles even though they have no text.
	p.Y.Label.TextStyle, p.Legend.TextStyle = p.Y.Tick.Label, p.Y.Tick.Label
	area := draw.NewCanvas(newCanvas(c, group), vg.Length(width), vg.Length(height))
	area.Min.Y, area.Max.Y = area.Min.Y+3, area.Max.Y-2 // for the tails of letters, and for exponents
	return &drawnPlot{Plot: p, c: c, group: group, area: area}
}

// finish draws the axes and a plotter.
func (p *drawnPlot) finish(plotter plot.Plotter) *scene.Group {
	p.Add(plotter)
	p.Draw(p.area)
	p.group.AddPlaces(slices.Values(p.places))
	return p.group
}

// data returns the area inside the axes. It first makes room for the leftmost label, as gonum does only for the rightmost.
func (p *drawnPlot) data() draw.Canvas {
	on, ticks := p.DataCanvas(p.area), p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max)
	for i := 0; i < 3 && len(ticks) > 0; i++ {
		x, _ := p.Transforms(&on)
		if over := p.X.Tick.Label.Width(ticks[0].Label)/2 - x(ticks[0].Value); over > 0 && p.X.Norm(ticks[0].Value) >= 0 {
			p.area.Min.X += over
			on = p.DataCanvas(p.area)
		}
	}
	return on
}

func (p *drawnPlot) setTicks(axis *plot.Axis, ticks plot.ConstantTicks) {
	if p.c.Shows(partAxes) && p.c.ShowsText() {
		axis.Tick.Marker = ticks
	}
}

// grid draws a hairline across the plot at each tick.
func (p *drawnPlot) grid(on draw.Canvas, ticks plot.ConstantTicks, upright bool, labels []label) {
	for _, tick := range ticks {
		if p.c.Shows(partGrid) {
			p.rule(on, tick.Value, upright, p.c.Theme.Rule.Mix(p.c.Theme.Background, 0.35), labels)
		}
	}
}

// notches shows just where the labels along the bottom belong, when not every row has one.
func (p *drawnPlot) notches(on draw.Canvas) {
	x, _ := p.Transforms(&on)
	for _, tick := range p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max) {
		at := whole(x(tick.Value)) - 0.5
		on.StrokeLine2(draw.LineStyle{Color: paint(p.c.Theme.Muted), Width: 1}, at, on.Min.Y-0.5, at, on.Min.Y-4.5)
	}
}

// rule draws a line across the plot at a value, on the middle of a pixel. It breaks wherever it would cross a label.
func (p *drawnPlot) rule(on draw.Canvas, at float64, upright bool, color scene.Color, labels []label) {
	x, y := p.Transforms(&on)
	rest := box(on.Min.X, whole(y(at))-0.5, on.Max.X, whole(y(at))-0.5)
	along := func(at *vg.Point) *vg.Length { return &at.X }
	if upright {
		rest = box(whole(x(at))-0.5, on.Min.Y, whole(x(at))-0.5, on.Max.Y)
		along = func(at *vg.Point) *vg.Length { return &at.Y }
	}
	stroke := func(to vg.Length) {
		end := rest.Min
		*along(&end) = to
		if to > *along(&rest.Min)+6 {
			on.StrokeLines(draw.LineStyle{Color: paint(color), Width: 1}, []vg.Point{rest.Min, end})
		}
	}
	inTurn := func(l, m label) int { return cmp.Compare(*along(&l.box.Min), *along(&m.box.Min)) }
	for _, l := range slices.SortedStableFunc(slices.Values(labels), inTurn) {
		if gap := grow(l.box, 4, 4); l.text != "" && overlap(gap, rest) {
			stroke(*along(&gap.Min))
			*along(&rest.Min) = *along(&gap.Max)
		}
	}
	stroke(*along(&rest.Max))
}
