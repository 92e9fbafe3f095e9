package raster

import (
	"bytes"
	"context"
	"image"
	"slices"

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
