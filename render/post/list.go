package post

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// entry is a file that the user named, or that is in a folder that they named.
type entry struct {
	name    string // as they would type it
	path    string // resolved
	project *project.Project
}

// lister finds each post once, however many paths and links lead to it.
type lister struct {
	*run
	seen          map[string]bool
	posts, images []entry
}

func (r *run) list(ctx context.Context, paths []string) (posts, images []entry) {
	l := &lister{run: r, seen: map[string]bool{}}
	for _, name := range paths {
		if err := l.add(ctx, name); err != nil {
			r.fail(textfile.Place{File: name}, textfile.Cause(err))
		}
	}
	return l.posts, l.images
}

func (l *lister) add(ctx context.Context, name string) error {
	path, err := project.Real(name)
	if err != nil {
		return err
	}
	l.noteInput(path)
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	e := entry{name: filepath.Clean(name)}
	// A link does not take the project with it: the root is that of the link's folder.
	from := path
	if !info.IsDir() {
		from, err = project.Real(filepath.Dir(name))
		if err != nil {
			return err
		}
	}
	e.project, err = l.projectOf(from)
	if err != nil {
		return err
	}
	e.path, err = e.project.Resolve(path)
	if err != nil {
		return err
	}
	_, isPost := markdown.SyntaxOf(name)
	_, notImage := render.FormatOf(name)
	switch {
	case info.IsDir():
		l.addFolder(ctx, e)
	case isPost && !isWidget(e):
		l.addPost(e)
	case notImage == nil:
		l.images = append(l.images, e)
	default:
		return errors.New("not a post (.md, .mdx or .html), a folder, or an image that puzzlepress made")
	}
	return nil
}

func (l *lister) addPost(post entry) {
	if !l.seen[post.path] && !isWidget(post) {
		l.seen[post.path] = true
		l.posts = append(l.posts, post)
	}
}

// addFolder follows links to posts, but not to folders, as git does not.
func (l *lister) addFolder(ctx context.Context, folder entry) {
	children, err := os.ReadDir(folder.path)
	if err != nil {
		l.fail(textfile.Place{File: folder.name}, textfile.Cause(err))
	}
	for _, child := range children {
		_, isPost := markdown.SyntaxOf(child.Name())
		if !isPost && !child.IsDir() {
			continue
		}
		e := entry{filepath.Join(folder.name, child.Name()), filepath.Join(folder.path, child.Name()), folder.project}
		switch {
		case ctx.Err() != nil || passedOver(e.path):
		case child.IsDir():
			l.addFolder(ctx, e)
		case child.Type()&fs.ModeSymlink != 0:
			e.path, err = e.project.Resolve(e.path)
			if err != nil {
				l.warn(textfile.Place{File: e.name}, "passed over: "+err.Error())
				continue
			}
			l.noteInput(e.path)
			l.addPost(e)
		case child.Type().IsRegular():
			l.addPost(e)
		}
	}
}
