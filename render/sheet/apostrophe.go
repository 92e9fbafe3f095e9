package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// movesForm matches a word that is only moves, such as R' or RT'R2: the Auzzle's in either case, or a cube's.
var movesForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([RTLUDFBrt]\d*'*)+$`) })

// Curl returns plain text with its apostrophes curled.
func Curl(text string) string { return Text{{Text: text}}.curled().String() }

// curled returns the text with ’ for each apostrophe. Primes, quotation marks, code and formulas stay as typed.
func (t Text) curled() Text {
	if !strings.Contains(t.String(), "'") {
		return t
	}
	// A word may span runs, as in **Flip**'s, so the text is read whole.
	typed := []rune(t.String())
	curled := slices.Clone(typed)
	inWord := func(r rune) bool { return r == '\'' || unicode.In(r, unicode.L, unicode.M, unicode.Nd) }
	quoting := false
	for start := 0; start < len(typed); start++ {
		end := start
		for end < len(typed) && inWord(typed[end]) {
			end++
		}
		quoting = curlWord(curled[start:end], quoting)
		start = end
	}
	out, at := slices.Clone(t), 0
	for i, run := range out {
		end := at + len([]rune(run.Text))
		if !run.Code && !run.AsTyped && run.Formula == nil {
			out[i].Text = string(curled[at:end])
		}
		at = end
	}
	return out
}

// curlWord curls a word's apostrophes in place. It is told, and returns, whether a quotation in ' marks is open.
func curlWord(word []rune, quoting bool) bool {
	text := string(word)
	switch {
	case !strings.Contains(text, "'"):
		return quoting
	case text == "'s": // after a formula or a bracket
		word[0] = '’'
		return quoting
	case word[0] == '\'' && len(word) > 1:
		word, text, quoting = word[1:], text[1:], true
	}
	last := len(word) - 1
	if movesForm().MatchString(text) {
		return quoting
	}
	for i := 1; i < last; i++ {
		if word[i] == '\'' && word[i-1] != '\'' && unicode.IsLetter(word[i+1]) {
			word[i] = '’'
		}
	}
	if word[last] != '\'' {
		return quoting
	}
	// One letter with a prime is a name, as in x' or f2'.
	if !quoting && last >= 2 && unicode.IsLetter(word[last-1]) && unicode.IsLetter(word[last-2]) {
		word[last] = '’'
	}
	return false
}
