package raster

import (
	"image"
	"math/bits"
	"slices"

	"puzzlepress/render/scene"
)

// leastAlpha is where a pixel turns solid. It is under half, or a hairline between two pixels would vanish.
const leastAlpha = 96

// A fidelity says how closely a frame of a GIF follows the painted one.
type fidelity struct {
	// flat is the length of a run that is kept exact.
	flat int
	// levels is the tolerance of any other pixel.
	levels int
	// paints holds shades that are exact however thin they are drawn.
	paints map[shade]bool
}

// A gifFrame is the part of a frame that a GIF stores. Pixels that the screen already shows nearly enough are left clear.
type gifFrame struct {
	part   image.Rectangle
	colors []shade
	runs   []wantedRun
}

// indices returns the frame's pixels, in a buffer if that has room.
func (f *gifFrame) indices(buffer []byte) []byte {
	all := resize(buffer, area(f.part))
	clear(all)
	for _, r := range f.runs {
		indices := all[(int(r.y)-f.part.Min.Y)*f.part.Dx()+int(r.x)-f.part.Min.X:][:r.length]
		for i := range indices {
			indices[i] = r.index
		}
	}
	return all
}

// depth is the bits to a pixel.
func (f *gifFrame) depth() int { return max(2, bits.Len(uint(len(f.colors)-1))) }

// A gifIndexer turns each painted frame in turn into a gifFrame, and keeps what a viewer then shows.
type gifIndexer struct {
	shown   *screen
	palette gifPalette
	runs    []wantedRun
	shades  []wantedShade
	ids     map[uint64]uint32
	// recent saves most lookups in ids.
	recent [1024]struct {
		key uint64
		id  uint32
	}
}

// A wantedRun is pixels of one shade that must be painted.
type wantedRun struct {
	x, y, length uint16
	index        byte
	id           uint32
}

type wantedShade struct {
	shade shade
	// paint is set for one of the scene's own colours. exact is set for those, and for the shade of a flat area.
	paint, exact bool
	// run is the length of its longest run.
	run   int
	index byte
}

func (g *gifIndexer) index(to *gifFrame, f paintedFrame, near fidelity) {
	g.runs, g.shades = to.runs[:0], g.shades[:0]
	clear(g.ids)
	clear(g.recent[:])
	var part image.Rectangle
	f.differences(g.shown.NRGBA, func(row image.Rectangle) {
		first := len(g.runs)
		g.findRuns(f.pixels, row, near)
		if len(g.runs) > first {
			last := g.runs[len(g.runs)-1]
			part = part.Union(image.Rect(int(g.runs[first].x), row.Min.Y, int(last.x)+int(last.length), row.Max.Y))
		}
	})
	g.palette.choose(g.shades, near.levels, f.index > 0 || !f.scene.Background.Visible)
	to.part, to.colors, to.runs = f.stored(part), append(to.colors[:0], g.palette.colors...), g.runs
	for i := range to.runs {
		r := &to.runs[i]
		r.index = g.shades[r.id].index
		g.shown.setRun(image.Pt(int(r.x), int(r.y)), int(r.length), to.colors[r.index])
	}
}

// findRuns adds the runs of a row that the screen does not show nearly enough.
func (g *gifIndexer) findRuns(frame *image.NRGBA, row image.Rectangle, near fidelity) {
	// The row may begin or end in the middle of a flat area.
	from, to := max(row.Min.X-near.flat, 0), min(row.Max.X+near.flat, frame.Rect.Dx())
	pixels, shown := frame.Pix[row.Min.Y*frame.Stride:][:4*to], g.shown.Pix[row.Min.Y*frame.Stride:]
	for start := from; start < row.Max.X; {
		s, run := runLength(pixels[4*start:])
		s |= 0xff << 24
		if pixels[4*start+3] < leastAlpha {
			s = 0
		}
		flat, levels := run >= near.flat, near.levels
		if flat {
			levels = 0
		}
		// The run is painted from the first pixel that is too far off.
		x, end := max(start, row.Min.X), min(start+run, row.Max.X)
		for x < end {
			old := shadeAt(shown, 4*x)
			if old != s && !s.within(old, levels) {
				id := g.id(s, flat, near)
				g.shades[id].run = max(g.shades[id].run, run)
				g.runs = append(g.runs, wantedRun{uint16(x), uint16(row.Min.Y), uint16(end - x), 0, id})
				break
			}
			length := 1
			if flat {
				_, length = runLength(shown[4*x : 4*end])
			}
			x += length
		}
		start += run
	}
}

func (g *gifIndexer) id(s shade, flat bool, near fidelity) uint32 {
	key := uint64(s)<<2 | 2
	if flat {
		key++
	}
	recent := &g.recent[key*0x9e3779b97f4a7c15>>54]
	if recent.key == key {
		return recent.id
	}
	id, known := g.ids[key]
	if !known {
		id = uint32(len(g.shades))
		g.ids[key], g.shades = id, append(g.shades, wantedShade{shade: s, paint: near.paints[s], exact: flat || near.paints[s]})
	}
	recent.key, recent.id = key, id
	return id
}

// mostExact is how many of a GIF's 256 colours may be kept exact; the rest are for anti-aliased edges.
const mostExact = 224

// paints returns the colours that a scene is drawn in, as against those that anti-aliasing makes.
func paints(s *scene.Scene) map[shade]bool {
	all := map[shade]bool{shadeOf(s.Background): true}
	groups, _ := s.Root.Uses()
	for _, g := range groups {
		for _, item := range g.Items {
			switch item := item.(type) {
			case scene.Shape:
				all[shadeOf(item.Fill)], all[shadeOf(item.Stroke)] = true, true
			case scene.Text:
				all[shadeOf(item.Color)] = true
			case scene.Grid:
				all[shadeOf(item.Fill)] = true
			}
		}
	}
	return all
}

// A gifPalette is the colours of one frame. If it has a clear one, that is the first.
type gifPalette struct{ palette }

// choose gives every shade an index, since GIF has no true colour.
// The exact ones come first, and then those with the longest runs.
func (p *gifPalette) choose(shades []wantedShade, tolerance int, withClear bool) {
	order := make([]uint64, len(shades))
	for id, s := range shades {
		order[id] = uint64(s.priority())<<32 | uint64(id)
	}
	slices.Sort(order)
	slices.Reverse(order)
	// The last tolerance joins any two shades.
	for !p.cover(shades, order, tolerance, withClear) {
		tolerance = max(3, tolerance*3/2)
	}
	for id, s := range shades {
		shades[id].index, _ = p.nearest(s.shade)
	}
}

func (p *gifPalette) cover(shades []wantedShade, order []uint64, tolerance int, withClear bool) bool {
	p.reset()
	if withClear {
		p.colors = append(p.colors, 0)
	}
	for _, id := range order {
		s := shades[uint32(id)]
		if i, distance := p.nearest(s.shade); distance <= 0xff && (!s.exact || len(p.colors) >= mostExact || p.colors[i] == s.shade) {
			continue
		}
		if !p.add(s.shade, slack(tolerance)) {
			return false
		}
	}
	return true
}

// priority says which shades get colours of their own first.
func (s wantedShade) priority() int {
	const longerThanAnyRow = 1 << 16
	switch {
	case s.paint:
		return s.run + 2*longerThanAnyRow
	case s.exact:
		return s.run + longerThanAnyRow
	}
	return s.run
}

// slack returns how far red, green and blue may each be off at a tolerance. The eye is least sure of blue.
func slack(levels int) [3]int { return [3]int{levels, levels, 2 * levels} }

// within reports whether two shades, which are solid or clear, differ by no more than a tolerance.
func (s shade) within(t shade, levels int) bool {
	// A channel that is too far off makes one of its two margins negative, which takes no branch to find.
	by := slack(levels)
	red, green, blue := int(byte(s))-int(byte(t)), int(byte(s>>8))-int(byte(t>>8)), int(byte(s>>16))-int(byte(t>>16))
	return (by[0]-red)|(by[0]+red)|(by[1]-green)|(by[1]+green)|(by[2]-blue)|(by[2]+blue)|-int((s^t)>>24) >= 0
}
