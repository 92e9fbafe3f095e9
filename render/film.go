package render

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"sync/atomic"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/ordered"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
)

// Each step rests, so that the move to come can be read, and then moves.
const (
	firstRestSeconds = 1.0
	restSeconds      = 0.56
	moveSeconds      = 0.64
)

// unhurriedSteps is the most steps that a film builds at that pace. More steps share the same time.
const unhurriedSteps = 12

// frames times a film. A rest is one long frame, not many.
func frames(film *figure.Film, frame *paper.Frame, options options) ([]scene.Frame, error) {
	tick := 1 / float64(options.FPS)
	pace := 1.0
	if film.Builds {
		pace = max(1, float64(film.Steps)/unhurriedSteps)
	}
	perStep := max(1, int(scene.Round(moveSeconds/pace/tick)))
	count := film.Steps*perStep + 1
	if count > limit.Frames {
		return nil, fmt.Errorf("this animation would have %s frames; the limit is %s, so lower --fps",
			prose.Number(count), prose.Number(limit.Frames))
	}
	all := make([]scene.Frame, count)
	for i := range all {
		step, t := i/perStep, float64(i%perStep)/float64(perStep)
		all[i].Draw = func() *scene.Scene { return frame.Show(film.Frame(step, t*t*(3-2*t))) }
		switch {
		case step == film.Steps:
			all[i].Seconds = max(tick, options.Pause.Seconds())
		case i == 0:
			all[i].Seconds = firstRestSeconds
		case t == 0:
			all[i].Seconds = max(tick, restSeconds/pace)
		default:
			all[i].Seconds = tick
		}
	}
	return all, nil
}

// keptFrames is the weight of the frames that are kept from their digests until
// Write, so that they are built once. Only the end of a very long film is built again.
const keptFrames = 64 << 20

// An animation is a GIF or an APNG.
type animation struct {
	first   still
	frames  []scene.Frame
	digests [][sha256.Size]byte
}

// newAnimation takes the digest of each frame, which the stamp at the head of the file needs.
func newAnimation(ctx context.Context, first still, frames []scene.Frame) (animation, error) {
	a := animation{first: first, frames: frames, digests: make([][sha256.Size]byte, len(frames))}
	room := keptFrames
	err := ordered.Run(ctx, len(frames), func() ordered.Worker {
		var drawn *scene.Scene
		return ordered.Worker{
			Do: func(i int) error {
				drawn = frames[i].Draw()
				a.digests[i] = drawn.Digest()
				return nil
			},
			Deliver: func(i int) error {
				if room > 0 {
					room -= weight(drawn)
					frames[i].Draw = keep(drawn, frames[i].Draw)
				}
				return nil
			},
		}
	})
	return a, err
}

func (a animation) hash(h io.Writer) {
	a.first.hash(h)
	for i, frame := range a.frames {
		fmt.Fprintln(h, fine(frame.Seconds), a.digests[i])
	}
}

func (a animation) memory() int64 { return a.first.memory() + raster.FilmMemory(a.first.out) }

func (a animation) write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error {
	return a.first.back.film(ctx, w, a.frames, a.first.output(stamp, progress))
}

// keep hands over a frame that is already built, and then lets go of it.
func keep(drawn *scene.Scene, draw func() *scene.Scene) func() *scene.Scene {
	var kept atomic.Pointer[scene.Scene]
	kept.Store(drawn)
	return func() *scene.Scene {
		if s := kept.Swap(nil); s != nil {
			return s
		}
		return draw()
	}
}

// weight returns the most bytes that a scene holds, were it to share nothing with another.
func weight(s *scene.Scene) (bytes int) {
	groups, _ := s.Root.Uses()
	for _, g := range groups {
		for _, item := range g.Items {
			shape, _ := item.(scene.Shape)
			text, _ := item.(scene.Text)
			grid, _ := item.(scene.Grid)
			bytes += 96 + 56*len(shape.Path) + 32*len(text.Run.Glyphs) + len(grid.Cells)
		}
	}
	return bytes
}
