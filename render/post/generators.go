package post

// A generator is a program that turns posts into a site. Names in a list are parted by spaces.
// Each of its rows has a case in testdata/generators, which .ci/generators/run builds in the real program.
type generator struct {
	name string
	// Any of configs tells it. Other tools use the shared names too, so those count only with one of beside.
	// With none of beside, what we say of a site is only ever a warning.
	configs, shared, beside string
	configFolders           string
	posts                   folder // holds the posts that it publishes
	static                  folder // is copied to the top of the site
	output                  string // the folders that it writes
	themes                  string // the folders from which a theme or a hook may publish a file
	includes                string // the folder of Liquid includes
	tags                    string // the template tags of its own that the rows speak of
	alias                   string // what it calls the site's folder in an address
	baseKeys                string // the settings for the site's address, of which the first that is there counts

	// lenient says that its Markdown takes a space in a path, and an image beside a tag or a comment.
	lenient bool

	langKeys     string // the settings for its language, likewise
	languages    string // the conditions under which it has the language LANG
	translations string // what the path of a post in LANG holds
	langTable    string // the setting that holds a table, with a weight, for each language

	hides         string // the characters that start the name of a file that it does not publish
	excludes      string // patterns for more such files
	excludeKeys   string // the settings that add to those
	unrenderedKey string // the setting that lists the files that it copies as they are
	includeKeys   string // the settings that list exceptions
	// excludesAnywhere says that a pattern matches in any folder, as git's do.
	excludesAnywhere bool
	// excludesByStart says that the start of a path is enough, and that a star passes over slashes.
	excludesByStart bool

	figures string   // a good site path for new figures
	starts  []string // what a post may write before a site path, the best first; BASE is the site's folder
	// prefersNearby says that a relative address is better than any of those.
	prefersNearby bool
	// ownFolder says when a relative address starts in a folder named after the post.
	ownFolder []condition

	comments []row // why readers will see a comment
	images   []row // why they will not see an image; the first that is met counts
}

// A folder is named by the setting key, or else has its usual names. The settings in more name others like it.
type folder struct{ key, usual, more string }

// A row is something that goes wrong in a real build.
type row struct {
	when condition
	why  string // follows the generator's name; BASE is the site's folder
	// unsure says that it depends on more than a row can ask.
	unsure bool
	// cured says that why gives the cure, which is not another address.
	cured bool
}

var generators = []generator{hugo, hexo, jekyll, mkDocs, docusaurus, astro}

// Rows that several generators have.
var (
	showsScript   = row{when: condition{is: scriptComment, not: mdxPost}, why: "shows readers a {/* comment in a .md file; write <!-- puzzlepress: … -->"}
	lacksLiquid   = row{when: condition{is: liquid}, why: "does not work out a template in an address"}
	lacksScheme   = row{when: condition{is: pathname}, why: "does not know pathname://"}
	lacksAlias    = row{when: condition{is: aliased}, why: "does not work out an alias there"}
	pdfAsImage    = row{when: condition{is: markdownImage | pdfFile}, why: asImage, cured: true}
	widgetAsImage = row{when: condition{is: markdownImage | widgetFile}, why: asImage, cured: true}
	skipsWrapped  = row{when: condition{is: wrapped, not: markedUp}, why: `leaves Markdown inside an HTML tag as text; give the tag markdown="1"`, cured: true}
	needsBase     = row{when: condition{is: noBase}, why: "serves this site from BASE/, and the path does not start there"}
	computesBase  = row{when: condition{is: anyBase}, why: "works out the site's address only when it builds", unsure: true}
	notAPost      = row{when: condition{is: relative | outsidePosts}, why: "publishes nothing from that folder"}
)

const (
	baseAdded = "puts BASE before this path once more"
	asImage   = "makes an <img> of it, which cannot show this kind of file; take the ! away, to make it a link"
)

const (
	// hugoMoves are the settings under which a page's address is not its path.
	hugoMoves  = "permalinks languages page/url defaultContentLanguageInSubdir=true"
	hugoUnsafe = "markup/goldmark/renderer/unsafe=true"
	hugoLeaves = "moves this post, and its images may stay behind"
	hugoNests  = "serves this post one folder deeper than its images"
	hugoShares = "0.162 keeps a bundle's files under the site's own language, though 0.111 copies them"
)

var hugo = generator{
	name:    "Hugo",
	configs: "hugo.toml hugo.yaml hugo.yml hugo.json",
	shared:  "config.toml config.yaml config.yml config.json config/_default", beside: "content",
	configFolders: "config/production config/_default",
	posts:         folder{"contentDir", "content", "languages/*/contentDir module/mounts/source"},
	static:        folder{"staticDir", "static", "staticDir? languages/*/staticDir module/mounts/source"},
	output:        "public resources", themes: "assets themes", baseKeys: "baseURL",
	langKeys: "defaultContentLanguage languages/* languageCode locale", langTable: "languages",
	languages: "languages/LANG", translations: ".LANG.",
	hides: ".#", figures: "/figures/", starts: []string{"BASE", ""},
	comments: []row{
		showsScript,
		{when: condition{is: midLine}, why: "0.162 hides one that holds -- in mid-line or in a table, but 0.111 does not; on a line of its own, both do", unsure: true},
	},
	images: []row{
		pdfAsImage, widgetAsImage,
		{
			when: condition{is: tag, not: htmlPost, unset: hugoUnsafe}, cured: true,
			why: "drops HTML tags from Markdown; use Markdown or a shortcode, or set unsafe = true under [markup.goldmark.renderer]",
		},
		{when: condition{is: rendered, not: htmlPost, unset: hugoUnsafe}, why: "drops the HTML of {{% … %}}; write {{< … >}}", cured: true},
		lacksLiquid, lacksScheme, lacksAlias, notAPost,
		{when: condition{is: relative, set: "**/publishResources=false"}, why: "is told to publish only the files that a template asks for", unsure: true},
		{when: condition{is: relative, not: indexPage | climbs, unset: "uglyURLs=true uglyURLs/*"}, why: hugoNests},
		{when: condition{is: relative | widgetFile}, why: "0.162 stops at an .html file among the posts, though 0.111 does not", unsure: true},
		{when: condition{is: relative, set: "uglyURLs/*=true"}, why: "gives only some sections uglyURLs", unsure: true},
		{when: condition{is: relative | translation, not: hasOriginal}, why: hugoShares, unsure: true},
		{when: condition{is: relative | translation, not: markdownImage | markdownLink}, why: hugoShares, unsure: true},
		{when: condition{is: relative | leafIndex, not: template, set: "uglyURLs=true", unset: "languages"}, why: "serves a bundle's page one folder above its images, with uglyURLs"},
		{when: condition{is: relative | indexPage, set: "uglyURLs=true"}, why: "has versions that serve this page one folder above its images, with uglyURLs", unsure: true},
		{when: condition{is: relative, set: "page/url=**/*.html"}, why: hugoLeaves, unsure: true},
		{when: condition{is: climbs, set: hugoMoves}, why: hugoLeaves, unsure: true},
		{when: condition{is: relative, not: leafIndex, set: hugoMoves}, why: hugoLeaves, unsure: true},
		{when: condition{is: climbs, not: indexPage, unset: "uglyURLs=true"}, why: hugoNests},
		{when: condition{is: withBase, set: "canonifyURLs=true relativeURLs=true"}, why: "has versions that put BASE before this path once more", unsure: true},
		{when: condition{is: noBase, unset: "canonifyURLs=true relativeURLs=true"}, why: needsBase.why},
	},
}

const (
	// hexoAssets is the setting that publishes a folder named after a post.
	hexoAssets = "post_asset_folder=true"
	// hexoAsTyped are the settings that leave a Markdown image's address alone.
	hexoAsTyped = "relative_link=true marked/prependRoot=false"
	hexoLeaves  = "leaves it to this tag where a path starts"
	hexoFromTop = "starts this path at the top of the site"
	hexoWraps   = "puts the theme's whole page round a widget; list its folder in _config.yml, as in skip_render: figures/**"
)

var hexo = generator{
	name:   "Hexo",
	shared: "_config.yml", beside: "source/_posts scaffolds",
	posts:  folder{key: "source_dir", usual: "source"},
	static: folder{key: "source_dir", usual: "source"},
	output: "public", themes: "themes", baseKeys: "root url",
	tags:     "img asset_img asset_link",
	langKeys: "language", languages: "language=LANG", translations: "/source/LANG/",
	hides: "._", excludeKeys: "exclude ignore", includeKeys: "include", unrenderedKey: "skip_render",
	figures: "/figures/", starts: []string{"", "BASE"},
	ownFolder: []condition{{is: assetTag}, {is: inPosts, set: hexoAssets}},
	comments:  []row{showsScript},
	images: []row{
		pdfAsImage, widgetAsImage,
		lacksLiquid, lacksScheme, lacksAlias, notAPost,
		{when: condition{is: assetTag | sitePath}, why: "finds only the post's own files for asset_img"},
		{when: condition{is: assetTag, unset: hexoAssets}, why: "shows nothing for asset_img; set post_asset_folder: true", cured: true},
		{when: condition{is: assetTag, not: inPosts}, why: "has asset_img only in a post; use a Markdown image", cured: true},
		{when: condition{is: relative | template, not: ownTag}, why: hexoLeaves, unsure: true},
		{when: condition{is: withBase | template, not: ownTag}, why: hexoLeaves, unsure: true},
		{when: condition{is: noBase | template, not: ownTag}, why: hexoLeaves, unsure: true},
		{when: condition{is: relative | inPosts, unset: hexoAssets}, why: "does not publish the files beside a post"},
		{when: condition{is: climbs | inPosts}, why: "publishes only the files in the post's own folder"},
		{when: condition{is: relative | inPosts | markdownImage, unset: "marked/postAsset=true " + hexoAsTyped}, why: hexoFromTop + ", unless marked.postAsset is set"},
		{when: condition{is: relative | markdownImage, not: inPosts | atTop, unset: hexoAsTyped}, why: hexoFromTop},
		{when: condition{is: relative | ownTag, not: assetTag}, why: "takes only a site path in img"},
		{when: condition{is: relative | inPosts, not: assetTag, set: "permalink=**/*.html"}, why: "serves this post one folder above its images", unsure: true},
		{when: condition{is: template, not: assetTag, set: "relative_link=true"}, why: "starts this path at the page that shows the post, with relative_link", unsure: true},
		{when: condition{is: withBase | markdownImage, unset: hexoAsTyped}, why: baseAdded},
		{when: condition{is: withBase | template}, why: baseAdded},
		{when: condition{is: noBase | markdownImage, set: hexoAsTyped}, why: needsBase.why},
		{when: condition{is: noBase, not: markdownImage | template}, why: needsBase.why},
		{when: condition{is: widgetFile | sitePath, not: unrendered}, why: hexoWraps, cured: true},
		{when: condition{is: widgetFile, not: unrendered | inPosts}, why: hexoWraps, cured: true},
	},
}

// chirpy is a theme that puts the site's folder before every image.
const chirpy = "theme=*chirpy* remote_theme=**/*chirpy*"

const jekyllBorrows = "does not have this include in _includes, so it may or may not add BASE"

var jekyll = generator{
	name:    "Jekyll",
	configs: "_config.yml _config.yaml _config.toml", beside: "_posts _layouts Gemfile",
	posts:  folder{key: "source", usual: "."},
	static: folder{key: "source", usual: "."},
	output: "_site", lenient: true, includes: "_includes", baseKeys: "baseurl",
	langKeys: "lang locale", languages: "languages=LANG", translations: ".LANG. /LANG/",
	hides: "_.#~", excludes: "node_modules vendor/bundle vendor/cache vendor/gems vendor/ruby",
	excludeKeys: "exclude", includeKeys: "include", excludesByStart: true,
	figures: "/assets/figures/", starts: []string{"{{ site.baseurl }}", "", "BASE"},
	comments: []row{showsScript},
	images: []row{
		pdfAsImage, widgetAsImage,
		lacksScheme, lacksAlias, notAPost, skipsWrapped,
		{when: condition{is: liquid, set: "page/render_with_liquid=false"}, why: "is told to work out no templates in this post"},
		{when: condition{is: hostTwice}, why: "puts the site's host before this path twice"},
		{when: condition{is: relative | inPosts, unset: "plugins=jekyll-postfiles"}, why: "does not publish the files beside a post"},
		{when: condition{is: relative | template, not: plainInclude}, why: "leaves it to the include where this path starts", unsure: true},
		{when: condition{is: relative, not: inPosts | noMatter, set: "page/permalink defaults/values/permalink collections/*/permalink"}, why: "moves this page, and its images may stay behind", unsure: true},
		{when: condition{is: relative, not: inPosts | indexPage | noMatter, set: "permalink=pretty permalink=**/"}, why: "serves this page from a folder of its own"},
		{when: condition{is: liquid | template}, why: "does not work out {{ … }} in an include's argument"},
		{when: condition{is: githubURL | withBase}, why: "has site.github.url only with GitHub's plug-in", unsure: true},
		{when: condition{is: unslashed, unset: "baseurl=**/"}, why: "puts no / after the site's address"},
		{when: condition{is: baseTwice}, why: baseAdded},
		{when: condition{is: withBase | otherInclude}, why: jekyllBorrows, unsure: true},
		{when: condition{is: noBase | otherInclude}, why: jekyllBorrows, unsure: true},
		{when: condition{is: withBase | template, not: plainInclude}, why: baseAdded},
		{when: condition{is: noBase | plainInclude}, why: needsBase.why},
		{when: condition{is: noBase, not: template, unset: chirpy}, why: needsBase.why},
	},
}

// mkDocsFlat is the setting that serves a page from the folder of its file.
const mkDocsFlat = "use_directory_urls=false"

var mkDocs = generator{
	name:    "MkDocs",
	configs: "mkdocs.yml mkdocs.yaml",
	posts:   folder{key: "docs_dir", usual: "docs"},
	static:  folder{key: "docs_dir", usual: "docs"},
	output:  "site", lenient: true, baseKeys: "site_url",
	langKeys:  "plugins/i18n/default_language theme/language theme/locale",
	languages: "plugins/i18n/languages/locale=LANG plugins/i18n/languages/LANG", translations: ".LANG. /LANG/",
	hides: ".", excludes: "/templates", excludeKeys: "exclude_docs draft_docs", excludesAnywhere: true,
	figures: "/figures/", starts: []string{"BASE"}, prefersNearby: true,
	ownFolder: []condition{{is: tag | climbs, not: htmlPost | indexPage | readme, unset: mkDocsFlat}},
	comments:  []row{showsScript},
	images: []row{
		pdfAsImage, widgetAsImage,
		lacksLiquid, lacksScheme, lacksAlias, notAPost, skipsWrapped,
		{
			when: condition{is: wrapped, unset: "markdown_extensions=*md_in_html markdown_extensions=*extra"}, cured: true,
			why: "leaves Markdown inside an HTML tag as text; add md_in_html to markdown_extensions",
		},
		{
			when: condition{is: relative | tag, not: climbs | htmlPost | indexPage | readme, unset: mkDocsFlat},
			why:  "serves this page one folder deeper, and does not adjust the address in a tag",
		},
		{when: condition{is: noBase | tag}, why: needsBase.why},
		{when: condition{is: noBase, unset: "validation/**/absolute_links=relative_to_docs"}, why: needsBase.why},
		computesBase,
	},
}

const (
	// docusaurusMarkdown are the settings under which a .md file is not MDX.
	docusaurusMarkdown = "format=detect format=md"
	// docusaurusStrict are those under which MDX has no HTML comments.
	docusaurusStrict = "v4=true mdx1CompatDisabledByDefault=true comments=false"
	docusaurusStops  = "stops at an HTML comment in this site; write {/* puzzlepress: … */}"
	docusaurusQuotes = "makes a comment that opens a page its description; put words above it, or a description in the front matter"
)

var docusaurus = generator{
	name:    "Docusaurus",
	configs: "docusaurus.config.ts docusaurus.config.js docusaurus.config.mjs docusaurus.config.cjs",
	posts:   folder{usual: "docs blog src i18n versioned_docs", more: "path"},
	static:  folder{key: "staticDirectories", usual: "static"},
	output:  "build", alias: "@site", baseKeys: "baseUrl",
	langKeys: "defaultLocale", languages: "locales=LANG", translations: "/i18n/LANG/",
	figures: "/figures/", starts: []string{"", "pathname://", "BASE"},
	comments: []row{
		{when: condition{is: scriptComment, not: mdxPost, set: docusaurusMarkdown}, why: showsScript.why},
		{when: condition{is: mdxPost, not: scriptComment, set: docusaurusStrict, unset: "comments=true"}, why: docusaurusStops},
		{when: condition{not: scriptComment, set: docusaurusStrict, unset: "comments=true " + docusaurusMarkdown}, why: docusaurusStops},
		{when: condition{is: opensPage | scriptComment, unset: "page/description"}, why: docusaurusQuotes},
		{when: condition{is: opensPage | longComment, unset: "page/description"}, why: docusaurusQuotes},
	},
	images: []row{
		pdfAsImage, widgetAsImage,
		lacksLiquid,
		{when: condition{is: required | undotted}, why: "takes a required path with no ./ for a package, and stops"},
		{when: condition{is: required | widgetFile}, why: "cannot require this kind of file, and stops"},
		{when: condition{is: required | apngFile}, why: "cannot require this kind of file, and stops"},
		{when: condition{is: byDefault | svgFile}, why: "makes a component of a required SVG, not an address"},
		{when: condition{is: required, not: byDefault}, why: "gives the address only with .default after require(…); add that", cured: true},
		{when: condition{is: pathname | tag}, why: "does not know pathname:// in a tag"},
		{when: condition{is: widgetFile | markdownLink, not: pathname | aliased}, why: "takes a link to an .html file for one to a page, and stops"},
		{when: condition{is: reference | markdownLink, not: pathname}, why: "takes a link by reference for one to a page, and stops"},
		{when: condition{is: pathname, not: sitePath}, why: "does not publish a file that only pathname:// names"},
		{when: condition{is: reference, not: sitePath}, why: "does not publish a file that only a reference names"},
		{when: condition{is: tag, not: sitePath | required}, why: "does not publish a file that only a tag names"},
		{when: condition{is: withBase, not: tag | reference | pathname}, why: "looks for this whole path in the static folder, and stops"},
		{when: condition{is: noBase | tag, not: required}, why: needsBase.why},
		{when: condition{is: noBase | markdownImage | reference}, why: needsBase.why},
		{when: condition{is: noBase | markdownImage | pathname}, why: needsBase.why},
		{when: condition{is: anyBase | tag, not: required}, why: computesBase.why, unsure: true},
	},
}

var astro = generator{
	name:    "Astro",
	configs: "astro.config.mjs astro.config.js astro.config.ts astro.config.mts astro.config.cjs",
	posts:   folder{key: "srcDir", usual: "src"},
	static:  folder{key: "publicDir", usual: "public"},
	output:  "dist", baseKeys: "base",
	langKeys: "defaultLocale", languages: "locales=LANG LANG", translations: "/LANG/",
	figures: "/figures/", starts: []string{"BASE"},
	comments: []row{
		showsScript,
		{when: condition{is: mdxPost, not: scriptComment}, why: "stops at an HTML comment in an .mdx file; write {/* puzzlepress: … */}"},
	},
	images: []row{
		pdfAsImage, widgetAsImage,
		lacksLiquid, lacksScheme,
		{when: condition{not: sitePath | markdownImage}, why: "publishes a file beside a post only for a Markdown image"},
		{when: condition{is: apngFile, not: sitePath}, why: "cannot import an .apng, and stops"},
		{when: condition{is: suffixed, not: sitePath}, why: "takes ? and # for part of the file's name, and stops"},
		needsBase, computesBase,
	},
}
