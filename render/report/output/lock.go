package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const lockFile = stateDir + "/lock"

// acquire waits for the folder's lock. The system holds it, so it dies with a killed build.
func (f *Folder) acquire(ctx context.Context) error {
	for vanished := 0; ; {
		err := f.tryAcquire()
		if errors.Is(err, fs.ErrNotExist) && vanished < 10 {
			vanished++ // another build has just tidied up
		} else if err != nil || f.lock != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func (f *Folder) tryAcquire() error {
	state := f.label(stateDir)
	var missing []string
	for dir := state; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, dir)
	}
	if len(missing) > len(f.made) {
		f.made = missing
	}
	if err := os.MkdirAll(state, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	// The root makes the file, so that a symbolic link cannot lead out of the folder.
	file, err := root.OpenFile(lockFile, os.O_RDWR|os.O_CREATE, 0o666)
	if err == nil {
		_ = file.Close() // it is empty
		lock := flock.New(f.label(lockFile), flock.SetFlag(os.O_RDWR))
		held, err := lock.TryLock()
		diskHasNoLocks := err != nil && !errors.Is(err, fs.ErrNotExist) // which is no reason to stop
		if diskHasNoLocks || held && stillNamed(root, lock) {
			f.root, f.lock = root, lock
			return nil
		}
		_ = lock.Close()
	}
	_ = root.Close()
	return err
}

// stillNamed guards against locking a file that its last holder has just removed.
func stillNamed(root *os.Root, lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, err := root.Stat(lockFile)
	return heldErr == nil && err == nil && os.SameFile(held, named)
}

func (f *Folder) release() {
	_ = f.root.Remove(lockFile) // where an open file cannot be removed, it stays for the next build
	_ = f.lock.Close()
}
