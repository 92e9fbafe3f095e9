package message

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlepress/internal/limit"
)

// A Part is a stretch of a message: Text, the value of Name, or a choice among Cases by that value.
// Messages are a subset of ICU's MessageFormat:
//
//	{name} made {moves, plural, =0 {no move} one {# move} other {# moves}} with {press, select, lit {lit} other {any}} buttons.
type Part struct {
	Text   string            `json:"text,omitempty"`
	Name   string            `json:"name,omitempty"`
	Plural bool              `json:"plural,omitempty"`
	Cases  map[string][]Part `json:"cases,omitempty"`
}

// pluralForms are Unicode's, in the order of the plural package's constants.
var pluralForms = []string{"other", "zero", "one", "two", "few", "many"}

type parser struct{ rest string }

func parse(text string) ([]Part, error) {
	p := parser{text}
	parts, err := p.parts("", 0)
	if err == nil && p.rest != "" {
		err = errors.New("a } closes nothing")
	}
	return parts, err
}

// parts reads up to a closing brace. Inside a plural, # stands for the number that it counts.
func (p *parser) parts(counted string, depth int) (parts []Part, err error) {
	if depth > limit.MessageDepth {
		return nil, fmt.Errorf("braces nest deeper than the limit of %d", limit.MessageDepth)
	}
	for p.rest != "" && p.rest[0] != '}' {
		var part Part
		switch {
		case counted != "" && p.take("#"):
			part.Name = counted
		case p.take("{"):
			part, err = p.placeholder(counted, depth)
			if err != nil {
				return nil, err
			}
		default:
			part.Text = p.text(counted != "")
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// text reads up to the next character that has a meaning. As in ICU, two apostrophes are one, and apostrophes quote such characters.
func (p *parser) text(inPlural bool) string {
	special := "{}"
	if inPlural {
		special += "#"
	}
	var out strings.Builder
	for p.rest != "" && !strings.Contains(special, p.rest[:1]) {
		last, _ := utf8.DecodeLastRuneInString(out.String())
		if p.take("''") {
			out.WriteByte('\'')
		} else if quoted, ok := p.quoted(special, unicode.IsLetter(last)); ok {
			out.WriteString(quoted)
		} else {
			out.WriteByte(p.rest[0])
			p.rest = p.rest[1:]
		}
	}
	return out.String()
}

// quoted reads text between apostrophes that starts with a special character. After a letter it must be
// nothing else, unlike in ICU, since l'{name} is an elision and {R'} ends in a prime.
func (p *parser) quoted(special string, afterLetter bool) (string, bool) {
	if len(p.rest) < 2 || p.rest[0] != '\'' || !strings.Contains(special, p.rest[1:2]) {
		return "", false
	}
	var pieces []string
	for rest := p.rest; strings.HasPrefix(rest, "'"); {
		piece, after, closed := strings.Cut(rest[1:], "'")
		if !closed || afterLetter && strings.Trim(piece, special) != "" {
			return "", false
		}
		pieces, rest = append(pieces, piece), after
		if !strings.HasPrefix(rest, "'") {
			p.rest = rest
		}
	}
	return strings.Join(pieces, "'"), true
}

func (p *parser) placeholder(counted string, depth int) (part Part, err error) {
	part.Name = p.word()
	if part.Name == "" {
		return part, errors.New("a { is not followed by a name")
	} else if p.take("}") {
		return part, nil
	}
	comma, kind := p.take(","), p.word()
	if !comma || kind != "plural" && kind != "select" || !p.take(",") {
		return part, fmt.Errorf(`after {%s comes "}", ", plural," or ", select,"`, part.Name)
	}
	part.Plural, part.Cases = kind == "plural", map[string][]Part{}
	if part.Plural {
		counted = part.Name
	}
	for key := p.word(); key != ""; key = p.word() {
		_, notNumber := strconv.Atoi(strings.TrimPrefix(key, "="))
		if part.Plural && !slices.Contains(pluralForms, key) && (key[0] != '=' || notNumber != nil) {
			return part, fmt.Errorf("%q is no plural form; they are zero, one, two, few, many, other and =N", key)
		}
		if _, repeated := part.Cases[key]; repeated || !p.take("{") {
			return part, fmt.Errorf("the case %s must come once, with its text in braces", key)
		}
		part.Cases[key], err = p.parts(counted, depth+1)
		if err != nil {
			return part, err
		}
		p.take("}")
	}
	if !p.take("}") {
		return part, fmt.Errorf("{%s is never closed", part.Name)
	}
	if _, ok := part.Cases["other"]; !ok {
		return part, fmt.Errorf("{%s needs the case other", part.Name)
	}
	return part, nil
}

func (p *parser) take(mark string) (ok bool) {
	p.rest, ok = strings.CutPrefix(p.rest, mark)
	return ok
}

// word also skips the space round it.
func (p *parser) word() string {
	rest := strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	end := strings.IndexFunc(rest+" ", func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("{},", r) })
	p.rest = strings.TrimLeftFunc(rest[end:], unicode.IsSpace)
	return rest[:end]
}

// names lists the values that a message uses.
func names(parts []Part) (all []string) {
	for _, part := range parts {
		if part.Name != "" {
			all = append(all, part.Name)
		}
		for _, inner := range part.Cases {
			all = append(all, names(inner)...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
