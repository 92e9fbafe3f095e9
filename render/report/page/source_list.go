package page

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
)

// Litter reports whether a file or folder of this name is some other tool's, and no part of a site.
func Litter(base string) bool {
	return base != ".well-known" && strings.HasPrefix(base, ".") ||
		strings.HasPrefix(base, "#") && strings.HasSuffix(base, "#") ||
		strings.HasSuffix(base, "~") ||
		base == "node_modules" || base == "Thumbs.db" || base == "desktop.ini"
}

// Has reports whether there is anything by this name.
func (f *Source) Has(name string) bool {
	_, err := fs.Lstat(f.files, name)
	return err == nil
}

// A Skip says which files and folders a list passes over.
type Skip func(name string, isDir bool) bool

// SkipLitter passes over Litter alone.
func SkipLitter(name string, _ bool) bool { return Litter(path.Base(name)) }

// List returns the files under dir in order. It follows links that stay inside. A missing dir holds no files.
func (f *Source) List(dir string, skip Skip) ([]string, error) {
	if !f.Has(dir) {
		return nil, nil
	}
	l := lister{folder: f, skip: skip}
	err := l.visit(dir, nil)
	return l.names, err
}

type lister struct {
	folder *Source
	skip   Skip
	names  []string
	seen   int
}

func (l *lister) visit(name string, above []string) error {
	target, err := l.folder.target(name)
	var info fs.FileInfo
	if err == nil {
		info, err = fs.Stat(l.folder.files, target)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && !l.folder.Has(name):
		return nil // an editor's temporary file has just gone
	case err != nil:
		return l.folder.named(name, err)
	case target != name && info.IsDir() && (l.skip(name, true) || l.skip(target, true)):
		return nil
	case info.Mode().IsRegular():
		l.names = append(l.names, name)
		return nil
	case !info.IsDir():
		return nil
	case slices.Contains(above, target):
		return fmt.Errorf("%s: it is a link to a folder that holds it", l.folder.Label(name))
	}
	entries, err := fs.ReadDir(l.folder.files, target)
	if err != nil {
		return l.folder.named(name, err)
	}
	for _, entry := range entries {
		child := path.Join(name, entry.Name())
		l.seen++
		switch {
		case l.seen > limit.SiteFiles:
			err = fmt.Errorf("%s holds more than the limit of %s files", l.folder.label, prose.Number(limit.SiteFiles))
		case l.skip(child, entry.IsDir()):
		case entry.Type().IsRegular():
			l.names = append(l.names, child)
		default:
			err = l.visit(child, append(above, target))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
