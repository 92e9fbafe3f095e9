package page

import (
	"errors"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"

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
