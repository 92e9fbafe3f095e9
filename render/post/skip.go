package post

import (
	"path/filepath"
	"slices"
	"strings"
)

// Skip reports whether a file or folder holds no posts of the user's own: it is
// hidden, or a tool fetched or generated it.
func passedOver(path string) bool {
	// A site that puzzlepress built has a list of its files, which only a build may change.
	if holdsAny(path, ".puzzlepress") {
		return true
	}
	dir, name := filepath.Split(path)
	switch name {
	case ".github":
		return false
	case "node_modules", "bower_components", "_site", "_book", "_build", "_vendor", "__pycache__":
		return true
	// The rest could as well be sections of a blog, so they count only beside their tool's file.
	case "public", "resources", "dist", "build":
		if holdsAny(dir, "package.json") {
			return true
		}
	case "vendor":
		return holdsAny(dir, "Gemfile go.mod composer.json")
	}
	return strings.HasPrefix(name, ".") ||
		slices.ContainsFunc(table(), func(g generator) bool { return slices.Contains(strings.Fields(g.output), name) && g.isIn(dir) })
}
