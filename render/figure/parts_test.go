package figure

import (
	"slices"
	"strings"
	"testing"
)

func TestOnly(t *testing.T) {
	parts := Parts{Sections: []string{"before", "after", "paths"}, Apart: []string{"paths"}, Elements: []string{"round", Headings, Notes}}
	for only, want := range map[string]string{
		"before":       "before round headings",
		"round":        "before after round",
		"after,round":  "after round",
		"paths":        "paths round headings",
		"notes":        "notes",
		"round, paths": "paths round",
	} {
		hidden, err := parts.Hidden(nil, []string{only})
		shown := slices.DeleteFunc(parts.Names(), func(part string) bool { return slices.Contains(hidden, part) })
		if got := strings.Join(shown, " "); got != want || err != nil {
			t.Errorf("--only %s shows %q (%v), want %q", only, got, err, want)
		}
	}
}
