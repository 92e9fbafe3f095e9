// Package pdf writes a scene as vector PDF, on one page or tiled over several.
//
// fpdf cuts the fonts down. The file round them is written here, because a
// print shop needs what fpdf cannot give: pages past 200 inches, fonts that are
// marked as subsets, and trim and bleed boxes in the same order on every run.
package pdf

import (
	"bufio"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

const (
	pointsPerInch = 72.0
	pointsPerUnit = pointsPerInch / scene.UnitsPerInch
	// longestSide is in a page's own units, which are points unless it says otherwise.
	longestSide = 14400
)

// Write writes a scene as a PDF of one page.
func Write(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output) error {
	return WritePages(ctx, w, []*scene.Scene{s}, out)
}

// WritePages writes scenes as the pages of one PDF, which share their fonts and symbols.
func WritePages(ctx context.Context, w io.Writer, pages []*scene.Scene, out scene.Output) error {
	all := new(scene.Group)
	for _, s := range pages {
		size, zoom := printSize(s, out)
		all.Place(printed(s, size, zoom), 0, 0)
	}
	d := newDocument(ctx, w, out.Stamp, all)
	for i, s := range pages {
		size, _ := printSize(s, out)
		d.page(size, s.Trim, s.Bleed, func(c *content) { c.items(d.part(i), scene.Scale(1)) })
		out.Progress(i+1, len(pages))
	}
	return d.finish(pages[0], out)
}

// printSize returns the size of the picture on paper in 96ths of an inch, and how many of those make a unit.
func printSize(s *scene.Scene, out scene.Output) (size scene.Point, zoom float64) {
	if !s.Trim.Empty() {
		return scene.Pt(s.Root.Width, s.Root.Height), 1
	}
	pixel := 1.0
	if out.DPI > 0 {
		pixel = scene.UnitsPerInch / out.DPI
	}
	return scene.Pt(float64(out.Width)*pixel, float64(out.Height)*pixel), out.Scale * pixel
}

// printed returns the picture at its size on paper, with its background.
func printed(s *scene.Scene, size scene.Point, zoom float64) *scene.Group {
	g := scene.NewGroup(size.X, size.Y)
	g.Fill(scene.Rect(0, 0, size.X, size.Y), s.Background)
	g.Add(scene.Use{Group: s.Root, Transform: scene.Scale(zoom)})
	return g
}

// A document is a PDF under way.
type document struct {
	file
	buffered    *bufio.Writer
	plan        *format.Plan
	fonts       *fonts
	symbols     []form
	outlines    map[glyphKey]form
	stamp, tree ref
	// profile is sRGB, and colors the colour space that it makes.
	profile, colors ref
	pages           []string
}

// newDocument starts a file with the stamp, the fonts and the symbols of a drawing.
func newDocument(ctx context.Context, w io.Writer, stamp string, root *scene.Group) *document {
	d := &document{buffered: bufio.NewWriter(w), plan: format.NewPlan(root, format.NoTextures), outlines: map[glyphKey]form{}}
	d.file = file{ctx: ctx, w: &format.Checker{To: d.buffered, Text: true}}
	d.printf("%s", header)
	d.stamp = d.plainStream(format.StampObject, []byte(stamp))
	d.tree = d.reserve()
	d.profile = d.stream("/N 3/Alternate/DeviceRGB", format.SRGBProfile())
	d.colors = d.object("[/ICCBased %v]", d.profile)
	d.fonts = newFonts(root)
	for _, symbol := range d.plan.Symbols {
		c := d.newContent(d.plan.Decimals(symbol))
		c.items(symbol, scene.Scale(1))
		d.symbols = append(d.symbols, c.form())
	}
	return d
}

// part returns one of the groups that were placed in the document's root, as it is planned.
func (d *document) part(i int) *scene.Group { return d.plan.Root.Items[i].(scene.Use).Group }

// page adds a page, on which draw works in scene units from the top left.
func (d *document) page(size scene.Point, trim, bleed scene.Box, draw func(*content)) {
	unit := max(1, scene.Ceil(max(size.X, size.Y)*pointsPerUnit/longestSide))
	k := pointsPerUnit / unit
	place := scene.Transform{A: k, D: -k, F: size.Y * k}
	entries := "/MediaBox" + rectangle(place.Cover(scene.Box{Max: size}))
	if !bleed.Empty() {
		entries += "/BleedBox" + rectangle(place.Cover(bleed))
	}
	if !trim.Empty() {
		entries += "/TrimBox" + rectangle(place.Cover(trim))
	}
	if unit > 1 {
		entries += "/UserUnit " + format.Numbers(0, unit)
	}
	c := d.newContent(d.plan.Decimals(d.plan.Root))
	c.data = append(format.AppendMatrix(c.data, 4, place), " cm\n"...)
	draw(c)
	page := d.object("<</Type/Page/Parent %v%s%s/Contents %v>>", d.tree, entries, c.resources(), d.stream("", c.data))
	d.pages = append(d.pages, page.String())
}

func rectangle(b scene.Box) string {
	return "[" + format.Numbers(4, b.Min.X, b.Min.Y, b.Max.X, b.Max.Y) + "]"
}

// finish ends the file. It has no date, so that the same drawing gives the same bytes.
func (d *document) finish(s *scene.Scene, out scene.Output) error {
	d.fonts.write(&d.file)
	d.define(d.tree, "<</Type/Pages/Count %d/Kids[%s]>>", len(d.pages), strings.Join(d.pages, "\n"))
	intent := d.object("<</Type/OutputIntent/S/GTS_PDFA1/OutputConditionIdentifier(%s)/DestOutputProfile %v>>", format.SRGBName, d.profile)
	catalog := d.object("<</Type/Catalog/Lang(%s)/Pages %v/PuzzlepressStamp %v/OutputIntents[%v]/ViewerPreferences<</DisplayDocTitle true%s>>>>",
		out.Lang, d.tree, d.stamp, intent, d.scaling(s))
	info := d.object("<</Title<FEFF%s>/Subject<FEFF%s>/Producer(puzzlepress)>>", hex(format.Title(s)), hex(s.Alt))
	id := sha256.Sum256([]byte(out.Stamp))
	if err := d.end(fmt.Sprintf("/Root %v/Info %v/ID[<%x><%[3]x>]", catalog, info, id[:16])); err != nil {
		return err
	}
	return d.buffered.Flush()
}

// scaling asks print dialogues not to shrink pages whose size was chosen.
func (d *document) scaling(s *scene.Scene) string {
	if len(d.pages) == 1 && s.Trim.Empty() {
		return ""
	}
	return "/PrintScaling/None"
}
