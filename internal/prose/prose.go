// Package prose words numbers, lists and suggestions for people.
package prose

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize/english"
)

// Integer is any type that a count is kept in.
type Integer interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64
}

// Number writes n with thousands separators: 40,320.
func Number[T Integer](n T) string { return Digits(fmt.Sprintf("%d", n)) }

// Digits is Number for a run of decimal digits of any length. It returns other text as it is.
func Digits(digits string) string {
	if strings.Trim(strings.TrimPrefix(digits, "-"), "0123456789") != "" {
		return digits
	}
	// humanize.BigComma divides over and over, which takes half a minute for the table of a 100×100 board.
	var grouped strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 && digits[i-1] != '-' {
			grouped.WriteByte(',')
		}
		grouped.WriteRune(digit)
	}
	return grouped.String()
}

// Exponents are written with the characters of raised, each of which stands for the one in its place in level.
const raised, level = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"

// Power writes a number with an exponent: 2²⁵.
func Power(base, exponent int) string {
	raise := func(r rune) rune { return []rune(raised)[strings.IndexRune(level, r)] }
	return strconv.Itoa(base) + strings.Map(raise, strconv.Itoa(exponent))
}

// CutExponent parts text that ends in an exponent, as 10⁻⁸ does, into 10 and −8.
func CutExponent(text string) (base, exponent string) {
	base = strings.TrimRight(text, raised)
	lower := func(r rune) rune { return rune(level[slices.Index([]rune(raised), r)]) }
	return base, strings.Replace(strings.Map(lower, text[len(base):]), "-", "−", 1)
}

// Share writes part of a whole as a percentage, which it never rounds to none or to all.
func Share(part, whole *big.Int) string {
	percent := new(big.Rat).SetFrac(new(big.Int).Mul(part, big.NewInt(100)), whole)
	switch {
	case part.Sign() > 0 && percent.Cmp(big.NewRat(1, 100)) < 0:
		return "<0.01%"
	case part.Cmp(whole) < 0 && percent.Cmp(big.NewRat(9999, 100)) > 0:
		return ">99.99%"
	}
	return percent.FloatString(2) + "%"
}

// Count writes a number with its regular noun: "1 press", "4 presses".
func Count[T Integer](n T, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"):
		noun += "es"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}

// List joins words as a sentence does: "a, b and c", where last is "and".
func List(words []string, last string) string { return english.WordSeries(words, last) }

// Sample lists the first few of so many items: "a, b and 7 more".
func Sample(first []string, total int) string {
	if total > len(first) {
		first = append(slices.Clip(first), Number(total-len(first))+" more")
	}
	return List(first, "and")
}

// Numbers writes each number without separators, for a List of positions.
func Numbers(numbers []int) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return words
}

// Texts writes each item as it writes itself.
func Texts[T interface{ String() string }](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}

// Suggest returns `; did you mean "x"?` for the known name nearest to a
// misspelt one, or "" when none is near.
func Suggest(name string, known []string) string {
	best, least := "", 3
	if len(name) < 4 {
		least = 2
	}
	for _, candidate := range known {
		if len(name) > len(candidate)+least {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + strconv.Quote(best) + "?"
}

// Expected is Suggest, but lists the known names when none is near.
func Expected(name string, known []string) string {
	if hint := Suggest(name, known); hint != "" {
		return hint
	}
	return "; expected " + List(known, "or")
}

// Hyphenated makes part of a file name from text: its ASCII letters and digits,
// in lower case, with a hyphen for each gap.
func Hyphenated(text string) string {
	gap := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), gap), "-")
}

// Sentences joins whole sentences, leaving out empty ones. One that starts with a name such as "light 3" gets its capital.
func Sentences(all ...string) string {
	var kept []string
	for _, sentence := range all {
		if first, size := utf8.DecodeRuneInString(sentence); size > 0 {
			kept = append(kept, string(unicode.ToTitle(first))+sentence[size:])
		}
	}
	return strings.Join(kept, " ")
}
