package page

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
)

var errOutside = errors.New("it lies outside the site's folder")

// A Source holds the sources of a site. Names in it are slash paths from its top.
type Source struct {
	files fs.FS
	label string   // the folder as the user named it, for messages
	root  *os.Root // nil for an embedded site
	disk  string   // the absolute path, free of links
}

// EmbeddedSource returns a site that is part of the program.
func EmbeddedSource(files fs.FS, label string) *Source { return &Source{files: files, label: label} }

// OpenSource returns the site in a folder on disk.
func OpenSource(dir string) (*Source, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name the folder that holds the site", dir)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, textfile.Cause(err))
	}
	return &Source{files: root.FS(), label: dir, root: root, disk: textfile.RealPath(dir)}, nil
}

// Close lets go of the folder.
func (f *Source) Close() {
	if f.root != nil {
		_ = f.root.Close() // it was only read
	}
}

// Label returns a name as the user would type it from the working folder.
func (f *Source) Label(name string) string {
	return filepath.Join(f.label, filepath.FromSlash(name))
}

// target follows the links in a name. os.Root would refuse an absolute link
// even to a file inside, and its refusals do not say what is wrong.
func (f *Source) target(name string) (string, error) {
	if !fs.ValidPath(name) {
		return "", errOutside
	}
	if f.root == nil {
		return name, nil
	}
	rel, inside := textfile.Within(f.disk, filepath.Join(f.disk, filepath.FromSlash(name)))
	if !inside {
		return "", errors.New("it is a link that leads outside the site's folder")
	}
	return rel, nil
}

// stat follows links by itself only where os.Root will not, since that is slow.
func (f *Source) stat(name string) (target string, info fs.FileInfo, err error) {
	info, err = fs.Stat(f.files, name)
	if err == nil {
		return name, info, nil
	}
	target, err = f.target(name)
	if err == nil {
		info, err = fs.Stat(f.files, target)
	}
	return target, info, f.named(name, err)
}

// OnDisk returns the absolute path of a name, or "" in a site that is part of the program.
func (f *Source) OnDisk(name string) string {
	if f.root == nil {
		return ""
	}
	return filepath.Join(f.disk, filepath.FromSlash(name))
}

// named starts an error, if there is one, with the file that it is about.
func (f *Source) named(name string, err error) error {
	return textfile.InFile(f.Label(name), textfile.Cause(err))
}

// Open opens a plain file. Its errors name the file.
func (f *Source) Open(name string) (fs.File, error) {
	target, info, err := f.stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: it is not a plain file", f.Label(name))
	}
	file, err := f.files.Open(target)
	return file, f.named(name, err)
}

// ReadBytes returns a file of at most the given size.
func (f *Source) ReadBytes(name string, most int) ([]byte, error) {
	file, err := f.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := textfile.ReadAll(file, most)
	return data, f.named(name, err)
}

// ReadText returns a text file as clean UTF-8.
func (f *Source) ReadText(name string) (string, error) {
	data, err := f.ReadBytes(name, limit.PageText)
	if err != nil {
		return "", err
	}
	text, err := textfile.Decode(data)
	return text, f.named(name, err)
}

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
