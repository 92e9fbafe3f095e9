package post

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"puzzlepress/render/markdown"
)

// Folders are what the user says of a site.
type givenFolders struct {
	Static  string
	Aliases map[string]string
}

// ErrNoStatic is File's error for a site path with no folder to start in.
var errNoStatic = errors.New("is a path from the top of the site")

// File returns the file that the generator will serve for an image.
func (p sitePost) File(image markdown.Image, given givenFolders) (string, error) {
	name, err := p.sitePath(image)
	if err != nil {
		return "", err
	}
	from := filepath.Dir(p.Path)
	switch alias := aliasOf(name); {
	case path.IsAbs(name) && given.Static == "":
		return "", fmt.Errorf("%s %w", name, errNoStatic)
	case path.IsAbs(name):
		if from = given.Static; from == p.Static && p.hasBase(image, name) {
			name = strings.TrimPrefix(name, p.base)
		}
	case alias != "":
		if from, name = cmp.Or(given.Aliases[alias], p.aliases[alias]), name[len(alias)+1:]; from != "" {
			break
		}
		if rest, ok := strings.CutPrefix(name, "static/"); ok && alias == "@site" && given.Static != "" {
			return filepath.Join(given.Static, rest), nil
		}
		return "", fmt.Errorf("cannot tell which folder %s is; name it with --alias '%[1]s=DIR', or write ./%[1]s for a folder of that name", alias)
	case image.Form == markdown.Asset, p.climbs(image, name):
		from = filepath.Join(from, p.stem())
	}
	return filepath.Join(from, filepath.FromSlash(name)), nil
}

// aliasOf returns the start of a path such as @/a.png or @site/a.png, or "".
func aliasOf(name string) string {
	if first, _, ok := strings.Cut(name, "/"); ok && strings.IndexAny(first, "@~$") == 0 {
		return first
	}
	return ""
}

// sitePath returns an image's path after what themes put before it.
func (p sitePost) sitePath(image markdown.Image) (string, error) {
	name, err := markdown.FileOf(image.Address)
	if err != nil || computed(image) {
		return name, err
	}
	folder := p.matter["media_subpath"]
	if p.chirpy() {
		folder = cmp.Or(folder, p.matter["img_path"])
	}
	switch {
	case folder != "" && (image.Form == markdown.MarkdownImage || image.Form == markdown.Tag):
		if folder, err = markdown.FileOf(folder); err != nil {
			return "", fmt.Errorf("media_subpath: %w", err)
		}
		return path.Join("/", folder, name), nil
	case image.Form == markdown.Include && p.includesFromTop:
		return path.Join("/", name), nil
	}
	return name, nil
}

// computed is true of require('./a.png') and {{ site.baseurl }}/a.png, which the generator makes right.
func computed(image markdown.Image) bool { return strings.HasPrefix(image.Address, "{") }

func (p sitePost) hasBase(image markdown.Image, name string) bool {
	added := strings.Contains(strings.ToLower(image.Address), "baseurl") || strings.Contains(image.Address, "_url")
	return p.base != "" && !added && strings.HasPrefix(name, p.base+"/")
}

// climbs reports whether an address allows for the folder that the page is served from.
func (p sitePost) climbs(image markdown.Image, name string) bool {
	return p.published() && p.rawFromPage && p.lost(p, image.Form) != "" && strings.HasPrefix(name, "../")
}

// Address returns a way for the post to name a file, so that both we and its readers find it.
func (p sitePost) Address(form markdown.Form, name string) string {
	switch {
	case !p.published() || p.loses(form, name) == "" && p.prefix == "":
		return name
	case p.rawFromPage:
		return "../" + name
	case p.prefix == "" && p.addsBase(p, form):
		return p.figures + path.Base(name)
	}
	return cmp.Or(p.prefix, p.base) + p.figures + path.Base(name)
}

// TagAddress returns an image's address as a tag must write it.
func (p sitePost) TagAddress(image markdown.Image) string {
	if name, err := markdown.FileOf(image.Address); err == nil && p.rawFromPage && !image.Form.IsTag() && !path.IsAbs(name) {
		return p.Address(markdown.Tag, image.Address)
	}
	return image.Address
}

// NewAddress is Address for a file that has no place yet.
func (p sitePost) NewAddress(form markdown.Form, name string, static bool) string {
	switch {
	case p.matter["media_subpath"] != "", p.pageBundles && p.published() && p.loses(form, name) == "":
		return name
	case !p.published() && static:
		return "/figures/" + name
	}
	return p.Address(form, "figures/"+name)
}
