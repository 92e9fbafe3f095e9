package widget

import (
	_ "embed"
	"html"
	"html/template"
	"io"
	"path"
	"slices"
	"strings"

	"puzzlepress/render/format"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/theme"
)

// Padding is the pixels above and below a widget in its file, together.
const Padding = 16

//go:embed file.html
var fileMarkup string

// Site generators such as Hexo run a template engine over every HTML file, so no widget holds the
// pairs that open its tags. These write them another way, in markup and in a string of JSON.
var (
	untagMarkup = strings.NewReplacer("{{", "{&#123;", "{%", "{&#37;", "{#", "{&#35;")
	untagJSON   = strings.NewReplacer("{{", `{\u007b`, "{%", `{\u0025`, "{#", `{\u0023`)
)

// A File is a widget with all that it needs, and no page round it.
type File struct {
	puzzle.Setting
	Widget *puzzle.Widget
	Colors []theme.Swatch
	// Title and Alt describe it. Heading and Caption are the author's, and are shown.
	Title, Alt, Heading, Caption string
	// Follows says that it follows the reader's choice of light or dark.
	Follows, Transparent bool
}

// Text returns the file, as far as its last script.
func (f File) Text() (string, error) {
	scheme, root := "light dark", theme.Variables(f.Light, f.Dark, f.Colors)
	if !f.Follows {
		scheme, root = f.Light.Scheme(), root+f.Light.PageVariables()
	}
	if !f.Transparent {
		root += "  background: var(--paper);\n"
	}
	styles, scripts := ":root {\n  color-scheme: "+scheme+";\n"+root+"}\n", ""
	add := func(name, text string) {
		if path.Ext(name) == ".css" {
			styles += text
		} else {
			scripts += "<script>\n" + text + "</script>\n"
		}
	}
	var added []string
	data := slices.Clone(f.Widget.Data)
	for _, name := range append(Files(f.Widget), "widget-file.css") {
		files, words := Needs(name, f.Lang)
		data, added = append(data, words...), append(added, files...)
	}
	for _, name := range added {
		add(name, source(name))
	}
	for _, script := range data {
		add(script.Name, string(script.Contents))
	}
	var text strings.Builder
	err := template.Must(template.New("file").Parse(fileMarkup)).Execute(&text, struct {
		File
		Scheme string
		Styles template.CSS
	}{f, scheme, template.CSS(styles)})
	return "<!doctype html>\n" + untagMarkup.Replace(text.String()) + scripts + "\n", err
}

// Write writes the Text of a file with its stamp, and ends it with a check.
func Write(w io.Writer, text, stamp string) error {
	const charset = "<meta charset=\"utf-8\">\n"
	summed := &format.Checker{To: w, Text: true}
	stamp = strings.ReplaceAll(html.EscapeString(stamp), "&#34;", `"`) // it stays readable between single quotes
	text = strings.Replace(text, charset, charset+`<meta name="`+format.StampName+`" content='`+untagMarkup.Replace(stamp)+"'>\n", 1)
	if _, err := io.WriteString(summed, text); err != nil {
		return err
	}
	_, err := io.WriteString(w, "<!-- "+summed.Line("<!-- ", 0)+" -->\n</body>\n</html>\n")
	return err
}
