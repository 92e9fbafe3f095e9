package browser

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlepress/render"
	"puzzlepress/test/golden"
)

func TestAnAutoImageFollowsTheReaderAndALightWidgetDoesNot(t *testing.T) {
	needChromium(t)
	dir := t.TempDir()
	drawHTML(t, dir, "light.html", "flip board 01/10 --theme light")
	must(t, os.WriteFile(filepath.Join(dir, "auto.svg"), golden.Bytes(t, "glasses steps 2 --theme auto", render.SVG), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "post.html"), []byte(`<!doctype html><link rel="icon" href="data:,">
		<meta name="color-scheme" content="light dark"><img src="auto.svg" alt=""><iframe src="light.html"></iframe>`), 0o666))
	for _, scheme := range []string{"light", "dark"} {
		b := open(t, served(t, dir)+"post.html", reader{width: 800, scheme: scheme})
		corner := eval[int](b, `(() => {
			const pen = document.createElement("canvas").getContext("2d");
			pen.drawImage(document.images[0], 0, 0);
			return pen.getImageData(1, 1, 1, 1).data[0];
		})()`)
		if (corner < 128) != (scheme == "dark") {
			t.Errorf("for a %s reader, the image's background has the level %d", scheme, corner)
		}
		if got := eval[string](b, `frames[0].getComputedStyle(frames[0].document.documentElement).colorScheme`); got != "light" {
			t.Errorf("for a %s reader, the widget's scheme is %q", scheme, got)
		}
	}
}
