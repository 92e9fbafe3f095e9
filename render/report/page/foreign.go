package page

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/markdown"
)

// A foreignForm is something that another generator replaces before it reads the Markdown.
// The pattern's first group is what gets replaced, and say is given its further groups, joined.
type foreignForm struct {
	holds   string // text that every match has, which is quicker to look for
	pattern *regexp.Regexp
	mdx     bool
	say     func(o Options, found string) string
}

// quoted is the value of a parameter of a Hugo shortcode.
const quoted = `"(?:[^"\\]|\\.)*"|` + "`[^`]*`" + `|[^\s">%]+`

var parameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\w-]+)=(` + quoted + `)`) })

// hugoFigure returns the image and caption that the parameters of Hugo's figure describe.
func hugoFigure(_ Options, parameters string) string {
	values := map[string]string{}
	for _, m := range parameter().FindAllStringSubmatch(parameters, -1) {
		if strings.ContainsAny(m[2][:1], "\"`") && len(m[2]) > 1 {
			m[2] = strings.ReplaceAll(m[2][1:len(m[2])-1], `\"`, `"`)
		}
		values[m[1]] = strings.Join(strings.Fields(m[2]), " ")
	}
	image := "![" + markdown.Escape(values["alt"]) + "](" + strings.ReplaceAll(values["src"], " ", "%20") + ")"
	if width := pixels(values["width"]); width > 0 {
		image += "{width=" + strconv.Itoa(width) + "}"
	}
	return strings.TrimSpace(image + "\n" + strings.TrimSpace(markdown.Escape(values["title"])+" "+values["caption"]))
}

var foreignForms = sync.OnceValue(func() []foreignForm {
	const (
		address = `(?:\]\( ?|\]: +|(?:src|href)=["'])`
		fence   = "~~~~"
		base    = `(?:\{\{-? *site\.(?:baseurl|url) *-?\}\})`
	)
	page := func(o Options, found string) string {
		name, id, hasID := strings.Cut(found, "#")
		if name != "" {
			name = o.FindPage(name)
		}
		if hasID {
			name += "#" + id
		}
		return name
	}
	fromTop := func(_ Options, found string) string {
		if sitepath.ParseAddress(found).Remote {
			return found
		}
		return "/" + strings.ReplaceAll(strings.TrimLeft(found, "/"), " ", "%20")
	}
	re := regexp.MustCompile
	nothing := func(Options, string) string { return "" }
	return []foreignForm{
		{"{{", re(address + `(\{\{[<%] *(?:rel)?ref +(?:path=)?(?:"([^"\n]*)"|([^\s"]+)) *[>%]\}\})`), false, page},
		{"{%", re(address + `(` + base + `*/?\{%-? *post_url +(\S+) *-?%\})`), false, page},
		{"{%", re(address + `(` + base + `*/?\{%-? *link +([^%\n]*?) *-?%\})`), false, fromTop},
		{"{{", re(address + `(\{\{-? *["']([^"'\n]*)["'] *\| *(?:relative_url|absolute_url|prepend: *site\.baseurl) *-?\}\})`), false, fromTop},
		{"{{", re(address + `(` + base + `+/?)`), false, fromTop},
		{"highlight", re(`(?m)^[ \t>]*(\{(?:%-?|\{[<%]) *highlight +"?([\w+#-]+)[^{}\n]*\}\}?) *$`), false, func(_ Options, found string) string { return fence + found }},
		{"highlight", re(`(?m)^[ \t>]*(\{(?:%-? *end|\{[<%] */ *)highlight[^{}\n]*\}\}?) *$`), false, func(Options, string) string { return fence }},
		{"{{", re(`(?m)^(\{\{[<%] *figure((?:\s+[\w-]+=(?:` + quoted + `))+)\s*/?[>%]\}\}) *$`), false, hugoFigure},
		{"import ", re(`(?m)^(import (?:\{[^}]*\}|[^\n{]*)(?: from )?["'][^"'\n]*["'];?)$`), true, nothing},
		{"{/*", re(`(?s)(\{/\*+(.*?)\*/\})`), true, func(_ Options, found string) string { return "<!--" + found + "-->" }},
		// Jekyll shows no reader what these hold.
		{"endcomment", re(`(?s)(\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\})`), false, nothing},
		{"{:toc}", re(`(?m)^((?:[-*]|1\.) .*\n\{:toc\})`), false, nothing}, // the layout lists the contents
		{"endraw", re(`(?s)(\{%-? *raw *-?%\}).*?\{%-? *endraw`), false, nothing},
		{"endraw", re(`(\{%-? *endraw *-?%\})`), false, nothing},
		// MathJax needs no dollars round these.
		{`\begin{`, re(`(?ms)(?:\A|\n\n)((\\begin\{(?:align|equation|gather|multline|eqnarray)\*?\}.*?^\\end\{(?:align|equation|gather|multline|eqnarray)\*?\}))`), false,
			func(_ Options, found string) string { return "$$" + found + "$$" }},
	}
})

// translate rewrites, outside code, the links, figures and listings of Hugo and Jekyll, and the imports and comments of MDX.
func (d *Document) translate(from *Text) *Text {
	src := from.Bytes()
	if !d.options.MDX && !slices.Contains(src, '{') {
		return from
	}
	var code func(offset int) bool
	var changes []change
	for _, form := range foreignForms() {
		if form.mdx && !d.options.MDX || !bytes.Contains(src, []byte(form.holds)) {
			continue
		}
		for _, m := range form.pattern.FindAllSubmatchIndex(src, -1) {
			if code == nil {
				code = inCode(markdown.Parse(src).Root, len(src))
			}
			if !code(m[2]) {
				found := form.pattern.Expand(nil, []byte("$2$3"), src, m)
				changes = append(changes, change{Start: m[2], Stop: m[3], Text: form.say(d.options, string(found))})
			}
		}
	}
	return from.With(changes)
}

// inCode returns what tells whether an offset lies in a code span or block.
func inCode(root ast.Node, size int) func(offset int) bool {
	code := make([]bool, size)
	mark := func(s text.Segment) {
		for i := s.Start; i < s.Stop; i++ {
			code[i] = true
		}
	}
	for n := range everyNode(root) {
		switch n := n.(type) {
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			for i := range n.Lines().Len() {
				mark(n.Lines().At(i))
			}
		case *ast.Text:
			if n.IsRaw() {
				mark(n.Segment)
			}
		}
	}
	return func(offset int) bool { return code[offset] }
}

// Foreign is syntax of another generator's that a page shows as it was typed.
type Foreign struct {
	Kind, Typed string
	At          textfile.Place
}

// foreignLines returns the starts of lines that mean something to MkDocs or its usual extensions.
var foreignLines = sync.OnceValue(func() (lines struct{ snippets, blocks, settings foreignLine }) {
	re := regexp.MustCompile
	lines.snippets = foreignLine{"MkDocs's snippets", re(`^-+8<-+`)}
	lines.blocks = foreignLine{"MkDocs's blocks and markers", re(`^(?:///+ \w|\[TOC\]\s*$|\*\[[^\]]+\]:|(?:!!!|\?\?\?\+?) +\w|::: \S)`)}
	lines.settings = foreignLine{"settings that are not between lines of ---", re(`^(?i:title|authors?|date|summary|description|tags|template|layout|slug|category):\s`)}
	return lines
})

type foreignLine struct {
	kind  string
	start *regexp.Regexp
}

// findForeign is given the text as it was before translate, where {% raw %} says that tags are meant to be seen.
func (d *Document) findForeign(written *Text) {
	note := func(kind, typed string, offset int) {
		if !slices.ContainsFunc(d.Foreign, func(f Foreign) bool { return f.Kind == kind }) {
			d.Foreign = append(d.Foreign, Foreign{kind, strings.TrimSpace(typed), d.text.PlaceOf(offset)})
		}
	}
	snippets, blocks, settings := foreignLines().snippets, foreignLines().blocks, foreignLines().settings
	tagsAreMeant := bytes.Contains(written.Bytes(), []byte("endraw"))
	for _, n := range all[ast.Node](d.root) {
		var forms []foreignLine
		switch n := n.(type) {
		case *markdown.TemplateTag:
			if !tagsAreMeant {
				note("other generators' template tags", n.Typed, n.Pos())
			}
		case *ast.Paragraph, *ast.TextBlock, *ast.Heading:
			forms = []foreignLine{snippets, blocks}
		case *ast.FencedCodeBlock:
			forms = []foreignLine{snippets}
		}
		for i := 0; forms != nil && i < n.Lines().Len(); i++ {
			line := n.Lines().At(i)
			text := bytes.TrimLeft(d.src[line.Start:line.Stop], " \t")
			for _, form := range forms {
				if form.start.Match(text) {
					note(form.kind, string(text), line.Start)
				}
			}
		}
	}
	if first, _, _ := bytes.Cut(d.src, []byte("\n")); settings.start.Match(first) && d.text.PlaceOf(0).Line == 1 {
		note(settings.kind, string(first), 0)
	}
}
