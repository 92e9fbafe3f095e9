package markdown

import (
	"path"
	"slices"
	"strings"
)

// A pairer pairs each figure comment with its image, given the parts of a post in order.
// Only wrappers may stand between the two: if words could, a comment that had lost
// its image would take some photograph further down.
type pairer struct {
	figures  []Figure
	mistakes []Mistake

	typo    string  // in the last figure's comment, which then declares nothing
	waiting bool    // the last figure has no image yet
	sources []Image // of the <picture> that is open
	widths  []int   // the widest screen that each of its sources is for
	link    *Image  // the link to a PDF or a widget that is open
	code    int     // how many <pre> and <code> elements are open
	twin    string  // "light" or "dark", if the figure has its image for the other

	wrappers  []Wrapper // the HTML blocks that are open
	inLine    bool      // the HTML that is being read is within a paragraph or a cell
	firstLine int
	scripts   map[int]bool // the lines on which a {/* comment starts
	accounted map[int]int  // for each line, how many of its lookalikes need no warning
}

func (p *pairer) mistake(line int, message string) {
	p.mistakes = append(p.mistakes, Mistake{Line: line, Message: message})
}

func (p *pairer) warn(line int, message string) {
	p.mistakes = append(p.mistakes, Mistake{Line: line, Message: message, Unsure: true})
}

// warnOfLoose is for an image that only a lenient parser reads.
func (p *pairer) warnOfLoose(line int, cure string) {
	p.mistakes = append(p.mistakes, Mistake{Line: line, Message: "GitHub and Hugo show this image as text; " + cure, Unsure: true, Loose: true})
}

// comment takes a comment with its delimiters.
func (p *pairer) comment(raw string, line int) {
	if p.code > 0 {
		return
	}
	raw = unmask(raw)
	recipe, ok := recipeOf(raw)
	switch {
	case dashed(raw):
		p.account(raw, line)
		p.end()
		p.mistake(line, "this figure comment starts with a dash (– or —), so readers will see it; type <!-- and --> with plain hyphens")
	case !strings.HasPrefix(raw, "<!--"):
	case !ok:
		if hint := nearMiss(raw); hint != "" {
			p.end()
			p.figures, p.waiting, p.typo = append(p.figures, Figure{Line: line}), true, hint
		}
	case !strings.HasSuffix(raw, "-->") || strings.Contains(raw, "\n<!--") || endsInDash(raw):
		p.account(raw, line)
		p.end()
		p.mistake(line, "this figure comment is never closed; end it with two plain hyphens and >, not with a dash")
	default:
		p.account(raw, line)
		p.end()
		figure := Figure{Line: line, Recipe: recipe, Script: p.scripts[line], InLine: p.inLine}
		p.figures, p.waiting = append(p.figures, figure), true
	}
}

// endsInDash spots a comment that ran on to the end of a later one.
func endsInDash(raw string) bool {
	return strings.Contains(raw, "—>\n") || strings.Contains(raw, "–>\n")
}

// image takes an image, with its classes and the candidates of its srcset.
func (p *pairer) image(plain Image, classes string, candidates ...Image) {
	scheme := schemeOf(plain.Address, classes)
	if !p.waiting || p.twin != "" && p.twin != scheme {
		p.end()
		return
	}
	if plain.Form == MarkdownImage && len(p.wrappers) > 0 {
		plain.Wrapper = p.wrappers[len(p.wrappers)-1]
	}
	if scheme == "dark" {
		plain.Dark = true
		for i := range candidates {
			candidates[i].Dark = true
		}
	}
	p.sources = append(p.sources, candidates...)
	// The fallback often repeats one of the variants, and is then that variant.
	if !slices.ContainsFunc(p.sources, func(i Image) bool { return i.Address == plain.Address }) &&
		(plain.Address != "" || len(p.sources) == 0) {
		at := 0
		if p.twin != "" {
			at = len(p.sources) - len(candidates)
		}
		p.sources = slices.Insert(p.sources, at, plain)
	}
	figure := &p.figures[len(p.figures)-1]
	if p.twin != "" {
		figure.Twin = plain
		p.end()
		return
	}
	figure.Shown, p.link = plain, nil
	switch scheme {
	case "light":
		p.twin = "dark"
	case "dark":
		p.twin = "light"
	default:
		p.end()
	}
}

// schemeOf returns "light" or "dark" for an image that a site shows only then.
// MkDocs Material and GitHub tell by the address's fragment, and Chirpy and Tailwind by a class.
func schemeOf(address, classes string) string {
	_, fragment, _ := strings.Cut(address, "#")
	for mark := range strings.FieldsSeq(strings.ReplaceAll(fragment, "#", " ") + " " + classes) {
		switch mark {
		case "light", "only-light", "light-only", "gh-light-mode-only", "dark:hidden":
			return "light"
		case "dark", "only-dark", "dark-only", "gh-dark-mode-only", "dark:block", "dark:inline":
			return "dark"
		}
	}
	return ""
}

// openLink notes a link to a PDF or a widget, which no page can show as an image.
func (p *pairer) openLink(link Image) {
	if !p.waiting {
		return
	}
	name, err := FileOf(link.Address)
	extension := strings.ToLower(path.Ext(name))
	if err == nil && (extension == ".pdf" || extension == ".html" || extension == ".htm") {
		p.link = &link
	}
}

// words takes anything that a reader would see, other than an image.
func (p *pairer) words() {
	if p.link != nil {
		p.image(*p.link, "")
	}
	p.end()
}

// end stops waiting for an image.
func (p *pairer) end() {
	last := len(p.figures) - 1
	switch {
	case p.typo != "":
		// Above an image it is an error, or else that image would never be redrawn.
		p.mistakes = append(p.mistakes, Mistake{Line: p.figures[last].Line, Message: p.typo, Unsure: len(p.sources) == 0})
		p.figures, p.typo = p.figures[:last], ""
	case p.waiting:
		p.figures[last].Images = p.sources
	}
	p.waiting, p.sources, p.link, p.widths, p.twin = false, nil, nil, nil, ""
}
