package post

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"path/filepath"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// A frame is how an <iframe> in a post would show a widget.
type frame struct {
	address string
	dropped bool // readers would not see it, whatever its address
}

func (p sitePost) frameFor(image markdown.Image, file string) frame {
	image = markdown.Image{Address: image.Address, Form: markdown.Tag}
	meant, _ := p.file(image) // a tag may start its path elsewhere
	found := p.unseen(image, file)
	if meant != file || !found.isAddressed() {
		image.Address = cmp.Or(p.goodAddress(image, file), image.Address)
		meant, _ = p.file(image)
		found = p.unseen(image, meant)
	}
	return frame{address: image.Address, dropped: found.why != ""}
}

// iframe has no style, which MDX would refuse as text.
func iframe(address string, widget *render.Image) string {
	if !strings.HasPrefix(address, "{") { // a template's own quotes must stay
		address = html.EscapeString(strings.ReplaceAll(address, " ", "%20"))
	}
	title := html.EscapeString(strings.Join(strings.Fields(cmp.Or(widget.Title, widget.Alt)), " "))
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="%d" frameborder="0" loading="lazy"></iframe>`, address, title, widget.Height)
}

// embed returns the line that shows a widget, and warns if the post gives it too little room.
func (r *run) embed(d *declaration, widget *render.Image) string {
	if d.format != render.HTML {
		return ""
	}
	written := d.written
	line := iframe(cmp.Or(d.frame.address, (&url.URL{Path: filepath.Base(d.path)}).EscapedPath()), widget)
	at := textfile.Place{File: d.at.File, Line: written.Line}
	switch {
	case written.Height >= widget.Height:
	case written.Form == markdown.Tag:
		r.warn(at, fmt.Sprintf("the widget needs a height of %d px; use this line:\n%s", widget.Height, line))
	case written.Form.IsTemplate():
		r.warn(at, fmt.Sprintf(`the widget needs more room; give it height="%d"`, widget.Height))
	}
	if written.Form.IsTemplate() || d.frame.dropped {
		return ""
	}
	return line
}

// isWidget tells a widget from a post, since both end in .html.
func isWidget(file entry) bool {
	if format, err := render.FormatOf(file.path); err != nil || format != render.HTML {
		return false
	}
	opened, _, err := file.project.Open(file.path)
	if err != nil {
		return false
	}
	defer opened.Close()
	_, err = render.ReadStamp(opened)
	return err == nil
}
