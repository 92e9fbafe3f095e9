package render

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/mark"
	"puzzlepress/render/paper"
)

// options are those that every recipe takes.
type options struct {
	Theme  string   `default:"light" placeholder:"light|dark|print|auto|FILE.yaml" help:"The colours. With auto, an SVG follows the reader between light and dark."`
	Flat   bool     `help:"Draw glasses, or a Flip pattern, as solid shapes in exactly the theme's colours."`
	Font   string   `placeholder:"FILE" help:"A TrueType or OpenType font, for other scripts."`
	Lang   string   `placeholder:"en|de|fr|es|FILE.yaml" help:"The language of every word, alt text too (default en)."`
	Column *int     `placeholder:"PX" help:"Lay out for a column this wide, rather than shrink into it."`
	Width  *int     `placeholder:"PX" help:"The width in pixels."`
	Scale  *float64 `placeholder:"X" help:"A multiple of the figure's own size."`

	Hide         []string `sep:"none" placeholder:"PART,…" help:"Leave parts out. The part text is every letter and digit."`
	Only         []string `sep:"none" placeholder:"PART,…" help:"Draw only these parts."`
	mark.Options `embed:""`

	paper.Layout `embed:""`

	DPI  *float64    `placeholder:"300" help:"Pixels to a printed inch (300 on paper)."`
	Tile paper.Paper `placeholder:"A4" help:"Split a PDF poster over sheets of this size."`

	FPS   int           `default:"25" placeholder:"25" help:"Frames a second, in a GIF or APNG."`
	Pause time.Duration `default:"2s" placeholder:"2s" help:"How long an animation rests at its end."`
	Step  *int          `placeholder:"N" help:"Draw a sequence at rest after N steps, as one still."`
	Steps figure.Range  `placeholder:"3-6" help:"Show only these steps of a sequence."`

	// Unset is acted on as it is read, so it is always empty here.
	Unset string `placeholder:"OPTION" help:"Drop an earlier option, such as the paper of a --from image."`
}

func (o *options) check() error {
	const leastColumn, mostFPS, mostPause, mostDPI = 120, 50, 10 * time.Minute, 9600
	switch {
	case o.Width != nil && o.Scale != nil:
		return errors.New("give --width or --scale, not both")
	case o.Width != nil && (*o.Width < 1 || *o.Width > limit.Side):
		return fmt.Errorf("--width must be from 1 to %s pixels", prose.Number(limit.Side))
	case o.Column != nil && (*o.Column < leastColumn || *o.Column > limit.Side):
		return fmt.Errorf("--column must be from %d to %s pixels", leastColumn, prose.Number(limit.Side))
	case o.Scale != nil && !between(*o.Scale, 0.0001, 10000):
		return errors.New("--scale must be a number above 0, up to 10,000")
	case o.DPI != nil && !between(*o.DPI, 1, mostDPI):
		return fmt.Errorf("--dpi must be from 1 to %s", prose.Number(mostDPI))
	case o.FPS < 1 || o.FPS > mostFPS:
		return fmt.Errorf("--fps must be from 1 to %d, the fastest that browsers play a GIF", mostFPS)
	case o.Pause < 0 || o.Pause > mostPause:
		return errors.New("--pause must be from 0s to 10m")
	}
	return o.Check()
}

// checkPaper refuses options that mean nothing without paper.
func (o *options) checkPaper() error {
	switch {
	case o.Canvas.Given() && (o.Tile.Given() || o.Landscape || o.Bleed > 0 || o.CropMarks):
		return errors.New("--landscape, --tile, --bleed and --crop-marks are for --paper; a --canvas is its width and then its height, as in 1920x1080")
	case o.Tile.Given() && !o.Paper.Given():
		return errors.New("--tile needs the poster's --paper size, such as --paper A1 --tile A4")
	case !o.Paper.Given() && (o.Landscape || o.Bleed > 0 || o.CropMarks):
		return errors.New("--landscape, --bleed and --crop-marks need a --paper size, such as --paper A2")
	}
	return nil
}

// between is false for NaN.
func between(v, low, high float64) bool { return v >= low && v <= high }

// autoTheme is light or dark, as the reader prefers.
const autoTheme = "auto"

func (o *options) followsReader() bool { return strings.EqualFold(o.Theme, autoTheme) }
