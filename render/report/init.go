package report

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/render/format"
)

// InitOptions say what Init writes.
type InitOptions struct {
	// Report asks for the built-in articles, rather than a small site.
	Report bool
	// Force allows replacing files that are there.
	Force bool
}

// Init writes a working site and a GitHub Pages workflow into dir, and returns the paths of the new
// files. If one would replace a file of the user's it writes none. An existing .gitignore is simply kept.
func Init(dir string, options InitOptions) ([]string, error) {
	files, err := starterFiles(dir, options)
	if err != nil {
		return nil, err
	}
	if _, err := os.Lstat(filepath.Join(dir, ".gitignore")); err == nil {
		delete(files, filepath.Join(dir, ".gitignore"))
	}
	paths := slices.Sorted(maps.Keys(files))
	var taken []error
	var added []string
	for _, path := range paths {
		old := format.OldFileAt(path)
		if _, err := format.MayReplace(context.Background(), old, options.Force); err != nil {
			taken = append(taken, fmt.Errorf("%s exists already", path))
		} else if err := atomicfile.Check(path); err != nil {
			return nil, err
		}
		if old.Info == nil {
			added = append(added, path)
		}
	}
	if len(taken) > 0 {
		return nil, fmt.Errorf("%w\nnothing was written; choose a new folder, or use --force to replace those", errors.Join(taken...))
	}
	for _, path := range paths {
		if err := atomicfile.Write(path, atomicfile.Bytes(files[path])); err != nil {
			for _, path := range added {
				_ = os.Remove(path) // so that the command can be run again
			}
			return nil, err
		}
	}
	return paths, nil
}

// starterFiles returns the contents of a new site's files, by their paths.
func starterFiles(dir string, options InitOptions) (map[string][]byte, error) {
	pages := builtIn("starter")
	if options.Report {
		pages = builtIn("report")
	}
	files := map[string][]byte{}
	for _, from := range []fs.FS{pages, builtIn("project")} {
		err := fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[filepath.Join(dir, filepath.FromSlash(name))], err = fs.ReadFile(from, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
