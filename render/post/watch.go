package post

import (
	"context"
	"maps"
	"os"
	"slices"

	"puzzlepress/internal/project"
	"puzzlepress/internal/watch"
	"puzzlepress/render/markdown"
)

// Watch refreshes at once, and again whenever a post, an image or a file that a
// recipe reads changes, until ctx ends; it then returns nil. It calls report
// with the first result, and with each later one that has something new.
func Watch(ctx context.Context, paths []string, options Options, report func(*Result)) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	w := &watcher{paths: paths, options: options, report: report}
	var failure error
	err := watch.Run(ctx, folders(paths), passedOver, func(changed []string) []string {
		if err := w.onChange(ctx, changed); err != nil && ctx.Err() == nil {
			failure = err
			stop()
		}
		return slices.AppendSeq(slices.Collect(maps.Keys(w.last.inputs)), maps.Keys(w.last.images))
	})
	if err != nil {
		return err
	}
	return failure
}

// folders returns the paths that are folders, or may yet be.
func folders(paths []string) (dirs []string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			continue
		}
		if dir, err := project.Real(path); err == nil {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

type watcher struct {
	paths   []string
	options Options
	report  func(*Result)

	last   *run
	result *Result
}

func (w *watcher) onChange(ctx context.Context, changed []string) error {
	if len(changed) > 0 && !slices.ContainsFunc(changed, w.last.dependsOn) {
		return nil
	}
	w.last = newRun(w.options)
	result, err := w.last.refresh(ctx, w.paths)
	if err != nil {
		return err
	}
	if w.result == nil || isNews(w.result, result) {
		w.report(result)
	}
	w.result = result
	return nil
}

// dependsOn reports whether a change to path could alter what the run found.
func (r *run) dependsOn(path string) bool {
	now, err := os.Lstat(path)
	if left, ok := r.images[path]; ok {
		// The run's own writing comes back as a change, and must not start another.
		return left == nil || err != nil || !os.SameFile(left, now) || left.Size() != now.Size() || !left.ModTime().Equal(now.ModTime())
	}
	_, isPost := markdown.SyntaxOf(path)
	// What has gone, or is not a plain file, may be a folder of posts.
	return isPost || r.inputs[path] || err != nil || !now.Mode().IsRegular()
}

func isNews(before, after *Result) bool {
	mistakes := func(result *Result) []Problem {
		return slices.DeleteFunc(slices.Clone(result.Problems), func(p Problem) bool { return p.Warning })
	}
	return len(before.Images) != len(after.Images) ||
		!slices.Equal(mistakes(before), mistakes(after)) ||
		slices.ContainsFunc(after.Images, func(i Image) bool { return i.State != Fresh }) ||
		slices.ContainsFunc(after.Problems, func(p Problem) bool { return !slices.Contains(before.Problems, p) })
}
