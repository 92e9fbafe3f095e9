package page

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"puzzlepress/render/markdown"
)

// findPhotos makes a numbered figure of each of the author's own images that has an id such as {#fig-toy}.
func (d *Document) findPhotos() {
	for _, image := range all[*ast.Image](d.root) {
		id := d.described[image].ID
		if !strings.HasPrefix(id, "fig-") && !strings.HasPrefix(id, "fig:") {
			continue
		}
		d.page.At = d.place(image)
		if !startsParagraph(image) {
			d.page.Warn(d.page.At, "this image has no number, since it does not start a paragraph of its own")
			continue
		}
		b, err := d.page.Photo(markdown.Unescape(image.Destination))
		if err != nil {
			d.fail(d.page.At, "%w", err)
			continue
		}
		b.Alt = d.plainText(image)
		b.Photo.Written = image.Destination
		d.placeImage(image, b)
	}
}

func (d *Document) resolvePhoto(n *blockNode, site Resolver) {
	photo := n.block.Photo
	if photo == nil {
		return
	}
	target := d.resolve(site, Link{Address: photo.Address, At: n.block.Place, Loaded: true})
	if target.Markdown != photo.Address {
		d.replaceDestination(photo.Written, target.Markdown)
	}
	photo.Address, photo.Portable, photo.Width, photo.Height = target.HTML, target.Markdown, target.Width, target.Height
}
