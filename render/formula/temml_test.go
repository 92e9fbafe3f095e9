package formula

import (
	"encoding/json"
	"encoding/xml"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"puzzlepress/internal/testtool"
)

// shapes use every construction of the subset. Each of the fillers goes in place of #1, and the next in place of #2.
var (
	shapes = []string{
		`{#1}^{#2}`, `{#1}_{#2}`, `x_{#1}^{#2}`, `x^{#2}_{#1} + y_1^2 z^12`, `f'(#1) + g''(#2)`, `\frac{#1}{#2}`, `\dfrac{#1}{#2} - \tfrac12`,
		`\binom{#1}{#2}`, `{#1 \choose #2}`, `\sqrt{#1}`, `\sqrt[#2]{#1}`, `\sum_{#1}^{#2} i`, `\prod\nolimits_{#1} #2`, `\int_{#1}^{#2} f`,
		`\max_{#1} \gcd(#1, #2)`, `#1 \equiv #2 \pmod{n}`, `#1 \bmod #2`, `\operatorname{rank}(#1) \not\equiv #2`,
		`\left\lfloor #1 \right\rfloor \left( #2 \right.`, `\left\{ #1 \middle| #2 \right\}`, `\bigl( #1 \Bigr] \lceil #2 \rceil`,
		`1, \dots, #1 + \dots + #2`, `#1 \quad #2 \, \! \; x`, `\hat{#1} \bar{#2} \tilde x \dot y \vec v`, `\overline{#1} \underline{#2}`,
		`\overset{#1}{=} \underset{#2}{x}`, `\mathbb{Z}_{#1} \mathbf{v}^{#2} \mathrm{GF} \mathcal{P}`, `#1 \text{ if $#2$ is odd}`,
		`\begin{pmatrix} #1 & #2 \\ 0 & 1 \end{pmatrix}`, `\begin{bmatrix} #1 \\ #2 \\ \end{bmatrix}`, `\begin{vmatrix} #1 & #2 \end{vmatrix}`,
		`\begin{matrix} #1 & #2 \\ a & b \end{matrix}`, `\begin{cases} #1 & \text{if } #2 \\ 0 & \text{otherwise} \end{cases}`,
		`\begin{aligned} #1 &= #2 \\ &\le 1 \end{aligned}`,
	}
	fillers = []string{`n`, `2k+1`, `-3.5`, `\alpha_i`, `\frac{a}{b}`, `(n-1)!`, `\sqrt{x^2}`}
)

type sample struct {
	TeX     string
	Display bool
}

func samples() (all []sample) {
	for _, shape := range shapes {
		for i, filler := range fillers {
			tex := strings.NewReplacer("#1", filler, "#2", fillers[(i+1)%len(fillers)]).Replace(shape)
			all = append(all, sample{tex, true}, sample{tex, false})
		}
	}
	for _, typed := range slices.Sorted(maps.Keys(symbols())) {
		if typed[0] == '\\' {
			all = append(all, sample{"a " + typed + " b", false})
		}
	}
	return all
}

// An outline is a MathML element, with only what bears on its structure.
type outline struct {
	XMLName   xml.Name
	Thickness string    `xml:"linethickness,attr"`
	Text      string    `xml:",chardata"`
	Children  []outline `xml:",any"`
}

// alike replaces the characters that temml chooses otherwise, and drops spaces and invisible operators.
var alike = strings.NewReplacer(
	" ", "", "\u00a0", "", "\u2061", "", "\u200b", "", "\ufe00", "", "\ufe0e", "",
	"¯", "‾", "˜", "~", "\u20d7", "→", "∣", "|", "⌀", "∅",
)

// String shows the nesting and the characters. Rows, spaces and the kinds of token are each writer's own.
func (o outline) String() string {
	var parts []string
	for _, child := range o.Children {
		parts = append(parts, child.String())
	}
	switch name := o.XMLName.Local; name {
	case "annotation", "mspace":
		return ""
	case "mi", "mn", "mo", "mtext":
		return alike.Replace(norm.NFC.String(o.Text)) + strings.Join(parts, "")
	case "math", "semantics", "mrow", "mstyle", "mpadded", "menclose":
		return strings.Join(parts, "")
	case "msqrt", "mtd":
		return name + "⟦" + strings.Join(parts, "") + "⟧"
	default:
		return name + strings.TrimSuffix(o.Thickness, "px") + "⟦" + strings.Join(parts, " ¦ ") + "⟧"
	}
}

func outlineOf(t *testing.T, mathML string) string {
	t.Helper()
	var o outline
	if err := xml.Unmarshal([]byte(mathML), &o); err != nil {
		t.Fatalf("%s: %v", mathML, err)
	}
	return o.String()
}

func TestMathMLHasTheStructureOfTemmls(t *testing.T) {
	const temml = "../../.ci/node_modules/temml"
	node := testtool.Need(t, "node")
	if _, err := os.Stat(temml); err != nil {
		testtool.Missing(t, "temml")
	}
	all := samples()
	input, _ := json.Marshal(all) // it is only text
	command := exec.CommandContext(t.Context(), node, "-e", `const temml = require("`+temml+`/dist/temml.cjs");
		const samples = JSON.parse(require("fs").readFileSync(0));
		console.log(JSON.stringify(samples.map((s) => temml.renderToString(s.TeX, { displayMode: s.Display, throwOnError: true }))));`)
	command.Stdin, command.Stderr = strings.NewReader(string(input)), os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	var theirs []string
	if err := json.Unmarshal(output, &theirs); err != nil || len(theirs) < 600 {
		t.Fatalf("temml gave %d formulas: %v", len(theirs), err)
	}
	for i, s := range all {
		if ours, want := outlineOf(t, parse(t, s.TeX, s.Display).MathML()), outlineOf(t, theirs[i]); ours != want {
			t.Errorf("%s (display %v)\n  ours: %s\n temml: %s", s.TeX, s.Display, ours, want)
		}
	}
}
