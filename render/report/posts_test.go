package report_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/render"
	"puzzlepress/render/post"
)

// TestMain keeps remembered fingerprints out of the user's cache folder.
func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "cache")
	if err != nil || os.Setenv("PUZZLEPRESS_CACHE", cache) != nil {
		panic("cannot make a cache folder")
	}
	defer os.RemoveAll(cache)
	m.Run()
}

func TestBuildAndRefreshDrawTheSameFiles(t *testing.T) {
	const c = "<!-- puzzlepress: glasses pyramid 2 -->\n"
	posts := []struct {
		text   string
		images int
	}{
		{c + "![a](a.png)", 1},
		{"---\ntitle: A\n---\n> " + c + "> ![a][r]\n\n[r]: <../b c.svg>", 1},
		{c + `<img src="w.png" srcset="w8.png 800w, w2.png 2x" alt="a">`, 3},
		{c + `<img srcset="only.png 800w" alt="a">`, 1},
		{c + `<img src="same.png" srcset="same.png 300w" alt="a">`, 1},
		{c + `<picture><source media="not (prefers-color-scheme: dark)" srcset="l.png"><source media="(prefers-color-scheme: dark)" srcset="d.png">` +
			`<img src="d.png" alt="a"></picture>`, 2},
		{"---\nlang: de-CH\n---\n" + c + `<picture><source media="(max-width: 600px)" srcset="phone.svg"><img src="de.svg" alt="a"></picture>`, 2},
		{"---\nlang: en-US\n---\n" + c + "![a](en.svg)", 1},
		{c + "[Play](play.html)\n\n" + c + `<iframe src="frame.html" height="900"></iframe>`, 2},
		{c + "[Print it](poster.pdf)", 1},
		{c + `{{< figure src="/top.png" >}}`, 1},
		{c + `<figure><img src="f.gif" alt="a"><figcaption>Words</figcaption></figure>`, 1},
		{"<!-- puzzlepress: flip board @../board.txt -->\n![a](deep/er/board.png)", 1},
		{"```\n" + c + "![a](code.png)\n```", 0},
		{c + "![a](day.png#only-light)\n![a](night.png#only-dark)", 2},
		{"!!! note\n\n    " + c + "    ![a](note.png)", 1},
	}
	sources, want := files{"puzzlepress.yaml": "raw_html: true", "board.txt": "010/111/010"}, 0
	for i, p := range posts {
		sources["posts/"+string(rune('a'+i))+".md"] = p.text + "\n"
		want += p.images
	}
	f := built(t, sources)
	result, err := post.Refresh(t.Context(), []string{f.Source}, post.Options{Root: f.Source, Static: f.Source})
	if err != nil || len(result.Problems) > 0 || len(result.Images) != want {
		t.Fatalf("want %d images, got %+v, %v", want, result, err)
	}
	top, err := filepath.EvalSymlinks(f.Source)
	f.must(err)
	for _, image := range result.Images {
		name, err := filepath.Rel(top, image.Path)
		f.must(err)
		refreshed, err := os.ReadFile(image.Path)
		f.must(err)
		if filepath.Base(name) == "board.png" {
			// A site's image is published without the files that it was drawn from, so its stamp keeps no way to them.
			inPost, errPost := render.ReadStamp(bytes.NewReader(refreshed))
			inSite, errSite := render.ReadStamp(strings.NewReader(f.read(name)))
			f.must(errors.Join(errPost, errSite))
			if inSite.Fingerprint != inPost.Fingerprint || inSite.Recipe != "flip board @board.txt" {
				t.Errorf("build stamped %+v, and refresh %+v", inSite, inPost)
			}
		} else if f.read(name) != string(refreshed) {
			t.Errorf("%s differs; build drew %q", name, f.recipe(name))
		}
	}
}

func TestAFigureTooLargeForAPhoneSaysSo(t *testing.T) {
	f := newSite(t, files{"index.md.tmpl": `{{figure "glasses steps 4"}}` + "\n\n" + `{{figure "flip solution random --size 12"}}`})
	if warnings := f.build().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "index.md.tmpl:3: on a phone") {
		t.Errorf("the warnings are %q", warnings)
	}
}
