package page

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"puzzlepress/internal/limit"
	"puzzlepress/render/markdown"
)

// A spot is where an image is written: its line in the Markdown, and its address.
type spot struct {
	line    int
	address string
}

// findDeclared draws the files that the page's figure comments declare.
func (d *Document) findDeclared(figures []markdown.Figure, mistakes []markdown.Mistake) {
	for _, m := range mistakes {
		if m.Unsure {
			d.page.Warn(d.linePlace(m.Line), m.Message)
		} else {
			d.fail(d.linePlace(m.Line), "%s", m.Message)
		}
	}
	if len(figures) == 0 {
		return
	}
	images := d.images()
	for _, figure := range figures {
		d.page.At = d.linePlace(figure.Line)
		n, twin := images[spot{figure.Shown.Line, figure.Shown.Address}], images[spot{figure.Twin.Line, figure.Twin.Address}]
		if n != nil && twin != nil && twin != n {
			remove(twin) // the site's own picture follows light and dark
		}
		if err := d.declare(figure, n); err != nil {
			d.fail(d.page.At, "%w", err)
		}
	}
}

// images returns the nodes that are one image and nothing else.
func (d *Document) images() map[spot]ast.Node {
	images := map[spot]ast.Node{}
	for _, n := range all[ast.Node](d.root) {
		if image, ok := n.(*ast.Image); ok {
			images[spot{d.lines.At(n.Pos()), markdown.Unescape(image.Destination)}] = n
		} else if lines := markdown.Segments(n); lines != nil {
			if img, ok := onlyImage(d.tags(n)); ok {
				for _, line := range lines {
					images[spot{d.lines.At(line.Start), strings.TrimSpace(markdown.Attribute(img, "src"))}] = n
				}
			}
		}
	}
	return images
}

// declare starts to draw a figure's files. If it has a node, that gives way to the site's own picture.
func (d *Document) declare(figure markdown.Figure, n ast.Node) error {
	if len(figure.Images) == 0 {
		return errors.New("this figure comment has no image; put one on the next line, such as ![](figures/name.png)")
	}
	for _, image := range figure.Images {
		name, err := markdown.FileOf(image.Address)
		if err == nil {
			name, err = d.page.Local(name)
		}
		if err != nil {
			return err
		}
		d.page.Declared = append(d.page.Declared, name)
		if image.Address != figure.Shown.Address || n == nil || n.Parent() == nil {
			if err := d.page.DrawFile(name, figure.Recipe, image.Variant); err != nil {
				return err
			}
			continue
		}
		b, err := d.page.Figure(figure.Recipe)
		if err != nil {
			return err
		}
		b.Spec.Name, b.Spec.Variant = name, image.Variant
		if node, ok := n.(*ast.Image); ok {
			d.takeImage(node, b)
		} else {
			d.takeTag(n, b)
		}
		b.Start()
	}
	return nil
}

// declaredID names a figure after its file, so that a page can refer to it.
func declaredID(b *Block) string {
	base := path.Base(b.Spec.Name)
	return "fig-" + slug(strings.TrimSuffix(base, path.Ext(base)))
}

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

func (d *Document) takeImage(image *ast.Image, b *Block) {
	b.Alt = d.plainText(image)
	if !image.HasChildren() && image.Reference == nil {
		alt := image.Pos() + len("![")
		d.edits = append(d.edits, edit{alt, alt, func() string { return markdown.Escape(b.AltText()) }})
	}
	if address := markdown.Unescape(image.Destination); strings.HasPrefix(address, "/") {
		d.replaceDestination(image.Destination, d.page.URL(b.Spec.Name))
	}
	d.placeImage(image, b)
}

// startsParagraph reports whether an image is the only one of its paragraph, and comes first.
func startsParagraph(image *ast.Image) bool {
	parent := image.Parent()
	paragraph := parent.Kind() == ast.KindParagraph || parent.Kind() == ast.KindTextBlock && parent.Parent().Kind() != markdown.KindCallout
	return paragraph && image.PreviousSibling() == nil && len(all[*ast.Image](parent)) == 1
}

// placeImage puts a block where an image stood.
func (d *Document) placeImage(image *ast.Image, b *Block) {
	parent := image.Parent()
	b.ID, b.Width = d.described[image].ID, pixels(d.described[image].Width)
	if !startsParagraph(image) {
		parent.ReplaceChild(parent, image, &pictureNode{block: b})
		return
	}
	parent.RemoveChild(parent, image)
	node := &blockNode{block: b}
	node.SetPos(image.Pos())
	adopt(node, parent)
	parent.Parent().ReplaceChild(parent.Parent(), parent, node)
	d.label(node, parent.Lines().At(parent.Lines().Len()-1).Stop, markdown.Unescape(image.Title))
}

// label starts a figure's caption in the portable Markdown. The caption is the
// text after the image, or else the image's title, which then goes at end.
func (d *Document) label(node *blockNode, end int, title string) {
	newline := "\n" + d.indentAt(node.Pos())
	for first := node.FirstChild(); first != nil; first = node.FirstChild() {
		if text, ok := first.(*ast.Text); !ok || len(bytes.TrimSpace(text.Value(d.src))) > 0 {
			d.edits = append(d.edits, edit{first.Pos(), first.Pos(), func() string { return newline + node.block.MarkdownLabel() + " " }})
			return
		}
		node.RemoveChild(node, first)
	}
	node.AppendChild(node, plain(title))
	d.edits = append(d.edits, edit{end, end, func() string {
		return strings.TrimRight(newline, " ") + newline + strings.TrimSpace(node.block.MarkdownLabel()+" "+markdown.Escape(title))
	}})
}

func (d *Document) takeTag(n ast.Node, b *Block) {
	img, _ := onlyImage(d.tags(n))
	b.Alt = markdown.Attribute(img, "alt")
	if width, err := strconv.Atoi(markdown.Attribute(img, "width")); err == nil && width > 0 {
		b.Width = width
	}
	if n.Kind() == ast.KindRawHTML {
		n.Parent().ReplaceChild(n.Parent(), n, &pictureNode{block: b})
		return
	}
	node := &blockNode{block: b}
	node.SetPos(n.Pos())
	n.Parent().ReplaceChild(n.Parent(), n, node)
	_, end := d.lineAround(n.Lines().At(n.Lines().Len() - 1).Start)
	d.label(node, end, markdown.Attribute(img, "title"))
}

// onlyImage returns the <img> of HTML that shows nothing else.
func onlyImage(tags []tag) (img html.Token, ok bool) {
	images, open := 0, 0
	for _, t := range tags {
		wrapper := slices.Contains([]string{"picture", "p", "div", "center", "figure"}, t.Data)
		switch {
		case t.Type == html.CommentToken, t.opens("source"), t.Type == html.TextToken && strings.TrimSpace(t.Data) == "":
		case t.opens("img"):
			img, images = t.Token, images+1
		case wrapper && t.Type == html.StartTagToken:
			open++
		case wrapper && t.Type == html.EndTagToken:
			open--
		default:
			return img, false
		}
	}
	return img, images == 1 && open == 0
}

// takeAttributes gives each list in braces to its heading or image. A list that gives any other text an id stays in the tree, as an anchor.
func (d *Document) takeAttributes() {
	for _, a := range all[*markdown.Attributes](d.root) {
		parent, before := a.Parent(), a.PreviousSibling()
		alone := parent.ChildCount() == 1 && parent.Kind() == ast.KindParagraph
		var owner ast.Node
		switch {
		case before != nil && before.Kind() == ast.KindImage:
			owner = before
		case parent.Kind() == ast.KindHeading:
			owner = parent
			if words, ok := before.(*ast.Text); ok && a.NextSibling() == nil {
				words.Segment = words.Segment.TrimRightSpace(d.src)
			}
		case alone && parent.PreviousSibling() != nil && parent.PreviousSibling().Kind() == ast.KindHeading:
			owner = parent.PreviousSibling()
		}
		if a.ID == "" || before != nil && owner == before {
			d.replace(a.Start, a.Stop, "")
		} else {
			d.replace(a.Start, a.Stop, markdownAnchor(a.ID))
		}
		if owner == nil && a.ID != "" {
			continue
		}
		if owner != nil && d.described[owner].ID == "" {
			d.described[owner] = *a
		}
		parent.RemoveChild(parent, a)
		if alone {
			parent.Parent().RemoveChild(parent.Parent(), parent)
		}
	}
}

// pixels reads a length such as 300 or 300px, and returns 0 for any other.
func pixels(length string) int {
	n, _ := strconv.Atoi(strings.TrimSuffix(length, "px"))
	return min(max(n, 0), limit.Side)
}

// imageSize returns the width and height attributes of an image whose own size, if known, is given.
func imageSize(a markdown.Attributes, ownWidth, ownHeight int) (width, height string) {
	if share, ok := strings.CutSuffix(a.Width, "%"); ok && pixels(share) > 0 {
		return a.Width, ""
	}
	w, h := pixels(a.Width), pixels(a.Height)
	switch {
	case ownWidth <= 0 || ownHeight <= 0:
	case w > 0:
		h = otherSide(ownHeight, ownWidth, w)
	case h > 0:
		w = otherSide(ownWidth, ownHeight, h)
	default:
		w, h = ownWidth, ownHeight
	}
	if w > 0 {
		width = strconv.Itoa(w)
	}
	if h > 0 {
		height = strconv.Itoa(h)
	}
	return width, height
}
