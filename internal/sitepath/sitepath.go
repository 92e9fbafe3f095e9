// Package sitepath converts between the names of a site's files and the addresses that lead to them.
// A name is a slash path from the top of the site, as io/fs has it.
package sitepath

import (
	"net/url"
	"path"
	"strings"
)

// URL returns the address of a file of the site from a page in the folder dir.
// It needs no further quoting in Markdown or in an HTML attribute.
func URL(dir, name string) string {
	parts := strings.Split(Relative(dir, name), "/")
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(url.QueryEscape(part), "+", "%20")
	}
	return strings.Join(parts, "/")
}

// An Address is a link or an image's source, taken apart.
type Address struct {
	Remote   bool   // it has a scheme or a host, and the other fields are empty
	Path     string // with %20 and the like decoded
	Query    string // with its question mark
	Fragment string // decoded, and without its #
}

// ParseAddress reads an address as a browser does, so a stray % is no error.
func ParseAddress(address string) Address {
	address = strings.TrimSpace(address)
	if end := strings.IndexAny(address, ":/?#"); end > 0 && address[end] == ':' || strings.HasPrefix(address, "//") {
		return Address{Remote: true}
	}
	address, fragment, _ := strings.Cut(address, "#")
	name, _, _ := strings.Cut(address, "?")
	return Address{Path: unescape(name), Query: address[len(name):], Fragment: unescape(fragment)}
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// Join returns the name that a path means in the folder dir. A leading slash means the top of the site.
func Join(dir, name string) string {
	if rest, ok := strings.CutPrefix(name, "/"); ok {
		return path.Clean(rest)
	}
	return path.Join(dir, name)
}

// Relative returns the slash path from the folder dir to a name.
func Relative(dir, name string) string {
	up := ""
	for ; dir != "."; dir = path.Dir(dir) {
		if rest, ok := strings.CutPrefix(name, dir+"/"); ok {
			return up + rest
		}
		up += "../"
	}
	return up + name
}

// Outside reports whether a name that Join gave lies above the top of the site.
func Outside(name string) bool { return name == ".." || strings.HasPrefix(name, "../") }
