// Package project keeps what a post reads and writes inside one folder.
//
// A path is first resolved, links and all, so that two names for one file are
// seen to be the same and a refusal can say where the path leads. The file is
// then opened through an os.Root, which holds even if a link appears meanwhile.
package project

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/internal/textfile"
)

// Project is an open root folder. Its methods take absolute paths, and are safe for concurrent use.
type Project struct {
	Dir  string // absolute, with no links
	root *os.Root
}

// RootOf returns the git work tree that holds path, or else the working folder.
func RootOf(path string) string {
	for dir := path; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return "."
		}
	}
}

// Open opens a root folder.
func Open(dir string) (*Project, error) {
	resolved, err := Real(dir)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(resolved)
	if err != nil {
		return nil, textfile.Cause(err)
	}
	return &Project{Dir: resolved, root: root}, nil
}

// Close releases the root folder.
func (p *Project) Close() error { return p.root.Close() }

// Real returns the absolute path, with no links, of a file that need not exist yet.
func Real(path string) (string, error) {
	if !filepath.IsAbs(path) {
		// Resolved first, since ".." from a folder entered through a link is its real parent.
		here, err := os.Getwd()
		if err == nil {
			here, err = filepath.EvalSymlinks(here)
		}
		if err == nil {
			path, err = absoluteFrom(here, path)
		}
		if err != nil {
			return "", err
		}
	}
	return follow(filepath.Clean(path), 0)
}

func absoluteFrom(dir, path string) (string, error) {
	if filepath.VolumeName(path) != "" || path != "" && os.IsPathSeparator(path[0]) {
		return filepath.Abs(path) // Windows' \a and C:a
	}
	return filepath.Join(dir, path), nil
}

func follow(path string, links int) (string, error) {
	const mostLinks = 40
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return resolved, textfile.Cause(err)
	}
	dir, err := follow(filepath.Dir(path), links)
	if err != nil {
		return "", err
	}
	path = filepath.Join(dir, filepath.Base(path))
	if target, err := os.Readlink(path); err == nil { // a link to a file that is yet to be made
		if links == mostLinks {
			return "", errors.New("too many links")
		}
		return follow(Join(dir, target), links+1)
	}
	return path, nil
}

// Join returns the path that name stands for in dir.
func Join(dir, name string) string {
	name = filepath.FromSlash(name)
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

// Resolve is Real for a path that must lead to somewhere in the project.
func (p *Project) Resolve(path string) (string, error) {
	resolved, err := Real(path)
	if err != nil {
		return "", err
	}
	if !p.Holds(resolved) {
		how := "it is"
		if p.Holds(path) {
			how = "a symbolic link takes it"
		}
		return "", fmt.Errorf("%s outside the project's root, %s; --root sets another", how, p.Dir)
	}
	if slices.ContainsFunc(strings.Split(p.name(resolved), string(filepath.Separator)), isGit) {
		return "", errors.New("it is inside .git")
	}
	return resolved, nil
}

func isGit(name string) bool { return strings.EqualFold(name, ".git") }

// Holds reports whether a path is in the project, going by its name alone.
func (p *Project) Holds(path string) bool { return Inside(p.Dir, path) }

// Inside reports whether one resolved path lies in another, or is the same.
func Inside(dir, path string) bool {
	name, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(name)
}

func (p *Project) name(path string) string {
	if name, err := filepath.Rel(p.Dir, path); err == nil {
		return name
	}
	return path // on another drive
}

// Open opens a plain file, given its resolved path. A pipe would block for ever.
func (p *Project) Open(path string) (*os.File, fs.FileInfo, error) {
	info, err := p.root.Stat(p.name(path))
	if err != nil {
		return nil, nil, textfile.Cause(err)
	}
	if !info.Mode().IsRegular() {
		return nil, nil, errors.New("it is not a plain file")
	}
	f, err := p.root.Open(p.name(path))
	return f, info, textfile.Cause(err)
}

// Read returns a file of at most the given size, given its resolved path.
func (p *Project) Read(path string, most int) ([]byte, error) {
	f, _, err := p.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := textfile.ReadAll(f, most)
	return data, textfile.Cause(err)
}

// Write makes or replaces a file in one step, given its resolved path.
func (p *Project) Write(path string, fill func(io.Writer) error) error {
	return atomicfile.WriteIn(p.root, p.name(path), fill)
}
