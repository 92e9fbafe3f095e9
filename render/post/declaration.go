package post

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// declaration says that a file is to be the picture of a recipe.
type declaration struct {
	at      textfile.Place
	project *project.Project
	recipe  string // parsed only if it has to be drawn
	variant markdown.Variant
	lang    string // the post's
	shared  bool   // with a post in another language, so lang is set aside
	dir     string // where the recipe's own files start
	path    string // of the image, resolved
	format  render.Format
	written markdown.Image // in the post; none for an image that speaks for itself
	frame   frame          // for a widget in a post
}

// ownDeclaration reads the declaration that an image makes for itself.
func ownDeclaration(image entry) (*declaration, error) {
	d := &declaration{at: textfile.Place{File: image.name}, project: image.project, path: image.path}
	file, _, err := d.project.Open(d.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stamp, err := render.ReadStamp(file)
	if errors.Is(err, render.ErrNoStamp) {
		return nil, errors.New("it holds no recipe, so puzzlepress did not make it, or an optimiser has stripped it")
	} else if err != nil {
		return nil, err
	}
	if stamp.Outside != "" {
		return nil, fmt.Errorf("it was drawn from %s, outside its project, and keeps no path; give it a figure comment, or use draw --from", stamp.Outside)
	}
	d.format, err = render.FormatOf(d.path)
	if err != nil {
		return nil, err
	}
	return d.from(stamp), nil
}

// from returns the declaration that a stamp makes for the same file.
func (d declaration) from(stamp render.Stamp) *declaration {
	d.recipe, d.variant, d.lang, d.dir = stamp.Recipe, markdown.Variant{}, "", project.Join(filepath.Dir(d.path), stamp.Dir)
	return &d
}

// gather sorts the declarations by file. An image that was named as a path speaks for
// itself only if no post speaks for it.
func (r *run) gather(declarations []*declaration, images []entry) (files [][]*declaration) {
	index := map[string]int{}
	add := func(d *declaration) {
		i, ok := index[fileKey(d.path)]
		if !ok {
			i, index[fileKey(d.path)] = len(files), len(files)
			files = append(files, nil)
		}
		files[i] = append(files[i], d)
	}
	for _, d := range declarations {
		add(d)
	}
	for _, image := range images {
		if _, declared := index[fileKey(image.path)]; declared {
			continue
		}
		if d, err := ownDeclaration(image); err != nil {
			r.fail(textfile.Place{File: image.name}, err)
		} else {
			add(d)
		}
	}
	return files
}

// fileKey is the same for two paths that the system usually takes for one file.
func fileKey(path string) string {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return strings.ToLower(path)
	}
	return path
}
