package sheet

import (
	"cmp"

	"puzzlepress/internal/message"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/typeset"
)

const (
	// officeWidth is between the short sides of letter paper and B4.
	officeWidth = 9.5 * scene.UnitsPerInch
	// leastSide is the short side of A5. On smaller paper a handout's type shrinks with it.
	leastSide = 559.0
	// canvasSide is the short side of A4. A handout is laid out for that on a canvas of any size.
	canvasSide = 794.0
	bannerFoot = 2.2 * em
)

func (l *layout) margin() float64 {
	if l.style == paper.Gallery && l.poster {
		return 0.085 * l.side
	}
	return l.pick(min(0.08*l.side, 5*em), 0.055*l.side)
}

// zoom returns the size on paper of one of the sheet's units.
func (l *layout) zoom() float64 { return min(l.paper.X, l.paper.Y) / l.side }

func (l *layout) resize(side float64) {
	l.side = side
	l.width, l.height = l.paper.X/l.zoom()-2*l.margin(), l.paper.Y/l.zoom()-2*l.margin()
}

// fitted returns a sheet as a poster that fills its page, or else as a handout.
func fitted(job Job) (*layout, error) {
	_, short := job.Layout.Size()
	kind := job.Document.Kind
	if kind == "" && job.Layout.Canvas.Given() {
		kind = "poster"
	}
	l := newLayout(job, kind == "poster" || kind == "" && short > officeWidth)
	smallest := short // a poster that nobody asked for has no smaller type than a handout
	if kind == "poster" {
		smallest = smallestType
	}
	if l.poster && l.err == nil {
		if l.fillPage(smallest) {
			l = l.spanned(job, smallest)
			return l, l.err
		}
		pages, err := l.finish()
		if err != nil {
			return nil, err
		} else if kind == "poster" {
			return nil, pages[1].start.Errorf("a poster's page cannot hold this much; end it here with <!-- page -->, or make it kind: handout")
		}
		l = newLayout(job, false)
	}
	if l.err != nil {
		return nil, l.err
	}
	side := max(short, leastSide)
	if l.onCanvas {
		side = canvasSide
	}
	l.resize(side)
	l.paginate()
	l.drawToFit()
	return l, nil
}

// Pages lays out a sheet on its paper or canvas. It also returns where in the file the second page starts, if there is one.
func Pages(job Job) (all []*scene.Scene, second textfile.Place, err error) {
	l, err := fitted(job)
	if err != nil {
		return nil, second, err
	}
	pages, err := l.finish()
	if err != nil {
		return nil, second, err
	}
	if len(pages) > 1 {
		second = pages[1].start
	}
	if job.Mark != nil && len(pages) > 1 {
		return nil, second, second.Errorf("a second page starts here, so give each mark in the comment of its figure")
	}
	l.drawEnlarged()
	if l.err != nil {
		return nil, second, l.err
	}
	running := "" // the first title so far, which later pages repeat at their foot
	for i, p := range pages {
		if l.poster {
			p.spread(l.height)
		}
		g, banner := p.draw()
		drawn, err := job.marked(&figure.Drawing{Words: p.words(), Group: g})
		if err != nil {
			return nil, second, err
		}
		s := job.Layout.Blank(job.Context)
		s.Title, s.Alt = drawn.Title, drawn.Alt
		l.print(s, drawn.Group, banner)
		if len(pages) > 1 && l.c.ShowsText() && l.c.Shows(figure.Numbers) {
			repeated := l.number(s, running, i+1, len(pages))
			s.Title = cmp.Or(p.title(), repeated, s.Title)
		}
		all, running = append(all, s), cmp.Or(running, p.title())
	}
	return all, second, nil
}

// print puts a page on its paper.
func (l *layout) print(s *scene.Scene, g *scene.Group, banner float64) {
	fill := func(b scene.Box, color scene.Color) {
		s.Root.Fill(scene.Rect(b.Min.X, b.Min.Y, b.Max.X-b.Min.X, b.Max.Y-b.Min.Y), color)
	}
	zoom := l.zoom() * min(1, l.width/g.Width, l.height/g.Height) // marks may have made it larger
	corner := l.trimmed.Min.Add(l.margin()*l.zoom(), l.margin()*l.zoom())
	bled := s.Bleed.Union(l.trimmed)
	if banner > 0 {
		color, _ := paper.Band(l.c.Theme)
		fill(scene.Box{Min: bled.Min, Max: scene.Pt(bled.Max.X, corner.Y+banner*zoom)}, color)
	} else if l.style == paper.Gallery && l.poster && !l.c.Transparent {
		fill(bled, paper.Mount(l.c.Theme))
		fill(l.trimmed.Grow(-0.42*l.margin()*l.zoom()), l.c.Theme.Background)
	}
	s.Root.Add(scene.Use{Group: g, Transform: scene.Scale(zoom).Then(scene.Move(corner.X, corner.Y))})
}

// number sets the page's number in the bottom margin. It sets the title there too, and returns it, if there is room.
func (l *layout) number(s *scene.Scene, title string, page, pages int) string {
	kind := l.caption().At(0.85 * figure.Small * l.zoom())
	room, width := l.trimmed.Grow(-l.margin()*l.zoom()), l.width*l.zoom()
	baseline := room.Max.Y + 0.45*l.margin()*l.zoom()
	number := typeset.Fit(l.c.Say("sheet.page", message.Int("page", page), message.Int("pages", pages)), kind, typeset.Room{Width: width / 2, Height: kind.Size})
	s.Root.Place(number, room.Max.X-number.Width, baseline-number.Height)
	running := typeset.Plain(title, kind)
	if title == "" || running.Widest() >= width-number.Width-2*kind.Size {
		return ""
	}
	s.Root.Place(running.Block(width, scene.Start), room.Min.X, baseline-kind.Cap())
	return title
}
