package puzzle

import (
	"cmp"
	"html/template"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// A Setting is what a widget may know of the page or the file that it goes in.
type Setting struct {
	figure.Input
	Lang message.Language
	// Light and Dark are the same theme, unless the widget follows its reader's choice.
	Light, Dark theme.Theme
	// Width is the pixels that its picture takes where there is room, or 0 for its own size.
	Width      int
	Unnumbered bool
	// Flat asks for solid shapes, as in figure.Context.
	Flat bool
}

// A WidgetFunc makes a widget from the arguments of a template function.
type WidgetFunc func(s Setting, args ...string) (*Widget, error)

// A Playable is a figure that is a widget when it is written as HTML.
type Playable interface {
	figure.Figure
	Widget(s Setting) (*Widget, error)
}

// A Widget is HTML that a script brings to life. It is hidden until then, so a page reads well without one.
type Widget struct {
	// Name is that of its script and its stylesheet in templates/scripts.
	Name string
	// HTML is trusted whatever raw_html says. It may name the site's files only in href, src and srcset, where --single-file looks.
	HTML template.HTML
	// Recipe, if there is one, names the figure that the widget takes the place of.
	Recipe string
	// Markdown stands for the widget where there is no script. It may be empty.
	Markdown string
	// Title and Alt are for a widget that takes the place of no figure.
	Title, Alt string
	Data       []Script
	Size       Size
}

// A Script is a script or a stylesheet that carries what a solver or a figure made, since a page opened as a file cannot fetch data.
type Script struct {
	Name     string
	Contents []byte
}

// A Size is the most pixels that a widget takes in a file of its own. The browser tests measure them.
type Size struct{ Width, Phone, Desktop int }

// The heights in pixels of what widgets share, in controls.css and widget-file.css.
const (
	ChoicesHeight  = 54
	ScoreHeight    = 36
	MessageHeight  = 104
	ControlsHeight = 40
	LinkHeight     = 36
)

// WidestPhone is in pixels.
const WidestPhone = 430

// SizeOf returns the size of a picture that shrinks to fit the screen, with a margin above and to its left, over controls that do not.
func (s Setting) SizeOf(width, height float64, margin, controls int) Size {
	full := cmp.Or(s.Width, int(width)+margin)
	at := func(room int) int {
		return controls + margin + int(scene.Ceil(height*float64(max(room-margin, 0))/width))
	}
	return Size{Width: full, Phone: at(min(full, WidestPhone)), Desktop: at(full)}
}

// NewWidget fills in a widget's markup, an HTML template in which "say ID" gives a message, and "lang" their language.
func NewWidget[T any](name, markup string, lang message.Language, data T) (*Widget, error) {
	funcs := template.FuncMap{"say": lang.Say, "lang": lang.Tag}
	var html strings.Builder
	err := template.Must(template.New(name).Funcs(funcs).Parse(strings.TrimSpace(markup))).Execute(&html, data)
	return &Widget{Name: name, HTML: template.HTML(html.String())}, err
}
