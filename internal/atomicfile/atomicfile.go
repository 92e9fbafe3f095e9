// Package atomicfile writes a file so that a reader, a kill or a full disk
// finds either the old contents or the new, and never a part.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"puzzlepress/internal/textfile"
)

// Write makes or replaces the file at path with what fill writes, making its
// folders as needed. A symbolic link is written through, not replaced.
func Write(path string, fill func(io.Writer) error) error {
	target := throughLinks(path)
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return cannotWrite(path, err)
	}
	root, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return cannotWrite(path, err)
	}
	defer root.Close()
	return cannotWrite(path, replace(root, filepath.Base(target), fill))
}

// WriteIn is Write for a name that must stay inside root. A symbolic link
// at name itself is refused: resolve it first to write through it.
func WriteIn(root *os.Root, name string, fill func(io.Writer) error) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return cannotWrite(name, err)
	}
	return cannotWrite(name, replace(root, name, fill))
}

// Bytes is a fill function for contents that are already in memory.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// throughLinks returns the file that a path leads to, or the path itself if it leads to none yet.
func throughLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func cannotWrite(path string, err error) error {
	return textfile.InFile("cannot write "+path, textfile.Cause(err))
}

func replace(root *os.Root, name string, fill func(io.Writer) error) error {
	old, err := root.Lstat(name)
	if err := replaceable(old, err); err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(name), ".puzzlepress-"+rand.Text()+".tmp")
	f, err := root.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = cmp.Or(fillFile(f, old, fill), f.Close())
	if err == nil {
		err = root.Rename(temp, name)
	}
	if err != nil {
		_ = root.Remove(temp) // the first error is the one to report
	}
	return err
}

func fillFile(f *os.File, old fs.FileInfo, fill func(io.Writer) error) error {
	w := bufio.NewWriterSize(f, 32<<10)
	if err := fill(w); err != nil {
		return err
	}
	if err := w.Flush(); err != nil || old == nil {
		return err
	}
	_ = f.Chmod(old.Mode().Perm()) // FAT and some network disks have no modes
	// Only a replacement has anything to lose to a power cut, so only it waits for the disk.
	return f.Sync()
}

// Check returns the error that Write would meet at path before its first byte, and changes nothing.
// With it, a command that has several files to write can refuse before it writes any.
func Check(path string) error {
	target := throughLinks(path)
	if err := replaceable(os.Lstat(target)); err != nil {
		return cannotWrite(path, err)
	}
	for dir := filepath.Dir(target); ; dir = filepath.Dir(dir) {
		probe, err := os.CreateTemp(dir, ".puzzlepress-*.tmp")
		if err == nil {
			return cannotWrite(path, errors.Join(probe.Close(), os.Remove(probe.Name())))
		} else if !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
			return cannotWrite(path, err)
		}
	}
}

// replaceable takes what Lstat says of a name.
func replaceable(old fs.FileInfo, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errors.New("it is not a plain file")
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	return nil
}
