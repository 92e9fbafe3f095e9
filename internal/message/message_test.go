package message

import (
	"math/big"
	"strings"
	"testing"
)

func TestPluralsAndNumbersFollowTheLanguage(t *testing.T) {
	const pattern = `"{from, plural, =7 {seven} one {# one} few {# few} many {# many} other {# other}} {to, select, a {A} other {#}}"`
	huge, _ := new(big.Int).SetString("100000000000000000000022", 10)
	for _, c := range []struct {
		tag  string
		n    Arg
		want string
	}{
		{"en", Int("from", 0), "0 other #"}, {"fr", Int("from", 0), "0 one #"}, {"en", Int("from", 7), "seven #"},
		{"de", Int("from", 40320), "40.320 other #"}, {"fr", Int("from", 40320), "40\u202f320 other #"},
		{"pl", Int("from", 22), "22 few #"}, {"pl", Int("from", 12), "12 many #"},
		{"pl", Big("from", huge), "100\u00a0000\u00a0000\u00a0000\u00a0000\u00a0000\u00a0000\u00a0022 few #"},
	} {
		l, err := Parse("l.yaml", "language: "+c.tag+"\nmessages:\n  figure.steps: "+pattern)
		if got := l.Say("figure.steps", c.n, Text("to", "b")); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.tag, got, err, c.want)
		}
	}
	if de, ok := Named("de_AT"); !ok || de.Decimal(-0.25, 2) != "-0,25" || de.List([]string{"a", "b", "c"}) != "a, b und c" {
		t.Errorf("Austrian German gives %q", de.Decimal(-0.25, 2))
	}
}

// The known values are those of Intl in Node 20.
func TestNumbersAgreeWithIntl(t *testing.T) {
	for tag, want := range map[string]string{
		"en": "1,234.5 -1,234,567", "de": "1.234,5 -1.234.567", "fr": "1\u202f234,5 -1\u202f234\u202f567", "es": "1234,5 -1.234.567",
		"es-ES": "1234,5 -1.234.567", "es-AR": "1.234,5 -1.234.567", "es-MX": "1,234.5 -1,234,567", "es-419": "1,234.5 -1,234,567",
		"fr-CA": "1\u00a0234,5 -1\u00a0234\u00a0567", "en-IN": "1,234.5 -12,34,567", "hi": "1,234.5 -12,34,567", "ar": "1,234.5 -1,234,567",
	} {
		l := Language{tag: tag}
		if got := l.Decimal(1234.5, 1) + " " + l.Number(-1234567); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
	for tag, want := range map[string]string{"en": "other one other other", "de": "other one other other", "fr": "one one many other", "es": "other one many other"} {
		var got []string
		for _, n := range []string{"0", "1", "2000000", "2000001"} {
			got = append(got, pluralForm(tag, n))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has the forms %v", tag, got)
		}
	}
}

func TestApostrophesQuoteAsInICU(t *testing.T) {
	for text, want := range map[string]string{
		"l''anno {n}": "l'anno 3", "l'anno": "l'anno", "'{n}' is {n}": "{n} is 3", "''{n}''": "'3'", "'{'x'}' '{a''b}'": "{x} {a'b}",
		"{n, plural, other {'#'#}} '#'": "#3 '#'", "l'{n} et l'{n}": "l'3 et l'3", "{n, plural, one {R'} other {T'}}": "T'",
	} {
		parts, err := parse(text)
		var out strings.Builder
		Language{}.write(&out, english, parts, []Arg{Int("n", 3)})
		if err != nil || out.String() != want {
			t.Errorf("%s gives %s, %v", text, &out, err)
		}
	}
}

func TestAFileRewordsOnlyWhatItNames(t *testing.T) {
	for tag, want := range map[string]string{"de": "Reihe 2", "it": "row 2"} {
		l, err := Parse("l.yaml", "messages:\n  figure.place.step: passo {id}\nlanguage: "+tag)
		if id := Text("id", "2"); err != nil || l.Say("figure.place.step", id) != "passo 2" || l.Say("figure.place.row", id) != want {
			t.Errorf("%s: %v, %s", tag, err, l.Say("figure.place.row", id))
		}
	}
}

func TestMistakesInAFileAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"version: 2":                                           "l.yaml:1: language file version",
		"language: no such":                                    "is not a language tag",
		"messages:\n  figure.dimm: x":                          `l.yaml:2: unknown message "figure.dimm"; did you mean "figure.dim"?`,
		"messages:\n  figure.dim: a {plase}":                   `no value {plase}; did you mean "place"?`,
		"messages:\n  figure.dim: {place}":                     "double quotes",
		"messages:\n  figure.dim: Faded #{place}":              "cut short at #{place}",
		"messages:\n  figure.dim: # x":                         "has no text",
		"messages:\n  figure.dim: a }":                         "closes nothing",
		"messages:\n  figure.dim: a {place":                    `after {place comes`,
		"messages:\n  figure.dim: a {place, plural, one {x}}":  "needs the case other",
		"messages:\n  figure.dim: a {place, plural, uno {x}}":  `"uno" is no plural form`,
		"messages:\n  figure.dim: a {place, select, other {x}": "never closed",
	} {
		if _, err := Parse("l.yaml", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("{from, plural, =1 {one} other {# {to, select, a {b} other {}}}}")
	f.Fuzz(func(t *testing.T, text string) {
		parts, err := parse(text)
		if err != nil {
			return
		}
		var args []Arg
		for _, name := range names(parts) {
			args = append(args, Int(name, 3))
		}
		var out strings.Builder
		Language{}.write(&out, english, parts, args)
		if strings.ContainsAny(out.String(), "{}") && !strings.Contains(text, "'") {
			t.Errorf("%q gives %q", text, out.String())
		}
	})
}
