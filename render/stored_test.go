package render_test

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"puzzlepress/render"
)

// The files are what users of a release have stored. Add to them; never make them again.
func TestImagesAndThemesOfFormat1StillOpen(t *testing.T) {
	stored := os.DirFS("testdata/stamps")
	read := func(name string) ([]byte, error) { return fs.ReadFile(stored, name) }
	for _, name := range strings.Fields("v1.png v1.svg v1.pdf v1.gif v1.apng checked.png checked.svg checked.pdf checked.gif checked.apng checked.jpg") {
		data, err := read(name)
		if err != nil {
			t.Fatal(err)
		}
		format, _ := render.FormatOf(name)
		stamp, err := render.ReadStamp(bytes.NewReader(data))
		if want := `glasses pyramid 2 --title "Zwei Gläser" --theme v1.yaml --width 60 --fps 1`; err != nil || stamp.Recipe != want || stamp.Dir != "." {
			t.Fatalf("%s: got %+v, %v", format, stamp, err)
		}
		if picture, err := mustParse(t, stamp.Recipe).Draw(t.Context(), format, render.Source{ReadFile: read}); err != nil || picture.Width != 60 {
			t.Errorf("%s: got %+v, %v", format, picture, err)
		}
	}
}
