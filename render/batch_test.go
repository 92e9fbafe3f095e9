package render

import (
	"bytes"
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestAPictureWaitsForItsShareOfMemory(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	// In a bubble, the deadline passes only once the writer can do nothing but wait.
	// No other test may draw this recipe, since its shared result belongs to the bubble.
	synctest.Test(t, func(t *testing.T) {
		for held, want := range map[int64]error{memoryBudget - 1: context.DeadlineExceeded, memoryBudget / 2: nil} {
			d := NewBatch()
			image, err := d.Image(t.Context(), Request{Recipe: "glasses pyramid 5 --flip 1 --adjacent", Format: PNG}, nil)
			if err != nil || !d.memory.TryAcquire(held) {
				t.Fatal(err)
			}
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			if err := image.Write(ctx, io.Discard); !errors.Is(err, want) || !d.memory.TryAcquire(memoryBudget-held) {
				t.Errorf("with %d bytes held: %v, or its share was not given back", held, err)
			}
			cancel()
		}
	})
}

func TestAPhonesPictureKeepsToItsColumnAtAnyScale(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	for _, size := range []string{"--scale 2", "--scale 5", "--width 900"} {
		r := Request{Recipe: "glasses steps 4 " + size, Format: PNG}
		r.Column = 343
		image, err := NewBatch().Image(t.Context(), r, nil)
		if err != nil {
			t.Fatal(err)
		}
		if image.Width > r.Column {
			t.Errorf("with %s it is %d px wide", size, image.Width)
		}
	}
}

func TestALaterRunLaysOutOnlyWhatChanged(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	run := func(board string) (file []byte, laidOut bool) {
		d := NewBatch()
		defer d.Save()
		image, err := d.Image(t.Context(), Request{Recipe: "flip board @b.txt", Format: SVG}, func(name string) (string, func() ([]byte, error)) {
			return name, func() ([]byte, error) { return []byte(board), nil }
		})
		if err != nil {
			t.Fatal(err)
		}
		laidOut = image.picture != nil
		var out bytes.Buffer
		if err := image.Write(t.Context(), &out); err != nil {
			t.Fatal(err)
		}
		return out.Bytes(), laidOut
	}
	first, _ := run("010/111/010")
	if again, laidOut := run("010/111/010"); laidOut || !bytes.Equal(first, again) {
		t.Errorf("the same request was laid out again (%v), or gave another file", laidOut)
	}
	if other, laidOut := run("110/100/000"); !laidOut || bytes.Equal(first, other) {
		t.Error("an edited board went unseen")
	}
}

func TestADenseImageDoublesWhateverSetsTheSize(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	for options, want := range map[string]int{"": 640, "--width 100": 200, "--scale 0.25": 160, "--paper 4x6in --dpi 10": 80} {
		request := Request{Recipe: "glasses pyramid 4 " + options, Format: PNG}
		request.Density = 2
		if image, err := NewBatch().Image(t.Context(), request, nil); err != nil || image.Width != want {
			t.Errorf("%s: got %+v, %v", options, image, err)
		}
	}
}
