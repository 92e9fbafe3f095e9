package render

import (
	"fmt"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/render/format/pdf"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/paper"
	"puzzlepress/render/recipe"
	"puzzlepress/render/scene"
)

const (
	posterDPI = 300
	// leastPoints is the smallest type that prints legibly, and leastPixels that which reads in a column.
	leastPoints, leastPixels = 5, 11
	// Cairo, and so librsvg and Firefox, paints no longer side than viewableSide. Chromium decodes no more than viewablePixels.
	viewableSide, viewablePixels = 32_767, 1<<29 - 1
)

// size settles the picture's pixels and print size, and refuses one past the limits.
func (p *Picture) size(options recipe.Options) error {
	root, onPaper := p.scene.Root, options.Paper.Given()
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
	p.out, p.Width, p.Height = out, out.Width, out.Height
	if p.backend.vector {
		p.cells = cells(p.scene)
	}
	if err := p.checkLimits(); err != nil {
		return err
	}

	p.warnIfTooLargeToOpen()
	smallest, err := paper.Proofread(p.pages()...)
	if err != nil {
		return err
	}
	if options.Column != nil && smallest < leastPixels {
		p.Warnings = append(p.Warnings, fmt.Sprintf(
			"in a column of %d px the smallest type is %.1f px, too small to read; draw less", *options.Column, smallest))
	}
	if points := smallest * out.Scale / out.DPI * 72; out.DPI > 0 && points < leastPoints {
		p.Warnings = append(p.Warnings, fmt.Sprintf(
			"the smallest type prints at %.1f pt, too small to read (under %d pt); print it larger, or draw less", points, leastPoints))
	}
	if p.backend.format == PDF && options.Tile.Given() {
		p.tiles.Size = scene.Pt(options.Tile.Width, options.Tile.Height)
		return pdf.CheckTiles(p.scene, out, p.tiles)
	} else if options.Tile.Given() {
		p.Warnings = append(p.Warnings, "--tile splits only a PDF; this file is the whole poster")
	}
	return nil
}

func (p *Picture) warnIfTooLargeToOpen() {
	width, height := p.Width, p.Height
	if p.backend.vector && !p.scene.Trim.Empty() {
		width, height = int(p.scene.Root.Width), int(p.scene.Root.Height) // it is sized in millimetres
	}
	if p.backend.format != PDF && (max(width, height) > viewableSide || int64(width)*int64(height) > viewablePixels) {
		p.Warnings = append(p.Warnings, fmt.Sprintf(
			"at %s×%s pixels this is too large for many browsers and viewers to open; make it smaller with --width, --scale or --dpi, or write a PDF",
			prose.Number(width), prose.Number(height)))
	}
}

func (p *Picture) checkLimits() error {
	size := prose.Number(p.Width) + "×" + prose.Number(p.Height) + " pixels"
	const advice = "make it smaller with --width, --scale or --dpi"
	area := int64(p.Width) * int64(p.Height)
	switch {
	case max(p.Width, p.Height) > limit.Side:
		return fmt.Errorf("the picture would be %s, and the limit is %s a side; %s", size, prose.Number(limit.Side), advice)
	case p.cells > limit.VectorCells:
		return fmt.Errorf("the picture has %s cells, and the limit for SVG and PDF is %s; write a PNG",
			prose.Number(p.cells), prose.Number(limit.VectorCells))
	case !p.backend.vector && area > limit.Pixels:
		return fmt.Errorf("the picture would be %s, and the limit is %s in all; %s", size, prose.Number(int64(limit.Pixels)), advice)
	case p.frames != nil && area > limit.FramePixels:
		return fmt.Errorf("a frame would be %s, and the limit is %s in all; %s", size, prose.Number(limit.FramePixels), advice)
	case area*int64(len(p.frames)) > limit.FilmPixels:
		return fmt.Errorf("%s frames of %s pass the limit of %s pixels in all; lower --fps, or %s",
			prose.Number(len(p.frames)), size, prose.Number(int64(limit.FilmPixels)), advice)
	case p.backend.format == GIF:
		return raster.CheckGIF(p.out)
	case p.backend.format == JPEG:
		return raster.CheckJPEG(p.scene, p.out)
	}
	return nil
}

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
