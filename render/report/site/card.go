package site

import (
	"cmp"
	"slices"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/report/page"
)

// card draws the link preview. A card that the page names must work; any other gives way to the next.
func (p *parsedEntry) card() (page.DrawnFile, error) {
	if named := p.front.Card; named.Text != "" {
		at := textfile.Place{File: p.start.File, Line: named.Line}
		card, err := p.tryCard(page.PictureSpec{Recipe: named.Text, Dir: p.Dir(), Lang: p.Lang, Place: at})
		if err != nil {
			err = at.Errorf("%w", err)
		}
		return card, err
	}
	if i := slices.IndexFunc(p.doc.Blocks, (*page.Block).Drawn); i >= 0 {
		if card, err := p.tryCard(p.doc.Blocks[i].Spec); err == nil {
			return card, nil
		}
	}
	card, err := p.tryCard(page.PictureSpec{Recipe: cmp.Or(p.site.config.Card.Text, plainCard), Dir: ".", Lang: p.language.option("."), Place: p.start})
	if err != nil {
		err = p.start.Errorf("the link preview: %w", err)
	}
	return card, err
}

// tryCard does without a title that cannot be drawn, as one in a script that the font lacks.
func (p *parsedEntry) tryCard(spec page.PictureSpec) (page.DrawnFile, error) {
	card, titled := p.Pictures.Card(spec, p.title())
	if titled == nil {
		return card, nil
	}
	card, err := p.Pictures.Card(spec, "")
	if err == nil {
		p.Warn(p.start, `the link preview has no title (name a font in a "card" recipe): `+titled.Error())
	}
	return card, err
}
