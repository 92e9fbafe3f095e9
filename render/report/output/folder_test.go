package output

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/internal/atomicfile"
)

type contents map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func staged(t *testing.T, dir string, site contents) *Folder {
	t.Helper()
	f, err := OpenFolder(t.Context(), dir, Options{Kind: Site})
	must(t, err)
	for name, text := range site {
		must(t, f.Put(name, Hash([]byte(text)), atomicfile.Bytes([]byte(text))))
	}
	return f
}

func commit(t *testing.T, dir string, site contents) error {
	t.Helper()
	f := staged(t, dir, site)
	defer f.Close()
	_, err := f.Commit(t.Context())
	return err
}

func holds(t *testing.T, dir string, want contents) {
	t.Helper()
	got := contents{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != ManifestFile && name != lockFile {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			got[name] = string(data)
		}
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestRecoveryFromAKillAtEachMove(t *testing.T) {
	old := contents{"a.html": "old", "b.html": "old", "old.png": "old"}
	next := contents{"a.html": "next", "b.html": "next", "c.html": "next", "next.png": "next"}
	last := contents{"a.html": "last", "b.html": "old"}
	for moved := range len(next) + 1 {
		dir := t.TempDir()
		must(t, commit(t, dir, old))
		f := staged(t, dir, next)
		p, err := f.plan(t.Context())
		must(t, err)
		if p.moves[0].name != "next.png" || p.moves[1].name != "c.html" {
			t.Fatalf("%s and %s move before what they may refer to", p.moves[0].name, p.moves[1].name)
		}
		must(t, writeManifest(f.root, Site, p.during))
		for _, file := range p.moves[:moved] {
			must(t, f.root.Rename(file.staged, file.name))
		}
		must(t, errors.Join(f.lock.Close(), f.root.Close())) // all that the system does for a killed process

		must(t, commit(t, dir, last))
		holds(t, dir, last)
	}
}

func TestKnownContentsAreMadeOnce(t *testing.T) {
	dir, calls := t.TempDir(), 0
	draw := func(w io.Writer) error {
		calls++
		_, err := io.WriteString(w, "picture")
		return err
	}
	var memory *Memory
	for range 2 {
		f := staged(t, dir, nil)
		memory = NewMemory(memory)
		for _, sink := range []Sink{f, memory} {
			must(t, errors.Join(sink.Put("a.png", "key", draw), sink.Put("b.png", "key", draw)))
		}
		_, err := f.Commit(t.Context())
		f.Close()
		must(t, err)
	}
	holds(t, dir, contents{"a.png": "picture", "b.png": "picture"})
	if calls != 2 {
		t.Errorf("drawn %d times, want once for each kind of sink", calls)
	}
}

func TestFilesAndFoldersTradePlaces(t *testing.T) {
	dir := t.TempDir()
	for _, site := range []contents{{"a": "1", "B.html": "same"}, {"a/b/c": "2", "b.html": "same"}, {"a": "3"}} {
		must(t, commit(t, dir, site))
		holds(t, dir, site)
	}
}

func TestObstaclesStopTheWholeCommit(t *testing.T) {
	for name, want := range (contents{"page.html/mine": "it is a folder", "figures": "needs a folder there"}) {
		dir := t.TempDir()
		must(t, commit(t, dir, contents{"a": "old"}))
		must(t, atomicfile.Write(filepath.Join(dir, name), atomicfile.Bytes([]byte("mine"))))
		err := commit(t, dir, contents{"a": "new", "page.html": "new", "figures/x.png": "new"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
		holds(t, dir, contents{"a": "old", name: "mine"})
	}
}

func TestLinkInTheOutputIsNotFollowedOutside(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(dir, "figures")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if commit(t, dir, contents{"figures/x.png": "new"}) == nil {
		t.Error("the commit succeeded")
	}
	holds(t, outside, contents{})
}

func TestManifestsThatCannotBeTrusted(t *testing.T) {
	for text, forceHelps := range map[string]bool{
		`{"version": 2, "files": []}`:                           false,
		`{"version": 1, "fi`:                                    true,
		`{"version": 1, "files": {"../mine": {"sha256": "x"}}}`: true,
	} {
		dir := t.TempDir()
		must(t, atomicfile.Write(filepath.Join(dir, ManifestFile), atomicfile.Bytes([]byte(text))))
		for _, force := range []bool{false, true} {
			f, err := OpenFolder(t.Context(), dir, Options{Force: force})
			if err == nil {
				f.Close()
			}
			if (err == nil) != (force && forceHelps) {
				t.Errorf("%s with force %v: %v", text, force, err)
			}
		}
	}
}

func TestAFileThatWasThereWithTheSameBytesStaysTheUsers(t *testing.T) {
	dir := t.TempDir()
	must(t, commit(t, dir, contents{"edited": "ours"}))
	for _, name := range []string{"mine", "edited"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("same"), 0o666))
	}
	for range 2 {
		must(t, commit(t, dir, contents{"mine": "same", "edited": "same", "ours": "1"}))
	}
	if err := commit(t, dir, contents{"mine": "other"}); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("replacing it gave %v", err)
	}
	must(t, commit(t, dir, contents{}))
	holds(t, dir, contents{"mine": "same", "edited": "same"})
}

func FuzzManifest(f *testing.F) {
	f.Add([]byte(`{"version": 1, "files": {"a/b": {"sha256": "x", "key": "y"}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _ := parseManifest(data)
		for name := range m.Files {
			if !filepath.IsLocal(name) {
				t.Errorf("accepted %q", name)
			}
		}
	})
}
