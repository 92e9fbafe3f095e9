package render

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"html/template"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/format/svg"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/paper"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/recipe"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

const (
	// The text columns, in pixels, that a player's slides are laid out for.
	phoneColumn, blogColumn = 343, 640
	// transportHeight is that of a player's controls, in player.css.
	transportHeight = 52
)

// A deck is the slides of a sequence in one theme and one column.
type deck struct {
	// media says when a browser shows it.
	media         []string
	film          *figure.Film
	page          *paper.Page
	first         *scene.Scene
	width, height int
	warnings      []string
}

func newDeck(r *recipe.Recipe, c figure.Context, solved figure.Figure, t theme.Theme, column int) (d deck, err error) {
	c.Theme, c.Column = t, 0
	if column > 0 {
		c.Column = figure.Inside(float64(column))
	}
	drawing, film, err := r.LayOut(solved, &c, true)
	if err != nil {
		return d, err
	}
	layout := paper.Layout{Title: r.Options.Title, Caption: r.Options.Caption, Transparent: r.Options.Transparent}
	d.film, d.page, d.warnings = film, paper.New(&c, layout, drawing), drawing.Warnings
	d.first = d.page.Show(drawing.Group)
	d.width, d.height = int(scene.Round(d.first.Root.Width)), int(scene.Round(d.first.Root.Height))
	if _, err := paper.Proofread(d.first); err != nil {
		return d, err
	}
	return d, widget.CheckSteps(film.Steps)
}

// decks returns the slides for a phone, if it needs its own, and then those for a blog's column; dark before light.
func decks(file *widget.File, r *recipe.Recipe, c figure.Context, solved figure.Figure) ([]deck, error) {
	column := 0
	wide, err := newDeck(r, c, solved, file.Light, column)
	if r.Options.Column != nil {
		column = *r.Options.Column
	} else if wide.width > blogColumn {
		column = blogColumn
	}
	if err == nil && column > 0 {
		wide, err = newDeck(r, c, solved, file.Light, column)
	}
	var all []deck
	add := func(column int, media ...string) {
		for _, dark := range []bool{true, false} {
			t, d := file.Light, deck{}
			if dark {
				t = file.Dark
			}
			if err == nil && (file.Follows || !dark) {
				if d, err = newDeck(r, c, solved, t, column); dark {
					d.media = []string{"(prefers-color-scheme: dark)"}
				}
				d.media = append(d.media, media...)
				all = append(all, d)
			}
		}
	}
	if wide.width > phoneColumn {
		add(phoneColumn, fmt.Sprintf("(max-width: %dpx)", wide.width-1))
	}
	add(column)
	return all, err
}

// setPlayer gives a file a player of a sequence, and returns the script that holds its slides.
func (p *Picture) setPlayer(file *widget.File, r *recipe.Recipe, c *figure.Context, solved figure.Figure) (string, error) {
	all, err := decks(file, r, *c, solved)
	if err != nil {
		return "", err
	}
	narrow, wide := all[0], all[len(all)-1]
	var pack widget.Pack
	player := widget.Player{Slides: make([]template.HTML, wide.film.Steps+1)}
	for _, d := range all { // a deck's slides are most like each other, so they compress best in a row
		for step := range player.Slides {
			slide := d.page.Show(d.film.Frame(step, 0))
			slide.Title, slide.Alt = "", ""
			p.digests = append(p.digests, slide.Digest())
			var text bytes.Buffer
			if err := svg.Write(file.Ctx, &text, slide, scene.Output{Width: d.width, Height: d.height, Scale: 1, Progress: func(int, int) {}}); err != nil {
				return "", err
			}
			player.Slides[step] += d.element(step, pack.Add(text.Bytes()))
		}
	}
	for step, slide := range player.Slides {
		player.Slides[step] = "<picture>" + slide + "</picture>"
	}
	if r.Options.Step != nil {
		player.First = *r.Options.Step
	}
	if file.Widget, err = player.Widget(file.Lang); err != nil {
		return "", err
	}
	file.Widget.Size = puzzle.Size{Width: cmp.Or(file.Width, wide.width), Phone: narrow.heightAt(file.Width), Desktop: wide.heightAt(file.Width)}
	file.Title, file.Alt = wide.first.Title, wide.first.Alt
	p.Steps, p.Warnings = wide.film.Steps, append(p.Warnings, wide.warnings...)
	return pack.Script(), nil
}

// heightAt is that of the player, when its slides are given a width, or 0 for their own.
func (d deck) heightAt(width int) int {
	if width == 0 {
		width = d.width
	}
	return transportHeight + (d.height*width+d.width-1)/d.width
}

func (d deck) element(step, packed int) template.HTML {
	shared := fmt.Sprintf(`data-packed="%d" width="%d" height="%d"`, packed, d.width, d.height)
	if d.media != nil {
		return template.HTML(`<source media="` + strings.Join(d.media, " and ") + `" ` + shared + ">")
	}
	return template.HTML(`<img src="` + widget.Blank + `" alt="` + html.EscapeString(d.film.Describe(step)) + `" ` + shared + ">")
}
