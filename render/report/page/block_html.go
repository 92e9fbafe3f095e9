package page

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/sitepath"
	"puzzlepress/render/markdown"
)

// A picture this wide, and wider than it is tall, would lose detail in the text column.
const wideFrom = 900

// figure may be called only once the page's Wait has returned no error.
func (b *Block) figure() drawnFigure {
	figure, _ := b.drawing()
	return figure
}

// AltText is the description of the block's picture.
func (b *Block) AltText() string { return cmp.Or(b.Alt, b.figure().Alt) }

// HTML returns the block with its caption, which is HTML already.
func (b *Block) HTML(caption string) string {
	var body strings.Builder
	class := cmp.Or(string(b.Kind), "widget")
	wide := b.Wide
	if b.Drawn() {
		figure := b.figure()
		wide = wide || b.Width == 0 && figure.Width >= wideFrom && figure.Width > figure.Height
		fmt.Fprintf(&body, "<a class=\"zoom\" href=\"%s\">%s</a>\n", b.page.URL(figure.Name), b.PictureHTML())
	}
	if b.Photo != nil {
		body.WriteString(b.photoHTML())
	}
	if b.data != nil {
		body.WriteString(scroller(b.Label()) + b.data.html() + "</div>\n")
		caption = strings.TrimSpace(caption + " " + b.page.CSVLink(b.csv, b.Label()))
	}
	for _, widget := range b.Widgets {
		body.WriteString(string(widget.HTML) + "\n")
	}
	if wide {
		class += " wide"
	}
	if b.Kind != plainKind {
		caption = strings.TrimSpace(fmt.Sprintf(`<span class="label">%s.</span> %s`, html.EscapeString(b.Label()), caption))
	}
	tag, style := "div", ""
	if b.Width > 0 && len(b.Widgets) > 0 {
		class, style = class+" sized", fmt.Sprintf(` style="--width: %dpx"`, b.Width)
	}
	if caption != "" {
		tag = "figure"
		body.WriteString("<figcaption>" + caption + "</figcaption>\n")
	}
	return fmt.Sprintf("<%s id=\"%s\" class=\"%s\"%s>\n%s</%[1]s>\n", tag, html.EscapeString(b.ID), class, style, body.String())
}

// scroller opens the <div> that lets a table scroll on a phone, by keyboard too.
func scroller(label string) string {
	return `<div class="scroll" tabindex="0" role="group" aria-label="` + html.EscapeString(label) + `">` + "\n"
}

// CSVLink returns the link to the data of the table that label names.
func (p *Page) CSVLink(address, label string) string {
	label = html.EscapeString(p.Words.Say("site.as-csv", message.Text("label", label)))
	return `<a class="csv" href="` + address + `" download aria-label="` + label + `">CSV</a>`
}

func (d tableData) html() string {
	classes := make([]string, len(d.Header))
	var out strings.Builder
	out.WriteString("<table>\n<thead>\n<tr>")
	for i, heading := range d.Header {
		if d.numeric(i) {
			classes[i] = ` class="number"`
		}
		if heading == "" {
			out.WriteString("<td></td>")
			continue
		}
		fmt.Fprintf(&out, `<th scope="col"%s>%s</th>`, classes[i], html.EscapeString(heading))
	}
	out.WriteString("</tr>\n</thead>\n<tbody>\n")
	for _, row := range d.Rows {
		out.WriteString("<tr>")
		for i, cell := range row {
			text := html.EscapeString(cell.text)
			if cell.code {
				text = "<code>" + text + "</code>"
			}
			fmt.Fprintf(&out, "<td%s>%s</td>", classes[i], text)
		}
		out.WriteString("</tr>\n")
	}
	return out.String() + "</tbody>\n</table>\n"
}

// narrowScreen is the widest that gets the figures laid out for a phone.
const narrowScreen = 600

func (b *Block) photoHTML() string {
	size := ""
	width := cmp.Or(b.Width, b.Photo.Width)
	if b.Photo.Width > 0 && b.Photo.Height > 0 {
		size = fmt.Sprintf(` width="%d" height="%d"`, width, otherSide(b.Photo.Height, b.Photo.Width, width))
	} else if width > 0 {
		size = fmt.Sprintf(` width="%d"`, width)
	}
	address := html.EscapeString(b.Photo.Address)
	link := address
	if sitepath.ParseAddress(b.Photo.Address).Remote { // it could be a script
		link = "#" + html.EscapeString(b.ID)
	}
	return fmt.Sprintf(`<a class="zoom" href="%s"><img src="%s" alt="%s"%s class="photo" decoding="async"></a>`+"\n",
		link, address, html.EscapeString(cmp.Or(b.Alt, b.Label())), size)
}

// PictureHTML returns the block's picture alone.
func (b *Block) PictureHTML() string {
	figure := b.figure()
	return b.page.pictureHTML(figure, b.AltText(), cmp.Or(b.Width, figure.Width))
}

func (p *Page) pictureHTML(f drawnFigure, alt string, width int) string {
	srcset := func(plain, dense string) string {
		if dense == "" {
			return p.URL(plain)
		}
		return p.URL(plain) + " 1x, " + p.URL(dense) + " 2x"
	}
	var out strings.Builder
	out.WriteString("<picture>")
	if f.Paper != "" {
		fmt.Fprintf(&out, `<source media="print" srcset="%s">`, p.URL(f.Paper))
	}
	if n := f.Narrow; n.Name != "" {
		shown := min(width, n.Width, markdown.PhoneColumn)
		size := fmt.Sprintf(`width="%d" height="%d"`, shown, otherSide(n.Height, n.Width, shown))
		screen := fmt.Sprintf("screen and (max-width: %dpx)", min(narrowScreen, f.Width+markdown.Margins-1))
		if n.Dark != "" {
			fmt.Fprintf(&out, `<source media="%s and (prefers-color-scheme: dark)" srcset="%s" %s>`, screen, srcset(n.Dark, n.DarkDense), size)
		}
		fmt.Fprintf(&out, `<source media="%s" srcset="%s" %s>`, screen, srcset(n.Name, n.Dense), size)
	}
	if f.Dark != "" {
		fmt.Fprintf(&out, `<source media="(prefers-color-scheme: dark)" srcset="%s">`, srcset(f.Dark, f.DarkDense))
	}
	fmt.Fprintf(&out, `<img src="%s"`, p.URL(f.Name))
	if f.Dense != "" {
		fmt.Fprintf(&out, ` srcset="%s"`, srcset(f.Name, f.Dense))
	}
	if f.Standalone {
		out.WriteString(` class="themed"`)
	}
	fmt.Fprintf(&out, ` alt="%s" width="%d" height="%d" decoding="async"></picture>`, html.EscapeString(alt), width, otherSide(f.Height, f.Width, width))
	return out.String()
}

// slides returns a bare <picture> of a sequence before its first step, and one after each step.
func (p *Page) slides(spec PictureSpec) ([]template.HTML, error) {
	slides, err := p.Pictures.slides(spec)
	pictures := make([]template.HTML, len(slides))
	for i, slide := range slides {
		pictures[i] = template.HTML(p.pictureHTML(slide, slide.Alt, slide.Width))
	}
	return pictures, err
}

// otherSide returns the side that keeps an image in shape, once one side has gone from its own length to a new one.
func otherSide(ownOther, own, length int) int { return max((ownOther*length+own/2)/own, 1) }
