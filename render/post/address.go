package post

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/project"
	"puzzlepress/render/markdown"
)

// errNoStatic is the error for a site path with no folder to start in.
var errNoStatic = errors.New("is a path from the top of the site")

// file returns the file that an image's address means.
func (p sitePost) file(image markdown.Image) (string, error) {
	name, err := p.pathIn(image)
	if err != nil {
		return "", err
	}
	from := filepath.Dir(p.path)
	switch alias := aliasOf(name); {
	case path.IsAbs(name) && p.given.static == "":
		return "", fmt.Errorf("%s %w", name, errNoStatic)
	case path.IsAbs(name):
		from = p.given.static
		if p.isStatic(from) && p.hasTypedBase(image.Address, name) {
			name = strings.TrimPrefix(name, p.base)
		}
	case alias != "":
		return p.aliasedFile(alias, name[len(alias)+1:])
	case image.Form == markdown.Asset, p.startsInOwnFolder(image, name):
		from = filepath.Join(from, p.stem())
	}
	return filepath.Join(from, filepath.FromSlash(name)), nil
}

func (p sitePost) startsInOwnFolder(image markdown.Image, name string) bool {
	return p.published() && slices.ContainsFunc(p.ownFolder, func(c condition) bool {
		return c.metBy(p.imageTraits(image, name), p.settings)
	})
}

// aliasOf returns the start of a path such as @/a.png or @site/a.png, or "".
func aliasOf(name string) string {
	if first, _, ok := strings.Cut(name, "/"); ok && strings.IndexAny(first, "@~$") == 0 {
		return first
	}
	return ""
}

func (p sitePost) aliasedFile(alias, name string) (string, error) {
	if dir := cmp.Or(p.given.aliases[alias], p.aliases[alias]); dir != "" {
		return filepath.Join(dir, name), nil
	}
	if rest, ok := strings.CutPrefix(name, "static/"); ok && alias == "@site" && p.given.static != "" {
		return filepath.Join(p.given.static, rest), nil
	}
	return "", fmt.Errorf("cannot tell which folder %s is; name it with --alias '%[1]s=DIR', or write ./%[1]s for a folder of that name", alias)
}

// pathIn returns the path in an image's address, after what themes put before it.
func (p sitePost) pathIn(image markdown.Image) (string, error) {
	name, err := markdown.FileOf(image.Address)
	if err != nil || strings.HasPrefix(image.Address, "{") {
		return name, err
	}
	switch folder := p.mediaFolder(); {
	case folder != "" && (image.Form == markdown.MarkdownImage || image.Form == markdown.Tag):
		folder, err := markdown.FileOf(folder)
		if err != nil {
			return "", fmt.Errorf("media_subpath: %w", err)
		}
		return path.Join("/", folder, name), nil
	case image.Form == markdown.IncludePath && p.includes != "":
		return path.Join("/", name), nil
	}
	return name, nil
}

// mediaFolder is what the Chirpy theme puts before every image of a post, or "".
func (p sitePost) mediaFolder() string {
	folder := p.settings.get("page/media_subpath")
	if folder == "" && p.settings.holds(chirpy) {
		return p.settings.get("page/img_path")
	}
	return folder
}

// goodAddress returns an address for an image at which readers will see it: one for its own file
// if there is one, or else for a file among the site's figures. With none, it returns "".
func (p sitePost) goodAddress(image markdown.Image, file string) string {
	p.given.static = p.staticDir
	_, fragment, _ := strings.Cut(image.Address, "#")
	for _, address := range p.addresses(file) {
		if fragment != "" {
			address += "#" + fragment // it may say light or dark
		}
		image.Address = address
		meant, err := p.file(image)
		if err == nil && (meant == file || strings.Contains(address, p.figures)) && p.unseen(image, meant).isAddressed() {
			return address
		}
	}
	return ""
}

// addresses returns the ways to name a file, and then its namesake among the site's figures.
func (p sitePost) addresses(file string) (addresses []string) {
	way := func(from, to string) string {
		return strings.ReplaceAll(path.Join(namesFrom(from, to)...), " ", "%20")
	}
	nearby := func(file string) {
		addresses = append(addresses, way(filepath.Dir(p.path), file), "../"+way(filepath.Dir(p.path), file))
	}
	fromTop := func(file string) {
		for _, start := range p.starts {
			if start != "BASE" || p.base != computed {
				addresses = append(addresses, strings.ReplaceAll(start, "BASE", p.base)+"/"+way(p.staticDir, file))
			}
		}
	}
	if project.Inside(p.staticDir, file) && !p.prefersNearby {
		fromTop(file)
	}
	nearby(file)
	namesake := filepath.Join(p.staticDir, p.figures, strings.TrimLeft(filepath.Base(file), p.hides))
	if p.prefersNearby {
		nearby(namesake)
	}
	fromTop(namesake)
	return addresses
}

// newAddress returns an address for a file that has no place yet.
func (p sitePost) newAddress(form markdown.Form, name string) string {
	switch {
	case p.mediaFolder() != "":
		return name
	case !p.published() && p.given.static != "":
		return "/figures/" + name
	case !p.published():
		return "figures/" + name
	}
	return cmp.Or(p.goodAddress(markdown.Image{Form: form}, filepath.Join(filepath.Dir(p.path), name)), name)
}
