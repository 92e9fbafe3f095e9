package puzzles

import (
	"math"
	"testing"

	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// The matrices are those of Machado, Oliveira and Fernandes (2009) for full dichromacy, in linear RGB.
func TestColoursThatMustDifferDoSoForColourBlindReaders(t *testing.T) {
	visions := map[string][3][3]float64{
		"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
		"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
		"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
	}
	for _, name := range theme.Names() {
		base, _ := theme.Named(name)
		c := map[string]scene.Color{}
		for _, swatch := range Colors() {
			c[swatch.Key] = base.Color(swatch)
		}
		sets := [][]scene.Color{
			{c["upright"], c["inverted"]}, {c["lit"], c["unlit"]}, {c["in"], c["out"]}, base.Series[:], {c["mate1"], c["mate2"], c["mate3"], c["mate4"]},
		}
		if !base.Plain { // in print, the lines of a map are all black, and go by their names
			sets = append(sets, []scene.Color{c["line1"], c["line2"], c["line3"]})
		}
		for vision, matrix := range visions {
			for _, set := range sets {
				for i, a := range set {
					for _, b := range set[:i] {
						if d := seenApart(a, b, matrix); d < 60 {
							t.Errorf("%s, %s: %v and %v are %.0f levels apart", name, vision, a, b, d)
						}
					}
				}
			}
		}
	}
}

func seenApart(a, b scene.Color, vision [3][3]float64) float64 {
	seen := func(c scene.Color, row [3]float64) float64 {
		sum := 0.0
		for i, v := range []uint8{c.R, c.G, c.B} {
			sum += row[i] * math.Pow(float64(v)/255, 2.2)
		}
		return 255 * math.Pow(min(max(sum, 0), 1), 1/2.2)
	}
	distance := 0.0
	for _, row := range vision {
		distance = math.Hypot(distance, seen(a, row)-seen(b, row))
	}
	return distance
}
