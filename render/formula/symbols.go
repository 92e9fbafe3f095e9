package formula

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed symbols.txt
var symbolTable string

// symbols holds what each command and character of the table sets.
var symbols = sync.OnceValue(func() map[string]group {
	all := map[string]group{}
	for line := range strings.Lines(symbolTable) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		for pair := range slices.Chunk(fields[1:], 2) {
			typed, shown := pair[0], pair[1]
			all[typed] = symbolOf(fields[0], shown)
			if _, taken := all[shown]; !taken && shown[0] >= utf8.RuneSelf {
				all[shown] = all[typed]
			}
		}
	}
	all["·"] = all[`\cdot`] // the dot that keyboards have
	return all
})

func symbolOf(kind, shown string) group {
	char, _ := utf8.DecodeRuneInString(shown)
	switch kind {
	case "italic":
		return group{letter{char, italic}}
	case "upright":
		return group{letter{char, upright}}
	case "spaced":
		return group{space{5, 5}, sign{char: char, kind: relation}, space{5, 5}}
	case "sum", "integral":
		return group{sign{char: char, kind: operator, limits: kind == "sum"}}
	case "function", "limit":
		return group{name{word: shown, kind: operator, limits: kind == "limit"}}
	}
	classes := map[string]class{
		"ordinary": ordinary, "inner": inner, "binary": binary, "relation": relation, "opening": opening, "closing": closing, "comma": punctuation,
	}
	return group{sign{char: char, kind: classes[kind]}}
}

// brackets are the characters that can grow.
const brackets = "()[]{}⌊⌋⌈⌉⟨⟩|‖"

// spaces are in mu.
var spaces = map[string]float64{`\,`: 3, `\:`: 4, `\>`: 4, `\;`: 5, `\!`: -3, `\ `: 6, "~": 6, `\quad`: 18, `\qquad`: 36} //nolint:gocritic // a backslash and a space is a command

// bracketHeights are those of \big and its kin, in ems.
var bracketHeights = map[string]float64{`\big`: 1.2, `\Big`: 1.8, `\bigg`: 2.4, `\Bigg`: 3}

// An accent is a combining mark, and the character that stands for it alone in MathML.
type accent struct {
	combining, alone rune
	wide             bool
}

var accents = map[string]accent{
	`\hat`: {0x302, 'ˆ', false}, `\widehat`: {0x302, 'ˆ', true}, `\tilde`: {0x303, '˜', false}, `\widetilde`: {0x303, '˜', true},
	`\bar`: {0x304, '¯', false}, `\dot`: {0x307, '˙', false}, `\ddot`: {0x308, '¨', false}, `\check`: {0x30c, 'ˇ', false},
	`\acute`: {0x301, '´', false}, `\grave`: {0x300, '`', false}, `\breve`: {0x306, '˘', false}, `\vec`: {0x20d7, 0x20d7, false},
}

// An environment is a kind of table, and the brackets round it.
type environment struct {
	kind        tableKind
	open, close rune
}

var environments = map[string]environment{
	"matrix": {matrix, 0, 0}, "pmatrix": {matrix, '(', ')'}, "bmatrix": {matrix, '[', ']'}, "Bmatrix": {matrix, '{', '}'},
	"vmatrix": {matrix, '|', '|'}, "Vmatrix": {matrix, '‖', '‖'}, "cases": {cases, '{', 0},
	"aligned": {aligned, 0, 0}, "align*": {aligned, 0, 0}, "gathered": {gathered, 0, 0}, "gather*": {gathered, 0, 0},
}

// An alphabet is a shape of letters. Unicode gives each its own characters, which a maths font has.
type alphabet uint8

const (
	italic alphabet = iota
	upright
	bold
	blackboard
	calligraphic
)

var alphabets = map[string]alphabet{`\mathrm`: upright, `\mathbf`: bold, `\mathbb`: blackboard, `\mathcal`: calligraphic}

// alphabetStarts are the characters of each alphabet's A, a and 0. It leaves as they are those that it has a 0 for.
var alphabetStarts = [...][3]rune{
	italic: {'𝐴', '𝑎', 0}, upright: {}, bold: {'𝐀', '𝐚', '𝟎'}, blackboard: {'𝔸', '𝕒', '𝟘'}, calligraphic: {'𝒜', '𝒶', 0},
}

// strays pairs the letters that lie outside their alphabet's run in Unicode with their characters.
var strays = [...][]rune{
	italic:       []rune("hℎϵ𝜖ϑ𝜗ϕ𝜙ϱ𝜚ϖ𝜛∂𝜕"),
	blackboard:   []rune("CℂHℍNℕPℙQℚRℝZℤ"),
	calligraphic: []rune("BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"),
}

// shape returns a character as the alphabet writes it.
func (a alphabet) shape(char rune) rune {
	for pair := range slices.Chunk(strays[a], 2) {
		if pair[0] == char {
			return pair[1]
		}
	}
	starts := alphabetStarts[a]
	switch {
	case 'A' <= char && char <= 'Z' && starts[0] != 0:
		return starts[0] + char - 'A'
	case 'a' <= char && char <= 'z' && starts[1] != 0:
		return starts[1] + char - 'a'
	case '0' <= char && char <= '9' && starts[2] != 0:
		return starts[2] + char - '0'
	case 'α' <= char && char <= 'ω' && a == italic:
		return '𝛼' + char - 'α'
	case 'Α' <= char && char <= 'Ω' && a == bold:
		return '𝚨' + char - 'Α'
	}
	return char
}
