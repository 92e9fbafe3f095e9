package render

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// A widgetFile is an HTML file to play with.
type widgetFile struct {
	back backend
	// text is the file, and pack the script that holds a player's slides.
	text, pack string
	// slides are digests, since the pack's last digits differ between processors.
	slides [][sha256.Size]byte
}

func (f widgetFile) hash(h io.Writer) { fmt.Fprintln(h, HTML, f.back.version, f.text, f.slides) }

func (widgetFile) memory() int64 { return 4 * limit.WidgetFile }

func (f widgetFile) write(ctx context.Context, w io.Writer, stamp string, progress func(done, total int)) error {
	defer progress(1, 1)
	return cmp.Or(ctx.Err(), widget.Write(w, f.text+f.pack, stamp))
}

// widget lays a figure out as a file to play with: its own widget, or else a player of its steps.
func (j job) widget() (*Picture, error) {
	c := j.c
	file := widget.File{
		Setting: puzzle.Setting{Input: j.in, Lang: c.Lang, Light: c.Theme, Dark: c.Theme, Flat: c.Flat},
		Colors:  puzzles.Colors(), Follows: !j.Has("theme") || j.options.followsReader(), Transparent: j.options.Transparent,
	}
	if file.Follows {
		file.Dark, _ = theme.Named("dark")
	}
	if j.options.Width != nil {
		file.Width = *j.options.Width
	}
	c.Aspect, c.Styled = 0, false
	var slides packedSlides
	var err error
	unused := []string{"paper", "canvas", "card", "scale", "dpi", "fps", "pause"}
	switch solved := j.solved.(type) {
	case puzzle.Playable:
		unused = append(unused, "mark", "arrow", "dim", "only", "font", "step", "steps")
		err = setPlayable(&file, j.Recipe, c, solved)
	case figure.Sequence:
		slides, err = j.setPlayer(&file)
	default:
		err = noWidget(j.entry.Name)
	}
	if err != nil {
		return nil, err
	}
	for _, option := range unused {
		if j.Has(option) {
			j.warn("--" + option + " has no effect on this figure as HTML")
		}
	}
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	if bytes := len(text) + len(slides.script) + len(j.String()) + 1000; bytes > limit.WidgetFile {
		return nil, fmt.Errorf("the file would be %s kB, and the limit for HTML is %d kB; draw less, such as part of a sequence with --steps",
			prose.Number(bytes/1000+1), limit.WidgetFile/1000)
	}
	size := file.Widget.Size
	phone, desktop := size.Phone+widget.Padding, size.Desktop+widget.Padding
	return &Picture{
		Width: size.Width, Height: max(phone, desktop), PhoneHeight: phone, DesktopHeight: desktop,
		Alt: file.Alt, Title: file.Title, Steps: slides.steps,
		content: widgetFile{back: j.back, text: text, pack: slides.script, slides: slides.digests},
	}, nil
}

// setPlayable gives a file a figure's own widget, between the author's title and caption.
func setPlayable(file *widget.File, r *Recipe, c *figure.Context, solved puzzle.Playable) (err error) {
	hidden, err := figure.PartsOf(solved).Hidden(r.options.Hide, nil)
	if err != nil {
		return err
	}
	file.Unnumbered = slices.Contains(hidden, figure.Numbers) || slices.Contains(hidden, "text")
	file.Widget, err = solved.Widget(file.Setting)
	if column := r.options.Column; err == nil && column != nil && *column < file.Widget.Size.Width {
		file.Width = *column
		file.Widget, err = solved.Widget(file.Setting)
	}
	if err != nil {
		return err
	}
	file.Title, file.Alt = file.Widget.Title, file.Widget.Alt
	if file.Title == "" {
		still, _, err := r.LayOut(solved, c, false)
		if err != nil {
			return err
		}
		file.Title, file.Alt = still.Title, still.Alt
	}
	// A reader's font may be wider than ours, so text is measured in less room than the narrowest phone has.
	const room, gap = 260, 8
	show := func(text *string, size float64, line int) string {
		if text == nil || *text == "" {
			return ""
		}
		one := c.Paragraph("M", c.Strong(size), room, scene.Middle).Height
		height := gap + line*int(scene.Ceil(c.Paragraph(*text, c.Strong(size), room, scene.Middle).Height/one))
		file.Widget.Size.Phone += height
		file.Widget.Size.Desktop += height
		return *text
	}
	file.Heading, file.Caption = show(r.options.Title, figure.Heading, 24), show(r.options.Caption, figure.Body, 21)
	if file.Heading != "" {
		file.Title = file.Heading
	}
	return nil
}

func noWidget(name string) error {
	var names []string
	for _, entry := range puzzles.Figures() {
		switch entry.New().(type) {
		case puzzle.Playable, figure.Sequence:
			names = append(names, entry.Name)
		}
	}
	return fmt.Errorf("%s has nothing to play or step through, so write it as .svg or .png; HTML is for %s", name, prose.List(names, "and"))
}
