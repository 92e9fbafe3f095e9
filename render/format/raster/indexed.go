package raster

import (
	"bytes"
	"context"
	"errors"
	"image"
	"slices"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// mostCountedPixels bounds the painting that is done twice to find a palette, unless that is a small share of the picture.
const mostCountedPixels = 24_000_000

var errTooManyShades = errors.New("too many shades for a palette")

// An indexedPlan paints palette indices. Tilings that nothing overlaps are copied
// straight from sprites to scanlines. The other pieces are painted in colour,
// and then looked up in the palette.
type indexedPlan struct {
	*plan
	shades shadeTable
	colors []shade
	// tilings run from left to right.
	tilings []indexedTiling
	others  []piece
	paper   byte
	terms   [256]uint64
	weights format.ColumnWeights
}

// indexed returns nil for a picture that needs true colour.
func (p *plan) indexed(ctx context.Context, weights format.ColumnWeights) (*indexedPlan, error) {
	x := &indexedPlan{plan: p, weights: weights}
	sprites := indexedSprites{}
	for i, piece := range p.pieces {
		if ground, ok := p.groundOf(i); ok {
			x.tilings = append(x.tilings, sprites.tiling(piece.tiling, ground))
		} else {
			x.others = append(x.others, piece)
		}
	}
	slices.SortFunc(x.tilings, func(a, b indexedTiling) int { return a.xs[0] - b.xs[0] })
	if x.tilings == nil && !p.large() {
		p.kept = make([]*canvas, p.bands())
	}
	if x.othersArea() > max(mostCountedPixels, int64(p.size.X)*int64(p.size.Y)/4) {
		return nil, nil
	}
	x.shades.note(shadeOf(p.background), p.size.X+flatRun)
	for key := range sprites {
		key.rows(x.shades.count)
	}
	if err := x.countOthers(ctx); errors.Is(err, errTooManyShades) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	x.colors = x.shades.choose()
	if x.colors == nil {
		return nil, nil
	}
	x.paper = x.shades.slot(shadeOf(p.background)).index
	for i, color := range x.colors {
		x.terms[i] = color.unpremultiplied().term()
	}
	for key, s := range sprites {
		s.indices = make([]byte, area(key.sprite.window))
		key.rows(func(row []byte) {
			line := s.indices[len(s.sums)*len(row)/4:]
			x.shades.index(line, row)
			s.sums = append(s.sums, weights.Indices(line, 0, len(row)/4, &x.terms))
		})
	}
	return x, nil
}

// groundOf returns the one colour behind piece i, if that is a tiling which no other piece shows in.
func (p *plan) groundOf(i int) (ground scene.Color, ok bool) {
	t, bounds := p.pieces[i].tiling, p.pieces[i].bounds
	if t == nil || t.mosaic != nil || !bounds.In(image.Rectangle{Max: p.size}) {
		return ground, false
	}
	var under []piece
	for k, other := range p.pieces {
		switch {
		case k == i || !other.bounds.Overlaps(bounds) || k < i && t.grid.Fill.Visible:
		case k < i && other.polygon != nil && !other.polygon.crosses(bounds):
			under = append(under, other)
		default:
			return ground, false
		}
	}
	if under == nil {
		return p.background, true
	}
	var c canvas
	p.paintSqueezed(&c, image.Rectangle{bounds.Min, bounds.Min.Add(image.Pt(1, 1))}, under)
	pixel := c.row(bounds.Min.Y, bounds.Min.X, bounds.Min.X+1)
	return scene.Color{R: pixel[0], G: pixel[1], B: pixel[2], Visible: pixel[3] > 0}, true
}

// othersWindow returns the part of a band that the other pieces touch.
func (x *indexedPlan) othersWindow(band image.Rectangle) (window image.Rectangle) {
	for _, piece := range x.others {
		if piece.bounds.Overlaps(band) {
			window = window.Union(piece.bounds.Intersect(band))
		}
	}
	return window
}

// othersArea estimates how many pixels it takes to paint the other pieces.
func (x *indexedPlan) othersArea() (total int64) {
	var s squeeze
	for i, step := 0, 1+x.bands()/128; i < x.bands() && x.large(); i += step {
		if window := x.othersWindow(x.band(i)); !window.Empty() {
			total += int64(step) * int64(area(s.fit(window, x.others)))
		}
	}
	return total
}

// paintOthers returns a canvas with the other pieces of a band, and the part of it that they touch, squeezed.
func (x *indexedPlan) paintOthers(c *canvas, band int) (*canvas, image.Rectangle) {
	window := x.othersWindow(x.band(band))
	switch {
	case window.Empty():
		return c, window
	case x.kept != nil:
		return x.painted(c, band), window
	}
	x.paintSqueezed(c, window, x.others)
	return c, c.window
}

func (x *indexedPlan) countOthers(ctx context.Context) error {
	return ordered.Run(ctx, x.bands(), func() ordered.Worker {
		var own canvas
		seen := new(shadeTable)
		return ordered.Worker{
			Do: func(i int) error {
				c, window := x.paintOthers(&own, i)
				var above []byte
				for y := window.Min.Y; y < window.Max.Y && !seen.tooMany(); y++ {
					row := c.row(y, window.Min.X, window.Max.X)
					if x.large() {
						seen.countAreas(row, above)
					} else if !bytes.Equal(row, above) {
						seen.count(row)
					}
					above = row
				}
				return nil
			},
			Deliver: func(int) error {
				x.shades.take(seen)
				if x.shades.tooMany() {
					return errTooManyShades
				}
				return nil
			},
		}
	})
}

// scanlines returns a band as PNG scanlines, and its sum. They are unfiltered, as differences of palette indices compress no better.
func (x *indexedPlan) scanlines(buffer []byte, c *canvas, i int) (lines []byte, sum uint64) {
	band, stride := x.band(i), 1+x.size.X
	buffer = resize(buffer, stride*band.Dy())
	line := func(y int) []byte { return buffer[(y-band.Min.Y)*stride:][1:stride] }
	repeat(buffer, x.paper)
	c, window := x.paintOthers(c, i)
	indices := make([]byte, window.Dx())
	for y := window.Min.Y; y < window.Max.Y; y++ {
		x.shades.index(indices, c.row(y, window.Min.X, window.Max.X))
		c.squeeze.spread(line(y)[window.Min.X:], indices, 1)
	}
	for y := band.Min.Y; y < band.Max.Y; y++ {
		buffer[(y-band.Min.Y)*stride] = filterNone
		row, summed := uint64(0), 0
		for _, t := range x.tilings {
			if t.ys[0] <= y && y < t.ys[len(t.ys)-1] {
				row += x.weights.Indices(line(y), summed, t.xs[0], &x.terms) + t.copyRow(line(y), y, x.weights)
				summed = t.xs[len(t.xs)-1]
			}
		}
		sum += (row + x.weights.Indices(line(y), summed, x.size.X, &x.terms)) * format.RowWeight(y)
	}
	return buffer, sum
}

// An indexedTiling is a tiling with its sprites in a palette's indices.
type indexedTiling struct {
	*tiling
	indexed []*indexedSprite
}

type indexedSprite struct {
	indices []byte
	// sums holds the sum of each row.
	sums []uint64
}

type spriteOnGround struct {
	sprite *sprite
	ground scene.Color
}

type indexedSprites map[spriteOnGround]*indexedSprite

// tiling adds the sprites of a tiling, which stay empty until there is a palette.
func (all indexedSprites) tiling(t *tiling, ground scene.Color) indexedTiling {
	indexed := make([]*indexedSprite, len(t.sprites))
	for k, s := range t.sprites {
		key := spriteOnGround{s, ground}
		if s != nil && all[key] == nil {
			all[key] = new(indexedSprite)
		}
		indexed[k] = all[key]
	}
	return indexedTiling{t, indexed}
}

func (s spriteOnGround) rows(visit func(row []byte)) {
	c := canvasPool.Get().(*canvas)
	defer canvasPool.Put(c)
	c.open(s.sprite.window, s.ground)
	s.sprite.paint(c, image.Point{})
	for y := range c.window.Dy() {
		visit(c.row(y, 0, c.window.Dx()))
	}
}

// copyRow writes the tiling's part of pixel row y into a scanline of indices, and returns its sum.
func (t indexedTiling) copyRow(line []byte, y int, weights format.ColumnWeights) (sum uint64) {
	row := t.rowAt(y)
	y -= t.ys[row]
	for column := range t.grid.Columns {
		x0, x1, s := t.xs[column], t.xs[column+1], t.indexed[t.spriteIndex(row, column)]
		copy(line[x0:x1], s.indices[y*(x1-x0):])
		sum += s.sums[y] * weights.Of(x0)
	}
	return sum
}
