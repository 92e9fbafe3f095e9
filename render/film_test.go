package render

import (
	"io"
	"sync/atomic"
	"testing"

	"puzzlepress/render/scene"
)

func TestEachFrameIsBuiltOnceUnlessTheFilmIsTooHeavyToKeep(t *testing.T) {
	recipe, err := Parse("glasses steps 2 --fps 5 --width 40")
	if err != nil {
		t.Fatal(err)
	}
	// Each frame carries a path that is out of sight, as ballast.
	for ballast, again := range map[int]int{0: 0, keptFrames / 56 * 2 / 11: 1} {
		p, err := recipe.Draw(t.Context(), GIF, Source{})
		if err != nil {
			t.Fatal(err)
		}
		var built atomic.Int64
		path := make(scene.Path, ballast)
		film := p.content.(animation)
		for i, frame := range film.frames {
			film.frames[i].Draw = func() *scene.Scene {
				built.Add(1)
				s := frame.Draw()
				s.Root.Fill(path, scene.None)
				return s
			}
		}
		p.content, err = newAnimation(t.Context(), film.first, film.frames)
		if err != nil {
			t.Fatal(err)
		}
		if err := p.Write(t.Context(), io.Discard, nil); err != nil || int(built.Load()) != len(film.frames)+again {
			t.Errorf("%d frames were built %d times, with error %v", len(film.frames), built.Load(), err)
		}
	}
}
