package flip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/results"
	"puzzlepress/render/chart"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// SizesOptions choose the sizes of a family.
type SizesOptions struct {
	Sizes      Lengths `placeholder:"A-B" help:"The game at each of these sides, as in 1-40."`
	Rectangles bool    `help:"With --sizes, every rectangle of those sides, and not only the squares."`
}

// members returns a game at each size. search asks for God's numbers too.
func (o SizesOptions) members(ctx context.Context, choice Choice, game *flip.Game, search bool) ([]flip.Member, error) {
	if choice.Size != (flip.Size{}) {
		return nil, errors.New("--size and --sizes both say how large the board is; leave out --size")
	}
	options := flip.FamilyOptions{First: o.Sizes.Fewest, Last: o.Sizes.Most, Rectangles: o.Rectangles, Search: search}
	return results.Once(ctx, fmt.Sprint("flip family ", game.FamilyFingerprint(), options), func() ([]flip.Member, error) { return game.Family(ctx, options) })
}

// Family is how a game changes with its size: a chart for squares, and a heat map for rectangles.
type Family struct {
	Choice       `embed:""`
	SizesOptions `embed:""`
	Show         string `enum:"nullity,gods-number" default:"nullity" placeholder:"nullity|gods-number" help:"The independent quiet patterns of each size, or its God's number where that is quick (default nullity)."`

	game *flip.Game
	all  []flip.Member
}

// Parts implements figure.Parted.
func (f *Family) Parts() figure.Parts {
	if f.Rectangles {
		parts := chart.HeatMapParts()
		parts.Elements = append(parts.Elements, figure.Notes)
		return parts
	}
	return figure.Parts{Elements: []string{barsPart, figure.Numbers, figure.Headings, figure.Legend, figure.Notes}}
}

// Solve implements figure.Figure.
func (f *Family) Solve(in figure.Input) (err error) {
	f.Sizes = cmp.Or(f.Sizes, Lengths{Fewest: 1, Most: 40})
	f.game, err = f.NewGame(in.Word)
	if err != nil {
		return err
	}
	f.all, err = f.members(in.Ctx, f.Choice, f.game, !f.showsNullity())
	return err
}

func (f *Family) showsNullity() bool { return f.Show == "nullity" }

// value returns what is shown of a member, or chart.NoValue.
func (f *Family) value(m flip.Member) int {
	switch {
	case f.showsNullity():
		return m.Nullity
	case m.GodsNumber == nil:
		return chart.NoValue
	}
	return *m.GodsNumber
}

// Draw implements figure.Figure.
func (f *Family) Draw(c *figure.Context) (*figure.Drawing, error) {
	args := f.args(c)
	words := figure.Words{Title: c.Say("flip.family.title", args...), Caption: sayPress(c.Lang, f.game), Puzzle: familyName(c.Lang, f.game)}
	note := c.Say("flip.family.gods", args...)
	if f.showsNullity() {
		note = c.Say("flip.family.nullity", args...)
	}
	words.Alt = prose.Sentences(c.Say("flip.family.alt", args...), note, f.listed(c))
	if f.Rectangles {
		return noted(c, words, f.heatMap(c, args), note), nil
	}
	return noted(c, words, f.bars(c, args), note), nil
}

// args are the values of the family's messages.
func (f *Family) args(c *figure.Context) []message.Arg {
	greatest, zeros, known := f.all[0], 0, 0
	for _, m := range f.all {
		if f.value(m) > f.value(greatest) {
			greatest = m
		}
		if f.value(m) == 0 {
			zeros++
		}
		if f.value(m) != chart.NoValue {
			known++
		}
	}
	return gameArgs(f.game,
		message.Text("game", familyName(c.Lang, f.game)), message.Flag("nullity", f.showsNullity()), message.Flag("rectangles", f.Rectangles),
		message.Text("first", f.all[0].Size.String()), message.Text("last", f.all[len(f.all)-1].Size.String()),
		message.Int("sizes", len(f.all)), message.Int("zeros", zeros), message.Int("known", known), message.Int("unknown", len(f.all)-known),
		message.Int("most", f.value(greatest)), message.Text("at", greatest.Size.String()))
}

// listed gives each size's value, unless that would swamp an alt text.
func (f *Family) listed(c *figure.Context) string {
	var all []string
	for _, m := range f.all[:min(len(f.all), mostSpelt)] {
		if f.value(m) != chart.NoValue {
			all = append(all, m.Size.String()+": "+strconv.Itoa(f.value(m)))
		}
	}
	if len(f.all) > mostSpelt || all == nil {
		return ""
	}
	return c.Say("flip.sentence", message.Text("heading", strings.Join(all, "; ")))
}

func (f *Family) heatMap(c *figure.Context, args []message.Arg) *scene.Group {
	sides := f.Sizes.Most - f.Sizes.Fewest + 1
	heat := chart.HeatMap{
		First: f.Sizes.Fewest, Rows: make([][]int, sides), Side: 800, Unknown: true,
		Across: c.Say("flip.family.columns"), Down: c.Say("flip.family.rows"), Key: c.Say("flip.family.value", args...), Missing: c.Say("flip.family.unknown"),
	}
	for i, m := range f.all {
		heat.Rows[i/sides] = append(heat.Rows[i/sides], f.value(m))
	}
	if f.showsNullity() {
		heat.Ground, heat.Shade = nullityShades(paletteOf(c.Theme))
	}
	return heat.Draw(c)
}

// nullityShades run from the dark plate, for no quiet pattern, through the colour of a press to that of the brightest light.
func nullityShades(t palette) (ground scene.Color, shade func(share float64) scene.Color) {
	if t.Plain {
		return t.Panel, func(share float64) scene.Color { return t.Background.Mix(t.Ink, math.Pow(share, 0.9)) }
	}
	ground = t.Board
	if ground.Contrast(scene.RGB(0xffffff)) < 4 {
		ground = ground.Darker(0.8) // or the hottest cells would be lost on it
	}
	cool, fire := ground.Mix(t.Press, 0.5), deepened(deepened(t.Lit))
	// A plain mix of those two is often grey. The brighter of each channel keeps a hue between them.
	ember := fire.Darker(0.35)
	between := deepened(scene.Color{R: max(cool.R, ember.R), G: max(cool.G, ember.G), B: max(cool.B, ember.B), Visible: true})
	stops := []scene.Color{ground.Darker(0.15), ground.Mix(t.Press, 0.22), cool, between, fire, fire.Mix(t.Lit, 0.6), t.Lit, t.Lit.Lighter(0.7)}
	return ground.Darker(0.4), func(share float64) scene.Color { return ramp(stops, math.Pow(share, 0.85)) }
}
