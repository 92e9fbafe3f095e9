//go:build linux

package test

import (
	"os"
	"strings"
	"testing"
)

// stored returns a copy of a site, its output folder and a blog, as a release left them: release1
// is dde493b and release2 is 19c694e. They stand for users' files, so never make them again.
func stored(t *testing.T, release string) folder {
	t.Helper()
	f := newFolder(t)
	if err := os.CopyFS(f.path, os.DirFS("testdata/"+release)); err != nil {
		t.Fatal(err)
	}
	return f
}

// wantTexts checks that each file of a folder holds some texts.
func (f folder) wantTexts(under string, want map[string][]string) {
	f.t.Helper()
	files := f.files(under)
	for name, texts := range want {
		for _, text := range texts {
			if !strings.Contains(files[name], text) {
				f.t.Errorf("%s lacks %q", name, text)
			}
		}
	}
}

func TestAFirstReleaseSiteBuildsIntoItsOldFolder(t *testing.T) {
	f := stored(t, "release1")
	source := f.files("site")
	f.run("puzzlepress build site -o fresh && puzzlepress build site")
	f.wantFiles("site", source)
	f.wantFiles("out", f.files("fresh"))
	f.wantTexts("out", map[string][]string{
		"index.html":            {"First release", "Figure 1", `id="fig-two"`, `name="own-head"`, "custom.css"},
		"moves.html":            {"take 4 moves", "The board is 010/111/010", "plus"},
		"index.md":              {"figures/two.png"},
		"figures/two.png":       {"glasses pyramid 2", "chalk.yaml"},
		"data/moves-boards.csv": {"plus"},
	})
}

func TestAFirstReleaseManifestStillSaysWhichFilesAreOurs(t *testing.T) {
	f := stored(t, "release1")
	f.run("echo mine > out/notes.txt; rm site/moves.md.tmpl; echo '# Alone' > site/index.md")
	f.run("puzzlepress build site && test -e out/notes.txt -a ! -e out/moves.html -a ! -e out/figures/two.png")

	f = stored(t, "release1")
	f.expect(f.shell("echo mine >> out/index.html; echo more >> site/index.md; puzzlepress build site"), 2, "index.html")
}

// Its images have no check, so one that was painted over looks like any other.
func TestAFirstReleasePostsImagesAreLeftAloneUntilForced(t *testing.T) {
	f := stored(t, "release1")
	f.run("sed -i 's/ -->/ --title New -->/' blog/post.md")
	before := f.files("blog")
	f.expect(f.shell("puzzlepress refresh --check blog"), 1, "3 stale")
	f.expect(f.shell("puzzlepress refresh blog"), 2, "--force redraws it")
	f.wantFiles("blog", before)
	f.expect(f.shell("puzzlepress refresh --force blog && puzzlepress refresh --check blog"), 0, "3 drawn")
	f.wantTexts("blog", map[string][]string{"post.md": {before["post.md"]}})
}

func TestEveryStoredImageDrawsAgainFromItsStamp(t *testing.T) {
	stored(t, "release1").run("for f in blog/*.png blog/*.svg; do puzzlepress draw --from $f -o new.svg || exit; done")
	stored(t, "release2").run("for f in blog/figures/*; do puzzlepress draw --from $f -o new.svg || exit; done")
}

func TestASecondReleaseSiteBuildsIntoItsOldFolder(t *testing.T) {
	f := stored(t, "release2")
	source := f.files("site")
	f.run("puzzlepress build site -o fresh")
	f.expect(f.shell("puzzlepress build site"), 0, "No longer published: data/moves.csv and prod.env")
	f.wantFiles("site", source)
	f.wantFiles("out", f.files("fresh"))
	f.wantTexts("out", map[string][]string{
		"index.html":        {"Second release", `lang="de"`, "Abbildung", "Merke", `href="notes/table.html"`},
		"notes/table.html":  {"Vier Gläser: 4 Züge", "<table"},
		"figures/moves.svg": {"chart bars", `xml:lang="de"`},
	})
}

func TestASecondReleaseManifestStillSaysWhichFilesAreOurs(t *testing.T) {
	f := stored(t, "release2")
	f.expect(f.shell("puzzlepress analyze glasses --size 3 --report out"), 2, "holds a built site")
	f.expect(f.shell("echo mine >> out/prod.env; puzzlepress build site && test -e out/prod.env"), 0, "it stays")

	// That release listed a game file beside a report even if it was the user's own.
	f.run("puzzlepress analyze glasses --size 3 --report report && test -e report/game.yaml -a ! -e report/data/index-depth-table.csv")
	stored(t, "release2").run("puzzlepress build site -o report && test -e report/game.yaml")
}

func TestASecondReleasePostRefreshes(t *testing.T) {
	f := stored(t, "release2")
	f.expect(f.shell("puzzlepress refresh blog && puzzlepress refresh --check blog"), 0, "6 images")

	// Its images are known as ours, so a new recipe replaces them with no --force, but for one that was edited.
	f = stored(t, "release2")
	f.run("sed -i 's/ -->/ --title New -->/' blog/post.md; sed -i 's/<rect /<rect id=\"mine\" /' blog/figures/dark.svg")
	f.expect(f.shell("puzzlepress refresh blog"), 2, "5 drawn")
	f.wantTexts("blog", map[string][]string{"figures/dark.svg": {`id="mine"`}})
}
