package post

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/format"
)

// update brings one file up to date with the declarations on it. After a mistake, it returns no State.
func (r *run) update(ctx context.Context, declarations []*declaration) Image {
	d := declarations[0]
	defer r.noteImage(d.path)
	r.shareLanguage(ctx, declarations)
	want, err := r.image(ctx, d)
	if err != nil {
		r.fail(d.at, err)
	}
	if !r.agree(ctx, declarations, want) || err != nil {
		return Image{}
	}
	state, err := r.inspect(ctx, d, want)
	if err == nil && state != Fresh && !r.Check {
		for _, warning := range want.Warnings {
			r.warn(d.at, warning)
		}
		err = d.project.Write(d.path, func(w io.Writer) error { return want.Write(ctx, w) })
	}
	if err != nil {
		r.fail(d.at, err)
		return Image{}
	}
	image := Image{Path: r.shown(d), State: state}
	for _, d := range slices.Backward(declarations) { // each may warn, and the first one's line is kept
		image.Embed = r.embed(d, want)
	}
	return image
}

// agree reports whether the later declarations on a file give the first one's picture.
// Comparing words would not do: theme.yaml may be another file for another post.
func (r *run) agree(ctx context.Context, declarations []*declaration, first *render.Image) bool {
	agreed := true
	for _, d := range declarations[1:] {
		want, err := r.image(ctx, d)
		if err == nil && first != nil && want.Fingerprint != first.Fingerprint {
			err = fmt.Errorf("%s already has a different recipe, at %s; give each picture its own file", r.shown(d), declarations[0].at)
		}
		if err != nil {
			r.fail(d.at, err)
			agreed = false
		}
	}
	return agreed
}

// inspect compares the file on disk with the picture that it should be.
func (r *run) inspect(ctx context.Context, d *declaration, want *render.Image) (State, error) {
	file, info, err := d.project.Open(d.path)
	if errors.Is(err, fs.ErrNotExist) {
		return Missing, nil
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", r.shown(d), err)
	}
	defer file.Close()
	if r.declaring[d.path] {
		return "", fmt.Errorf("%s is a post, so it is left alone; give the widget another name", r.shown(d))
	}
	old := format.OldFile{Name: r.shown(d), Info: info, Open: func() (*os.File, error) {
		again, _, err := d.project.Open(d.path)
		return again, err
	}}
	for name := range want.Inputs {
		if input, err := os.Stat(project.Join(d.dir, name)); err == nil {
			old.Inputs = append(old.Inputs, input)
		}
	}
	_, err = format.MayReplace(ctx, old, false)
	refusal, refused := errors.AsType[*format.Refusal](err)
	stamp, _ := render.ReadStamp(file) // a file with none is not current
	current := stamp.Fingerprint == want.Fingerprint && r.redrawable(ctx, d, want, stamp)
	unchecked := refused && refusal.Condition == format.Unchecked
	switch {
	case current && (err == nil || unchecked && !r.Force):
		return Fresh, nil
	case refused && refusal.Condition == format.Edited && (r.Check || r.Force):
		return Edited, nil
	case err == nil, refused && r.Force, unchecked && r.Check:
		r.warnOfNewLanguage(d, want, stamp)
		return Stale, nil
	case refused && isLFSPointer(file):
		return "", fmt.Errorf("%s is only a Git LFS pointer; fetch the image with git lfs pull", r.shown(d))
	}
	return "", err
}

func isLFSPointer(file io.ReaderAt) bool {
	const lfs = "version https://git-lfs"
	head := make([]byte, len(lfs))
	n, _ := file.ReadAt(head, 0)
	return string(head[:n]) == lfs
}

// redrawable reports whether the recipe inside a right image still gives it.
// It does not once the board file that it names has been renamed, say.
func (r *run) redrawable(ctx context.Context, d *declaration, want *render.Image, stamp render.Stamp) bool {
	own := d.from(stamp)
	if stamp.Recipe == want.Recipe && (len(want.Inputs) == 0 || own.dir == d.dir) {
		return true
	}
	got, err := r.image(ctx, own)
	return err == nil && got.Fingerprint == stamp.Fingerprint
}

// image returns what a declaration's file should hold.
func (r *run) image(ctx context.Context, d *declaration) (*render.Image, error) {
	back, err := filepath.Rel(filepath.Dir(d.path), d.dir)
	if err != nil {
		return nil, err
	}
	request := render.Request{Recipe: d.recipe, Format: d.format, Dir: d.dir, Back: filepath.ToSlash(back), Variant: d.variant, Lang: d.lang}
	return r.batch.Image(ctx, request, func(name string) (string, func() ([]byte, error)) {
		path := project.Join(d.dir, name)
		resolved, err := d.project.Resolve(path)
		if err == nil {
			r.noteInput(path)
			r.noteInput(resolved)
		}
		return resolved, func() (data []byte, _ error) {
			if err == nil {
				// A font is the largest kind; render holds the others to their own limits.
				data, err = d.project.Read(resolved, limit.FontFile)
			}
			return data, textfile.InFile(name, err)
		}
	})
}

func (r *run) noteImage(path string) {
	info, _ := os.Lstat(path)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.images[path] = info
}
