package theme

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/render/scene"
)

// fileVersion is the newest theme format. A file may say which it was written for.
const fileVersion = "1"

// Parse reads a theme file: a base theme, the colours that differ from it, and its fonts.
// With no base, it starts from the built-in theme that suits its background.
// It may set the colours that all figures share, and the swatches.
func Parse(file, text string, swatches []Swatch) (Theme, error) {
	top, err := yamlfile.Parse(file, text)
	if err != nil {
		return Theme{}, err
	}
	fields, err := top.Fields("version", "base", "colors", "colours", "font", "bold")
	if err != nil {
		return Theme{}, err
	}
	var base, font, bold string
	var palettes []yamlfile.Field
	for _, field := range fields {
		if strings.HasPrefix(field.Key, "colo") {
			palettes = append(palettes, field) // they apply over the base, wherever it stands
			continue
		}
		value, err := field.Text()
		if err != nil {
			return Theme{}, err
		}
		switch field.Key {
		case "version":
			if value != fileVersion {
				return Theme{}, field.Errorf("theme version %q needs a newer puzzlepress", value)
			}
		case "base":
			base = strings.ToLower(value)
			if _, ok := Named(base); !ok {
				return Theme{}, field.Errorf("base must be %s, not %q", prose.List(Names(), "or"), value)
			}
		case "font":
			font = value
		case "bold":
			bold = value
		}
	}
	over := func(base string) (Theme, error) {
		builtIn, _ := Named(base)
		t := builtIn
		t.own, t.Font, t.BoldFont = map[string]scene.Color{}, font, bold
		for _, palette := range palettes {
			if err := t.setColors(palette, swatches); err != nil {
				return Theme{}, err
			}
		}
		// Neither built-in grey reads on a middle tone, such as teal.
		if t.Muted == builtIn.Muted && t.Muted.Contrast(t.Background) < leastContrast {
			t.Muted = t.Ink
		}
		return t, nil
	}
	if base != "" {
		return over(base)
	}
	t, err := over("light")
	if err != nil || baseFor(t.Background) == t.Base {
		return t, err
	}
	return over(baseFor(t.Background))
}

// leastContrast is the least that WCAG allows for any text.
const leastContrast = 3

// baseFor names the built-in theme whose ink reads better on a background.
func baseFor(background scene.Color) string {
	light, _ := Named("light")
	dark, _ := Named("dark")
	if dark.Ink.Contrast(background) > light.Ink.Contrast(background) {
		return dark.Base
	}
	return light.Base
}

// shared returns the colours that all figures share, with their keys in a file.
func (t *Theme) shared() ([]string, []*scene.Color) {
	return []string{"background", "ink", "muted", "rule", "panel", "accent", "series1", "series2"},
		[]*scene.Color{&t.Background, &t.Ink, &t.Muted, &t.Rule, &t.Panel, &t.Accent, &t.Series[0], &t.Series[1]}
}

func (t *Theme) setColors(palette yamlfile.Field, swatches []Swatch) error {
	keys, shared := t.shared()
	for _, swatch := range swatches {
		keys = append(keys, swatch.Key)
	}
	fields, err := palette.Fields(keys...)
	if err != nil {
		return err
	}
	for _, field := range fields {
		value, err := field.Text()
		if err != nil {
			return err
		}
		if value == "" {
			return field.Errorf(`%s has no colour; in YAML a bare # starts a comment, so write "#rrggbb" in quotes`, field.Key)
		}
		color, ok := parseColor(value)
		if !ok {
			return field.Errorf(`%s: %q is not a colour; write "#rrggbb", "#rgb" or a CSS colour name`, field.Key, value)
		}
		if i := slices.Index(keys, field.Key); i < len(shared) {
			*shared[i] = color
		} else {
			t.own[field.Key] = color
		}
	}
	return nil
}

func parseColor(text string) (scene.Color, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if c, ok := colornames.Map[text]; ok {
		return scene.Color{R: c.R, G: c.G, B: c.B, Visible: true}, true
	}
	hex := strings.TrimPrefix(text, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	rgb, err := strconv.ParseUint(hex, 16, 24)
	return scene.RGB(uint32(rgb)), err == nil && len(hex) == 6
}
