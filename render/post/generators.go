package post

import (
	"strings"

	"puzzlepress/render/markdown"
)

// A generator is one row of the table. Names in a list are parted by spaces.
type generator struct {
	name string
	// Any of configs tells it. Other tools use the shared names too, so those count only with one of beside.
	// With none of beside, what we say of a site is only ever a warning.
	configs, shared, beside string
	posts                   folder // holds the posts that it publishes
	static                  folder // is copied to the top of the site
	output                  string // the folders that it writes
	themes                  string // the folders from which a theme or a hook may publish a file
	baseKey, langKeys       string // the settings for the site's address and language
	prefix                  string // what a post writes before a site path, if not the site's own folder
	figures                 string // a good site path for new figures
	alias                   string // what it calls the site's folder in an address
	bundles                 bool   // it imports an image from wherever that lies
	scripts                 bool   // it reads {/* … */} in a .md file
	includesFromTop         bool   // the path in an include is a site path
	pageBundles             bool   // a new figure goes straight beside its post, where that works

	// hides are the characters that start the name of a file that it does not publish.
	hides string
	// excludeKey is the setting that lists more such files, and excludes are listed from the start.
	excludeKey, excludes string
	// excludesAnywhere says that such a pattern matches in any folder, as git's do.
	excludesAnywhere bool
	// includeKeys list exceptions.
	includeKeys string
	// withholds says why a post's own files are not published, or is "". It may be nil.
	withholds func(sitePost) string

	// lost says why a reader's browser will not find a relative address, or is "".
	lost func(sitePost, markdown.Form) string
	// losesWidget says why a widget cannot lie beside a post, or is "".
	losesWidget string
	// addsBase reports whether it puts the site's own folder before a site path.
	addsBase func(sitePost, markdown.Form) bool
	// showsComment says why readers will see a comment, or is "". It may be nil.
	showsComment func(markdown.Figure) string
	// dropsHTML says what to set so that tags in Markdown are kept, or is "". It may be nil.
	dropsHTML func(sitePost) string
	// rawFromPage says that a tag's address starts at the served page, which lost says is one folder deeper.
	rawFromPage bool
}

// A folder is named by a setting, or else has its usual names.
type folder struct{ key, usual string }

func table() []generator {
	return []generator{
		{
			name:    "Hugo",
			configs: "hugo.toml hugo.yaml hugo.yml hugo.json",
			shared:  "config.toml config.yaml config.yml config.json config/_default", beside: "content",
			posts: folder{"", "content"}, static: folder{"staticDir", "static"}, output: "public resources",
			baseKey: "baseURL", langKeys: "defaultContentLanguage languageCode locale", figures: "/figures/",
			themes: "assets themes", pageBundles: true, hides: ".#",
			withholds: func(p sitePost) string {
				return unless(!strings.EqualFold(p.nested["publishresources"], "false"), "is told not to publish the files of this bundle")
			},
			losesWidget: "takes an .html file among the posts for a page, in its newer versions",
			lost: func(p sitePost, _ markdown.Form) string {
				return unless(p.isIndex() || p.is("uglyURLs", "true"), "serves this post one folder deeper than its images")
			},
			addsBase: func(p sitePost, _ markdown.Form) bool {
				return p.is("canonifyURLs", "true") || p.is("relativeURLs", "true")
			},
			showsComment: func(f markdown.Figure) string {
				if f.InTable {
					return "shows readers a comment in a table cell once it holds --; put the figure outside the table"
				}
				return unless(!f.InLine || !strings.Contains(f.Recipe, "--"), "shows readers a comment in mid-line that holds --; give it a line of its own")
			},
			dropsHTML: func(p sitePost) string {
				return unless(p.is("unsafe", "true"), "use Markdown or a shortcode, or set unsafe = true under [markup.goldmark.renderer]")
			},
		},
		{
			name:   "Hexo",
			shared: "_config.yml", beside: "source/_posts scaffolds",
			posts: folder{"source_dir", "source"}, static: folder{"source_dir", "source"}, output: "public",
			baseKey: "url", langKeys: "language", figures: "/figures/",
			themes: "themes", hides: ".", includeKeys: "include",
			lost: func(p sitePost, form markdown.Form) string {
				return unless(form == markdown.Asset || !p.inPosts(), "does not publish the files beside a post")
			},
			addsBase: func(_ sitePost, form markdown.Form) bool { return !form.IsTag() },
		},
		{
			name:    "Jekyll",
			configs: "_config.yml _config.yaml _config.toml", beside: "_posts _layouts Gemfile",
			posts: folder{"source", "."}, static: folder{"source", "."}, output: "_site",
			baseKey: "baseurl", langKeys: "lang locale", prefix: "{{ site.baseurl }}", figures: "/assets/figures/",
			includesFromTop: true, hides: "_.#", includeKeys: "include collections",
			excludeKey: "exclude", excludes: "node_modules vendor/bundle vendor/cache vendor/gems vendor/ruby",
			lost: func(p sitePost, _ markdown.Form) string {
				if p.inPosts() {
					return unless(strings.Contains(p.config, "jekyll-postfiles"), "does not publish the files beside a post")
				}
				style := p.setting("permalink")
				moved := p.matter["permalink"] != "" || style == "pretty" || strings.HasSuffix(style, "/")
				return unless(p.isIndex() || p.matter == nil || !moved, "serves this page from a folder of its own")
			},
			// An include may well add it, and the Chirpy theme does for every image.
			addsBase: func(p sitePost, form markdown.Form) bool { return form.IsTemplate() || p.chirpy() },
		},
		{
			name:    "MkDocs",
			configs: "mkdocs.yml mkdocs.yaml",
			posts:   folder{"docs_dir", "docs"}, static: folder{"docs_dir", "docs"}, output: "site",
			baseKey: "site_url", langKeys: "language locale", figures: "/figures/", rawFromPage: true,
			hides: ".", excludeKey: "exclude_docs", excludesAnywhere: true,
			lost: func(p sitePost, form markdown.Form) string {
				return unless(!form.IsTag() || p.HTML || p.isIndex() || strings.EqualFold(p.stem(), "README") || p.is("use_directory_urls", "false"),
					"serves this page one folder deeper, and does not adjust the address in a tag")
			},
			addsBase: func(sitePost, markdown.Form) bool { return false },
		},
		{
			name:    "Docusaurus",
			configs: "docusaurus.config.js docusaurus.config.ts docusaurus.config.mjs docusaurus.config.cjs",
			posts:   folder{"", "docs blog src i18n versioned_docs"}, static: folder{"staticDirectories", "static"}, output: "build",
			baseKey: "baseUrl", langKeys: "defaultLocale", figures: "/figures/", alias: "@site", bundles: true, scripts: true,
			losesWidget: "does not publish an .html file beside a post",
			lost: func(_ sitePost, form markdown.Form) string {
				return unless(!form.IsTag(), "does not publish a file that only a tag names")
			},
			addsBase: func(_ sitePost, form markdown.Form) bool { return !form.IsTag() },
		},
		{
			name:    "Astro",
			configs: "astro.config.mjs astro.config.js astro.config.ts astro.config.mts astro.config.cjs",
			posts:   folder{"srcDir", "src"}, static: folder{"publicDir", "public"}, output: "dist",
			baseKey: "base", langKeys: "defaultLocale", figures: "/figures/", bundles: true,
			lost: func(_ sitePost, form markdown.Form) string {
				return unless(form == markdown.MarkdownImage, "publishes a file beside a post only for a Markdown image")
			},
			addsBase: func(sitePost, markdown.Form) bool { return false },
		},
	}
}

func unless(fine bool, reason string) string {
	if fine {
		return ""
	}
	return reason
}
