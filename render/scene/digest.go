package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"hash"
)

// Digest returns a hash of all that a scene shows and says. Lengths are rounded
// first, so a last-digit difference between machines does not change it. Nor
// does sharing: a group counts by what it holds, not by which pointer it is.
func (s *Scene) Digest() [sha256.Size]byte {
	order, _ := s.Root.Uses()
	d := digester{hash: sha256.New(), sums: make(map[*Group][sha256.Size]byte, len(order))}
	for _, g := range order {
		d.numbers(g.Width, g.Height, float64(len(g.Items)))
		for _, item := range g.Items {
			d.item(item)
			if len(d.data) > 1<<10 {
				d.flush()
			}
		}
		d.sums[g] = d.sum()
	}
	d.group(s.Root)
	d.color(s.Background)
	d.text(s.Title)
	d.text(s.Alt)
	d.points(s.Trim.Min, s.Trim.Max, s.Bleed.Min, s.Bleed.Max)
	return d.sum()
}

type digester struct {
	hash hash.Hash
	data []byte // not yet hashed
	sums map[*Group][sha256.Size]byte
}

func (d *digester) flush() {
	d.hash.Write(d.data)
	d.data = d.data[:0]
}

// sum returns the hash of all since the last sum.
func (d *digester) sum() [sha256.Size]byte {
	d.flush()
	defer d.hash.Reset()
	return [sha256.Size]byte(d.hash.Sum(nil))
}

// cells hashes them in place, since there may be tens of megabytes.
func (d *digester) cells(cells []uint8) {
	d.data = binary.AppendUvarint(d.data, uint64(len(cells)))
	d.flush()
	d.hash.Write(cells)
}

func (d *digester) group(g *Group) {
	sum := d.sums[g]
	d.data = append(d.data, sum[:]...)
}

func (d *digester) item(item Item) {
	switch item := item.(type) {
	case Shape:
		d.text("shape")
		d.color(item.Fill)
		d.color(item.Stroke)
		d.numbers(item.Width, float64(len(item.Path)))
		for _, s := range item.Path {
			d.data = append(d.data, byte(s.Op))
			if s.Op == OpCurve {
				d.points(s.C1, s.C2, s.To)
			} else {
				d.data = append(d.data, 0, 0, 0, 0) // the controls
				d.numbers(s.To.X, s.To.Y)
			}
		}
	case Text:
		d.text("text")
		d.text(item.Run.Text)
		d.color(item.Color)
		d.numbers(item.At.X, item.At.Y, item.Size)
		for _, glyph := range item.Run.Glyphs {
			d.text(glyph.Face.Name)
			d.numbers(float64(glyph.ID), glyph.X)
		}
	case Use:
		t := item.Transform
		d.text("use")
		d.group(item.Group)
		// The matrix multiplies lengths, so it needs finer rounding than they do.
		d.numbers(t.A*64, t.B*64, t.C*64, t.D*64, t.E, t.F)
	case Grid:
		d.text("grid")
		d.cells(item.Cells)
		d.color(item.Fill)
		d.numbers(item.At.X, item.At.Y, float64(item.Columns))
		for _, symbol := range item.Symbols {
			d.group(symbol)
		}
	default:
		panic(Unhandled(item))
	}
}

func (d *digester) numbers(values ...float64) {
	for _, v := range values {
		d.data = binary.AppendVarint(d.data, int64(Round(v*256)))
	}
}

func (d *digester) points(points ...Point) {
	for _, p := range points {
		d.numbers(p.X, p.Y)
	}
}

func (d *digester) color(c Color) {
	if c.Visible {
		d.data = append(d.data, 1, c.R, c.G, c.B)
	} else {
		d.data = append(d.data, 0)
	}
}

func (d *digester) text(s string) {
	d.data = append(binary.AppendUvarint(d.data, uint64(len(s))), s...)
}
