package post

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/render/markdown"
)

// traits are all that the table of generators may ask of a figure.
type traits uint64

// Of the post.
const (
	indexPage traits = 1 << iota // index.md, _index.md or index.de.md
	leafIndex                    // the same, with no underscore
	readme
	inPosts // under _posts or _drafts
	atTop   // straight in the folder of posts
	htmlPost
	mdxPost
	noMatter    // it has no front matter
	translation // its name gives a language that is not the site's own
	hasOriginal // an index.md lies beside it

	// Of the comment.
	scriptComment // {/* … */}
	midLine       // after other words, and it holds --
	longComment   // it runs over several lines
	opensPage     // only imports, tags, code and a title come before it

	// Of what shows the file.
	markdownImage
	markdownLink
	reference // its address is on a line of its own
	wrapped   // it is a Markdown image in an HTML block
	markedUp  // that block has the attribute markdown
	tag
	template     // a shortcode or a Liquid tag
	rendered     // {{% … %}}
	ownTag       // one that is in the generator's tags
	assetTag     // asset_img or asset_link
	plainInclude // its file does nothing about the site's address
	otherInclude // its file is not in the site's folder

	// Of the address.
	relative
	undotted  // it is relative, with no ./ or ../
	climbs    // it starts with ../
	sitePath  // it starts at the top of the site
	noBase    // it lacks the site's folder on its host
	withBase  // it has that, typed or by a template
	baseTwice // two templates add it
	hostTwice // two templates add the host
	anyBase   // it is a site path with no template, and the settings compute that folder
	aliased   // @/a.png
	required  // require('./a.png')
	byDefault // the same, with .default
	pathname  // pathname:///a.png
	liquid    // {{ site.baseurl }}/a.png
	unslashed // {{ site.baseurl }}a.png
	githubURL // {{ site.github.url }}/a.png
	suffixed  // it ends in ?… or #…

	// Of the file.
	widgetFile
	pdfFile
	svgFile
	apngFile
	outsidePosts
	unrendered // the settings ask for it to be copied as it is
)

// A condition is met by a figure that has every trait in is and none in not, in a site
// where one of set holds and none of unset. For those, see [settings.holds].
type condition struct {
	is, not    traits
	set, unset string
}

func (c condition) metBy(t traits, s settings) bool {
	return t&c.is == c.is && t&c.not == 0 && (c.set == "" || s.holds(c.set)) && !s.holds(c.unset)
}

func (t traits) when(has bool) traits {
	if has {
		return t
	}
	return 0
}

func (p sitePost) traits() traits {
	name, _, _ := strings.Cut(p.stem(), ".")
	dir := filepath.Dir(p.path)
	folders := namesFrom(p.dir, dir)
	return indexPage.when(name == "index" || name == "_index") |
		leafIndex.when(name == "index") |
		readme.when(name == "README") |
		inPosts.when(slices.Contains(folders, "_posts") || slices.Contains(folders, "_drafts")) |
		atTop.when(dir == p.postDirOf(p.path)) |
		translation.when(p.isTranslation()) |
		hasOriginal.when(name == "index" && name != p.stem() && holdsAny(dir, "index.md index."+p.ownLang()+".md")) |
		noMatter.when(!p.hasMatter) |
		htmlPost.when(p.syntax == markdown.HTML) |
		mdxPost.when(p.syntax == markdown.MDX)
}

// commentTraits takes the lines of the body, up to the comment's first.
func (p sitePost) commentTraits(figure markdown.Figure, lines []string) traits {
	before, first := lines[:len(lines)-1], lines[len(lines)-1]
	const longestOpening = 200 // lines
	opens := len(before) < longestOpening && pattern().noProse.MatchString(strings.Join(before, "\n"))
	return p.traits() |
		scriptComment.when(figure.Script) |
		midLine.when(figure.InLine && strings.Contains(figure.Recipe, "--")) |
		longComment.when(!strings.Contains(first, "-->")) |
		opensPage.when(opens && !figure.InLine)
}

// imageTraits takes the path in the image's address.
func (p sitePost) imageTraits(image markdown.Image, name string) traits {
	address, extension := image.Address, strings.ToLower(path.Ext(name))
	isRequired, isAliased := strings.Contains(address, "require("), aliasOf(name) != ""
	isRelative := !path.IsAbs(name) && !isAliased
	t := p.traits() |
		markdownImage.when(image.Form == markdown.MarkdownImage) |
		markdownLink.when(image.Form == markdown.MarkdownLink) |
		reference.when(image.ByReference) |
		wrapped.when(image.Wrapper != markdown.NoWrapper) |
		markedUp.when(image.Wrapper == markdown.MarkdownWrapper) |
		rendered.when(image.Rendered) |
		tag.when(image.Form.IsTag()) |
		template.when(image.Form.IsTemplate()) |
		ownTag.when(slices.Contains(strings.Fields(p.tags), image.Tag)) |
		assetTag.when(image.Form == markdown.Asset) |
		relative.when(isRelative) |
		undotted.when(isRelative && !strings.HasPrefix(name, ".")) |
		climbs.when(isRelative && strings.HasPrefix(path.Clean(name), "../")) |
		aliased.when(isAliased) |
		required.when(isRequired) |
		byDefault.when(isRequired && strings.Contains(address, ".default")) |
		pathname.when(strings.HasPrefix(address, "pathname:")) |
		liquid.when(strings.HasPrefix(address, "{{") || strings.HasPrefix(address, "{%")) |
		unslashed.when(pattern().unslashed.MatchString(address)) |
		hostTwice.when(strings.Contains(address, "site.url") && strings.Contains(address, "absolute_url")) |
		githubURL.when(strings.Contains(address, "site.github.url")) |
		suffixed.when(strings.ContainsAny(address, "?#")) |
		widgetFile.when(extension == ".html" || extension == ".htm") |
		pdfFile.when(extension == ".pdf") |
		svgFile.when(extension == ".svg") |
		apngFile.when(extension == ".apng")
	if image.Include != "" && p.includes != "" {
		text := p.read(filepath.Join(p.postDirs[0], p.includes, image.Include))
		t |= otherInclude.when(text == "") | plainInclude.when(text != "" && !pattern().addsBase.MatchString(text))
	}
	if path.IsAbs(name) {
		t |= sitePath | p.baseTraits(address, name)
	}
	return t
}

// baseTraits counts how often a site path has the site's folder. Where there is none, any count is right.
func (p sitePost) baseTraits(address, name string) traits {
	times := basesAdded(address)
	if p.hasTypedBase(address, name) {
		times = 1
	}
	if p.base == computed && times == 0 {
		return anyBase
	}
	return (noBase.when(times == 0) | withBase.when(times > 0) | baseTwice.when(times > 1)).when(p.base != "")
}

// basesAdded counts the templates in an address that add the site's folder.
func basesAdded(address string) int {
	if !strings.HasPrefix(address, "{") {
		return 0
	}
	return len(pattern().addsBase.FindAllString(address, -1))
}

// hasTypedBase reports whether the path in an address starts with the site's folder. After {{ site.baseurl }},
// a folder of that name is a real one, but useBaseUrl never adds the site's folder twice.
func (p sitePost) hasTypedBase(address, name string) bool {
	return strings.HasPrefix(name, p.base+"/") && (basesAdded(address) == 0 || strings.Contains(address, "useBaseUrl"))
}

func (p sitePost) fileTraits(file string) traits {
	way := path.Join(namesFrom(p.staticDir, file)...)
	listed := func(pattern string) bool { return matches(pattern, way) }
	return outsidePosts.when(p.postDirOf(file) == "") | unrendered.when(slices.ContainsFunc(p.listed("", p.unrenderedKey), listed))
}
