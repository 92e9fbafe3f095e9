package page

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"strings"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/markdown"
)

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

// Slides returns a bare <picture> of a sequence before its first step, and one after each step.
func (p *Page) Slides(spec PictureSpec) ([]template.HTML, error) {
	slides, err := p.Pictures.Slides(spec)
	pictures := make([]template.HTML, len(slides))
	for i, slide := range slides {
		pictures[i] = template.HTML(p.pictureHTML(slide, slide.Alt, slide.Width))
	}
	return pictures, err
}

// otherSide returns the side that keeps an image in shape, once one side has gone from its own length to a new one.
func otherSide(ownOther, own, length int) int { return max((ownOther*length+own/2)/own, 1) }
