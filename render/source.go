package render

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles"
	"puzzlepress/render/theme"
	"puzzlepress/render/typeface"
)

// A Source gives a recipe the files that it names: boards, themes and fonts.
// The zero Source refuses them all.
type Source struct {
	// ReadFile's errors should name the file.
	ReadFile func(name string) ([]byte, error)
	// Dir is the slash-separated path from the image's folder to the one that
	// ReadFile starts in. An image that used any file keeps it, to be drawn again.
	Dir string
	// Locate returns the way from Dir to a file that the recipe names, and whether that lies in one project with
	// the image. Of any other file the image keeps only the bare name. If it is nil, only a file under Dir is in the project.
	Locate func(name string) (way string, inProject bool)
}

// input returns what a recipe reads its files with. It sets *used once any is read.
func (s Source) input(ctx context.Context, used *bool) figure.Input {
	return figure.Input{Ctx: ctx, ReadFile: func(name string) ([]byte, error) {
		if s.ReadFile == nil {
			return nil, fmt.Errorf("%s: this recipe cannot read files", name)
		}
		*used = true
		return s.ReadFile(name)
	}}
}

// newContext loads the recipe's theme, language and font.
func newContext(in figure.Input, options options) (*figure.Context, error) {
	colors, err := loadTheme(in, options.Theme)
	if err != nil {
		return nil, err
	}
	lang, err := message.Load(options.Lang, in.ReadText)
	if err != nil {
		return nil, err
	}
	fonts, err := loadFonts(in, options, colors)
	if err != nil {
		return nil, err
	}
	c := &figure.Context{Ctx: in.Ctx,
		Theme: colors, Flat: options.Flat, Lang: lang, Fonts: fonts.In(options.Style.Labels()),
		Aspect: options.Aspect(), Styled: options.Styled(), Transparent: options.Transparent, Captioned: options.Caption != nil,
	}
	if options.Column != nil {
		c.Column = figure.Inside(float64(*options.Column))
	}
	return c, nil
}

// loadFonts reads --font, or else the fonts that the theme names.
func loadFonts(in figure.Input, options options, t theme.Theme) (typeface.Family, error) {
	regular, bold := options.Font, ""
	if regular == "" {
		regular, bold = beside(options.Theme, t.Font), beside(options.Theme, t.BoldFont)
	}
	var fonts typeface.Family
	read := func(name string, add func([]byte) (typeface.Family, error)) error {
		if name == "" {
			return nil
		}
		data, err := in.ReadFile(name)
		if err != nil {
			return err
		}
		fonts, err = add(data)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	if err := read(regular, typeface.WithFont); err != nil {
		return fonts, err
	}
	err := read(bold, fonts.WithBold)
	return fonts, err
}

// beside returns the path of a file that another file names.
func beside(file, name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return path.Join(path.Dir(filepath.ToSlash(file)), name)
}

func loadTheme(in figure.Input, name string) (theme.Theme, error) {
	if strings.EqualFold(name, autoTheme) {
		name = "light" // the dark form is laid out apart
	}
	if builtIn, ok := theme.Named(strings.ToLower(name)); ok {
		return builtIn, nil
	}
	if !strings.ContainsAny(name, `./\`) {
		names := append(theme.Names(), autoTheme)
		hint := prose.Suggest(name, names)
		if hint == "" {
			hint = "; expected " + strings.Join(names, ", ") + " or a .yaml file"
		}
		return theme.Theme{}, fmt.Errorf("unknown theme %q%s", name, hint)
	}
	text, err := in.ReadText(name)
	if errors.Is(err, fs.ErrNotExist) {
		return theme.Theme{}, fmt.Errorf("theme %w", err)
	} else if err != nil {
		return theme.Theme{}, err
	}
	return theme.Parse(name, text, puzzles.Colors())
}
