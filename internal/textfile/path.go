package textfile

import (
	"os"
	"path"
	"path/filepath"
)

// RealPath makes a path absolute and free of symbolic links, out of which ".."
// does not lead back. Its last parts need not exist yet.
func RealPath(name string) string {
	resolved, err := filepath.EvalSymlinks(name)
	if parent := filepath.Dir(name); err != nil && parent != name {
		return filepath.Join(RealPath(parent), filepath.Base(name))
	} else if err != nil {
		return name
	}
	if filepath.IsAbs(resolved) {
		return resolved
	}
	if here, err := os.Getwd(); err == nil {
		return filepath.Join(RealPath(here), resolved)
	}
	return resolved
}

// Within returns the slash path from one folder on disk to a path, if that lies in it.
func Within(dir, name string) (string, bool) {
	rel, err := filepath.Rel(RealPath(dir), RealPath(name))
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// Way returns the slash path from one folder to another, or the other's own path where there is none.
func Way(from, to string) string {
	to = RealPath(to)
	if way, err := filepath.Rel(RealPath(from), to); err == nil {
		to = way
	}
	return filepath.ToSlash(to)
}

// WayToFile is Way to a file, which keeps its own name even if it is a symbolic link.
func WayToFile(from, file string) string {
	return path.Join(Way(from, filepath.Dir(file)), filepath.Base(file))
}
