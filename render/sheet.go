package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/sheet"
	"puzzlepress/render/typeface"
)

// A readSheet is a sheet's Markdown, and the recipe as its front matter completes it.
type readSheet struct {
	figure   figure.Sheet
	data     sheetData
	markdown figure.Markdown
	document *sheet.Document
	recipe   *Recipe
	c        *figure.Context
}

func (r *Recipe) readSheet(in figure.Input, c *figure.Context, solved figure.Sheet) (*readSheet, error) {
	s := &readSheet{figure: solved, data: dataOf(r.options), c: c}
	if err := s.read(in); err != nil {
		return nil, err
	}
	var err error
	s.recipe, err = r.over(s.defaults())
	if err != nil {
		return nil, err
	}
	s.c, err = newContext(in, s.recipe.options)
	if err != nil {
		return nil, err
	}
	// The Markdown may depend on the language and the paper that its own front matter names.
	data := dataOf(s.recipe.options)
	if data != s.data || s.recipe.options.Lang != r.options.Lang {
		s.data = data
		err = s.read(in)
	}
	return s, err
}

// read gets the sheet's Markdown, from its template if it is one, and parses it.
func (s *readSheet) read(in figure.Input) (err error) {
	s.markdown, err = s.figure.Markdown(s.c)
	if err != nil {
		return err
	}
	var fileLines []int
	if isTemplate(s.markdown) {
		s.markdown.Text, fileLines, err = expandSheet(inFolderOf(s.markdown.File, in), s.c.Lang, s.data, s.markdown)
		if err != nil {
			return err
		}
	}
	s.document, err = sheet.Read(s.markdown, fileLines)
	return err
}

// defaults returns the front matter's options, with the files that they name as the command would.
func (s *readSheet) defaults() []sheet.Option {
	options := slices.Clone(s.document.Options)
	for i, option := range options {
		if option.Name == "font" || (option.Name == "theme" || option.Name == "lang") && strings.ContainsAny(option.Value, `./\`) {
			options[i].Value = beside(s.markdown.File, option.Value)
			if !strings.ContainsAny(options[i].Value, `./\`) {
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
	pages := r.figure.(figure.Sheet).Pages()
	offPaper := r.options.Column != nil && !r.givesSize() && pages.From <= 1 && pages.To <= 1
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
	work, err := s.job(j.in)
	if err != nil {
		return layout{}, err
	}
	l := layout{options: s.recipe.options, c: s.c}
	var second textfile.Place
	if l.options.Sized() {
		l.pages, second, err = sheet.Pages(work)
	} else {
		l.pages, err = s.picture(work)
	}
	if err != nil {
		return layout{}, err
	}
	if j.back.film != nil && l.options.Paper.Given() && l.options.DPI == nil && !j.Has("paper") {
		l.options.DPI = new(float64(scene.UnitsPerInch)) // a GIF is for the screen, and could not hold a poster's pixels
	}
	err = l.choosePages(solved.Pages(), j.back.format, second)
	return l, err
}

// picture lays out a sheet that has no paper.
func (s *readSheet) picture(work sheet.Job) ([]*scene.Scene, error) {
	drawing, err := sheet.Drawing(work)
	if err != nil {
		return nil, err
	}
	return []*scene.Scene{paper.New(s.c, work.Layout, drawing).Show(drawing.Group)}, nil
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

// job applies the recipe's parts, title, caption and marks to the sheet.
func (s *readSheet) job(in figure.Input) (work sheet.Job, err error) {
	options := &s.recipe.options
	if options.Step != nil || options.Steps != (figure.Range{}) {
		return work, errors.New("a sheet is not a sequence; give --step or --steps in the comment of one of its figures")
	}
	s.c.Hidden, err = s.recipe.hidden()
	if err != nil {
		return work, err
	}
	s.c.Fonts = s.c.Fonts.In(typeface.Grotesque)
	s.document.Retitle(options.Title, options.Caption)
	options.Title, options.Caption = nil, nil
	cells := &sheetCells{readSheet: s, in: inFolderOf(s.markdown.File, in), solved: map[cellKey]*sheetCell{}}
	work = sheet.Job{Ctx: in.Ctx, Context: s.c, Document: s.document, Layout: options.Layout, Draw: cells.draw}
	work.FirstOnly = s.figure.Pages() == figure.Range{From: 1, To: 1}
	if options.Count() > 0 {
		work.Mark = func(d *figure.Drawing) (*figure.Drawing, error) {
			marked, _, err := s.recipe.LayOut(laidOut{d}, s.c, false)
			return marked, err
		}
	}
	return work, nil
}

// laidOut is a page as a figure, to be marked as any other is.
type laidOut struct{ page *figure.Drawing }

func (laidOut) Solve(figure.Input) error { return nil }

func (l laidOut) Draw(*figure.Context) (*figure.Drawing, error) { return l.page, nil }

// choosePages keeps the pages that are asked for, if the format can hold them. The sheet's second page starts at second.
func (l *layout) choosePages(asked figure.Range, format Format, second textfile.Place) error {
	count := prose.Count(len(l.pages), "page")
	if last := max(asked.From, asked.To); last > len(l.pages) {
		return fmt.Errorf("there is no --page %d: this sheet has %s", last, count)
	}
	first, end := asked.Of(len(l.pages))
	l.pages = l.pages[first:end]
	switch {
	case len(l.pages) == 1:
		return nil
	case format != PDF && asked != figure.Range{}:
		return errors.New("only a PDF can hold several pages; write a .pdf, or draw one with --page N")
	case format != PDF:
		return second.Errorf("a second page starts here, and only a PDF can hold all %s; write a .pdf, or draw one with --page N", count)
	case l.options.Tile.Given():
		return second.Errorf("a second page starts here, and --tile splits only one; choose it with --page N")
	}
	return nil
}
