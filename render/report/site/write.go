package site

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

const (
	descriptionLength = 200
	// minContents is the fewest headings that are worth a list.
	minContents = 2
	// notFound is the page that hosts show in place of a missing one.
	notFound = "404"
)

// WritePages checks every page's links, and adds it to the site as HTML and as Markdown, with the files that it leads to.
func (s *Site) WritePages() error {
	if err := s.finish(s.pages, (*parsedEntry).write); err != nil {
		return err
	}
	return s.copyWanted()
}

func (p *parsedEntry) write() error {
	data := p.layoutData()
	data.Page.Markdown = p.URL(p.Name + ".md")
	if err := p.addLinkPreview(&data.Page); err != nil {
		return err
	}
	p.addNavigation(&data)
	whole, err := p.wrap(data, p.layoutURL)
	if err != nil {
		return err
	}
	if p.Name == notFound {
		whole = p.fromAnywhere(whole)
	}
	p.warnings = p.Warnings
	if err := cmp.Or(p.Files.AddBytes(p.Name+".html", p.start.File, whole), p.Files.AddBytes(p.Name+".md", p.start.File, p.portable())); err != nil {
		return fmt.Errorf("%s: %w", p.start.File, err)
	}
	return nil
}

// wrap puts the page into the layout. The author's own templates may lead to files that no page does.
func (p *parsedEntry) wrap(data layoutData, url func(name string) (string, error)) ([]byte, error) {
	whole, err := p.site.layout.render(p.Context, data, p.Words, url)
	if p.site.layout.custom {
		p.site.wantAddresses(p.Dir(), addressesInHTML(string(whole))...)
	}
	return whole, err
}

func (p *parsedEntry) portable() []byte {
	text := p.doc.Markdown()
	if p.source == "" {
		text = nil
		for _, child := range p.folderPages() {
			text = fmt.Appendf(text, "- [%s](%s)\n", markdown.Escape(child.title()), p.URL(child.name+".md"))
		}
	}
	if p.doc.Title == "" && p.front.Title != "" || p.source == "" {
		text = append([]byte("# "+cmp.Or(page.TitleMarkdown(p.front.Title), markdown.Escape(p.title()))+"\n\n"), text...)
	}
	return text
}

// fromAnywhere starts a page's addresses at the top of the host, since a host shows it at whatever address was missing.
func (p *parsedEntry) fromAnywhere(whole []byte) []byte {
	top := "/"
	if base, err := url.Parse(p.site.config.BaseURL); err == nil && base.Path != "" && !p.site.options.Preview {
		top = base.EscapedPath()
	} else if !p.site.options.Preview {
		p.Warn(p.start, "set base_url, or this page loses its style and its links when a host shows it for an address inside a folder")
		return whole
	}
	return []byte(readdress(string(whole), func(address string) string {
		if sitepath.ParseAddress(address).Path == "" || strings.HasPrefix(address, "/") {
			return address
		}
		return top + address
	}))
}

// layoutData returns what a page shows whether or not it has a file of its own.
func (p *parsedEntry) layoutData() layoutData {
	settings := &p.site.config
	data := layoutData{Site: p.site.data(), Vars: p.vars(), Page: pageView{
		Title:       p.title(),
		Description: cmp.Or(p.front.Description, shorten(p.doc.Summary), settings.Description),
		Author:      cmp.Or(p.front.Author, settings.Author),
		Date:        p.front.Date,
		Lang:        p.language.tag,
		Direction:   p.language.direction(),
		Heading:     template.HTML(cmp.Or(p.heading, html.EscapeString(p.title()))),
		ID:          p.doc.TitleID,
		Content:     template.HTML(p.content),
		Icon:        p.URL(p.site.icon),
		Maths:       p.doc.Maths,
		Scheme:      p.site.scheme,
	}}
	if home := p.site.home(); data.Site.Title == "" && home != nil {
		data.Site.Title = home.title()
	}
	if p.front.Contents && len(p.doc.Headings) >= minContents {
		data.Page.Contents = p.contents()
	}
	for _, name := range p.Styles {
		data.Page.Styles = append(data.Page.Styles, p.URL(name))
	}
	for _, name := range p.Scripts {
		data.Page.Scripts = append(data.Page.Scripts, p.URL(name))
	}
	return data
}

// contents lists the page's two highest levels of heading.
func (p *parsedEntry) contents() []navLink {
	top := 6
	for _, h := range p.doc.Headings {
		top = min(top, h.Level)
	}
	var links []navLink
	for _, h := range p.doc.Headings {
		link := navLink{Text: h.Text, URL: "#" + h.ID}
		if h.Level == top || len(links) == 0 {
			links = append(links, link)
		} else if h.Level == top+1 {
			last := &links[len(links)-1]
			last.Children = append(last.Children, link)
		}
	}
	return links
}

// layoutURL is the layout's function "url": the address of a file that is named from the top of the site.
func (p *parsedEntry) layoutURL(name string) (string, error) {
	found, other := p.site.find(sitepath.Join(".", name))
	switch {
	case other != nil:
		return p.URL(other.shownAs().name + ".html"), nil
	case found == "":
		return "", fmt.Errorf("the site has no %s", name)
	}
	p.site.want(found)
	return p.URL(found), nil
}

func shorten(text string) string {
	letters := []rune(text)
	if len(letters) <= descriptionLength {
		return text
	}
	text = string(letters[:descriptionLength])
	if end := strings.LastIndex(text, ". "); end > len(text)/3 {
		return text[:end+1]
	}
	if end := strings.LastIndex(text, " "); end > 0 {
		text = text[:end]
	}
	return text + "…"
}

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
