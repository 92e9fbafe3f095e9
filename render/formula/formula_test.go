package formula

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"

	"puzzlepress/internal/limit"
	"puzzlepress/render/typeset"
	"puzzlepress/templates"
)

func parse(t *testing.T, tex string, display bool) *Formula {
	t.Helper()
	f, err := Parse(tex, display)
	if err != nil {
		t.Fatalf("%s: %v", tex, err)
	}
	return f
}

// An em of this type is 18 units in the maths face, so a unit is a mu.
var eighteen = typeset.Type{Size: 18 * 0.657 / 0.69}

func widthOf(t *testing.T, tex string) (width float64) {
	t.Helper()
	spans, err := parse(t, tex, false).Set(eighteen)
	if err != nil {
		t.Fatal(err)
	}
	for _, span := range spans {
		if span.Box != nil {
			width += span.Box.Group.Width
		}
	}
	return width
}

func TestWhatIsOutsideTheSubsetIsNamed(t *testing.T) {
	for tex, want := range map[string]string{
		`\newcommand{\R}{x}`:                    `\newcommand is not in the subset`,
		`\begin{array}{c} 1 \end{array}`:        `\begin{array} is not in the subset`,
		`\begin{cases} 1 \end{matrix}`:          `\begin{cases} is closed by \end{matrix}`,
		`\begin{cases} 1 & 2 & 3 \end{cases}`:   "no room for another &",
		`\begin{matrix} 1 \\[2pt] \end{matrix}`: `\\[…] is not in the subset`,
		`a \\ b`:                                `\\ belongs directly inside an environment`,
		`50% of n`:                              `a plain % is written \%`,
		`x^2^3`:                                 "a second ^ needs braces",
		`x^2'`:                                  "a second ' needs braces",
		`{a \choose b \choose c}`:               `a second \choose`,
		`\frac{1}`:                              `\frac needs something after it`,
		`{x`:                                    "a } is missing",
		`x}`:                                    "} closes nothing",
		`\left( x`:                              `a \right is missing`,
		`\left x \right)`:                       `\left needs a bracket`,
		`x\limits_2`:                            `\limits must follow an operator`,
		`\not x`:                                `\notx is not in the subset`,
		`\text{\bf x}`:                          `\bf is not in the subset`,
		`x²`:                                    `the character "²"`,
		strings.Repeat("{", 60):                 "nests deeper than the limit",
		strings.Repeat(`\hat`, 60) + " x":       "nests deeper than the limit",
		strings.Repeat("x", limit.Formula+1):    "longer than the limit",
	} {
		if _, err := Parse(tex, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", tex, err, want)
		}
	}
}

func TestSpacesAreTeXs(t *testing.T) {
	for tex, want := range map[string]struct {
		tight string
		mu    float64
	}{
		`1+2`:      {`1{+}2`, 8},
		`1=2`:      {`1{=}2`, 10},
		`1=-2`:     {`1{=}{-}2`, 10},
		`-1`:       {`{-}1`, 0},
		`(-1)`:     {`({-}1)`, 0},
		`1,2`:      {`1{,}2`, 3},
		`1:=2`:     {`1{:}{=}2`, 10},
		`\gcd(1)`:  {`{\gcd}(1)`, 0},
		`2\log 3`:  {`2{\log}3`, 6},
		`1\quad 2`: {`12`, 18},
		`2^{1+1}`:  {`2^{1{+}1}`, 0},
	} {
		if got := widthOf(t, tex) - widthOf(t, want.tight); math.Abs(got-want.mu) > 0.01 {
			t.Errorf("%s has %.2f mu of space, want %v", tex, got, want.mu)
		}
	}
}

func TestALineBreaksOnlyAfterAnOperatorThatNothingHolds(t *testing.T) {
	for tex, want := range map[string]int{`a+b=c`: 2, `-a`: 0, `f(a+b)`: 0, `{a+b}`: 0, `\frac{a+b}{c} \le 1`: 1} {
		spans, _ := parse(t, tex, false).Set(eighteen)
		if breaks := len(spans) / 2; breaks != want {
			t.Errorf("%s may break in %d places, want %d", tex, breaks, want)
		}
	}
}

func TestBracketsCoverWhatTheyHold(t *testing.T) {
	for _, open := range []string{"(", "[", `\{`, `\lfloor`, `\lceil`, "|", `\|`} {
		for _, rows := range []int{1, 2, 3, 7, 30} {
			matrix := `\begin{matrix}` + strings.Repeat(`1\\`, rows) + `\end{matrix}`
			st := &setter{mathsFont: maths(), size: 10}
			inside := st.node(parse(t, matrix, true).root, style{})
			fence := st.node(parse(t, `\left`+open+matrix+`\right.`, true).root, style{})
			bracket := st.bracket(fence.texts[0].Run.Glyphs[0].Rune, inside.height(), style{})
			if bracket.height() < 0.99*inside.height() || fence.height() > inside.height()+st.size {
				t.Errorf("%s round %d rows of height %.1f: it is %.1f, and the whole %.1f", open, rows, inside.height(), bracket.height(), fence.height())
			}
		}
	}
}

func TestPlainTextSaysTheSame(t *testing.T) {
	for tex, want := range map[string]string{
		`n^2 - 1`: "n² − 1", `\binom{n}{k}`: "C(n, k)", `\frac{a+b}{2}`: "(a + b)/2", `\frac12 n`: "(1/2)n", `2^{n \times n}`: "2^(n×n)",
		`x_1 \equiv 1 \pmod 2`: "x₁ ≡ 1 (mod 2)", `\mathbb{Z}_2^n`: "ℤ₂ⁿ", `R'`: "R′", `\sqrt{x+1}`: "√(x + 1)",
	} {
		if got := parse(t, tex, false).String(); got != want {
			t.Errorf("%s reads %q, want %q", tex, got, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	got := parse(t, `a<b \text{</math><script>alert(1)</script> \& \$x\$}`, false).MathML()
	if strings.Contains(got, "<script") || strings.Count(got, "</math>") != 1 {
		t.Error(got)
	}
}

// everyCharacter returns all that a formula can ask of a font, but for its \text.
func everyCharacter(t *testing.T) []rune {
	chars := []rune("√" + brackets)
	for typed, nodes := range symbols() {
		for _, n := range nodes {
			if l, ok := n.(letter); ok {
				chars = append(chars, l.alphabet.shape(l.char), bold.shape(l.char))
			} else if s, ok := n.(sign); ok {
				chars = append(chars, s.char)
			}
		}
		if struck, err := Parse(`\not`+typed, false); err == nil {
			chars = append(chars, []rune(struck.String())...)
		}
	}
	for a := range alphabet(len(alphabetStarts)) {
		for _, char := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" {
			chars = append(chars, a.shape(char))
		}
	}
	for _, mark := range accents {
		chars = append(chars, mark.alone, mark.combining)
	}
	slices.Sort(chars)
	chars = slices.Compact(chars)
	if len(chars) < 400 {
		t.Fatalf("only %d characters were found", len(chars))
	}
	return chars
}

func TestBothFontsHaveEveryCharacter(t *testing.T) {
	data, err := fs.ReadFile(templates.FS(), "scripts/formula.woff")
	if err != nil {
		t.Fatal(err)
	}
	forPages, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for _, char := range everyCharacter(t) {
		if _, ok := forPages.NominalGlyph(char); !ok {
			t.Errorf("the pages' font lacks %#U; run tools/mathsfont/subset.py", char)
		}
		if maths().glyphOf(char, 0) == 0 {
			t.Errorf("the maths face lacks %#U", char)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, shape := range shapes {
		f.Add(strings.NewReplacer("#1", "x_1'", "#2", `\frac12`).Replace(shape), true)
	}
	f.Fuzz(func(t *testing.T, tex string, display bool) {
		formula, err := Parse(tex, display)
		if err != nil {
			return
		}
		for tokens := xml.NewDecoder(strings.NewReader(formula.MathML())); err == nil; {
			_, err = tokens.Token()
		}
		if !errors.Is(err, io.EOF) {
			t.Errorf("its MathML is not well formed: %v", err)
		}
		spans, _ := formula.Set(eighteen)
		for _, span := range spans {
			if span.Box != nil && !(span.Box.Group.Width >= 0 && span.Box.Group.Height >= 0) {
				t.Errorf("it has a box of %v", span.Box.Group.Box())
			}
		}
	})
}

func TestTheManualListsTheSubset(t *testing.T) {
	manual, err := os.ReadFile("../../docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	_, subset, _ := strings.Cut(string(manual), "## The subset")
	subset, _, _ = strings.Cut(subset, "\n## ")
	known := slices.Concat(slices.Collect(maps.Keys(symbols())), slices.Collect(maps.Keys(spaces)), slices.Collect(maps.Keys(accents)),
		slices.Collect(maps.Keys(alphabets)), slices.Collect(maps.Keys(bracketHeights)), slices.Collect(maps.Keys(environments)))
	for _, typed := range known {
		isOneCharacter := utf8.RuneCountInString(typed) == 1
		if !isOneCharacter && typed != `\|` && !strings.Contains(subset, "`"+typed+"`") {
			t.Errorf("the manual leaves out %s", typed)
		}
	}
	for _, listed := range regexp.MustCompile(`\\[a-zA-Z]+`).FindAllString(subset, -1) {
		_, err := Parse(listed, false)
		if err != nil && strings.HasPrefix(err.Error(), listed+" is not in the subset") && listed != `\not` && !strings.HasSuffix(listed, "limits") {
			t.Errorf("the manual lists %s, but %v", listed, err)
		}
	}
}
