package page

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// name gives every heading and block an id, and numbers the blocks. Ids that the author chose come first.
func (d *Document) name() {
	headings, blocks := all[*ast.Heading](d.root), all[*blockNode](d.root)
	for _, n := range all[ast.Node](d.root) {
		id := d.described[n].ID
		if a, ok := n.(*markdown.Attributes); ok {
			id = a.ID
		}
		if id != "" {
			d.reserve(id, d.place(n))
			d.Labels[id] = Label{Text: "#" + id}
		}
	}
	for _, n := range blocks {
		if n.block.ID != "" {
			d.reserve(n.block.ID, d.place(n))
		}
	}
	for _, h := range headings {
		d.nameHeading(h, d.described[h].ID)
	}
	for _, h := range headings {
		if text := d.typedText(h); d.described[h].ID == "" && gitHubSlug(text) != slug(text) && gitHubSlug(text) != "" {
			d.otherIDs[h] = d.unique(gitHubSlug(text), d.place(h))
			d.Labels[d.otherIDs[h]] = Label{Text: d.plainText(h)}
		}
	}
	if d.options.RawHTML {
		for _, id := range d.rawIDs() {
			d.Labels[id] = cmp.Or(d.Labels[id], Label{Text: "#" + id})
		}
	}
	numbers := map[blockKind]int{}
	for _, n := range blocks {
		b := n.block
		numbers[b.Kind]++
		id := b.ID
		if id == "" && b.Spec.Name != "" {
			id = d.unique(declaredID(b), b.Place)
		} else if id == "" {
			id = d.unique(cmp.Or(string(b.Kind), "widget")+"-"+strconv.Itoa(numbers[b.Kind]), b.Place)
		}
		if err := b.Settle(numbers[b.Kind], id); err != nil {
			d.fail(b.Place, "%w", err)
		}
		d.Labels[id] = Label{Text: b.Label(), Numbered: true}
		d.Blocks = append(d.Blocks, b)
	}
}

func (d *Document) nameHeading(h *ast.Heading, id string) {
	text := d.plainText(h)
	if id == "" {
		id = d.unique(cmp.Or(slug(d.typedText(h)), "section"), d.place(h))
	}
	h.SetAttributeString("id", []byte(id))
	d.Labels[id] = Label{Text: text}
	if h.Level == 1 && d.startsPage(h) {
		d.title, d.Title, d.TitleID = h, text, id
	} else if h.Parent() == d.root {
		d.Headings = append(d.Headings, Heading{h.Level, id, text})
	}
}

// startsPage reports whether nothing visible comes before a node.
func (d *Document) startsPage(n ast.Node) bool {
	for before := n.PreviousSibling(); before != nil; before = before.PreviousSibling() {
		text, _ := d.rawText(before)
		if !strings.HasPrefix(text, "<!--") && before.Kind() != ast.KindLinkReferenceDefinition {
			return false
		}
	}
	return n.Parent() == d.root
}

func (d *Document) reserve(id string, at textfile.Place) {
	if first, taken := d.ids[id]; taken {
		d.fail(at, "the id %q is already used at %s", id, first)
		return
	}
	d.ids[id] = at
}

// unique numbers a repeated id as GitHub does.
func (d *Document) unique(base string, at textfile.Place) string {
	id := base
	for _, taken := d.ids[id]; taken; _, taken = d.ids[id] {
		d.repeats[base]++
		id = base + "-" + strconv.Itoa(d.repeats[base])
	}
	d.ids[id] = at
	return id
}

// An Outline is what other pages need to know of a page.
type Outline struct {
	// Title is the text of the level-1 heading that the page starts with, if it does.
	Title string
	// Labels has the id of each heading, figure, table and anchor.
	Labels map[string]Label
}

// A Label is what a link with no text reads.
type Label struct {
	Text     string
	Numbered bool // it is a figure's or a table's
}

// ID returns the id that a link means. Generators differ in what they keep of a
// heading's accents and punctuation, so an unknown id means the one that has the same letters and digits.
func (o Outline) ID(written string) string {
	wanted := skeleton(written)
	if _, known := o.Labels[written]; known || wanted == "" || written == "top" {
		return written
	}
	found := written
	for id := range o.Labels {
		if skeleton(id) != wanted {
			continue
		}
		if found != written {
			return written
		}
		found = id
	}
	return found
}

// skeleton reduces an id to its letters and digits. It keeps a gap between two digits, since step-1-2 is not step-12.
func skeleton(id string) string {
	var kept strings.Builder
	afterDigit, gap := false, false
	for _, r := range norm.NFKD.String(id) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			gap = gap || r == '-'
			continue
		}
		if gap && afterDigit && unicode.IsDigit(r) {
			kept.WriteByte('-')
		}
		kept.WriteRune(unicode.ToLower(r))
		afterDigit, gap = unicode.IsDigit(r), false
	}
	return kept.String()
}

// slug makes a heading's id. It is GitHub's for most headings, so that links work in the portable Markdown too.
func slug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(strings.TrimSpace(text)))
}

// gitHubSlug differs from slug where GitHub drops more: the likes of ³ and ½, and any space but the plain one.
func gitHubSlug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case unicode.In(r, unicode.Letter, unicode.Mark, unicode.Nd, unicode.Nl, unicode.Pc):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(text))
}
