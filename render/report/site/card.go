package site

import (
	"cmp"
	"slices"
	"strings"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/report/page"
)

// addLinkPreview draws a preview only for a site that has a base URL, since other sites take only absolute addresses.
func (p *parsedEntry) addLinkPreview(view *pageView) error {
	base, named := p.site.config.BaseURL, p.front.Card
	if base == "" {
		if named.Text == "" {
			return nil
		}
		// The mistake should not wait for the day that the site is published.
		if err := p.Pictures.Try(page.PictureSpec{Recipe: named.Text, Dir: p.Dir(), Lang: p.Lang}); err != nil {
			return textfile.Place{File: p.start.File, Line: named.Line}.Errorf("%w", err)
		}
		return nil
	}
	card, err := p.card()
	view.Card, view.CardAlt = base+sitepath.URL(".", card.Name), card.Alt
	view.URL = base + sitepath.URL(".", p.Name+".html")
	if p.isIndex() {
		view.URL = strings.TrimSuffix(view.URL, "index.html")
	}
	return err
}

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
