package render

import (
	"context"
	"fmt"
	"io"

	"puzzlepress/render/format/pdf"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/format/svg"
	"puzzlepress/render/scene"
)

// contentOf gives a layout the form that its format and its options ask for.
func (j job) contentOf(l layout, out scene.Output) (content, error) {
	out.Lang = l.c.Lang.Tag()
	first := still{back: j.back, scene: l.pages[0], out: out}
	tile := l.options.Tile
	if tile.Given() && j.back.format != PDF {
		j.warn("--tile splits only a PDF; this file is the whole poster")
	}
	switch {
	case l.options.followsReader():
		return j.withDarkForm(first)
	case l.frames != nil:
		return newAnimation(j.in.Ctx, first, l.frames)
	case len(l.pages) > 1:
		return booklet{first: first, pages: l.pages}, nil
	case tile.Given() && j.back.format == PDF:
		tiles := pdf.Tiles{Size: scene.Pt(tile.Width, tile.Height), Lang: l.c.Lang, Fonts: l.c.Fonts}
		return tiled{poster: first, tiles: tiles}, pdf.CheckTiles(first.scene, out, tiles)
	}
	return first, nil
}

// A still is one scene, at a size and in a format.
type still struct {
	back  backend
	scene *scene.Scene
	out   scene.Output
}

func (s still) hash(h io.Writer) { s.hashInTiles(h, scene.Point{}) }

func (s still) hashInTiles(h io.Writer, tile scene.Point) {
	fmt.Fprintln(h, s.back.format, s.back.version, s.out.Width, s.out.Height,
		fine(s.out.Scale), fine(s.out.DPI), fine(tile.X), fine(tile.Y), s.scene.Digest())
}

func (s still) memory() int64 {
	if s.back.vector {
		return 4<<20 + 64*int64(cells(s.scene))
	}
	return raster.Memory(s.out)
}

func (s still) output(stamp string, progress func(done, total int)) scene.Output {
	out := s.out
	out.Stamp, out.Progress = stamp, progress
	return out
}

func (s still) write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error {
	return s.back.still(ctx, w, s.scene, s.output(stamp, progress))
}

// A lightAndDark is an SVG that holds a picture twice, and shows the form that the reader prefers.
type lightAndDark struct{ light, dark still }

func (j job) withDarkForm(light still) (content, error) {
	if j.back.format != SVG {
		return nil, fmt.Errorf("--theme auto needs an .svg or .html file, as a .%s cannot follow the reader; give it --theme light or --theme dark", j.back.format)
	}
	recipe, err := j.With("--theme=dark")
	if err != nil {
		return nil, err
	}
	j.Recipe, j.in.Warn = recipe, func(string) {} // the light form has given them
	j.c, err = newContext(j.in, recipe.options)
	if err != nil {
		return nil, err
	}
	l, err := j.layOut()
	if err != nil {
		return nil, err
	}
	return lightAndDark{light, still{light.back, l.pages[0], light.out}}, nil
}

func (p lightAndDark) hash(h io.Writer) {
	p.light.hash(h)
	p.dark.hash(h)
}

func (p lightAndDark) memory() int64 { return p.light.memory() + p.dark.memory() }

func (p lightAndDark) write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error {
	return svg.WriteLightAndDark(ctx, w, p.light.scene, p.dark.scene, p.light.output(stamp, progress))
}

// A booklet is a PDF of several pages, all of the first one's size.
type booklet struct {
	first still
	pages []*scene.Scene
}

func (b booklet) hash(h io.Writer) {
	b.first.hash(h)
	for _, page := range b.pages[1:] {
		fmt.Fprintln(h, page.Digest())
	}
}

func (b booklet) memory() int64 { return b.first.memory() }

func (b booklet) write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error {
	return pdf.WritePages(ctx, w, b.pages, b.first.output(stamp, progress))
}

// A tiled is a poster that a PDF splits over smaller paper.
type tiled struct {
	poster still
	tiles  pdf.Tiles
}

func (t tiled) hash(h io.Writer) { t.poster.hashInTiles(h, t.tiles.Size) }

func (t tiled) memory() int64 { return t.poster.memory() }

func (t tiled) write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error {
	return pdf.WriteTiles(ctx, w, t.poster.scene, t.poster.output(stamp, progress), t.tiles)
}
