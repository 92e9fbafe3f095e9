package glasses

import (
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// Colors are the puzzle's own colours, in the order of a palette's fields.
var Colors = []theme.Swatch{
	{Key: "upright", Light: 0xdc2f1c, Dark: 0xff7057, Print: 0xffffff},
	{Key: "inverted", Light: 0x0b4fc2, Dark: 0x3f8ff5, Print: 0x000000},
}

type palette struct {
	theme.Theme
	Upright, Inverted scene.Color
}

func paletteOf(t theme.Theme) palette { return palette{t, t.Color(Colors[0]), t.Color(Colors[1])} }
