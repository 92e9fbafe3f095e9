package flip

import (
	"math"

	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// Colors are the puzzle's own colours: those of a palette's fields, and then of the states from 2 on.
var Colors = []theme.Swatch{
	{Key: "board", Light: 0x1c2333, Dark: 0x252d3e, Print: 0xffffff},
	{Key: "lit", Light: 0xffc43a, Dark: 0xffc43a, Print: 0x000000},
	{Key: "unlit", Light: 0x3b465c, Dark: 0x434f67, Print: 0xffffff},
	{Key: "press", Light: 0x38bdf8, Dark: 0x38bdf8, Print: 0x000000},
	{Key: "lit2", Light: 0xff7aa8, Dark: 0xff7aa8, Print: 0x000000},
	{Key: "lit3", Light: 0x6ee787, Dark: 0x6ee787, Print: 0x000000},
	{Key: "lit4", Light: 0xb9a0ff, Dark: 0xb9a0ff, Print: 0x000000},
	{Key: "lit5", Light: 0xff9468, Dark: 0xff9468, Print: 0x000000},
	{Key: "lit6", Light: 0x6ee7dc, Dark: 0x6ee7dc, Print: 0x000000},
	{Key: "lit7", Light: 0xd4ec5a, Dark: 0xd4ec5a, Print: 0x000000},
	{Key: "lit8", Light: 0xe6e9f0, Dark: 0xe6e9f0, Print: 0x000000},
}

type palette struct {
	theme.Theme
	// Board is the plate behind the Lit and Unlit buttons; Press marks a press on it.
	Board, Lit, Unlit, Press scene.Color
}

func paletteOf(t theme.Theme) palette {
	return palette{t, t.Color(Colors[0]), t.Color(Colors[1]), t.Color(Colors[2]), t.Color(Colors[3])}
}

// colorOf returns the colour of a light in a state.
func (t palette) colorOf(state int) scene.Color {
	switch state {
	case 0:
		return t.Unlit
	case 1:
		return t.Color(Colors[1]) // and not Lit, which a lamp in another state replaces
	}
	return t.Color(Colors[state+2])
}

// deepened returns the deeper colour at the edge of a light: its strongest
// channel stays and the others fall away, so that yellow turns to orange.
func deepened(c scene.Color) scene.Color {
	top := float64(max(c.R, c.G, c.B, 1))
	deepen := func(v uint8) uint8 { return uint8(scene.Round(top * math.Pow(float64(v)/top, 1.9))) }
	return scene.Color{R: deepen(c.R), G: deepen(c.G), B: deepen(c.B), Visible: true}
}
