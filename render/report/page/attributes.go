package page

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"puzzlepress/internal/limit"
	"puzzlepress/render/markdown"
)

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
