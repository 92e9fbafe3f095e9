package raster

import (
	"cmp"
	"slices"
)

const (
	// mostShades is the number of shades beyond which a picture is written in true colour.
	mostShades = 4096
	// flatRun is the length of a run of one colour that the eye sees as an area.
	flatRun = 6
	// edgeTolerance is how many levels in 255 an anti-aliased pixel may be off by.
	edgeTolerance = 8
)

// A shadeTable holds the longest run of each shade in a picture, and then its index in the palette.
// It is looked up for every run of pixels, where a map would take a fifth of a small PNG's time.
type shadeTable struct {
	slots [2 * mostShades]countedShade
	// used lists the slots that are taken.
	used []*countedShade
}

type countedShade struct {
	shade shade
	// run is 0 in a free slot.
	run   int32
	index byte
}

// slot returns that of a shade, or the free one that it would take.
func (t *shadeTable) slot(s shade) *countedShade {
	for i := uint32(s) * 0x9e3779b1 >> 19; ; i++ {
		if slot := &t.slots[i%uint32(len(t.slots))]; slot.shade == s || slot.run == 0 {
			return slot
		}
	}
}

// tooMany reports whether the picture needs true colour. No more shades are counted from then on.
func (t *shadeTable) tooMany() bool { return len(t.used) > mostShades }

func (t *shadeTable) note(s shade, run int) {
	slot := t.slot(s)
	if slot.run == 0 {
		if t.tooMany() {
			return
		}
		slot.shade, t.used = s, append(t.used, slot)
	}
	slot.run = max(slot.run, int32(run))
}

func (t *shadeTable) count(row []byte) {
	for len(row) > 0 {
		s, n := runLength(row)
		t.note(s, n)
		row = row[4*n:]
	}
}

// countAreas counts only the runs that go on in the row above. In a large picture, a nearly level edge makes long runs of every shade.
func (t *shadeTable) countAreas(row, above []byte) {
	for at := 0; at < len(row); {
		s, n := runLength(row[at:])
		if above != nil && shadeAt(above, at+n/2*4) == s {
			t.note(s, n)
		} else {
			t.note(s, 1)
		}
		at += 4 * n
	}
}

// take moves the counts of another table into this one.
func (t *shadeTable) take(other *shadeTable) {
	for _, slot := range other.used {
		t.note(slot.shade, int(slot.run))
		*slot = countedShade{}
	}
	other.used = other.used[:0]
}

// choose gives each shade its index, and returns the colours. It keeps every flat colour exact, and moves
// edge pixels as little as it can. It returns nil where 256 colours would show.
func (t *shadeTable) choose() []shade {
	slices.SortFunc(t.used, func(a, b *countedShade) int { return cmp.Or(int(b.run-a.run), cmp.Compare(a.shade, b.shade)) })
	var p palette
	for tolerance := 0; tolerance <= edgeTolerance; tolerance = max(2, 2*tolerance) {
		if t.cover(&p, tolerance) {
			return p.colors
		}
	}
	return nil
}

// cover gives a colour to each shade with a flat run, and to others that are near none. It reports whether 256 are enough.
func (t *shadeTable) cover(p *palette, tolerance int) bool {
	p.reset()
	for _, s := range t.used {
		if index, distance := p.nearest(s.shade); s.run < flatRun && distance <= tolerance {
			s.index = index
		} else if s.index = byte(len(p.colors)); !p.add(s.shade, [3]int{tolerance, tolerance, tolerance}) {
			return false
		}
	}
	return true
}

// index writes a row of pixels, all of whose shades were counted, as indices.
func (t *shadeTable) index(indices, row []byte) {
	for len(row) > 0 {
		s, n := runLength(row)
		indices[0] = t.slot(s).index
		if n > 1 {
			repeat(indices[:n], indices[0])
		}
		indices, row = indices[n:], row[4*n:]
	}
}
