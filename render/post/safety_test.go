package post

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/render"
)

func TestOtherPeoplesFilesAreLeftAlone(t *testing.T) {
	b := newBlog(t)
	b.save("a.md", figure(four, "photo.png")+figure(four, "short.png")+figure(four, "lfs.png")+figure(four, "folder.png")+figure(four, "a.md"))
	b.save("photo.png", "a photograph")
	b.save("short.png", "\x89PNG")
	b.save("lfs.png", "version https://git-lfs.github.com/spec/v1\n")
	b.save("folder.png/notes.txt", "notes")
	before := b.files()
	b.expect(".", Options{}, "a.md:1: photo.png was not written by puzzlepress", "a.md:4: short.png was not", "git lfs pull", "not a plain file", "a.md:13: ")
	if b.files() != before {
		t.Error("something was written")
	}
	b.expect(".", Options{Force: true}, "stale photo.png", "stale short.png", "stale lfs.png", "not a plain file", "a.md:13: ")
	_, err := render.ReadStamp(strings.NewReader(b.read("photo.png")))
	b.must(err)
}

func TestAnEditedImageIsItsAuthors(t *testing.T) {
	b := newBlog(t)
	b.save("a.md", figure(four, "a.svg")+figure(four, "a.png"))
	b.expect(".", Options{}, "missing", "missing")
	svg, drawn := b.read("a.svg"), b.read("a.png")
	picture, err := png.Decode(strings.NewReader(drawn))
	b.must(err)
	canvas := image.NewNRGBA(picture.Bounds())
	draw.Draw(canvas, canvas.Rect, picture, image.Point{}, draw.Src)
	// As an editor would save it: new pixels, and the old text.
	resave := func() string {
		var file strings.Builder
		b.must(png.Encode(&file, canvas))
		const header = 33
		text := ""
		for rest := drawn[header:]; rest != ""; {
			chunk := rest[:12+binary.BigEndian.Uint32([]byte(rest[:4]))]
			rest = rest[len(chunk):]
			if chunk[4:8] == "tEXt" {
				text += chunk
			}
		}
		return file.String()[:header] + text + file.String()[header:]
	}
	b.save("a.svg", strings.ReplaceAll(svg, "\n", "\r\n"))
	b.save("a.png", resave())
	b.expect(".", Options{Check: true}, "fresh", "fresh")

	canvas.Set(5, 5, color.Black)
	b.save("a.svg", strings.Replace(svg, "</svg>", `<circle r="9"/></svg>`, 1))
	b.save("a.png", resave())
	for _, recipe := range []string{four, six} {
		b.save("a.md", figure(recipe, "a.svg")+figure(recipe, "a.png"))
		b.expect(".", Options{Check: true}, "edited a.svg", "edited a.png")
		b.expect(".", Options{}, "a.md:1: a.svg was edited", "a.md:4: a.png was edited")
		b.expect("a.png", Options{}, "a.png was edited")
	}
	if b.read("a.png") != resave() {
		t.Error("the edit was lost")
	}
	b.expect(".", Options{Force: true}, "edited", "edited")
	b.expect(".", Options{}, "fresh", "fresh")
}

func TestNothingLeavesTheRoot(t *testing.T) {
	b := newBlog(t)
	b.save("../outside/ink.yaml", creamTheme)
	b.save("../outside/p.md", figure(four, "p.png"))
	b.save(".git/ink.yaml", creamTheme)
	outside, err := filepath.Abs("../outside")
	b.must(err)
	b.link("folder", outside)
	b.link("dangling.png", "../outside/new.png")
	b.link("ink.yaml", "../outside/ink.yaml")
	b.link("post.png", "a.md")
	b.link("loop.png", "loop.png")
	for _, c := range []struct{ recipe, address, want string }{
		{four, "../outside/a.png", "it is outside the project's root"},
		{four, "%2e%2e/a.png", "it is outside"},
		{four, "/../a.png", "it is outside"},
		{four, "folder/new/a.png", "a symbolic link takes it outside"},
		{four, "dangling.png", "a symbolic link takes it outside"},
		{four, "post.png", "a link to another kind of file"},
		{four, "loop.png", "too many links"},
		{four, ".git/refs/a.png", "inside .git"},
		{four, "https://example.com/a.png", "remote URL"},
		{four + " --theme ../outside/ink.yaml", "a.png", "it is outside"},
		{four + " --theme '" + filepath.Join(outside, "ink.yaml") + "'", "a.png", "outside"},
		{four + " --theme ink.yaml", "a.png", "a symbolic link takes it outside"},
		{four + " --theme .git/ink.yaml", "a.png", "inside .git"},
		{"flip board @folder/ink.yaml", "a.png", "a symbolic link takes it outside"},
		{four + " --font folder/ink.yaml", "a.png", "a symbolic link takes it outside"},
	} {
		b.save("a.md", figure(c.recipe, c.address))
		before := b.files()
		b.expect(".", Options{Force: true, Static: "."}, c.want)
		if b.files() != before {
			t.Errorf("%+v wrote something", c)
		}
	}

	b.save("a.md", figure(four+" --theme ink.yaml", "dangling.png"))
	b.link("linked.md", "../outside/p.md")
	b.expect("linked.md,../outside", Options{}, "../outside: it is outside", "linked.md: it is outside")
	b.expect(".", Options{Root: ".."}, "missing ../outside/new.png", "missing ../outside/p.png")
	b.expect(".", Options{}, "a.md:1: dangling.png", "linked.md: warning: passed over")
}

func TestTheRootIsTheWorkTreeOrElseTheWorkingFolder(t *testing.T) {
	b := newBlog(t)
	b.save("docs/a.md", figure(four, "../a.png"))
	t.Chdir("docs")
	b.expect(".", Options{}, "missing ../a.png")
	b.expect(".", Options{Root: "."}, "outside")
	t.Chdir("../..")
	b.expect("blog/docs", Options{}, "fresh blog/a.png")
	t.Chdir("blog/docs")
	b.must(os.Remove("../.git"))
	b.expect(".", Options{}, "outside")
}

func TestLinksInsideTheRootAreFollowed(t *testing.T) {
	b := newBlog(t)
	b.save("images/notes.txt", "notes")
	images, err := filepath.Abs("images")
	b.must(err)
	b.link("figures", images)
	b.link("b.png", "images/b.png")
	b.save("a.md", figure(four, "figures/a.png")+figure(four, "b.png")+figure(four, "images/b.png"))
	b.link("images/again.md", "../a.md")
	b.expect(".", Options{}, "missing images/a.png", "missing images/b.png")
	if b.read("b.png") != b.read("images/a.png") || b.read("images/notes.txt") != "notes" {
		t.Error("the link was not written through")
	}
}

func TestGeneratedFoldersArePassedOver(t *testing.T) {
	b := newBlog(t)
	b.save("hugo.toml", "")
	b.save("out/.puzzlepress", "")
	for _, dir := range []string{".cache", "out", "node_modules/x", "_site", "public", "content/public", "_posts", ".github"} {
		b.save(dir+"/index.md", figure(four, "a.png"))
	}
	b.expect(".", Options{Check: true}, ".github/a.png", "_posts/a.png", "content/public/a.png")
	b.expect("public", Options{Check: true}, "missing public/a.png")
}

func TestAnInterruptedRunKeepsTheOldImages(t *testing.T) {
	b := newBlog(t)
	write := func(recipe string) {
		for i := range 200 {
			b.save(fmt.Sprintf("%03d.md", i), figure(recipe+" --width 40", fmt.Sprintf("%03d.png", i)))
		}
	}
	write("glasses pyramid 2")
	_, err := Refresh(t.Context(), []string{"199.md"}, Options{})
	b.must(err)
	old := b.read("199.png")
	write(four)
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Refresh(ctx, []string{"."}, Options{Progress: func(int, int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	if b.read("199.png") != old || strings.Contains(b.files(), ".tmp") {
		t.Errorf("the run went on, or left something:\n%s", b.files())
	}
}
