package browser

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlepress/render/report"
	"puzzlepress/solvers/flip"
)

const allWidgets = "{{flipGame \"010/111/010\" \"all-on\"}}\n\n" + fourSteps + "\n\n{{auzzleCoach \"--bits 3\" \"--bits 4\"}}\n"

// The files in testdata/release1 are the first release's, as a site may have copied them into _layout.
func TestASiteMayKeepTheFirstReleasesScriptsOrStyles(t *testing.T) {
	for _, pattern := range []string{"*.js", "*.css", "*"} {
		t.Run(pattern, func(t *testing.T) {
			dir := source(t, allWidgets)
			names, err := filepath.Glob("testdata/release1/" + pattern)
			must(t, err)
			must(t, os.Mkdir(filepath.Join(dir, "_layout"), 0o777))
			for _, name := range names {
				text, err := os.ReadFile(name)
				must(t, err)
				must(t, os.WriteFile(filepath.Join(dir, "_layout", filepath.Base(name)), text, 0o666))
			}
			b := openPlayer(t, served(t, build(t, report.Options{Source: dir, Output: t.TempDir()}))+"index.html", "#four-steps", phone)
			newMatch(b, ".game", "010/111/010", flip.Rules{}).solve()
			b.wantText(".game .message", "Solved")
			b.click(".player .next")
			wantStep(b, "#four-steps", 1)
			o := newOwner(b, "0173/2456", 3)
			o.tell(o.magnets())
			o.obey()
			b.inspect()
		})
	}
}

func TestUseBringsWhatAScriptNeeds(t *testing.T) {
	dir := source(t, `{{use "controls.css" "game.css" "game.js" "player.js" "coach.js"}}
<div class="game live" data-levels='[{"columns":2,"press":"lit","goal":"off","lit":[0,1],"toggles":[[0,1],[0,1]],"solution":[0],"optimal":true}]' hidden>
<div class="lights"></div><p class="score"></p><p class="message"></p>
<div class="controls"><button class="undo">Undo</button><button class="restart">Again</button><button class="hint">Hint</button></div>
</div>
`)
	must(t, os.WriteFile(filepath.Join(dir, "puzzlepress.yaml"), []byte("raw_html: true\n"), 0o666))
	b := open(t, served(t, build(t, report.Options{Source: dir, Output: t.TempDir()}))+"index.html", desktop)
	b.clickNth(".lights button", 1)
	b.wantText(".game .message", "Solved")
}

func TestEachPagesWidgetsSpeakItsLanguageInOneFile(t *testing.T) {
	dir := source(t, `{{flipGame "all-on" | id "english"}}`)
	must(t, os.WriteFile(filepath.Join(dir, "zwei.md.tmpl"), []byte("---\nlang: de\n---\n{{flipGame \"all-on\" | id \"german\"}}"), 0o666))
	file := build(t, report.Options{Source: dir, Output: filepath.Join(t.TempDir(), "book.html"), SingleFile: true})
	b := open(t, onDisk(filepath.Dir(file))+filepath.Base(file), desktop)
	b.wantText("[id$=english] .message", "Turn every light off")
	b.wantText("[id$=german] .message", "Schalte alle Lichter aus")
	b.wantText("[id$=german] .hint", "Tipp")
}
