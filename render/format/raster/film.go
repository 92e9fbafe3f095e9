package raster

import (
	"bytes"
	"context"
	"hash/maphash"
	"image"
	"math"
	"slices"
	"sync"

	"puzzlepress/internal/ordered"
	"puzzlepress/render/scene"
)

// A paintedFrame is a frame of a film, ready to encode.
type paintedFrame struct {
	index int
	scene *scene.Scene
	// pixels holds the whole frame. Outside the windows it is as the frame before.
	pixels  *image.NRGBA
	windows []image.Rectangle
}

// A frameEncoder encodes one frame at a time, and keeps its buffers from frame to frame.
type frameEncoder interface {
	// take runs in the frames' order, and is the only step that may read the pixels.
	take(paintedFrame)
	// pack runs in parallel with other encoders.
	pack() error
	// write runs in the frames' order.
	write(paintedFrame) error
}

// FilmMemory returns about how many bytes an animation takes, beyond those of a still.
func FilmMemory(out scene.Output) int64 {
	return 4*spritePixels + (12+8*ordered.MostWorkers)*int64(out.Width)*int64(out.Height)
}

// encodeFrames paints, in parallel, only the parts of each frame that differ from the one before.
func encodeFrames(ctx context.Context, frames []scene.Frame, out scene.Output, newEncoder func() frameEncoder) error {
	whole := image.NewNRGBA(image.Rect(0, 0, out.Width, out.Height))
	// Frame i waits on channel i for the squares of the frame before, and then for its turn with the pixels.
	planned, taken := make([]chan squares, len(frames)+1), make([]chan struct{}, len(frames)+1)
	for i := range planned {
		planned[i], taken[i] = make(chan squares, 1), make(chan struct{})
	}
	planned[0] <- squares{}
	close(taken[0])
	// A worker that is stopped hands nothing on, so the next must stop waiting for it.
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stopOn := func(err error) error {
		if err != nil {
			stop(err)
		}
		return err
	}
	err := ordered.Run(ctx, len(frames), func() ordered.Worker {
		var f paintedFrame
		var canvases []*canvas
		encoder, h := newEncoder(), newHasher()
		return ordered.Worker{
			Do: func(i int) error {
				f = paintedFrame{index: i, scene: frames[i].Draw(), pixels: whole}
				h.nextFrame()
				p := newPlan(f.scene, out, h)
				p.moving = true
				changed := changes{now: p.squares(h)}
				planned[i+1] <- changed.now
				select {
				case changed.before = <-planned[i]:
				case <-ctx.Done():
					return ctx.Err()
				}
				// The rest of a window comes out wrong without the other pieces, but only the changed squares are used.
				p.pieces = slices.DeleteFunc(p.pieces, func(one piece) bool { return !changed.touch(one.bounds) })
				stretches := changed.stretches()
				f.windows = windowsRound(stretches)
				for k, window := range f.windows {
					if k == len(canvases) {
						canvases = append(canvases, new(canvas))
					}
					p.paint(canvases[k], window)
				}
				select {
				case <-taken[i]:
				case <-ctx.Done():
					return ctx.Err()
				}
				f.copyFrom(canvases, stretches)
				encoder.take(f)
				close(taken[i+1])
				return stopOn(encoder.pack())
			},
			Deliver: func(i int) error {
				defer out.Progress(i+1, len(frames))
				return stopOn(encoder.write(f))
			},
		}
	})
	if err != nil {
		return context.Cause(ctx)
	}
	return nil
}

func (f paintedFrame) copyFrom(canvases []*canvas, stretches []image.Rectangle) {
	for _, r := range stretches {
		if !r.In(canvases[0].window) {
			canvases = canvases[1:]
		}
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row := pixelRow(f.pixels, r, y)
			copy(row, canvases[0].row(y, r.Min.X, r.Max.X))
			if !f.scene.Background.Visible {
				unpremultiply(row)
			}
		}
	}
}

func pixelRow(img *image.NRGBA, r image.Rectangle, y int) []byte {
	return img.Pix[img.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

// differences visits each row of the windows that is not as the screen shows it, from its first such pixel to its last.
func (f paintedFrame) differences(shown *image.NRGBA, visit func(row image.Rectangle)) {
	for _, window := range f.windows {
		for y := window.Min.Y; y < window.Max.Y; y++ {
			a, b := pixelRow(f.pixels, window, y), pixelRow(shown, window, y)
			if bytes.Equal(a, b) {
				continue
			}
			left, right := 0, window.Dx()
			for shadeAt(a, 4*left) == shadeAt(b, 4*left) {
				left++
			}
			for shadeAt(a, 4*right-4) == shadeAt(b, 4*right-4) {
				right--
			}
			visit(image.Rect(window.Min.X+left, y, window.Min.X+right, y+1))
		}
	}
}

// stored widens the part of a frame that has changed to what both formats need: all of the first, and a pixel of any other.
func (f paintedFrame) stored(part image.Rectangle) image.Rectangle {
	if f.index == 0 {
		return f.pixels.Rect
	} else if part.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return part
}

// ticks returns how long each frame shows, in ticks of the given rate. It rounds
// when each ends and not how long it lasts, so that errors do not add up.
func ticks(frames []scene.Frame, perSecond float64) []int {
	all := make([]int, len(frames))
	seconds, spent := 0.0, 0
	for i, frame := range frames {
		seconds += frame.Seconds
		all[i] = int(scene.Round(seconds*perSecond)) - spent
		spent += all[i]
	}
	return all
}

// squareSide is that of the squares in which frames are compared.
const squareSide = 16

// squares holds, for each square of a frame, a hash of the pieces that touch it.
// A square with the same hash as in the frame before needs no painting.
type squares struct {
	size    image.Point
	columns int
	hashes  []uint64
}

// under returns the columns and rows of the squares that a rectangle touches.
func (s squares) under(r image.Rectangle) image.Rectangle {
	r = r.Intersect(image.Rectangle{Max: s.size})
	return image.Rectangle{r.Min.Div(squareSide), r.Max.Add(image.Pt(squareSide-1, squareSide-1)).Div(squareSide)}
}

// row returns the hashes of one row of those.
func (s squares) row(under image.Rectangle, y int) []uint64 {
	return s.hashes[y*s.columns:][under.Min.X:under.Max.X]
}

func (p *plan) squares(h *hasher) squares {
	s := squares{size: p.size, columns: (p.size.X + squareSide - 1) / squareSide}
	s.hashes = slices.Repeat([]uint64{uint64(shadeOf(p.background))}, s.columns*((p.size.Y+squareSide-1)/squareSide))
	add := func(bounds image.Rectangle, hash uint64) {
		hash = fold(hash, float64(bounds.Min.X), float64(bounds.Min.Y))
		under := s.under(bounds)
		for y := under.Min.Y; y < under.Max.Y; y++ {
			row := s.row(under, y)
			for x := range row {
				row[x] = scramble(row[x] + hash)
			}
		}
	}
	for _, piece := range p.pieces {
		t := piece.tiling
		switch {
		case piece.sprite != nil:
			add(piece.bounds, piece.sprite.hash)
		case t != nil && t.mosaic == nil:
			for i := range t.grid.Cells {
				row, column := i/t.grid.Columns, i%t.grid.Columns
				add(image.Rect(t.xs[column], t.ys[row], t.xs[column+1], t.ys[row+1]), t.sprites[t.spriteIndex(row, column)].hash)
			}
		case t != nil:
			// A mosaic counts a row at a time, so that a film which adds rows does not paint them all again.
			grid, transform := t.grid, piece.placed.transform
			grid.Cells = nil
			look := foldTransform(h.item(grid), transform)
			for row := range t.grid.Rows() {
				box := transform.Cover(scene.Box{Min: grid.Corner(row, 0), Max: grid.Corner(row+1, grid.Columns)})
				cells := t.grid.Cells[row*grid.Columns:][:grid.Columns]
				add(pixels(box).Inset(-1), fold(look+maphash.Bytes(hashSeed(), cells), float64(row)))
			}
		default:
			add(piece.bounds, foldTransform(h.item(piece.placed.item), piece.placed.transform))
		}
	}
	return s
}

// changes compares the squares of a frame with those of the one before, which has none if it is the first.
type changes struct{ now, before squares }

func (c changes) touch(r image.Rectangle) bool {
	under := c.now.under(r)
	for y := under.Min.Y; y < under.Max.Y; y++ {
		if c.before.hashes == nil || !slices.Equal(c.now.row(under, y), c.before.row(under, y)) {
			return true
		}
	}
	return false
}

// stretches returns each run of changed squares in a row, from the top.
func (c changes) stretches() (all []image.Rectangle) {
	for y := 0; y < c.now.size.Y; y += squareSide {
		for x := 0; x < c.now.size.X; x += squareSide {
			square, last := image.Rect(x, y, min(x+squareSide, c.now.size.X), min(y+squareSide, c.now.size.Y)), len(all)-1
			switch {
			case !c.touch(square):
			case last >= 0 && all[last].Min.Y == y && all[last].Max.X == x:
				all[last].Max.X = square.Max.X
			default:
				all = append(all, square)
			}
		}
	}
	return all
}

// windowsRound returns windows, one under another, that hold the stretches.
func windowsRound(stretches []image.Rectangle) (windows []image.Rectangle) {
	for _, r := range stretches {
		last := len(windows) - 1
		if last >= 0 && (windows[last].Max.Y > r.Min.Y || windows[last].Max.Y == r.Min.Y && area(windows[last].Union(r)) <= bandPixels) {
			windows[last] = windows[last].Union(r)
		} else {
			windows = append(windows, r)
		}
	}
	return windows
}

// A hasher hashes the items of one picture or frame by what they draw, since each builds its own.
// Unlike a scene's digest it rounds nothing, and its hashes mean nothing outside one process.
type hasher struct {
	groups map[*scene.Group]uint64
	// glyphs saves the planner from loading their outlines for each frame.
	glyphs map[glyphKey]*scene.Group
}

var hashSeed = sync.OnceValue(maphash.MakeSeed)

func newHasher() *hasher {
	return &hasher{map[*scene.Group]uint64{}, map[glyphKey]*scene.Group{}}
}

// nextFrame forgets the items of the frame before.
func (h *hasher) nextFrame() {
	const mostGlyphs = 2000 // text that fades has new ones in every frame
	clear(h.groups)
	if len(h.glyphs) > mostGlyphs {
		clear(h.glyphs)
	}
}

func scramble(v uint64) uint64 {
	v *= 0x9e3779b97f4a7c15
	return v ^ v>>29
}

func fold(hash uint64, values ...float64) uint64 {
	for _, v := range values {
		bits := math.Float64bits(v)
		hash = scramble(hash + bits ^ bits>>32 + 1)
	}
	return hash
}

func foldTransform(hash uint64, t scene.Transform) uint64 {
	return fold(hash, t.A, t.B, t.C, t.D, t.E, t.F)
}

func (h *hasher) group(g *scene.Group) uint64 {
	hash, known := h.groups[g]
	if !known {
		hash = fold(0, g.Width, g.Height)
		for _, item := range g.Items {
			hash = scramble(hash + h.item(item))
		}
		h.groups[g] = hash
	}
	return hash
}

func (h *hasher) item(item scene.Item) (hash uint64) {
	switch item := item.(type) {
	case scene.Shape:
		hash = fold(uint64(shadeOf(item.Fill))<<32|uint64(shadeOf(item.Stroke)), item.Width)
		for _, s := range item.Path {
			hash = fold(hash+uint64(s.Op), s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y)
		}
	case scene.Text:
		hash = fold(uint64(shadeOf(item.Color)), item.At.X, item.At.Y, item.Size)
		for _, glyph := range item.Run.Glyphs {
			hash = fold(hash+maphash.String(hashSeed(), glyph.Face.Name), float64(glyph.ID), glyph.X, glyph.Y)
		}
	case scene.Use:
		hash = foldTransform(h.group(item.Group), item.Transform)
	case scene.Grid:
		hash = fold(maphash.Bytes(hashSeed(), item.Cells)+uint64(shadeOf(item.Fill)), item.At.X, item.At.Y, float64(item.Columns))
		for _, symbol := range item.Symbols {
			hash = scramble(hash + h.group(symbol))
		}
	default:
		panic(scene.Unhandled(item))
	}
	return hash
}
