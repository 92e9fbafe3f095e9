package markdown

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

// pathOf returns the file that a browser would ask for, given an image's address:
// "<a b.png>" and "a%20b.png?v=2" are both "a b.png". The result has slashes,
// and may start with "/" or "../": keeping it inside a folder is the caller's job.
func pathOf(address string) (string, error) {
	name := strings.TrimSpace(address)
	if strings.HasPrefix(name, "<") && strings.HasSuffix(name, ">") {
		name = strings.TrimSpace(name[1 : len(name)-1])
	}
	if end := strings.IndexAny(name, "?#"); end >= 0 {
		name = name[:end]
	}
	scheme := strings.TrimSuffix(pattern().scheme.FindString(name), ":")
	if len(scheme) > 1 || strings.HasPrefix(name, "//") {
		return "", fmt.Errorf("%.200s: a remote URL cannot be drawn to; use the path of a file in the project", address)
	}
	// A percent sign that starts no escape, as in 100%.png, stands for itself.
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	switch {
	case name == "":
		return "", errors.New("the image has no path")
	case len(scheme) == 1:
		return "", fmt.Errorf("%s starts with a drive letter; use a path relative to the page", address)
	case strings.Contains(name, `\`):
		return "", fmt.Errorf("%s has a backslash; write the path with /", address)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("%q has a control character", address)
	}
	return name, nil
}

// ErrComputed is the error for an address with a variable in it.
var ErrComputed = errors.New("only a template knows its value")

// FileOf returns the slash path that an image's address names. It starts with "/"
// for a path from the top of the site, however the site's templates spell that.
func FileOf(address string) (string, error) {
	plain := address
	if strings.HasPrefix(address, "{") {
		plain = evaluate(address)
	}
	plain = strings.TrimPrefix(plain, "pathname://") // Docusaurus leaves such an address alone
	if strings.HasPrefix(plain, "{") || strings.Contains(plain, "{{") || strings.Contains(plain, "{%") {
		return "", fmt.Errorf("cannot tell which file %.200s is: %w", address, ErrComputed)
	}
	return pathOf(plain)
}

func evaluate(address string) string {
	if literal := pattern().quote.FindStringSubmatch(address); literal != nil {
		return literal[1]
	}
	rest := address[len(pattern().sitePrefix.FindString(address)):]
	if url := pattern().siteURL.FindStringSubmatch(rest); url != nil {
		rest = cmp.Or(url[1], url[2]) + rest[len(url[0]):]
	}
	if rest == address || strings.Contains(rest, "://") {
		return rest
	}
	return "/" + strings.TrimPrefix(rest, "/")
}
