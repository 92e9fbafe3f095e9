package paper

import (
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/render/typeface"
)

// A Style is the design of a poster.
type Style uint8

// The styles. Classic is the default.
const (
	Classic Style = iota
	Gallery
	Modern
	Edge
)

// Styles lists the names of the styles, in order.
func Styles() []string { return []string{"classic", "gallery", "modern", "edge"} }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Style) UnmarshalText(text []byte) error {
	i := slices.Index(Styles(), strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("unknown style %q%s", text, prose.Expected(string(text), Styles()))
	}
	*s = Style(i)
	return nil
}

// Labels returns the typeface of the labels inside a figure.
func (s Style) Labels() typeface.Design {
	if s == Classic {
		return typeface.Sans
	}
	return typeface.Grotesque
}
