package page

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"puzzlepress/render/markdown"
)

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
