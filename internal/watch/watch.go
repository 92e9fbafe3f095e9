// Package watch tells when files have been saved. It watches folders, never
// files, so a save by rename is seen like any other.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is how long after the last event a save counts as finished.
	quiet = 60 * time.Millisecond
	// longestWait is how long a steady stream of events can put off the call.
	longestWait = time.Second
)

// Run watches dirs and everything below them until ctx ends, and then returns nil.
//
// It calls onChange with the sorted absolute paths that changed; a folder among
// them stands for all that is in it. With no paths, anything may have changed:
// the first call is such a one, made once the watch is set, so do the first
// build there and no save is missed. Calls never overlap.
//
// onChange returns any further files to watch from then on, wherever they are
// and whether or not they exist. Apart from those, a file or folder is left out
// when skip, which may be nil, is true of its absolute path.
func Run(ctx context.Context, dirs []string, skip func(path string) bool, onChange func(changed []string) (also []string)) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer notifier.Close()
	if skip == nil {
		skip = func(string) bool { return false }
	}
	w := &watcher{notifier: notifier, dirs: absolute(dirs), skip: skip, failed: make(chan error, 1)}
	go w.takeErrors()
	var changed []string
	for ctx.Err() == nil {
		if err := w.addFolders(); err != nil {
			return err
		}
		// A file that was not watched during the call may have changed unseen.
		changed = w.follow(absolute(onChange(changed)))
		if len(changed) > 0 {
			continue
		}
		changed, err = w.wait(ctx)
		if err != nil {
			return err
		}
	}
	return nil
}

// takeErrors never stops to wait: fsnotify sends an error while it holds the lock that Add and Remove need.
func (w *watcher) takeErrors() {
	for err := range w.notifier.Errors {
		// It could not stop watching a folder that was moved, as that has been deleted too.
		if errors.Is(err, syscall.EINVAL) || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		select {
		case w.failed <- err:
		default:
		}
	}
}

// wait gathers events until they pause. It returns no paths if some were lost.
func (w *watcher) wait(ctx context.Context) ([]string, error) {
	changed := map[string]bool{}
	var paused, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil, nil
		case err := <-w.failed:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				return nil, nil
			}
			return nil, fmt.Errorf("cannot watch for changes: %w", err)
		case event := <-w.notifier.Events:
			if !w.matters(event) {
				continue
			}
			changed[event.Name] = true
			paused = time.After(quiet)
			if overdue == nil {
				overdue = time.After(longestWait)
			}
			continue
		case <-paused:
		case <-overdue:
		}
		return slices.Sorted(maps.Keys(changed)), nil
	}
}

func absolute(paths []string) []string {
	all := make([]string, 0, len(paths))
	for _, path := range paths {
		if abs, err := filepath.Abs(path); err == nil {
			all = append(all, abs)
		}
	}
	return all
}
