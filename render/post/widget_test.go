package post

import (
	"strings"
	"testing"
)

func TestAWidgetIsKeptUpToDate(t *testing.T) {
	const steps, board = "<!-- puzzlepress: glasses steps 4 -->\n", "<!-- puzzlepress: flip board 010/111/010 -->\n"
	b := newBlog(t)
	b.save("a.md", steps+"[Play](<w/a b.html>)\n")
	result, err := Refresh(t.Context(), []string{"."}, Options{})
	b.must(err)
	b.match(result, "missing w/a b.html")

	// The line to paste names the same file, and gives it room.
	b.save("a.md", steps+result.Images[0].Embed+"\n")
	result, err = Refresh(t.Context(), []string{"."}, Options{})
	b.must(err)
	b.match(result, "fresh w/a b.html")
	if result.Posts != 1 {
		t.Errorf("%d posts, so the widget was taken for one", result.Posts)
	}
	b.expect("w/a b.html", Options{}, "fresh")

	frame := `<iframe src="w/a%20b.html" `
	for tail, want := range map[string][]string{
		`height="900"`:                      nil,
		`style="width: 100%; height:900px"`: nil,
		`height="50"`:                       {"a.md:2: warning: the widget needs a height of"},
		`style="height: 900%"`:              {"use this line:\n" + frame + "title="},
	} {
		b.save("a.md", board+frame+tail+"></iframe>\n")
		b.expect(".", Options{Check: true}, append([]string{"stale"}, want...)...)
	}
	b.save("a.md", board+`{{< widget src="w/a b.html" height="50" >}}`)
	b.expect(".", Options{}, "stale", `give it height="`)
	b.save("w/a b.html", strings.Replace(b.read("w/a b.html"), "<script", "<p>Mine</p><script", 1))
	b.expect(".", Options{}, "was edited")
}

func TestAWidgetNeverReplacesAPost(t *testing.T) {
	b := newBlog(t)
	b.save("a.html", `<!-- puzzlepress: glasses steps 4 --><a href="a.html">Here</a>`)
	b.expect(".", Options{Force: true}, "a.html is a post")
}

func TestACoachWithNoImageGetsAFrame(t *testing.T) {
	b := newBlog(t)
	b.save("a.md", "<!-- puzzlepress: auzzle coach -->\n")
	b.expect(".", Options{}, "below it:\n"+`<iframe src="figures/auzzle-coach.html"`)
}
