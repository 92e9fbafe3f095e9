package auzzle

import (
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// Colors are the puzzle's own colours, in the order of a palette's fields.
var Colors = []theme.Swatch{
	{Key: "shell", Light: 0xd3d9e4, Dark: 0x76839f, Print: 0xe6e6e6},
	{Key: "in", Light: 0x1f62b8, Dark: 0x2f7be0, Print: 0x000000},
	{Key: "out", Light: 0xf08a24, Dark: 0xffa447, Print: 0xffffff},
	{Key: "mate1", Light: 0x0072b2, Dark: 0x3592dc, Print: 0x000000},
	{Key: "mate2", Light: 0xf0b323, Dark: 0xf7cb45, Print: 0xffffff},
	{Key: "mate3", Light: 0x6cc5a8, Dark: 0x8ad8bf, Print: 0xbebebe},
	{Key: "mate4", Light: 0xc2410c, Dark: 0xe2602b, Print: 0x6e6e6e},
	{Key: "cap", Light: 0x5d7096, Dark: 0x5c6d9a, Print: 0xc4c4c4},
}

type palette struct {
	theme.Theme
	// Shell is the layers, Cap the barrel's ends, In and Out the magnets, and Mates the four pairs of pieces.
	Shell, Cap, In, Out scene.Color
	Mates               [4]scene.Color
}

func paletteOf(t theme.Theme) palette {
	c := func(i int) scene.Color { return t.Color(Colors[i]) }
	return palette{t, c(0), c(7), c(1), c(2), [4]scene.Color{c(3), c(4), c(5), c(6)}}
}
