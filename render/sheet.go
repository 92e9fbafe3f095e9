package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/sheet"
	"puzzlepress/render/typeface"
)

// A readSheet is a sheet's Markdown, and the recipe as its front matter completes it.
type readSheet struct {
	figure     figure.Sheet
	data       sheetData
	manuscript *figure.Manuscript
	document   *sheet.Document
	recipe     *Recipe
	c          *figure.Context
}

func (r *Recipe) readSheet(in figure.Input, c *figure.Context, solved figure.Sheet) (*readSheet, error) {
	s := &readSheet{figure: solved, data: dataOf(r.options), c: c}
	if err := s.write(in); err != nil {
		return nil, err
	}
	var err error
	if s.recipe, err = r.over(s.defaults()); err != nil {
		return nil, err
	}
	if s.c, err = newContext(in, s.recipe.options); err != nil {
		return nil, err
	}
	// What is written may depend on the language and the paper that its own front matter names.
	if data := dataOf(s.recipe.options); data != s.data || s.recipe.options.Lang != r.options.Lang {
		s.data = data
		err = s.write(in)
	}
	return s, err
}

func (s *readSheet) write(in figure.Input) (err error) {
	if s.manuscript, err = s.figure.Manuscript(s.c); err == nil && strings.HasSuffix(strings.ToLower(s.manuscript.File), ".tmpl") {
		s.manuscript, err = expandSheet(inFolderOf(s.manuscript.File, in), s.c.Lang, s.data, s.manuscript)
	}
	if err == nil {
		s.document, err = sheet.Read(s.manuscript)
	}
	return err
}

// defaults returns the front matter's options, with the files that they name as the command would.
func (s *readSheet) defaults() []sheet.Option {
	options := slices.Clone(s.document.Options)
	for i, option := range options {
		if option.Name == "font" || (option.Name == "theme" || option.Name == "lang") && strings.ContainsAny(option.Value, `./\`) {
			if options[i].Value = beside(s.manuscript.File, option.Value); !strings.ContainsAny(options[i].Value, `./\`) {
				options[i].Value = "./" + options[i].Value
			}
		}
	}
	return options
}

// over returns a sheet's recipe with the options of its front matter under its own.
func (r *Recipe) over(defaults []sheet.Option) (*Recipe, error) {
	under := &Recipe{entry: r.entry, args: r.args}
	// A column of text takes the place of paper, but only paper can say where a later page starts.
	page := r.figure.(figure.Sheet).OnlyPage()
	offPaper := r.options.Column != nil && !r.givesSize() && (page == nil || *page == 1)
	for _, option := range defaults {
		if offPaper && option.Name != "style" && slices.Contains(posterOptions(), option.Name) {
			continue
		}
		var err error
		under, err = under.With("--" + option.Name + "=" + option.Value)
		if err != nil {
			for errors.Unwrap(err) != nil { // the cause, without the example of a recipe
				err = errors.Unwrap(err)
			}
			return nil, option.At.Errorf("%w", err)
		}
	}
	whole, err := under.With(r.wordsAfterName()...)
	if err != nil {
		return nil, err
	}
	if o := &whole.options; o.Column != nil && o.Sized() && !r.givesSize() {
		o.Width, o.Scale, o.Column = cmp.Or(o.Width, o.Column), nil, nil
	}
	return whole, whole.options.checkPaper()
}

// inFolderOf returns an input whose files start in the folder of another.
func inFolderOf(file string, in figure.Input) figure.Input {
	read := in.ReadFile
	in.ReadFile = func(name string) ([]byte, error) { return read(beside(file, name)) }
	return in
}

// layOutSheet lays out the pages of a sheet that its format can hold.
func (j job) layOutSheet(solved figure.Sheet) (layout, error) {
	if j.options.Card {
		return j.layOutSheetCard(solved)
	}
	s, err := j.readSheet(j.in, j.c, solved)
	if err != nil {
		return layout{}, err
	}
	pages, drawing, err := s.layOut(j.in)
	if err != nil {
		return layout{}, err
	}
	l := layout{options: s.recipe.options, c: s.c}
	pages, err = choosePages(pages, solved.OnlyPage(), j.back.format, l.options.Tile.Given())
	if err != nil {
		return layout{}, err
	}
	if drawing != nil {
		l.pages = []*scene.Scene{paper.New(s.c, l.options.Layout, drawing).Show(drawing.Group)}
		return l, nil
	}
	if j.back.film != nil && l.options.Paper.Given() && l.options.DPI == nil && !j.Has("paper") {
		l.options.DPI = new(float64(scene.UnitsPerInch)) // a GIF is for the screen, and could not hold a poster's pixels
	}
	for _, page := range pages {
		l.pages = append(l.pages, page.Scene)
	}
	return l, nil
}

// layOutSheetCard shows a sheet's first page on a link preview.
func (j job) layOutSheetCard(solved figure.Sheet) (layout, error) {
	bare, err := j.With("--unset", "card,title,caption")
	if err != nil {
		return layout{}, err
	}
	alone := job{Recipe: bare, in: j.in, back: backend{format: PDF}, c: j.c, solved: solved}
	l, err := alone.layOutSheet(solved)
	if err != nil {
		return layout{}, err
	}
	page := l.pages[0]
	g := scene.NewGroup(page.Root.Width, page.Root.Height)
	g.Add(scene.Shape{Path: scene.Rect(0, 0, g.Width, g.Height), Fill: page.Background, Stroke: j.c.Theme.Rule, Width: g.Height / 250})
	g.Place(page.Root, 0, 0)
	card := paper.New(j.c, j.options.Layout, &figure.Drawing{Words: figure.Words{Title: page.Title, Alt: page.Alt}, Group: g}).Show(g)
	return layout{pages: []*scene.Scene{card}, options: j.options, c: j.c}, nil
}

// layOut returns the sheet's pages if it has paper, and otherwise one drawing.
func (s *readSheet) layOut(in figure.Input) (pages []sheet.Page, drawing *figure.Drawing, err error) {
	options := &s.recipe.options
	if options.Step != nil || options.Steps != (figure.Range{}) {
		return nil, nil, errors.New("a sheet is not a sequence; give --step or --steps in the comment of one of its figures")
	}
	if s.c.Hidden, err = figure.PartsOf(s.figure).Hidden(options.Hide, options.Only); err != nil {
		return nil, nil, err
	}
	s.c.Fonts = s.c.Fonts.In(typeface.Grotesque)
	s.document.Retitle(options.Title, options.Caption)
	options.Title, options.Caption = nil, nil
	cells := &sheetCells{readSheet: s, in: inFolderOf(s.manuscript.File, in), solved: map[string]*sheetCell{}}
	job := sheet.Job{Ctx: in.Ctx, Context: s.c, Document: s.document, Layout: options.Layout, Alt: s.manuscript.Alt, Draw: cells.draw}
	job.FirstOnly = s.figure.OnlyPage() != nil
	if options.Count() > 0 {
		job.Mark = func(d *figure.Drawing) (*figure.Drawing, error) {
			marked, _, err := s.recipe.LayOut(laidOut{d}, s.c, false)
			return marked, err
		}
	}
	if options.Sized() {
		pages, err = sheet.Pages(job)
	} else {
		drawing, err = sheet.Drawing(job)
	}
	return pages, drawing, err
}

// laidOut is a page as a figure, to be marked as any other is.
type laidOut struct{ page *figure.Drawing }

func (laidOut) Solve(figure.Input) error { return nil }

func (l laidOut) Draw(*figure.Context) (*figure.Drawing, error) { return l.page, nil }

// choosePages returns the page that is asked for, or all if the format can hold them.
func choosePages(pages []sheet.Page, only *int, format Format, tiled bool) ([]sheet.Page, error) {
	count := prose.Count(max(len(pages), 1), "page")
	switch {
	case only != nil && (*only < 1 || *only > max(len(pages), 1)):
		return nil, fmt.Errorf("there is no --page %d: this sheet has %s", *only, count)
	case len(pages) < 2:
		return pages, nil
	case only != nil:
		return pages[*only-1 : *only], nil
	case format != PDF:
		return nil, pages[1].Start.Errorf("a second page starts here, and only a PDF can hold all %s; write a .pdf, or draw one with --page N", count)
	case tiled:
		return nil, pages[1].Start.Errorf("a second page starts here, and --tile splits only one; choose it with --page N")
	}
	return pages, nil
}
