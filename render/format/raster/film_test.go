package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"slices"
	"testing"

	"puzzlepress/render/scene"
	"puzzlepress/test/viewer"
)

// rolling returns a ball that rolls past a row of swatches, and stands still for its last two frames.
func rolling(background scene.Color, swatches int) ([]scene.Frame, scene.Output) {
	frames := make([]scene.Frame, 12)
	for i := range frames {
		frames[i].Seconds = 1.0 / 30
		frames[i].Draw = func() *scene.Scene {
			g := scene.NewGroup(200, 150)
			for k := range swatches {
				color := scene.RGB(uint32(k+1) * 0x9e3779b1 >> 8)
				g.Fill(scene.Circle(scene.Pt(5+float64(k%20)*10, 45+float64(k/20)*7), 3.3), color)
			}
			g.Fill(scene.Circle(scene.Pt(20+7.3*float64(min(i, 10)), 20), 12), scene.RGB(0xe2452f))
			return &scene.Scene{Root: g, Background: background}
		}
	}
	frames[len(frames)-1].Seconds = 100
	return frames, viewer.Output(frames[0].Draw(), 1)
}

// A played frame is what a viewer shows, which part of that was stored, and for how long.
type played struct {
	screen  *image.RGBA
	stored  image.Rectangle
	seconds float64
}

func show(screen *image.RGBA, part image.Image, at image.Point, op draw.Op, seconds float64) played {
	stored := image.Rectangle{at, at.Add(part.Bounds().Size())}
	draw.Draw(screen, stored, part, part.Bounds().Min, op)
	return played{&image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect}, stored, seconds}
}

func playGIF(t *testing.T, frames []scene.Frame, out scene.Output) (all []played) {
	var file bytes.Buffer
	if err := WriteGIF(t.Context(), &file, frames, out); err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if loops := film.LoopCount == 0; loops != (len(frames) > 1) {
		t.Errorf("%d frames have a loop count of %d", len(frames), film.LoopCount)
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, part := range film.Image {
		all = append(all, show(screen, part, part.Rect.Min, draw.Over, float64(film.Delay[i])/100))
		if film.Disposal[i] == gif.DisposalBackground {
			draw.Draw(screen, part.Rect, image.Transparent, image.Point{}, draw.Src)
		}
	}
	return all
}

// playAPNG gives each frame to the standard decoder as a PNG of its own.
func playAPNG(t *testing.T, frames []scene.Frame, out scene.Output) (all []played) {
	var file bytes.Buffer
	if err := WriteAPNG(t.Context(), &file, frames, out); err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(viewer.PNG(t, file.Bytes()).Rect)
	word := func(b []byte) int { return int(binary.BigEndian.Uint32(b)) }
	var header, control []byte
	sequence := 0
	for rest := file.Bytes()[len(signature):]; len(rest) > 0; rest = rest[12+word(rest):] {
		kind, data := string(rest[4:8]), rest[8:8+word(rest)]
		if kind == "fcTL" || kind == "fdAT" {
			if word(data) != sequence {
				t.Fatalf("chunk %d is numbered %d", sequence, word(data))
			}
			data, sequence = data[4:], sequence+1
		}
		switch kind {
		case "IHDR":
			header = data
		case "acTL":
			if word(data) != len(frames) || word(data[4:]) != 0 {
				t.Errorf("acTL is %v", data)
			}
		case "fcTL":
			control = data
		case "IDAT", "fdAT":
			still := bytes.NewBufferString(signature)
			chunks := newChunkWriter(still)
			chunks.chunk("IHDR", slices.Concat(control[:8], header[8:]))
			chunks.chunk("IDAT", data)
			chunks.chunk("IEND", nil)
			delay, op := word(control[16:]), []draw.Op{draw.Src, draw.Over}[control[21]]
			all = append(all, show(screen, viewer.PNG(t, still.Bytes()), image.Pt(word(control[8:]), word(control[12:])), op, float64(delay>>16)/float64(delay&0xffff)))
		}
	}
	return all
}

func TestFilmsPlayAsTheirFramesWerePainted(t *testing.T) {
	white := scene.RGB(0xffffff)
	for name, c := range map[string]struct {
		play       func(*testing.T, []scene.Frame, scene.Output) []played
		background scene.Color
		swatches   int
		// exact is whether the first frame's paints must be, and levels how far any other pixel may be off.
		exact  bool
		levels int
	}{
		"APNG":             {playAPNG, white, 300, true, 0},
		"transparent APNG": {playAPNG, scene.None, 20, true, 1},
		"plain GIF":        {playGIF, white, 0, true, 16},
		"GIF":              {playGIF, white, 40, true, 20},
		"transparent GIF":  {playGIF, scene.None, 20, true, 255 - leastAlpha},
		"too rich a GIF":   {playGIF, white, 300, false, 64},
	} {
		frames, out := rolling(c.background, c.swatches)
		all := c.play(t, frames, out)
		if len(all) != len(frames) {
			t.Fatalf("%s: %d frames", name, len(all))
		}
		late := 0.0
		for i, got := range all {
			want, paints := whole(frames[i].Draw(), out), paints(frames[i].Draw())
			for k := 0; k < len(want.Pix); k += 4 {
				a, b := shade(binary.LittleEndian.Uint32(got.screen.Pix[k:])), shade(binary.LittleEndian.Uint32(want.Pix[k:]))
				if a.distance(b) > c.levels || a != b && (b == 0 || c.exact && paints[b] && i == 0) {
					t.Fatalf("%s: pixel %d of frame %d is %08x, want %08x", name, k/4, i, a, b)
				}
			}
			late += got.seconds - frames[i].Seconds
			if math.Abs(late) > 0.00501 {
				t.Errorf("%s: frame %d ends %v s late", name, i, late)
			}
			if size := got.stored.Size(); i > 0 && name != "transparent GIF" && (size.X > 34 || size.Y > 26) {
				t.Errorf("%s: frame %d stores %v, more than the ball's move", name, i, got.stored)
			}
		}
	}
}

func TestAStillIsOneFrame(t *testing.T) {
	frames, out := rolling(scene.RGB(0xffffff), 1)
	if gif, apng := playGIF(t, frames[:1], out), playAPNG(t, frames[:1], out); len(gif) != 1 || len(apng) != 1 {
		t.Errorf("%d and %d frames", len(gif), len(apng))
	}
}

func TestAGIFRefusesASideThatItCannotStore(t *testing.T) {
	frames, out := rolling(scene.None, 0)
	out.Width = 1 << 16
	var file bytes.Buffer
	if err := WriteGIF(t.Context(), &file, frames, out); err == nil || file.Len() > 0 {
		t.Errorf("wrote %d bytes, with error %v", file.Len(), err)
	}
}

func TestARestMakesUpForTheInstantsBeforeIt(t *testing.T) {
	// A thin stripe and a broad one darken by a level a frame, and hold still for the last.
	frames := make([]scene.Frame, 40)
	for i := range frames {
		frames[i] = scene.Frame{Seconds: 0.04, Draw: func() *scene.Scene {
			g, gray := scene.NewGroup(100, 10), scene.RGB(uint32(200-min(i, 34))*0x010101)
			g.Fill(scene.Rect(2, 0, 3, 10), gray)
			g.Fill(scene.Rect(20, 0, 60, 10), gray)
			return &scene.Scene{Root: g, Background: scene.RGB(0xffffff)}
		}}
	}
	for i, got := range playGIF(t, frames, viewer.Output(frames[0].Draw(), 1)) {
		want, most := 200-min(i, 34), 8
		if i == len(frames)-1 {
			most = 4
		}
		if thin, broad := int(got.screen.RGBAAt(3, 5).R), int(got.screen.RGBAAt(50, 5).R); thin < want || thin > want+most || broad != want {
			t.Errorf("frame %d has grays %d and %d, want %d", i, thin, broad, want)
		}
	}
}

func TestOnlyWhatChangesIsPaintedAgain(t *testing.T) {
	frames, out := rolling(scene.RGB(0xffffff), 100)
	h := newHasher()
	changed := func(from, to int) []image.Rectangle {
		return windowsRound(changes{newPlan(frames[to].Draw(), out, h).squares(h), newPlan(frames[from].Draw(), out, h).squares(h)}.stretches())
	}
	if got := changed(0, 1); !slices.Equal(got, []image.Rectangle{image.Rect(0, 0, 48, 32)}) {
		t.Errorf("the ball's move repaints %v", got)
	}
	if got := changed(10, 11); got != nil {
		t.Errorf("a still ball repaints %v", got)
	}
}
