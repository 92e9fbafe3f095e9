package output

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/format"
)

const stageDir = stateDir + "/stage"

// A Folder is a Sink on disk. New contents wait in a staging folder, and
// nothing that a reader sees changes before Commit.
type Folder struct {
	dir      string
	options  Options
	root     *os.Root
	lock     *flock.Flock
	made     []string // folders that did not exist, innermost first
	old      manifest
	spelling map[string]string // the names in old, by their lower case

	mu     sync.Mutex
	files  map[string]*file
	firsts map[string]*file // the first file put under each key
}

type file struct {
	name   string
	record record
	staged string // empty when the folder has these contents already
	ready  chan struct{}
	err    error
}

// OpenFolder makes a folder if need be, and waits until no other build is using it.
func OpenFolder(ctx context.Context, dir string, options Options) (*Folder, error) {
	f := &Folder{dir: dir, options: options, files: map[string]*file{}, firsts: map[string]*file{}, spelling: map[string]string{}}
	if err := f.acquire(ctx); err != nil {
		f.Close()
		return nil, f.cannotWrite(".", err)
	}
	old, err := readManifest(f.root)
	switch {
	case errors.Is(err, errNewer):
	case options.Force:
		err = nil
	case err != nil:
		err = fmt.Errorf("%w; use --force to build without knowing which files are ours", err)
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", f.label(ManifestFile), err)
	}
	if err := old.admits(options.Kind); err != nil && !options.Force {
		f.Close()
		return nil, fmt.Errorf("%s %w", dir, err)
	}
	if old.kind() == "" {
		delete(old.Files, "game.yaml") // the second release listed it beside a report even if it was the user's own
	}
	f.old = old
	for name := range old.Files {
		f.spelling[strings.ToLower(name)] = name
	}
	_ = f.root.RemoveAll(stageDir) // what a killed build left; staging truncates what stays
	return f, nil
}

// Close drops whatever was not committed, and lets the next build in.
func (f *Folder) Close() {
	if f.lock != nil {
		_ = f.root.RemoveAll(stageDir) // the next build tries again
		f.release()
	}
	if f.root != nil {
		_ = f.root.Close()
	}
	for _, dir := range f.made {
		_ = os.Remove(dir) // it fails, as it should, unless the folder is empty
	}
}

// Put implements Sink.
func (f *Folder) Put(name, key string, fill func(io.Writer) error) error {
	if !validName(name) {
		return fmt.Errorf("%q cannot be the name of a file in the site", name)
	}
	entry := &file{name: name, ready: make(chan struct{})}
	f.mu.Lock()
	f.files[name] = entry
	staged := stageDir + "/" + strconv.Itoa(len(f.files))
	first := f.firsts[key]
	if first == nil {
		f.firsts[key] = entry
	}
	f.mu.Unlock()

	defer close(entry.ready)
	onDisk := f.hash(name)
	if old := f.old.Files[name]; cmp.Or(old.Key, old.SHA256) == key && onDisk == old.SHA256 {
		entry.record = record{SHA256: old.SHA256, Key: old.Key}
		return nil
	}
	if first != nil {
		<-first.ready
		if first.err == nil {
			fill = Copy(f.root.Open, cmp.Or(first.staged, first.name))
		}
	}
	hash, err := f.stage(staged, fill, onDisk != "")
	if err != nil {
		entry.err = f.cannotWrite(name, err)
		return entry.err
	}
	entry.record.SHA256 = hash
	if key != hash {
		entry.record.Key = key
	}
	if hash != onDisk || f.recordedAs(name) != name {
		entry.staged = staged
	}
	return nil
}

// recordedAs returns the manifest's spelling of a name, since on some disks Flip.html and flip.html are one file.
func (f *Folder) recordedAs(name string) string {
	if _, ok := f.old.Files[name]; ok {
		return name
	}
	return cmp.Or(f.spelling[strings.ToLower(name)], name)
}

func (f *Folder) stage(staged string, fill func(io.Writer) error, replaces bool) (string, error) {
	out, err := f.root.Create(staged)
	if errors.Is(err, fs.ErrNotExist) {
		err = f.root.MkdirAll(stageDir, 0o777)
		if err == nil {
			out, err = f.root.Create(staged)
		}
	}
	if err != nil {
		return "", err
	}
	buffered := bufio.NewWriter(out)
	hash, err := hashOf(func(sum io.Writer) error { return fill(io.MultiWriter(sum, buffered)) })
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil && replaces {
		err = out.Sync() // only a replacement has anything to lose to a power cut
	}
	return hash, cmp.Or(err, out.Close())
}

// hash returns the hash of a plain file in the folder, or "" for anything else.
func (f *Folder) hash(name string) string {
	if info, err := f.root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	hash, _ := hashOf(Copy(f.root.Open, name)) // an unreadable file is not known to be ours
	return hash
}

// oldFile describes what has a name now, given its hash and what the manifest calls it.
func (f *Folder) oldFile(name, hash, recorded string) format.OldFile {
	info, _ := f.root.Lstat(name)
	old := format.OldFile{
		Name: f.label(name), Info: info, Known: f.old.condition(recorded, hash),
		Open: func() (*os.File, error) { return f.root.Open(name) },
	}
	if old.Known != format.Intact && hash != "" && IsHTML(name) {
		if seal, _ := readSeal(old.Name); seal.condition != format.Foreign {
			old.Known = seal.condition
		}
	}
	return old
}

func (f *Folder) label(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f *Folder) cannotWrite(name string, err error) error {
	return fmt.Errorf("cannot write %s: %w", f.label(name), textfile.Cause(err))
}
