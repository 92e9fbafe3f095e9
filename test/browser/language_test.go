package browser

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlepress/render/report"
)

const allWidgets = "{{flipGame \"010/111/010\" \"all-on\"}}\n\n" + fourSteps + "\n\n{{auzzleCoach \"--bits 3\" \"--bits 4\"}}\n"

func TestEachPagesWidgetsSpeakItsLanguageInOneFile(t *testing.T) {
	dir := source(t, `{{flipGame "all-on" | id "english"}}`)
	must(t, os.WriteFile(filepath.Join(dir, "zwei.md.tmpl"), []byte("---\nlang: de\n---\n{{flipGame \"all-on\" | id \"german\"}}"), 0o666))
	file := build(t, report.Options{Source: dir, Output: filepath.Join(t.TempDir(), "book.html"), SingleFile: true})
	b := open(t, onDisk(filepath.Dir(file))+filepath.Base(file), desktop)
	b.wantText("[id$=english] .message", "Turn every light off")
	b.wantText("[id$=german] .message", "Schalte alle Lichter aus")
	b.wantText("[id$=german] .hint", "Tipp")
}
