package render

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"html"
	"html/template"
	"slices"
	"strings"

	"puzzlepress/render/figure"
	"puzzlepress/render/format/svg"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/paper"
	"puzzlepress/render/puzzle"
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
	frame         *paper.Frame
	first         *scene.Scene
	width, height int
	warnings      []string
}

func (j job) newDeck(t theme.Theme, column int) (d deck, err error) {
	c := *j.c
	c.Theme, c.Column = t, 0
	if column > 0 {
		c.Column = figure.Inside(float64(column))
	}
	drawing, film, err := j.LayOut(j.solved, &c, true)
	if err != nil {
		return d, err
	}
	layout := paper.Layout{Title: j.options.Title, Caption: j.options.Caption, Transparent: j.options.Transparent}
	d.film, d.frame, d.warnings = film, paper.New(&c, layout, drawing), drawing.Warnings
	d.first = d.frame.Show(drawing.Group)
	d.width, d.height = int(scene.Round(d.first.Root.Width)), int(scene.Round(d.first.Root.Height))
	if _, err := paper.Proofread(d.first); err != nil {
		return d, err
	}
	return d, widget.CheckSteps(film.Steps)
}

// decks returns the slides for a phone, if it needs its own, and then those for a blog's column; dark before light.
func (j job) decks(file *widget.File) ([]deck, error) {
	column := 0
	if j.options.Column != nil {
		column = *j.options.Column
	}
	wide, err := j.newDeck(file.Light, column)
	if err == nil && column == 0 && wide.width > blogColumn {
		column = blogColumn
		wide, err = j.newDeck(file.Light, column)
	}
	if err != nil {
		return nil, err
	}
	type room struct {
		column int
		media  []string
	}
	rooms := []room{{column: column}}
	if wide.width > phoneColumn {
		rooms = slices.Insert(rooms, 0, room{phoneColumn, []string{fmt.Sprintf("(max-width: %dpx)", wide.width-1)}})
	}
	var all []deck
	for _, room := range rooms {
		if file.Follows {
			dark, err := j.newDeck(file.Dark, room.column)
			if err != nil {
				return nil, err
			}
			dark.media = append([]string{"(prefers-color-scheme: dark)"}, room.media...)
			all = append(all, dark)
		}
		light, err := j.newDeck(file.Light, room.column)
		if err != nil {
			return nil, err
		}
		light.media = room.media
		all = append(all, light)
	}
	return all, nil
}

// packedSlides are all the slides of a player, in the script that holds them.
type packedSlides struct {
	script  string
	digests [][sha256.Size]byte
	steps   int
}

// setPlayer gives a file a player of a sequence.
func (j job) setPlayer(file *widget.File) (packedSlides, error) {
	all, err := j.decks(file)
	if err != nil {
		return packedSlides{}, err
	}
	var digests [][sha256.Size]byte
	narrow, wide := all[0], all[len(all)-1]
	var pack widget.Pack
	player := widget.Player{Slides: make([]template.HTML, wide.film.Steps+1)}
	for _, d := range all { // a deck's slides are most like each other, so they compress best in a row
		for step := range player.Slides {
			slide := d.frame.Show(d.film.Frame(step, 0))
			slide.Title, slide.Alt = "", ""
			digests = append(digests, slide.Digest())
			var text bytes.Buffer
			if err := svg.Write(file.Ctx, &text, slide, scene.Output{Width: d.width, Height: d.height, Scale: 1, Progress: func(int, int) {}}); err != nil {
				return packedSlides{}, err
			}
			player.Slides[step] += d.element(step, pack.Add(text.Bytes()))
		}
	}
	for step, slide := range player.Slides {
		player.Slides[step] = "<picture>" + slide + "</picture>"
	}
	if j.options.Step != nil {
		player.First = *j.options.Step
	}
	file.Widget, err = player.Widget(file.Lang)
	if err != nil {
		return packedSlides{}, err
	}
	file.Widget.Size = puzzle.Size{Width: cmp.Or(file.Width, wide.width), Phone: narrow.heightAt(file.Width), Desktop: wide.heightAt(file.Width)}
	file.Title, file.Alt = wide.first.Title, wide.first.Alt
	j.warn(wide.warnings...)
	return packedSlides{script: pack.Script(), digests: digests, steps: wide.film.Steps}, nil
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
