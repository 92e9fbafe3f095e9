package render

import (
	"fmt"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/recipe"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// setWidget lays a figure out as a file to play with: its own widget, or else a player of its steps.
func (p *Picture) setWidget(r *recipe.Recipe, in figure.Input, c *figure.Context, solved figure.Figure) (err error) {
	file := widget.File{
		Setting: puzzle.Setting{Input: in, Lang: c.Lang, Light: c.Theme, Dark: c.Theme},
		Colors:  puzzles.Colors(), Follows: !r.Has("theme"), Transparent: r.Options.Transparent,
	}
	if file.Follows {
		file.Dark, _ = theme.Named("dark")
	}
	if r.Options.Width != nil {
		file.Width = *r.Options.Width
	}
	c.Aspect, c.Styled = 0, false
	pack := ""
	unused := []string{"paper", "card", "scale", "dpi", "fps", "pause"}
	switch solved := solved.(type) {
	case puzzle.Playable:
		unused = append(unused, "mark", "arrow", "dim", "only", "font", "step", "steps")
		err = setPlayable(&file, r, c, solved)
	case figure.Sequence:
		pack, err = p.setPlayer(&file, r, c, solved)
	default:
		err = noWidget(r.Entry.Name)
	}
	if err != nil {
		return err
	}
	for _, option := range slices.DeleteFunc(unused, func(option string) bool { return !r.Has(option) }) {
		p.Warnings = append(p.Warnings, "--"+option+" has no effect on this figure as HTML")
	}
	if p.widget, err = file.Text(); err != nil {
		return err
	}
	size := file.Widget.Size
	p.Alt, p.Title, p.pack = file.Alt, file.Title, pack
	p.Width, p.PhoneHeight, p.DesktopHeight = size.Width, size.Phone+widget.Padding, size.Desktop+widget.Padding
	p.Height = max(p.PhoneHeight, p.DesktopHeight)
	if bytes := len(p.widget) + len(pack) + len(p.stamp.Recipe) + 1000; bytes > limit.WidgetFile {
		return fmt.Errorf("the file would be %s kB, and the limit for HTML is %d kB; draw less, such as part of a sequence with --steps",
			prose.Number(bytes/1000+1), limit.WidgetFile/1000)
	}
	return nil
}

// setPlayable gives a file a figure's own widget, between the author's title and caption.
func setPlayable(file *widget.File, r *recipe.Recipe, c *figure.Context, solved puzzle.Playable) (err error) {
	hidden, err := figure.PartsOf(solved).Hidden(r.Options.Hide, nil)
	if err != nil {
		return err
	}
	file.Unnumbered = slices.Contains(hidden, figure.Numbers) || slices.Contains(hidden, "text")
	file.Widget, err = solved.Widget(file.Setting)
	if column := r.Options.Column; err == nil && column != nil && *column < file.Widget.Size.Width {
		file.Width = *column
		file.Widget, err = solved.Widget(file.Setting)
	}
	if err != nil {
		return err
	}
	if file.Title, file.Alt = file.Widget.Title, file.Widget.Alt; file.Title == "" {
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
	file.Heading, file.Caption = show(r.Options.Title, figure.Heading, 24), show(r.Options.Caption, figure.Body, 21)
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
