package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"puzzlepress/render/format"
)

// A plan is what Commit will do, worked out before it does any of it.
type plan struct {
	Changes
	moves    []*file
	stale    map[string]bool // ours, untouched and no longer wanted
	inTheWay []string        // the stale files that must go before the moves
	during   map[string]record
	after    map[string]record
}

// Commit makes the files that were put the site. It first checks that no
// file of the user's would be lost, and changes nothing if one would.
func (f *Folder) Commit(ctx context.Context) (Changes, error) {
	p, err := f.plan(ctx)
	if err != nil {
		return Changes{}, err
	}
	if err := writeManifest(f.root, f.options.Kind, p.during); err != nil {
		return Changes{}, fmt.Errorf("%s: %w", f.dir, err)
	}
	if err := f.remove(p.inTheWay); err != nil {
		return Changes{}, err
	}
	made := ""
	for _, file := range p.moves {
		var err error
		if dir := path.Dir(file.name); dir != made {
			made, err = dir, f.root.MkdirAll(dir, 0o777)
		}
		if err == nil {
			err = f.root.Rename(file.staged, file.name)
		}
		if err != nil {
			return Changes{}, f.cannotWrite(file.name, err)
		}
	}
	for _, name := range p.inTheWay {
		delete(p.stale, name)
	}
	if err := f.remove(slices.Sorted(maps.Keys(p.stale))); err != nil {
		return Changes{}, err
	}
	if err := writeManifest(f.root, f.options.Kind, p.after); err != nil {
		return Changes{}, fmt.Errorf("%s: %w", f.dir, err)
	}
	return p.Changes, nil
}

func (f *Folder) plan(ctx context.Context) (*plan, error) {
	p := &plan{stale: map[string]bool{}, during: map[string]record{}, after: map[string]record{}}
	if err := f.findStale(ctx, p); err != nil {
		return nil, err
	}
	var problems []error
	folders := map[string]error{}
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		file := f.files[name]
		// A file that was there already, with the same bytes, stays the user's.
		if file.staged != "" || f.old.Files[name].owns(file.record.SHA256) {
			p.after[name], p.during[name] = file.record, file.record
		}
		if file.staged == "" {
			p.Unchanged++
			continue
		}
		p.moves = append(p.moves, file)
		dir := path.Dir(name)
		if _, checked := folders[dir]; !checked {
			folders[dir] = f.checkFolder(p, dir)
			problems = append(problems, folders[dir])
		}
		if folders[dir] == nil {
			problems = append(problems, f.checkPlace(ctx, p, name))
		}
	}
	// Pages go last, so that at any moment every page finds what it refers to.
	slices.SortStableFunc(p.moves, func(a, b *file) int { return f.rank(a.name) - f.rank(b.name) })
	p.Written, p.Removed = len(p.moves), len(p.stale)
	problems = slices.DeleteFunc(problems, func(err error) bool { return err == nil })
	problems = slices.CompactFunc(problems, func(a, b error) bool { return a.Error() == b.Error() })
	return p, errors.Join(problems...)
}

// findStale finds the files of the last build that this one lacks, and that may be removed. Force removes no more.
func (f *Folder) findStale(ctx context.Context, p *plan) error {
	for _, name := range slices.Sorted(maps.Keys(f.old.Files)) {
		if f.files[name] != nil {
			continue
		}
		hash := f.hash(name)
		if hash == "" {
			continue
		}
		old := f.oldFile(name, hash, name)
		old.Inputs = f.options.Inputs
		if _, err := format.MayReplace(ctx, old, false); err != nil {
			p.Warnings = append(p.Warnings, old.Name+" is no longer part of the site, but it was edited, so it stays")
			continue
		}
		p.stale[name], p.during[name] = true, f.old.Files[name]
		p.Gone = append(p.Gone, name)
	}
	return ctx.Err()
}

// rank orders the moves: what pages use, then new pages, then pages that may link to those.
func (f *Folder) rank(name string) int {
	if ext := path.Ext(name); ext != ".html" && ext != ".md" {
		return 0
	}
	if _, known := f.old.Files[name]; !known {
		return 1
	}
	return 2
}

// checkFolder makes sure that a folder exists and can be written, or can be made.
func (f *Folder) checkFolder(p *plan, dir string) error {
	for ; ; dir = path.Dir(dir) {
		_, missing := f.root.Lstat(dir)
		info, err := f.root.Stat(dir)
		switch {
		case missing != nil && dir != ".":
		case p.stale[dir]:
			p.inTheWay = append(p.inTheWay, dir)
		case err != nil || !info.IsDir():
			return fmt.Errorf("%s is in the way: the site needs a folder there, inside %s", f.label(dir), f.dir)
		default:
			if err := writable(f.label(dir)); err != nil {
				return f.cannotWrite(dir, err)
			}
			return nil
		}
	}
}

// checkPlace makes sure that whatever has a name now may be replaced.
func (f *Folder) checkPlace(ctx context.Context, p *plan, name string) error {
	recorded := f.recordedAs(name)
	if p.stale[recorded] {
		p.inTheWay = append(p.inTheWay, recorded)
	}
	info, missing := f.root.Lstat(name)
	if missing != nil {
		return nil //nolint:nilerr // nothing is there to lose
	}
	if info.IsDir() {
		return f.checkEmptied(p, name)
	}
	hash := f.hash(name)
	during := p.during[name]
	if f.old.Files[recorded].owns(hash) {
		during.Before = hash
	}
	p.during[name] = during
	return p.mayReplace(ctx, f.oldFile(name, hash, recorded), f.options)
}

// checkEmptied allows a file to take the name of a folder that holds only stale files.
func (f *Folder) checkEmptied(p *plan, dir string) error {
	blocked := fmt.Errorf("%s is in the way: it is a folder, and the site needs a file there", f.label(dir))
	return fs.WalkDir(f.root.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && p.stale[name] {
			p.inTheWay = append(p.inTheWay, name)
			return nil
		}
		for stale := range p.stale {
			if err == nil && entry.IsDir() && strings.HasPrefix(stale, name+"/") {
				return nil
			}
		}
		return blocked
	})
}

// remove deletes files, and the folders that this leaves empty.
func (f *Folder) remove(names []string) error {
	for _, name := range names {
		if err := f.root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return f.cannotWrite(name, err)
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if info, err := f.root.Lstat(dir); err != nil || !info.IsDir() || f.root.Remove(dir) != nil {
				break
			}
		}
	}
	return nil
}
