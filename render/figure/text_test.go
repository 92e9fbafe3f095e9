package figure

import (
	"slices"
	"testing"
)

func TestOnlyAWordWiderThanALineIsBroken(t *testing.T) {
	c, style := new(Context), Style{Size: 16}
	for _, test := range []struct {
		text, widest string
		want         []string
	}{
		{"the front-left column", "the front-le", []string{"the", "front-left", "column"}},
		{"front-left-column", "front-left-colu", []string{"front-left-", "column"}},
		{"0000000", "0000", []string{"0000", "000"}},
	} {
		if got := c.Wrap(test.text, style, c.Text(test.widest, style).Width()); !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
