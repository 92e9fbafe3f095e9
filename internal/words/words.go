// Package words splits and joins the shell-like lines that recipes are written in.
package words

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split cuts a line at white space. Quotes keep words together, but unlike a
// shell's they open only at the start of a word or after "=", so that the move
// T' needs no escape; nothing is expanded, and a backslash escapes only " and \
// inside double quotes. Curly double quotes, which editors insert, work too.
func Split(line string) ([]string, error) {
	var all []string
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" {
			return all, nil
		}
		word, rest, err := next(line)
		if err != nil {
			return nil, err
		}
		all, line = append(all, word), rest
	}
}

func next(line string) (word, rest string, err error) {
	for i, r := range line {
		switch {
		case unicode.IsSpace(r):
			return line[:i], line[i:], nil
		case strings.ContainsRune(`"'“`, r) && (i == 0 || line[i-1] == '=' || line[:i] == "@"):
			word, rest, err = quoted(line[i+utf8.RuneLen(r):], r)
			return line[:i] + word, rest, err
		}
	}
	return line, "", nil
}

func quoted(line string, open rune) (word, rest string, err error) {
	closer := string(open)
	if open == '“' {
		closer = "”"
	}
	var b strings.Builder
	for i := 0; i < len(line); i++ {
		if open == '"' && (strings.HasPrefix(line[i:], `\"`) || strings.HasPrefix(line[i:], `\\`)) {
			i++
		} else if rest, ok := strings.CutPrefix(line[i:], closer); ok {
			if after, _ := utf8.DecodeRuneInString(rest); rest != "" && !unicode.IsSpace(after) {
				return "", "", errors.New(`text follows a closing quote; put the whole value in double quotes, with \" for a quote inside it`)
			}
			return b.String(), rest, nil
		}
		b.WriteByte(line[i])
	}
	return "", "", fmt.Errorf("a quote (%c) is never closed", open)
}

// Join is the inverse of Split, and quotes only where it must.
func Join(all []string) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	quotedWords := make([]string, len(all))
	for i, word := range all {
		if word == "" || strings.ContainsAny(word, `"'“\()<>&|;#`) || strings.ContainsFunc(word, unicode.IsSpace) {
			word = `"` + escape.Replace(word) + `"`
		}
		quotedWords[i] = word
	}
	return strings.Join(quotedWords, " ")
}
