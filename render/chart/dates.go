package chart

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

const secondsInDay = 24 * 60 * 60

// dates are one reading of a column.
type dates []time.Time

// The ways to write a day, a month and the time of day, as layouts of the time package.
var (
	dayLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006年1月2日",
		"2/1/2006", "1/2/2006", "2.1.2006", "1.2.2006", "2-1-2006", "1-2-2006",
		"2/1/06", "1/2/06", "02.01.06", "01.02.06", "06-01-02", "02-01-06", "01-02-06",
		"2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006", "2-Jan-2006", "2-Jan-06",
	}
	// Other labels may have these forms by chance, as the season 2011-12 does.
	looseLayouts = []string{"2006-1", "2006/1", "1/2006", "Jan 2006", "January 2006", "20060102", "200601"}
	clockLayouts = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}
	zoneLayouts  = []string{"", "Z07:00", "Z0700", "Z07", "MST", "-0700MST"}
)

var withClock = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.+?)(?:T|,? )(\d?\d:\d\d.*)$`) })

// parseDate reads a date in a layout, and any time of day after it.
func parseDate(layout, text string) (time.Time, bool) {
	if !strings.Contains(text, ":") {
		date, err := time.Parse(layout, text)
		digitsAlone := strings.Trim(layout, "0126") == ""
		return date, err == nil && (!digitsAlone || isYear(text[:4]))
	}
	parts := withClock().FindStringSubmatch(text)
	if parts == nil {
		return time.Time{}, false
	}
	if _, ok := parseDate(layout, parts[1]); !ok {
		return time.Time{}, false
	}
	text = parts[1] + " " + strings.ToUpper(strings.ReplaceAll(parts[2], " ", ""))
	for _, clock := range clockLayouts {
		for _, zone := range zoneLayouts {
			date, err := time.ParseInLocation(layout+" "+clock+zone, text, time.UTC)
			if err == nil {
				return date, true
			}
		}
	}
	return time.Time{}, false
}

// readDates returns every reading under which all the labels are dates. 01/02/2024 has two.
func readDates(labels []string) (readings []dates) {
	for _, layout := range slices.Concat(dayLayouts, looseLayouts) {
		var read dates
		for _, label := range labels {
			date, ok := parseDate(layout, label)
			if !ok {
				break
			}
			read = append(read, date)
		}
		if len(read) == len(labels) {
			readings = append(readings, read)
		}
	}
	return readings
}

// oddDate returns the first label that is not a day, if most of them are days in one layout, or else -1.
func oddDate(labels []string) int {
	odd, most := -1, (len(labels)-1)/2
	for _, layout := range dayLayouts {
		first, count := -1, 0
		for row, label := range labels {
			if _, ok := parseDate(layout, label); ok {
				count++
			} else if first < 0 {
				first = row
			}
			if count == 0 && row > 2 {
				break
			}
		}
		if count > most && count > 1 {
			odd, most = first, count
		}
	}
	return odd
}

// days returns where dates stand, by the clocks of the first one's time zone.
func days(all dates) []float64 {
	_, offset := all[0].Zone()
	at := make([]float64, len(all))
	for i, date := range all {
		at[i] = (float64(date.Unix()+int64(offset)) + float64(date.Nanosecond())/1e9) / secondsInDay
	}
	return at
}
