package theme

import (
	"fmt"
	"strings"

	"puzzlepress/render/scene"
)

// readable is the contrast that WCAG asks of text.
const readable = 4.5

// Variables declares each colour as a CSS variable named after its key: --theme-ink, --theme-lit.
// A page that follows the reader gives two themes, and any other gives one theme twice.
func Variables(light, dark Theme, swatches []Swatch) string {
	var css strings.Builder
	declare := func(key string, inLight, inDark scene.Color) {
		if inLight == inDark {
			fmt.Fprintf(&css, "  --theme-%s: %s;\n", key, inLight)
		} else {
			fmt.Fprintf(&css, "  --theme-%s: light-dark(%s, %s);\n", key, inLight, inDark)
		}
	}
	keys, inLight := light.shared()
	_, inDark := dark.shared()
	for i, key := range keys {
		declare(key, *inLight[i], *inDark[i])
	}
	for _, swatch := range swatches {
		declare(swatch.Key, light.Color(swatch), dark.Color(swatch))
	}
	return css.String()
}

// Scheme is "dark" if light text reads best on the background, or else "light".
func (t Theme) Scheme() string {
	if t.Background.Contrast(scene.RGB(0xffffff)) > t.Background.Contrast(scene.RGB(0)) {
		return "dark"
	}
	return "light"
}

// PageVariables declares the colours of a page round figures of this theme, such as --page-ink.
// A file may set a background and no more, so each colour of text is moved until it can be read.
func (t Theme) PageVariables() string {
	strongest := scene.RGB(0)
	if t.Scheme() == "dark" {
		strongest = scene.RGB(0xffffff)
	}
	base, _ := Named(t.Base)
	wash, rule, link := t.Panel, t.Rule, t.Accent
	if wash.Contrast(t.Background) > 1.5 || wash == base.Panel && t.Background != base.Background {
		wash = t.Background.Mix(strongest, 0.05)
	}
	if rule == base.Rule && t.Background != base.Background {
		rule = t.Background.Mix(strongest, 0.18)
	}
	if link == base.Accent {
		link = t.Series[0]
	}
	text := func(c scene.Color, contrast float64) scene.Color {
		for step := 0.0; step < 1; step += 0.05 {
			if moved := c.Mix(strongest, step); min(moved.Contrast(t.Background), moved.Contrast(wash)) >= contrast {
				return moved
			}
		}
		return strongest
	}
	ink := t.Ink
	if ink.Contrast(t.Background) < readable {
		ink = text(ink, 2*readable)
	}
	return fmt.Sprintf("  --page-paper: %s;\n  --page-wash: %s;\n  --page-rule: %s;\n  --page-ink: %s;\n  --page-muted: %s;\n  --page-link: %s;\n  --page-accent: %s;\n",
		t.Background, wash, rule, ink, text(t.Muted, readable), text(link, readable), text(t.Accent, readable))
}
