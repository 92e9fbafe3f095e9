package scene

import (
	"math"
	"testing"
)

func TestDigestIgnoresTheLastDigitOnly(t *testing.T) {
	digest := func(x float64) [32]byte {
		g := NewGroup(100, 100)
		g.Fill(Circle(Pt(x, x), x), RGB(0).Mix(RGB(0xffffff), x/100))
		return (&Scene{Root: g.Scaled(x)}).Digest()
	}
	// These are the round numbers, and their halves, at which plain rounding would split.
	for i := 1; i < 2000; i++ {
		x := 48 + float64(i)/512
		if want := digest(x); digest(math.Nextafter(x, 0)) != want || digest(math.Nextafter(x, 100)) != want {
			t.Fatalf("the last digit of %v changes the digest", x)
		} else if digest(x+0.01) == want {
			t.Fatalf("a visible change to %v does not", x)
		}
	}
}

// A figure may share symbols by a key of floats, which are equal on one processor and not on another.
func TestDigestIgnoresWhichGroupsAreShared(t *testing.T) {
	dot := func(radius float64) *Group {
		g := NewGroup(10, 10)
		g.Fill(Circle(g.Center(), radius), RGB(0))
		return g
	}
	digest := func(a, b *Group) [32]byte { return (&Scene{Root: Row(0, Start, a, b)}).Digest() }
	shared := dot(4)
	if want := digest(shared, shared); digest(dot(4), dot(4)) != want || digest(dot(4), dot(3)) == want {
		t.Error("the digest does not follow the contents alone")
	}
}

func TestTraceFollowsACircle(t *testing.T) {
	var last Point
	Circle(Point{}, 10).Trace(Scale(30), 0.05, func(at Point, start bool) {
		// Four Bézier curves are themselves 0.027% off a circle.
		if off := math.Abs(last.Toward(at, 0.5).Distance(Point{}) - 300); !start && off > 0.05+300*0.0003 {
			t.Errorf("a chord is %.3f off", off)
		}
		last = at
	})
}

func TestDashed(t *testing.T) {
	want := Line(Pt(0, 0), Pt(3, 0)).MoveTo(Pt(5, 0)).LineTo(Pt(6, 0)).LineTo(Pt(6, 2))
	got := Line(Pt(0, 0), Pt(6, 0), Pt(6, 3)).Dashed(3, 2)
	if len(got) != len(want) {
		t.Fatalf("got %v", got)
	}
	for i := range got {
		if got[i].Op != want[i].Op || got[i].To.Distance(want[i].To) > 1e-9 {
			t.Errorf("segment %d is %v", i, got[i])
		}
	}
}

func TestUsesCountsSymbols(t *testing.T) {
	dot := NewGroup(1, 1)
	pair := Row(0, Start, dot, nil, dot)
	root := pair.In(pair.Width+4, pair.Height+4, Middle, Middle)
	order, count := root.Uses()
	if len(order) != 3 || order[0] != dot || order[2] != root || count[dot] != 2 || count[pair] != 1 {
		t.Errorf("got %v, %v", order, count)
	}
}
