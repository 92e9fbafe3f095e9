package scene

import (
	"encoding/hex"
	"math"
)

// A Color is opaque sRGB, or None. Scenes have no translucent paint: shading is
// made of nested shapes in mixed colours, which every format and press draws alike.
type Color struct {
	R, G, B uint8
	Visible bool
}

// None is the colour that paints nothing.
var None Color

// RGB returns the colour written 0xrrggbb.
func RGB(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), true} }

// Mix returns the colour a share t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	t = min(max(t, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(Round(float64(a) + (float64(b)-float64(a))*t)) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), true}
}

// Lighter mixes c with white.
func (c Color) Lighter(t float64) Color { return c.Mix(RGB(0xffffff), t) }

// Darker mixes c with black.
func (c Color) Darker(t float64) Color { return c.Mix(RGB(0), t) }

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21.
func (c Color) Contrast(d Color) float64 {
	a, b := c.luminance()+0.05, d.luminance()+0.05
	return max(a, b) / min(a, b)
}

func (c Color) luminance() float64 {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// String returns the colour as #rrggbb, or "none".
func (c Color) String() string {
	if !c.Visible {
		return "none"
	}
	return string(hex.AppendEncode(append(make([]byte, 0, 7), '#'), []byte{c.R, c.G, c.B}))
}
