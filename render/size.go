package render

import (
	"fmt"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
)

const (
	posterDPI = 300
	// leastPoints is the smallest type that prints legibly, and leastPixels that which reads in a column.
	leastPoints, leastPixels = 5, 11
	// leastOnCanvas is less, since a canvas is seldom shown smaller than it is, and often larger.
	leastOnCanvas = 8
	// Cairo, and so librsvg and Firefox, paints no longer side than viewableSide. Chromium decodes no more than viewablePixels.
	viewableSide, viewablePixels = 32_767, 1<<29 - 1
)

// outputOf settles a scene's pixels and print size.
func outputOf(s *scene.Scene, options options) scene.Output {
	root, onPaper := s.Root, options.Paper.Given()
	out := scene.Output{Scale: 1}
	if options.DPI != nil {
		out.DPI = *options.DPI
	} else if onPaper {
		out.DPI = posterDPI
	}
	if onPaper {
		out.Scale = out.DPI / scene.UnitsPerInch
	}
	if options.Width != nil {
		out.Scale = float64(*options.Width) / root.Width
	} else if options.Scale != nil {
		out.Scale *= *options.Scale
	}
	if onPaper {
		out.DPI = out.Scale * scene.UnitsPerInch // paper keeps its size, at any number of pixels
	}
	out.Width, out.Height = max(1, int(scene.Round(root.Width*out.Scale))), max(1, int(scene.Round(root.Height*out.Scale)))
	return out
}

// checkSize refuses a picture past the limits, and warns of one that will be hard to open or to read.
func (j job) checkSize(l layout, out scene.Output) error {
	if err := j.checkLimits(l, out); err != nil {
		return err
	}
	j.warnIfTooLargeToOpen(l.pages[0], out)
	smallest, err := paper.Proofread(l.pages...)
	if err != nil {
		return err
	}
	if column := l.options.Column; column != nil && smallest < leastPixels {
		j.warn(fmt.Sprintf("in a column of %d px the smallest type is %.1f px, too small to read; draw less", *column, smallest))
	}
	if l.options.Canvas.Given() && smallest < leastOnCanvas {
		j.warn(fmt.Sprintf("the smallest type is %.1f px, too small to read; take a larger --canvas, or draw less", smallest))
	}
	if points := smallest * out.Scale / out.DPI * 72; out.DPI > 0 && points < leastPoints {
		j.warn(fmt.Sprintf("the smallest type prints at %.1f pt, too small to read (under %d pt); print it larger, or draw less", points, leastPoints))
	}
	return nil
}

func (j job) warnIfTooLargeToOpen(s *scene.Scene, out scene.Output) {
	width, height := out.Width, out.Height
	if j.back.vector && !s.Trim.Empty() {
		width, height = int(s.Root.Width), int(s.Root.Height) // it is sized in millimetres
	}
	if j.back.format != PDF && (max(width, height) > viewableSide || int64(width)*int64(height) > viewablePixels) {
		j.warn(fmt.Sprintf("at %s×%s pixels this is too large for many browsers and viewers to open; %s, or write a PDF",
			prose.Number(width), prose.Number(height), j.howToShrink()))
	}
}

func (j job) howToShrink() string {
	if j.options.Canvas.Given() {
		return "take a smaller --canvas"
	}
	return "make it smaller with --width, --scale or --dpi"
}

func (j job) checkLimits(l layout, out scene.Output) error {
	size := prose.Number(out.Width) + "×" + prose.Number(out.Height) + " pixels"
	advice := j.howToShrink()
	area := int64(out.Width) * int64(out.Height)
	first := l.pages[0]
	switch {
	case max(out.Width, out.Height) > limit.Side:
		return fmt.Errorf("the picture would be %s, and the limit is %s a side; %s", size, prose.Number(limit.Side), advice)
	case j.back.vector && cells(first) > limit.VectorCells:
		return fmt.Errorf("the picture has %s cells, and the limit for SVG and PDF is %s; write a PNG",
			prose.Number(cells(first)), prose.Number(limit.VectorCells))
	case !j.back.vector && area > limit.Pixels:
		return fmt.Errorf("the picture would be %s, and the limit is %s in all; %s", size, prose.Number(int64(limit.Pixels)), advice)
	case l.frames != nil && area > limit.FramePixels:
		return fmt.Errorf("a frame would be %s, and the limit is %s in all; %s", size, prose.Number(limit.FramePixels), advice)
	case area*int64(len(l.frames)) > limit.FilmPixels:
		return fmt.Errorf("%s frames of %s pass the limit of %s pixels in all; lower --fps, or %s",
			prose.Number(len(l.frames)), size, prose.Number(int64(limit.FilmPixels)), advice)
	case int64(cells(first))*int64(len(l.frames)) > limit.FilmCells:
		return fmt.Errorf("%s frames of %s cells pass the limit of %s in all; draw less, such as part of the sequence with --steps",
			prose.Number(len(l.frames)), prose.Number(cells(first)), prose.Number(limit.FilmCells))
	case j.back.format == GIF:
		return raster.CheckGIF(out)
	case j.back.format == JPEG:
		return raster.CheckJPEG(first, out)
	}
	return nil
}

// cells counts those of a scene's grids, each of which a vector file must write.
func cells(s *scene.Scene) (count int) {
	groups, _ := s.Root.Uses()
	for _, g := range groups {
		for _, item := range g.Items {
			if grid, ok := item.(scene.Grid); ok {
				count += len(grid.Cells)
			}
		}
	}
	return count
}
