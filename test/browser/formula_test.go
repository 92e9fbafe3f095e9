package browser

import (
	"path/filepath"
	"strings"
	"testing"

	"puzzlepress/render/report"
)

func TestFormulasHaveTheirFontAndNeverWidenAPhone(t *testing.T) {
	long := strings.Repeat("a_1+", 30) + "z"
	site := files{"index.md": "# Why $" + long + "$\n\nSo $x^2$, and $" + long + "$.\n\n$$" + long + "$$\n\n" +
		`$$\begin{pmatrix} 1 \\ 2 \\ 3 \\ 4 \\ 5 \end{pmatrix}$$` + "\n"}
	dir := t.TempDir()
	single := report.Options{Source: site.write(t), Output: filepath.Join(dir, "one.html"), SingleFile: true}
	_, err := report.Build(t.Context(), single)
	must(t, err)
	for _, b := range []*tab{site.open(t, smallest), open(t, onDisk(dir)+"one.html", smallest)} {
		b.await(`[...document.fonts].some((font) => font.family.includes("Formula") && font.status === "loaded")`)
		b.await(`document.querySelectorAll(".scroll-hint + .formula").length === 3`)
		b.inspect()
		b.audit("main")
		const heightOf = `document.querySelector(%q).getBoundingClientRect().height`
		if bracket, rows := eval[float64](b, heightOf, "mo:has(+ mtable)"), eval[float64](b, heightOf, "mtable"); bracket < 0.9*rows {
			t.Errorf("a bracket of %.0f px stands beside rows of %.0f", bracket, rows)
		}
	}
}
