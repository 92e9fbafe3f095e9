package message

import (
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
)

// Number writes a count in the language's format: 40,320 or 40.320.
func (l Language) Number(n int) string { return l.Digits(strconv.Itoa(n)) }

// Decimal writes a number with so many decimal places.
func (l Language) Decimal(x float64, places int) string {
	return l.Digits(strconv.FormatFloat(x, 'f', places, 64))
}

// Percent adds the sign to a number that is already in the language's format. Its message is named for charts, as language files know it.
func (l Language) Percent(number string) string {
	return l.Say("chart.percent", Text("number", number))
}

// Digits writes a number of any length that is given as plain digits, such as -1234.5.
func (l Language) Digits(plain string) string {
	whole, decimals, hasDecimals := strings.Cut(plain, ".")
	digits := strings.TrimPrefix(whole, "-")
	if strings.Trim(digits, "0123456789") != "" {
		return plain
	}
	f := numberFormat{group: ",", decimal: ".", size: 3, least: 4}
	if l.Tag() != english {
		f = l.numberFormat()
	}
	var out strings.Builder
	out.WriteString(strings.TrimSuffix(whole, digits))
	for i, digit := range digits {
		left := len(digits) - i
		if i > 0 && len(digits) >= f.least && left >= 3 && (left-3)%f.size == 0 {
			out.WriteString(f.group)
		}
		out.WriteRune(digit)
	}
	if hasDecimals {
		out.WriteString(f.decimal + decimals)
	}
	return out.String()
}

// A numberFormat is how a language parts a number's digits.
type numberFormat struct {
	group, decimal string
	// size is that of the groups before the last three digits, and least the fewest digits that are grouped at all.
	size, least int
}

var knownFormats sync.Map

// numberFormat learns a language's format from x/text, which itself writes only numbers that fit a word.
// Its data is CLDR 32, so the built-in languages get what has changed since, and agree with the widgets' Intl.
func (l Language) numberFormat() numberFormat {
	if known, ok := knownFormats.Load(l.tag); ok {
		return known.(numberFormat)
	}
	tag := language.Make(l.tag)
	latin, _ := tag.SetTypeForKey("nu", "latn") // the key and the value are valid
	sample := textmessage.NewPrinter(latin).Sprintf("%.1f", 1234567.8)
	marks := append([]string{"", "."}, strings.FieldsFunc(sample, unicode.IsDigit)...)
	f := numberFormat{group: marks[len(marks)-2], decimal: marks[len(marks)-1], size: 3, least: 4}
	if strings.HasPrefix(sample, "12"+f.group+"34"+f.group) {
		f.size = 2
	}
	region, _ := tag.Region()
	inAmerica := language.MustParseRegion("019").Contains(region)
	switch {
	case l.base() == "es" && !inAmerica:
		f.least = 5
	case l.base() == "fr" && !inAmerica && f.group == "\u00a0":
		f.group = "\u202f"
	}
	knownFormats.Store(l.tag, f)
	return f
}

// pluralForm returns the form that a language gives a whole number.
func pluralForm(tag, digits string) string {
	// Since CLDR 32, French and Spanish have a form for round millions, which take "de".
	if base := (Language{tag: tag}).base(); (base == "fr" || base == "es") && strings.HasSuffix(digits, "000000") {
		return "many"
	}
	// No language's rule looks past the last seven digits, and at whether there are more.
	digits = strings.TrimPrefix(digits, "-")
	if len(digits) > 7 {
		digits = "1" + digits[len(digits)-7:]
	}
	n, _ := strconv.Atoi(digits)
	return pluralForms[plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0)]
}
