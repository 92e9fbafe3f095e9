package report_test

import (
	"strings"
	"testing"
)

func TestFormulasAreSetWhereverThereIsText(t *testing.T) {
	page := "# Why $n^2$\n\n## Mod $2^k$\n\nA $a_1$ for $5 and $10.\n\n## Next\n\n| $b_1$ |\n|---|\n| $c_1$ |\n\n" +
		"!!! note \"On $d_1$\"\n    Words.\n\n<!-- puzzlepress: glasses row 01 -->\n![Row $x^2$](r.png)\nCaption $e_1$.\n\n$$\nf_1\n$$\n\n```math\ng_1\n```\n"
	f := built(t, files{"index.md": page, "plain.md": "# Plain\n\nIt costs $5 and $10.\n", "titled.md": "---\ntitle: All *$2^n$* boards\n---\nWords.\n"})
	html := f.read("index.html")
	for _, tex := range strings.Fields("n^2 2^k a_1 b_1 c_1 d_1 e_1 f_1 g_1") {
		has(t, html, `<annotation encoding="application/x-tex">`+tex+"</annotation>")
	}
	has(t, html, "<title>Why n²</title>", `id="mod-2k"`, `alt="Row x²"`, "for $5 and $10.", "formula.css")
	has(t, f.read("index.md"), "# Why $n^2$", "$$\nf_1\n$$", "```math\ng_1\n```")
	has(t, f.read("titled.html"), `All *<span class="formula"><math>`, "<title>All *2ⁿ* boards")
	has(t, f.read("titled.md"), "$2^n$")
	has(t, f.read("puzzlepress/formula.woff"), "wOFF")
	lacks(t, f.read("plain.html"), "formula", "<math")
	if warnings := f.build().Warnings; len(warnings) > 0 {
		t.Error(warnings)
	}
}

func TestASiteWithNoFormulaHasNoMathsFont(t *testing.T) {
	for name := range built(t, files{"index.md": "It costs $5 and $10, or `$x$`."}).output() {
		lacks(t, name, "formula")
	}
}

func TestTeXOutsideTheSubsetStaysAndIsNamed(t *testing.T) {
	f := newSite(t, files{"index.md": "# T\n\nA\n$\\color{red}{a<b}$.\n\n$$\nx\n\\xrightarrow{f}\n$$\n\nSo $ \\alpha $ and *$x$*.\n\n```math\n\\RR\n```\n"})
	has(t, strings.Join(f.build().Warnings, "\n"),
		`index.md:4: this formula stays as TeX: \color is not in the subset`, `index.md:8: this formula stays as TeX: \xrightarrow`,
		`index.md:11: "$ \alpha $" holds TeX but is not a formula`, `index.md:14: this formula stays as TeX: \RR`)
	has(t, f.read("index.html"), `<span class="math">$\color{red}{a&lt;b}$</span>`, "\\xrightarrow{f}\n$$\n</div>", `So $ \alpha $ and <em><span class="formula">`, "$$\n\\RR\n$$")
}

func TestMathsAsPeopleWriteIt(t *testing.T) {
	for text, want := range map[string]string{
		"So\n$$\na = b\n+ c\n$$\nand":    ">a = b\n+ c</annotation></semantics></math></div>\n<p>and",
		"So $$\na\n=\nb\n- c\n$$ and":    ">a\n=\nb\n- c</annotation></semantics></math></span> and",
		"- So\n  \\[a\n  + c\\]\n- next": ">a\n+ c</annotation></semantics></math></span></li>",
		`\[x^2\] \[a+b\] \[f(x)\]`:       ">f(x)</annotation>",
		`\[1\] \[sic\] \[well-known\]`:   "[1] [sic] [well-known]",
		"Type `$$`:\n- a\n- `$$`":        "<li>a</li>",
	} {
		has(t, built(t, files{"index.md": text}).read("index.html"), want)
	}
}

func TestALargeMatrixInsideAParagraph(t *testing.T) {
	matrix := func(size int) string {
		row := strings.Repeat("0 & ", size-1) + "1 \\\\\n"
		return `So $$\begin{pmatrix}` + strings.Repeat(row, size) + `\end{pmatrix}$$.`
	}
	f := newSite(t, files{"index.md": matrix(25), "huge.md": matrix(60)})
	has(t, strings.Join(f.build().Warnings, "\n"), "huge.md:1: this formula stays as TeX: the formula is longer than the limit of 10,000 bytes")
	if cells := strings.Count(f.read("index.html"), "<mtd"); cells != 25*25 {
		t.Errorf("the matrix has %d cells", cells)
	}
}
