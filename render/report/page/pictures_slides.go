package page

import (
	"puzzlepress/render"
	"puzzlepress/render/format/widget"
)

// Slides draws a sequence at rest before its first step and after each one. They are for HTML alone.
func (s *Pictures) Slides(spec PictureSpec) ([]drawnFigure, error) {
	spec = PictureSpec{Recipe: spec.Recipe, Dir: spec.Dir, Lang: spec.Lang, Place: spec.Place, slide: 1}
	first, err := s.image(s.request(spec, render.SVG))
	if err != nil {
		return nil, err
	}
	if err := widget.CheckSteps(first.Steps); err != nil {
		return nil, err
	}
	slides := make([]drawnFigure, first.Steps+1)
	drawings := make([]func() (drawnFigure, error), len(slides))
	for step := range slides {
		spec.slide = step + 1
		drawings[step] = s.Start(spec)
	}
	for step, wait := range drawings {
		slides[step], err = wait()
		if err != nil {
			return nil, err
		}
	}
	return slides, nil
}
