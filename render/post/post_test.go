package post

import (
	"fmt"
	"image/png"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"puzzlepress/render"
)

func TestAnImageIsRewrittenExactlyWhenItsDrawingChanges(t *testing.T) {
	b := newBlog(t)
	b.save("docs/a.md", figure(four, "../out/gallery/a.png"))
	before := b.files()
	b.expect("docs", Options{Check: true}, "missing out/gallery/a.png")
	if b.files() != before {
		t.Error("a check wrote something")
	}
	b.expect("docs", Options{}, "missing out/gallery/a.png")

	b.save("docs/a.md", "New words.\n\n"+figure("glasses  pyramid 4 --theme=light", "../out/gallery/a.png"))
	before = b.files()
	b.expect("docs,docs/a.md,.", Options{Force: true}, "fresh out/gallery/a.png")
	if b.files() != before {
		t.Error("an unchanged run wrote something")
	}

	for _, recipe := range []string{six, six + " --width 300", six + " --width 300 --transparent"} {
		b.save("docs/a.md", figure(recipe, "../out/gallery/a.png"))
		b.expect("docs", Options{Check: true}, "stale")
		b.expect("docs", Options{}, "stale")
		b.expect("docs", Options{Check: true}, "fresh")
	}
}

func TestAnImageIsRedrawnFromItsOwnRecipe(t *testing.T) {
	b := newBlog(t)
	b.save("posts/a.md", figure(four+" --theme ink.yaml", "../images/a.png"))
	b.save("posts/ink.yaml", creamTheme)
	b.expect(".", Options{}, "missing")
	b.expect("images/a.png", Options{}, "fresh")
	b.save("posts/ink.yaml", mintTheme)
	b.expect("images/a.png", Options{}, "stale")
	b.expect(".", Options{}, "fresh")

	// The drawing is the same, but the recipe inside it no longer works.
	b.must(os.Rename("posts/ink.yaml", "posts/mint.yaml"))
	b.save("posts/a.md", figure(four+" --theme mint.yaml", "../images/a.png"))
	b.expect(".", Options{}, "stale")
	b.expect("images/a.png", Options{}, "fresh")

	b.save("posts/a.md", figure(six, "../images/a.png"))
	b.expect("images/a.png,posts", Options{}, "stale")
	b.save("photo.png", "a photograph")
	b.expect("photo.png", Options{Force: true}, "photo.png: it holds no recipe")
}

func TestEveryFileThatARecipeReadsIsFollowed(t *testing.T) {
	b := newBlog(t)
	b.save("a.md", figure("sheet @s/sheet.md", "sheet.svg")+figure(four+" --lang words.yaml --paper A4", "words.svg")+
		figure("flip board 010/111/010 --game game.yaml", "game.svg"))
	b.save("s/sheet.md", "# A\n\n<!-- puzzlepress: flip board @b.txt -->\n![A board]()\n")
	b.save("s/b.txt", "010/111/010")
	b.save("words.yaml", "version: 1\nlanguage: de\n")
	b.save("game.yaml", "version: 1\nsize: 3x3\nstencil: 010/111/010\n")
	b.expect(".", Options{}, "missing", "missing", "missing")
	b.save("s/b.txt", "110/100/000")
	b.expect(".", Options{}, "stale", "fresh", "fresh")
	b.save("words.yaml", "version: 1\nlanguage: fr\n")
	b.expect(".", Options{}, "fresh", "stale", "fresh")
	b.save("game.yaml", "version: 1\ncells: 010/111/010\nstencil: 010/111/010\n")
	b.expect(".", Options{}, "fresh", "fresh", "stale")

	// A sheet that no recipe reads is told by its front matter.
	b.expect("s", Options{}, "sheet.md:3: the image has no path")
	b.save("s/sheet.md", "---\npaper: A4\n---\n"+b.read("s/sheet.md"))
	b.expect("s", Options{})
}

func TestAnEditedThemeOrBoardMakesItsFigureStale(t *testing.T) {
	b := newBlog(t)
	b.save("posts/a.md", figure(four+" --theme ../ink.yaml", "f/a.png")+figure("flip board @b.txt", "f/b.png"))
	b.save("ink.yaml", creamTheme)
	b.save("posts/b.txt", "010\n111\n010\n")
	b.expect(".", Options{}, "missing", "missing")
	b.save("ink.yaml", mintTheme)
	b.expect(".", Options{}, "stale posts/f/a.png", "fresh")
	b.save("posts/b.txt", "110\n100\n000\n")
	b.expect(".", Options{}, "fresh", "stale posts/f/b.png")

	b.save("ink.yaml", "# Mint.\n"+mintTheme)
	b.save("posts/b.txt", "1 1 0\r\n1 0 0\r\n0 0 0\r\n")
	b.expect(".", Options{}, "fresh", "fresh")
}

func TestEveryFormatIsStampedAndLeftAloneWhenCut(t *testing.T) {
	b := newBlog(t)
	for _, name := range []string{"a.PNG", "a.svg", "a.pdf", "a.gif", "a.apng", "a.jpg", "a.JPEG"} {
		b.save("a.md", figure("glasses pyramid 2 --width 80", name))
		b.expect(".", Options{}, "missing "+name)
		b.expect(".,"+name, Options{}, "fresh "+name)
		whole := b.read(name)
		b.save(name, whole[:len(whole)*3/4])
		b.expect(".", Options{}, "was edited")
		b.expect(".", Options{Force: true}, "edited "+name)
		if b.read(name) != whole {
			t.Errorf("%s was not mended", name)
		}
	}
}

func TestTheCacheOnlySavesTime(t *testing.T) {
	b := newBlog(t)
	b.save("a.md", figure(four+" --theme ink.yaml", "a.png"))
	b.save("ink.yaml", creamTheme)
	t.Setenv("PUZZLEPRESS_CACHE", "../cache") // where files sees it
	b.expect(".", Options{}, "missing")
	b.must(os.Remove("../cache/fingerprints"))
	before := b.files()
	b.expect(".", Options{Check: true}, "fresh")
	if b.files() != before {
		t.Error("a check wrote to the cache")
	}
	b.expect(".", Options{}, "fresh")
	before = b.files()
	b.expect(".", Options{}, "fresh")
	if b.files() != before {
		t.Error("an unchanged run wrote to the cache")
	}

	// The same size and date, as after a checkout or a quick edit.
	old, err := os.Stat("ink.yaml")
	b.must(err)
	b.save("ink.yaml", mintTheme)
	b.must(os.Chtimes("ink.yaml", old.ModTime(), old.ModTime()))
	b.expect(".", Options{}, "stale")
	b.must(os.Remove("ink.yaml"))
	b.expect(".", Options{}, "a.md:1: theme ink.yaml: ")
}

func TestAnImageFromTheFirstReleaseIsRedrawnOnlyByForce(t *testing.T) {
	old := blog{t}.read("../testdata/stamps/v1.svg")
	b := newBlog(t)
	stamp, err := render.ReadStamp(strings.NewReader(old))
	b.must(err)
	b.save("a.md", figure(four, "a.svg"))
	b.save("a.svg", strings.NewReplacer(stamp.Fingerprint, "0123", "</svg>", `<circle r="9"/></svg>`).Replace(old))
	painted := b.read("a.svg")
	b.expect(".", Options{Check: true}, "stale")
	b.expect(".", Options{}, "left alone; --force redraws it")
	if b.read("a.svg") != painted {
		t.Error("the edit was lost")
	}
	b.expect(".", Options{Force: true}, "stale")
	b.expect(".", Options{}, "fresh")
}

func TestVariants(t *testing.T) {
	b := newBlog(t)
	b.save("a.html", `<!-- puzzlepress: glasses pyramid 4 --theme print --width 200 -->
<picture><source media="(prefers-color-scheme: dark)" srcset="d.png, d2.png 2x">
<img src="a.png" srcset="a2.png 2x"></picture>
<!-- puzzlepress: glasses pyramid 4 --scale 2 --><img srcset="w.png 150w">`)
	b.expect(".", Options{}, "a.png", "d.png", "d2.png", "a2.png", "w.png")
	for name, width := range map[string]int{"d.png": 200, "d2.png": 400, "a.png": 200, "a2.png": 400, "w.png": 150} {
		picture, err := png.Decode(strings.NewReader(b.read(name)))
		b.must(err)
		corner, _, _, _ := picture.At(0, 0).RGBA()
		if dark := corner < 0x8000; picture.Bounds().Dx() != width || dark != (name[0] == 'd') {
			t.Errorf("%s is %d wide, and dark is %v", name, picture.Bounds().Dx(), dark)
		}
	}
	b.expect("d2.png,w.png", Options{}, "fresh", "fresh")
}

func TestANarrowSourceIsLaidOutForItsColumn(t *testing.T) {
	b := newBlog(t)
	b.save("a.html", `<!-- puzzlepress: glasses steps 4 --width 900 -->
<picture><source media="(max-width: 600px) and (prefers-color-scheme: dark)" srcset="d.svg 2x">
<source media="(max-width: 600px)" srcset="n.svg"><img src="a.svg"></picture>`)
	b.expect(".", Options{}, "a.svg", "d.svg", "n.svg")
	for name, want := range map[string]string{"a.svg": "--width 900", "d.svg": "--theme dark --column 343 --scale 2", "n.svg": "--column 343"} {
		if got := b.recipe(name); got != "glasses steps 4 "+want {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestPostsAsPeopleSaveThem(t *testing.T) {
	b := newBlog(t)
	clean := figure("glasses pyramid 4\n  --title Lösung", "Lö%20sung.png") + figure("glasses pyramid x", "b.png")
	b.save("a.md", clean)
	b.expect(".", Options{}, "missing Lö sung.png", "a.md:5: ")
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, err := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		b.must(err)
		return text
	}
	for text, line := range map[string]int{
		"\ufeff" + clean:                               5,
		strings.ReplaceAll(clean, "\n", "\r\n"):        5,
		strings.ReplaceAll(clean, "\n", "\r"):          5,
		strings.ReplaceAll(clean, "\n", " \t\n"):       5,
		utf16(unicode.LittleEndian, unicode.UseBOM):    5,
		utf16(unicode.BigEndian, unicode.UseBOM):       5,
		"\ufeff---\r\nx: |\r\n ```\r\n---\r\n" + clean: 9,
		"+++\nx = 1\n+++\n" + clean:                    8,
		"---\n---\n" + clean + "---\n":                 7,
	} {
		b.save("a.md", text)
		b.expect(".", Options{}, "fresh Lö sung.png", fmt.Sprintf("a.md:%d: ", line))
		if b.read("a.md") != text {
			t.Error("the post was written to")
		}
	}

	b.save("a.md", "caf\xe9\n"+clean)
	b.save("old.md", "caf\xe9 <!--more-->\n")
	b.expect(".", Options{}, "a.md: line 1 is not UTF-8")
}

func TestTwoRecipesForOneFile(t *testing.T) {
	b := newBlog(t)
	b.save("a/p.md", figure(four, "../same.png")+figure(four, "../clash.png")+figure(four+" --theme t.yaml", "../themed.png"))
	b.save("b/p.md", figure(four+" --theme light", "../same.png?v=2")+figure(six, "../b/../clash.png")+figure(four+" --theme t.yaml", "../themed.png"))
	b.save("a/t.yaml", creamTheme)
	b.save("b/t.yaml", mintTheme)
	b.expect(".", Options{Force: true}, "missing same.png",
		"b/p.md:4: clash.png already has a different recipe, at a/p.md:4", "b/p.md:7: themed.png already has")
	if strings.Contains(b.files(), "clash.png") {
		t.Error("one of two recipes was drawn")
	}
}

func TestAdviceSuitsTheSite(t *testing.T) {
	b := newBlog(t)
	b.save("h/hugo.toml", "")
	b.save("j/_config.yml", "")
	for _, name := range []string{"h/content/a.md", "h/content/b/index.md", "j/_posts/c.md"} {
		b.save(name, figure(four, "/a.png")+"<!-- puzzlepress: "+four+" -->")
	}
	b.expect(".", Options{},
		"--static h/static", "](/figures/glasses-pyramid-4.png)",
		"--static h/static", "](glasses-pyramid-4.png)",
		"--static j", "]({{ site.baseurl }}/assets/figures/glasses-pyramid-4.png)")
}

func TestTheLineToPasteWorks(t *testing.T) {
	for _, name := range []string{"a.md", "a.mdx", "a.html"} {
		b := newBlog(t)
		comment := `<!-- puzzlepress: glasses pyramid 4 --title "a ] <b> \"c\" {d}" -->` + "\n"
		b.save(name, comment+"Words.\n")
		result, err := Refresh(t.Context(), []string{name}, Options{})
		b.must(err)
		b.match(result, name+":1: no image follows")
		_, line, _ := strings.Cut(result.Problems[0].Message, "\n")
		if !strings.Contains(line, "glasses") || strings.Contains(line, "![]") {
			t.Errorf("%s has no alt text", line)
		}
		b.save(name, comment+line+"\nWords.\n")
		b.expect(name, Options{}, "missing figures/glasses-pyramid-4-title-a-b-c-d.png")
	}
}
