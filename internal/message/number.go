package message

import (
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"puzzlepress/internal/prose"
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
	whole, _, _ := strings.Cut(plain, ".")
	grouped := prose.Digits(whole) + plain[len(whole):]
	if l.Tag() == english {
		return grouped
	}
	return separators(l.tag).Replace(grouped)
}

var knownSeparators sync.Map

// separators turns English ones into a language's own. x/text has them, but writes only numbers that fit a word.
func separators(tag string) *strings.Replacer {
	if known, ok := knownSeparators.Load(tag); ok {
		return known.(*strings.Replacer)
	}
	marks := strings.FieldsFunc(textmessage.NewPrinter(language.Make(tag)).Sprintf("%.1f", 12345.6), unicode.IsDigit)
	marks = append([]string{"", "."}, marks...)
	replacer := strings.NewReplacer(",", marks[len(marks)-2], ".", marks[len(marks)-1])
	knownSeparators.Store(tag, replacer)
	return replacer
}
