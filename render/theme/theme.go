// Package theme holds the colours that every figure shares.
package theme

import "puzzlepress/render/scene"

// A Theme names colours by what they mean.
type Theme struct {
	// Background is the page. Figures mix with it, but never paint it.
	Background scene.Color
	// Ink is text, Muted is secondary text, and Rule is hairlines.
	Ink, Muted, Rule scene.Color
	// Panel is a quiet surface that groups things.
	Panel scene.Color
	// Accent points at what matters, and reads as text on the background.
	Accent scene.Color
	// Series are the bars of a chart.
	Series [2]scene.Color

	// Plain asks for line art in black and white: outlines and solid fills, no glow or shading.
	Plain bool
	// Font and BoldFont are the paths of font files, as the theme file gave them.
	Font, BoldFont string

	// Base names the built-in theme that this one starts from, and own holds the puzzles' colours that its file sets.
	Base string
	own  map[string]scene.Color
}

// A Swatch is a puzzle's own colour: its key in a theme file, and its value in each built-in theme.
type Swatch struct {
	Key                string
	Light, Dark, Print uint32
}

// Color returns one of a puzzle's own colours.
func (t Theme) Color(s Swatch) scene.Color {
	if own, ok := t.own[s.Key]; ok {
		return own
	}
	switch t.Base {
	case "dark":
		return scene.RGB(s.Dark)
	case "print":
		return scene.RGB(s.Print)
	}
	return scene.RGB(s.Light)
}

// Names lists the built-in themes.
func Names() []string { return []string{"light", "dark", "print"} }

// Named returns a built-in theme.
func Named(name string) (Theme, bool) {
	rgb := scene.RGB
	switch name {
	case "light":
		return Theme{
			Background: rgb(0xffffff), Ink: rgb(0x1b2130), Muted: rgb(0x5a6375), Rule: rgb(0xd4d8e0),
			Panel: rgb(0xf2f4f7), Accent: rgb(0xc2410c), Series: [2]scene.Color{rgb(0x1f62b8), rgb(0xe8a020)},
			Base: name,
		}, true
	case "dark":
		return Theme{
			Background: rgb(0x14171f), Ink: rgb(0xe9ecf2), Muted: rgb(0xa0a9ba), Rule: rgb(0x3a4152),
			Panel: rgb(0x1f2430), Accent: rgb(0xff9a62), Series: [2]scene.Color{rgb(0x4f95ea), rgb(0xf5b942)},
			Base: name,
		}, true
	case "print":
		black, white := rgb(0), rgb(0xffffff)
		return Theme{
			Background: white, Ink: black, Muted: rgb(0x404040), Rule: rgb(0xa0a0a0),
			Panel: rgb(0xf0f0f0), Accent: black, Series: [2]scene.Color{rgb(0x202020), rgb(0xb4b4b4)},
			Plain: true,
			Base:  name,
		}, true
	}
	return Theme{}, false
}

// TextOn returns the ink or the background, whichever reads better on a fill.
func (t Theme) TextOn(fill scene.Color) scene.Color {
	if t.Ink.Contrast(fill) >= t.Background.Contrast(fill) {
		return t.Ink
	}
	return t.Background
}
