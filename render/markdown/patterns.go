package markdown

import (
	"regexp"
	"sync"
)

// patterns match what no Markdown or HTML parser reads for us: a generator's own tags, and what is inside an attribute.
type patterns struct {
	scheme, tag, jsxValue, looseImage, opening                 *regexp.Regexp
	highlight, commentedOut                                    *regexp.Regexp
	jsFigure, jsComment, jsMargin                              *regexp.Regexp
	leadingTag, argument, drawable, sitePrefix, siteURL, quote *regexp.Regexp
	height, container, colorScheme, screenWidth                *regexp.Regexp
}

var pattern = sync.OnceValue(func() *patterns {
	const (
		base   = `site\.(?:baseurl|url|github\.url)|\.Site\.BaseURL`
		quoted = `["']([^"']*)["']`
		filter = `(?:relative_url|absolute_url|url|relURL|absURL|prepend:\s*(?:` + base + `))`
		text   = `"(?:[^"\\]|\\.)*"|'[^']*'|\x60[^\x60]*\x60`
		inTag  = `(?:[^{}\n]|\{[^{}\n]*\})*?`
		figure = `[\s*]*(?i:puzzlepress)`
	)
	re := regexp.MustCompile
	return &patterns{
		scheme:     re(`\A[a-zA-Z][a-zA-Z0-9+.-]*:`),
		tag:        re(`\{\{[<%]` + inTag + `[>%]\}\}|\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}`),
		jsxValue:   re(`=\{[^{}\n]*\}`),
		looseImage: re(`\A!\[[^\]\n]*\]\(([^"<>\n]*? [^"<>\n]*?\.\w+(?:[?#][^\s()]*)?)(?: +"[^"\n]*")? *\)`),
		opening:    re(`(?i)(?:<!|&lt;!|/\\?\*|\{\s*/\\?_|\{\s*//|\{#|\{%-?\s*(?:#|comment\s*-?%\})|\]:\s*(?:#|<>)\s*[("']|%%)[-–—−*\\\s>]*\z`),

		highlight: re(`(?ms)^[ \t>]*(?:\{%-?\s*(?:highlight|codeblock)\b.*?\{%-?\s*end(?:highlight|codeblock)\s*-?%\}|` +
			`\{\{[<%]\s*highlight\b.*?\{\{[<%]\s*/\s*highlight\s*[>%]\}\})`),
		commentedOut: re(`(?ms)^[ \t>]*\{%-?\s*comment\b.*?\{%-?\s*endcomment\s*-?%\}`),

		jsFigure: re(`\{\s*/\*` + figure),
		// Another comment stops at a backtick, so that a code span which mentions {/* opens none.
		jsComment: re(`(\{\s*/\*+)(` + figure + `(?s:.*?)|(?:[^\x60*]|\*+[^/\x60*])*?)(\*+/\s*\})`),
		jsMargin:  re(`\n[ \t]*\*`),

		leadingTag: re(`\A(?:\{\{[<%](?:` + text + `|[^{}])*?[>%]\}\}|\{%(?:` + text + `|\{\{[^{}]*\}\}|[^{}])*?%\}|\{(?::| *[.#]\w| *[\w-]+=)[^{}\n]*\})`),
		argument:   re(`(?:([\w-]+)\s*=\s*)?(` + text + `|(?:\{\{[^{}]*\}\}|[^\s"'=])+)`),
		drawable:   re(`(?i)\.(?:a?png|svg|gif|jpe?g|pdf|html)(?:[?#].*)?\z`),
		sitePrefix: re(`\A(?:\{\{-?\s*(?:` + base + `)\s*-?\}\})+`),
		siteURL:    re(`\A(?:\{\{-?\s*` + quoted + `(?:\s*\|\s*` + filter + `)+\s*-?\}\}|\{%-?\s*link\s+(.*?)\s*-?%\})`),
		quote:      re(`\A\{(?:\w+\()?\s*` + quoted + `\s*\)?(?:\.default)?\}/?\z`),

		height:      re(`(?:\A|[\s;{]|min-)height\s*[:=][\s"'{]*(\d{1,6})([a-z%]*)`),
		container:   re(`\A {0,3}(?:(?:!!!|\?\?\?\+?) *\w|===[!+]* +"|: +\S)`),
		colorScheme: re(`prefers-color-scheme\s*:\s*(dark|light)`),
		screenWidth: re(`(?:(max|min)-(?:device-)?width\s*:|width\s*([<>])=?)\s*([\d.]+)(px|r?em)`),
	}
})
