package report_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"puzzlepress/render/report"
)

func twoPages() files {
	return files{"index.md": "# Home\n", "sub/b.md.tmpl": `{{figure "glasses pyramid 4"}}`, "art/a.txt": "a"}
}

func TestRebuildWritesOnlyWhatChanged(t *testing.T) {
	f := newSite(t, twoPages())
	mine := files{"notes.txt": "mine", "gallery/a.png": "mine", "figures/mine.png": "mine"}
	f.write(f.Output, mine)
	first := f.build()
	before := f.output()
	if again := f.build(); again.Written != 0 || again.Unchanged != first.Written {
		t.Errorf("first %+v, again %+v", first, again)
	}
	f.unchangedSince(before)

	f.write(f.Source, files{"sub/b.md.tmpl": `Text. {{figure "glasses pyramid 4"}}`})
	if result := f.build(); result.Written != 2 || result.Removed != 0 {
		t.Errorf("after an edit to prose: %+v", result)
	}

	f.must(os.RemoveAll(filepath.Join(f.Source, "sub")))
	f.build()
	for name := range f.output() {
		lacks(t, name, "sub/", "pyramid-4")
	}
	for name := range mine {
		has(t, f.read(name), "mine")
	}
}

func TestSameBytesOnOneCore(t *testing.T) {
	want := built(t, twoPages()).output()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	built(t, twoPages()).unchangedSince(want)
}

func TestUsersFilesAreNeverLost(t *testing.T) {
	sources := twoPages()
	sources["puzzlepress.yaml"] = "include: [art]"
	f := built(t, sources)
	f.write(f.Output, files{"index.html": "edited", "new.md": "mine", "art/a.txt": "edited"})
	f.write(f.Source, files{"new.md": "# New\n"})
	f.must(os.Remove(filepath.Join(f.Source, "art", "a.txt")))
	before := f.output()
	f.fails("index.html was edited after puzzlepress wrote it", "new.md was not written by puzzlepress", "--force")
	f.unchangedSince(before)

	f.Force = true
	has(t, filepath.ToSlash(strings.Join(f.build().Warnings, "\n")), "art/a.txt is no longer part of the site", "index.html, as --force allows", "new.md, as --force allows")
	has(t, f.read("art/a.txt")+f.read("new.md"), "edited# New")
}

func TestOutputInsideTheSource(t *testing.T) {
	f := newSite(t, twoPages())
	f.write(f.Source, files{"out/CNAME": "example.org"})
	f.Output = filepath.Join(f.Source, "out")
	first := f.build()
	if again := f.build(); again.Written != 0 || again.Pages != 2 {
		t.Errorf("the output was read as source: %+v", again)
	}
	f.Output = filepath.Join(f.Source, "public")
	if other := f.build(); other.Written != first.Written {
		t.Errorf("an earlier output was read as source: %+v", other)
	}
	f.Output, f.Force = f.Source, true
	f.fails("is the source folder")

	f.write(f.Source, files{"site/index.md": "# Over the source\n"})
	f.Output = filepath.Dir(f.Source)
	f.fails("would be written into the source folder")
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	var builds sync.WaitGroup
	var f *fixture
	for i := range 4 {
		f = newSite(t, files{"index.md": fmt.Sprintf("[x](p%d.md)", i), fmt.Sprintf("p%d.md", i): "x"})
		f.Output = out
		options := f.Options
		builds.Go(func() {
			if _, err := report.Build(t.Context(), options); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	f.checkLinks("file:///out/")
	if pages, _ := filepath.Glob(filepath.Join(out, "p*.html")); len(pages) != 1 {
		t.Errorf("the builds are mixed: %q", pages)
	}
}

func TestCancelledBuildChangesNothing(t *testing.T) {
	f := built(t, twoPages())
	before := f.output()
	f.write(f.Source, files{"index.md": "# Other\n"})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := report.Build(ctx, f.Options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	f.unchangedSince(before)
}

// benchmarkBuild builds the built-in report. Solvers keep their tables for the
// life of the process, so only the first round includes them.
func benchmarkBuild(b *testing.B, output func() string) {
	b.Setenv("PUZZLEPRESS_CACHE", b.TempDir())
	for b.Loop() {
		if _, err := report.Build(b.Context(), report.Options{Output: output()}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkBuild(b *testing.B) { benchmarkBuild(b, b.TempDir) }

func BenchmarkRebuild(b *testing.B) {
	out := b.TempDir()
	benchmarkBuild(b, func() string { return out })
}
