// Package message holds every word that a reader sees, as whole messages with ids, in each language that we have.
package message

import (
	"math/big"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"puzzlepress/internal/prose"
)

const english = "en"

// Names lists the built-in languages. All but English are model-translated.
func Names() []string { return []string{english, "de", "fr", "es"} }

// A Language is a built-in one, or a user's file over one. The zero Language is English.
type Language struct {
	tag string
	own *book
}

// Named returns the built-in language of a tag such as de, de-AT or fr_CA.
func Named(tag string) (Language, bool) {
	l := Language{tag: strings.ReplaceAll(strings.TrimSpace(tag), "_", "-")}
	if _, err := language.Parse(l.tag); err != nil || !slices.Contains(Names(), l.base()) {
		return Language{}, false
	}
	return l, true
}

// Tag returns the language's BCP 47 tag.
func (l Language) Tag() string {
	if l.tag == "" {
		return english
	}
	return l.tag
}

// IsEnglish reports whether the language is any kind of English.
func (l Language) IsEnglish() bool { return l.base() == english }

// Key differs between any two languages that say something differently.
func (l Language) Key() string {
	key := []string{l.Tag()}
	for i := 0; l.own != nil && i < len(l.own.order); i++ {
		key = append(key, l.own.order[i], l.own.byID[l.own.order[i]].text)
	}
	return strings.Join(key, "\x00")
}

func (l Language) base() string {
	base, _, _ := strings.Cut(strings.ToLower(l.Tag()), "-")
	return base
}

func (l Language) find(id string) (message, bool) {
	if l.own != nil {
		if m, ok := l.own.byID[id]; ok {
			return m, true
		}
	}
	if m, ok := builtIn(id, l.base()); ok {
		return m, true
	}
	return builtIn(id, english)
}

// An Arg is a named value for a message.
type Arg struct {
	name, text string
	number     *big.Int
}

// Text is words, or a name or number that is to be written as it is. A message may select by it.
func Text(name, text string) Arg { return Arg{name: name, text: text} }

// Flag is a Text of yes or no.
func Flag(name string, yes bool) Arg {
	if yes {
		return Text(name, "yes")
	}
	return Text(name, "no")
}

// Int is a count, which is written in the language's number format and may choose a plural.
func Int[T prose.Integer](name string, n T) Arg {
	if n < 0 {
		return Big(name, big.NewInt(int64(n)))
	}
	return Big(name, new(big.Int).SetUint64(uint64(n)))
}

// Big is Int for a count of any size.
func Big(name string, n *big.Int) Arg { return Arg{name, n.String(), n} }

// Say returns a message with its values filled in. A missing message or value stays in braces, for tests to find.
func (l Language) Say(id string, args ...Arg) string {
	m, ok := l.find(id)
	if !ok {
		return "{" + id + "}"
	}
	var out strings.Builder
	l.write(&out, m.tag, m.parts, args)
	return out.String()
}

// Parts returns a message for a page's script to fill in.
func (l Language) Parts(id string) []Part {
	m, _ := l.find(id)
	return m.parts
}

func (l Language) write(out *strings.Builder, tag string, parts []Part, args []Arg) {
	for _, part := range parts {
		i := slices.IndexFunc(args, func(a Arg) bool { return a.name == part.Name })
		switch {
		case part.Name == "":
			out.WriteString(part.Text)
		case i < 0:
			out.WriteString("{" + part.Name + "}")
		case part.Cases != nil:
			l.write(out, tag, part.choose(tag, args[i]), args)
		case args[i].number != nil:
			out.WriteString(l.Digits(args[i].text))
		default:
			out.WriteString(args[i].text)
		}
	}
}

func (p Part) choose(tag string, arg Arg) []Part {
	keys := []string{arg.text}
	if p.Plural && arg.number != nil {
		keys = []string{"=" + arg.text, pluralForm(tag, arg.text)}
	}
	for _, key := range keys {
		if parts, ok := p.Cases[key]; ok {
			return parts
		}
	}
	return p.Cases["other"]
}

// List joins items as a sentence does: "a, b and c".
func (l Language) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return l.Say("language.list", Text("first", strings.Join(items[:last], l.Say("language.comma"))), Text("last", items[last]))
}
