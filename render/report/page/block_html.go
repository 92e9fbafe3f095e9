package page

import (
	"cmp"
	"fmt"
	"html"
	"strings"

	"puzzlepress/internal/message"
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
