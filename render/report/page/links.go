package page

import (
	"github.com/yuin/goldmark/ast"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// A Link is an address that a page refers to.
type Link struct {
	Address string
	At      textfile.Place
	Loaded  bool // the browser fetches it with the page, as it does an image
	Empty   bool // it has no text, and wants its target's label
}

// A Target is where a link leads.
type Target struct {
	HTML, Markdown string // the address in each form of the page
	Label          string
	Download       bool // the browser should save it, not open it
	Width, Height  int  // of an image, if known
}

// A Resolver knows the site's files.
type Resolver func(Link) (Target, error)

// Resolve checks and rewrites every link. Call it once the page's pictures are drawn.
func (d *Document) Resolve(site Resolver) error {
	for _, image := range all[*ast.Image](d.root) { // alt text is plain, whatever links it seems to hold
		alt := plain(d.plainText(image))
		image.RemoveChildren(image)
		image.AppendChild(image, alt)
	}
	for _, n := range all[ast.Node](d.root) {
		switch n := n.(type) {
		case *blockNode:
			d.resolvePhoto(n, site)
		case *ast.Link:
			d.resolveLink(n, site)
		case *ast.Image:
			d.resolveImage(n, site)
		case *ast.HTMLBlock, *ast.RawHTML:
			d.written[n] = d.resolveRaw(n, site)
		}
	}
	d.addCSVs()
	for n := d.root.FirstChild(); n != nil && d.Summary == ""; n = n.NextSibling() {
		if n.Kind() == ast.KindParagraph && n.FirstChild() != nil && n.FirstChild().Kind() != ast.KindImage {
			d.Summary = d.plainText(n)
		}
	}
	return d.takeProblems()
}

func (d *Document) resolve(site Resolver, link Link) Target {
	target, err := site(link)
	if err != nil {
		d.fail(link.At, "%w", err)
		return Target{HTML: link.Address, Markdown: link.Address}
	}
	return target
}

// retarget resolves a Markdown destination, and returns its target with the destination for HTML.
func (d *Document) retarget(site Resolver, link Link, destination []byte) (Target, []byte) {
	link.Address = markdown.Unescape(destination)
	target := d.resolve(site, link)
	if target.Markdown != link.Address {
		d.replaceDestination(destination, target.Markdown)
	}
	if target.HTML != link.Address {
		destination = []byte(target.HTML)
	}
	return target, destination
}

func (d *Document) resolveLink(n *ast.Link, site Resolver) {
	var target Target
	target, n.Destination = d.retarget(site, Link{At: d.place(n), Empty: !n.HasChildren()}, n.Destination)
	if target.Download {
		n.SetAttributeString("download", []byte{})
	}
	if !n.HasChildren() {
		n.AppendChild(n, plain(target.Label))
		d.replace(n.Pos()+1, n.Pos()+1, markdown.Escape(target.Label))
	}
}

func (d *Document) resolveImage(n *ast.Image, site Resolver) {
	var target Target
	target, n.Destination = d.retarget(site, Link{At: d.place(n), Loaded: true}, n.Destination)
	width, height := imageSize(d.described[n], target.Width, target.Height)
	for _, a := range [][2]string{{"id", d.described[n].ID}, {"width", width}, {"height", height}} {
		if a[1] != "" {
			n.SetAttributeString(a[0], []byte(a[1]))
		}
	}
}
