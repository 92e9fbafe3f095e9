package post

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
)

// run is one refresh: it lists the posts, reads their declarations, gathers those by
// the file that they name, and then brings each file up to date.
type run struct {
	Options
	batch    *render.Batch
	projects map[string]*project.Project
	here     string // the working folder
	folders  givenFolders
	sites    map[*project.Project]*siteFinder

	mu        sync.Mutex
	problems  []Problem
	declaring map[string]bool        // the posts that have figures
	inputs    map[string]bool        // every file that was read, or looked for
	images    map[string]fs.FileInfo // each image as the run left it; nil if missing
}

func newRun(options Options) *run {
	return &run{
		Options: options, batch: render.NewBatch(),
		declaring: map[string]bool{}, sites: map[*project.Project]*siteFinder{}, projects: map[string]*project.Project{},
		inputs: map[string]bool{}, images: map[string]fs.FileInfo{},
	}
}

func (r *run) refresh(ctx context.Context, paths []string) (*Result, error) {
	defer func() {
		for _, p := range r.projects {
			p.Close()
		}
	}()
	if err := r.start(); err != nil {
		return nil, err
	}
	posts, images := r.list(ctx, paths)
	files := r.gather(r.readPosts(ctx, posts), images)

	updated, done := make([]Image, len(files)), 0
	inParallel(ctx, len(files), func(i int) {
		updated[i] = r.update(ctx, files[i])
		if r.Progress != nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			done++
			r.Progress(done, len(files))
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if !r.Check {
		r.batch.Save()
	}

	result := &Result{Posts: len(posts), Problems: r.sortedProblems()}
	for _, image := range updated {
		if image.State != "" {
			result.Images = append(result.Images, image)
		}
	}
	return result, nil
}

// start checks the options.
func (r *run) start() (err error) {
	r.here, err = project.Real(".")
	if err != nil {
		return fmt.Errorf("the working folder: %w", err)
	}
	if r.Root != "" {
		if _, err := r.projectOf(""); err != nil {
			return fmt.Errorf("--root %s: %w", r.Root, err)
		}
	}
	r.folders.aliases = map[string]string{}
	for alias, dir := range r.Aliases {
		r.folders.aliases[strings.TrimSuffix(alias, "/")], err = realFolder("--alias", dir)
		if err != nil {
			return err
		}
	}
	if r.Static != "" {
		r.folders.static, err = r.staticFolder()
	}
	return err
}

// staticFolder lets the site's own be missing, since git keeps no empty folder.
func (r *run) staticFolder() (string, error) {
	dir, err := realFolder("--static", r.Static)
	if !errors.Is(err, fs.ErrNotExist) {
		return dir, err
	}
	if dir, _ := project.Real(r.Static); dir != "" {
		if p, _ := r.projectOf(dir); p != nil && r.sites[p].siteOf(filepath.Dir(dir)).staticDir == dir {
			return dir, nil
		}
	}
	return "", err
}

// realFolder does not make one on demand: a misspelt name would get the images, and the site would not.
func realFolder(option, dir string) (string, error) {
	if info, err := os.Stat(dir); err != nil {
		return "", fmt.Errorf("%s %s: %w", option, dir, textfile.Cause(err))
	} else if !info.IsDir() {
		return "", errors.New(option + " " + dir + ": not a folder")
	}
	return project.Real(dir)
}

// projectOf opens the project that a path given by the user belongs to.
func (r *run) projectOf(path string) (*project.Project, error) {
	dir := r.Root
	if dir == "" {
		dir = project.RootOf(path)
	}
	if r.projects[dir] == nil {
		opened, err := project.Open(dir)
		if err != nil {
			return nil, err
		}
		r.projects[dir] = opened
		r.sites[opened] = &siteFinder{root: opened.Dir, read: func(path string) string {
			r.noteInput(path)
			text, _ := readText(entry{path: path, project: opened}) // without it, a site has its usual settings
			return text
		}}
	}
	return r.projects[dir], nil
}

// inParallel keeps a goroutine for each core, since a new one for each post would grow its stack again.
func inParallel(ctx context.Context, n int, do func(i int)) {
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)); i <= n && ctx.Err() == nil; i = int(taken.Add(1)) {
				do(i - 1)
			}
		})
	}
	workers.Wait()
}

// typed returns a path as the user would type it.
func (r *run) typed(in *project.Project, path string) string {
	if name, err := filepath.Rel(r.here, path); err == nil && (in.Holds(r.here) || filepath.IsLocal(name)) {
		return name
	}
	return path
}

func (r *run) shown(d *declaration) string { return r.typed(d.project, d.path) }

func (r *run) report(at textfile.Place, message string, warning bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.problems = append(r.problems, Problem{File: at.File, Line: at.Line, Message: message, Warning: warning})
}

func (r *run) fail(at textfile.Place, err error) { r.report(at, err.Error(), false) }

func (r *run) warn(at textfile.Place, message string) { r.report(at, message, true) }

// sortedProblems also drops repeats, since a bad recipe fails once for each variant of its image.
func (r *run) sortedProblems() []Problem {
	slices.SortFunc(r.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(r.problems)
}

func (r *run) noteInput(path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.inputs[path] = true
}
