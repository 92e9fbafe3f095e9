package drawer

import (
	"bytes"
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"puzzlepress/render"
)

func TestAPictureWaitsForItsShareOfMemory(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	// In a bubble, the deadline passes only once the writer can do nothing but wait.
	synctest.Test(t, func(t *testing.T) {
		for held, want := range map[int64]error{memoryBudget - 1: context.DeadlineExceeded, memoryBudget / 2: nil} {
			d := New()
			image, err := d.Image(t.Context(), Request{Recipe: "glasses pyramid 4", Format: render.PNG}, nil)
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

func TestALaterRunLaysOutOnlyWhatChanged(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	run := func(board string) (file []byte, laidOut bool) {
		d := New()
		defer d.Save()
		image, err := d.Image(t.Context(), Request{Recipe: "flip board @b.txt", Format: render.SVG}, func(name string) (string, func() ([]byte, error)) {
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

func TestALaterRunRepeatsOnlyTheCallsThatMayDiffer(t *testing.T) {
	t.Setenv("PUZZLEPRESS_CACHE", t.TempDir())
	type result struct {
		Word   string
		hidden bool
	}
	for word, want := range map[string]int{"plain": 1, "reads a file": 2, "fails": 2, "hides a field": 2} {
		calls, reads := 0, 0
		for range 2 {
			d := New()
			slow := Remember(d, "slow", func(words ...string) (result, error) {
				time.Sleep(2 * worthKeeping)
				if calls++; word == "reads a file" {
					reads++
				} else if word == "fails" {
					return result{Word: word}, io.EOF
				}
				return result{words[1], word == "hides a field"}, nil
			}, &reads)
			if got, _ := slow("a", word); got.Word != word {
				t.Errorf("%q came back as %q", word, got.Word)
			}
			d.Save()
		}
		if calls != want {
			t.Errorf("%q: %d calls, want %d", word, calls, want)
		}
	}
}
