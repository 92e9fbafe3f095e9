package sheet

import (
	"math"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/scene"
)

// A page is the strips that lie on it, from the top.
type page struct {
	// start is where in the file the page begins.
	start  textfile.Place
	strips []*strip
	height float64
}

// A strip is the part of a band that is on one page.
type strip struct {
	gap, height float64
	lefts       []float64
	columns     [][]*piece
}

func heightOf(pieces []*piece) (height float64) {
	for i, p := range pieces {
		height += p.height
		if i > 0 {
			height += p.gap
		}
	}
	return height
}

// take splits off the pieces that fit a column. It parts two that should stay together only when forced.
func take(pieces []*piece, room float64, forced bool) (taken, rest []*piece) {
	fit := 0
	for used := 0.0; fit < len(pieces); fit++ {
		used += pieces[fit].height
		if fit > 0 {
			used += pieces[fit].gap
		}
		if used > room+1e-6 {
			break
		}
	}
	n := fit
	for n > 0 && n < len(pieces) && pieces[n-1].keep {
		n--
	}
	if n == 0 && forced && (fit != 1 || pieces[1].header != pieces[0]) {
		n = fit
	}
	if n > 0 && n < len(pieces) && pieces[n].header != nil {
		return pieces[:n], append([]*piece{pieces[n].header}, pieces[n:]...)
	}
	return pieces[:n], pieces[n:]
}

// fill takes what a strip of the given height holds from each stack, and returns what is left of them.
func (s *strip) fill(stacks [][]*piece, flows bool, room float64, forced bool) (rest [][]*piece, done bool) {
	rest, s.columns, s.height = slices.Clone(stacks), make([][]*piece, len(s.lefts)), 0
	for i := range s.lefts {
		from := i
		if flows {
			from = 0
		}
		if from < len(rest) {
			s.columns[i], rest[from] = take(rest[from], room, forced)
			s.height = max(s.height, heightOf(s.columns[i]))
		}
	}
	return rest, first(rest) == nil
}

// balance evens out the columns of the last strip of a band that flows.
func (s *strip) balance(stacks [][]*piece, forced bool) {
	low, high := 0.0, s.height
	for high-low > 0.25 && len(s.lefts) > 1 {
		middle := (low + high) / 2
		if _, done := s.fill(stacks, true, middle, false); done {
			high = middle
		} else {
			low = middle
		}
	}
	s.fill(stacks, true, high, forced)
}

func first(stacks [][]*piece) *piece {
	for _, stack := range stacks {
		if len(stack) > 0 {
			return stack[0]
		}
	}
	return nil
}

// paginate sets the bands in a room of the layout's size. What does not fit is left in l.misfits.
func (l *layout) paginate() (pages []*page) {
	l.misfits, l.uneven = nil, false
	on := &page{}
	pages = append(pages, on)
	turn := func(start textfile.Place) {
		on = &page{start: start}
		pages = append(pages, on)
	}
	for n, b := range l.bands {
		lefts, widths := b.columns(l.width)
		stacks := make([][]*piece, len(b.stacks))
		for i, stack := range b.stacks {
			stacks[i] = l.pieces(stack, widths[i])
		}
		if b.newPage != nil {
			turn(*b.newPage)
		}
		for first(stacks) != nil && l.misfits == nil {
			rest, done := l.addStrip(on, n, lefts, stacks)
			stacks = rest
			if !done {
				turn(first(stacks).of.At)
			}
			if len(pages) > limit.SheetPages {
				l.misfit(on.start.Errorf("the sheet runs past the limit of %d pages here", limit.SheetPages))
			}
		}
	}
	return pages
}

// addStrip puts as much of band n on a page as fits there. It returns what is left of the band's stacks.
func (l *layout) addStrip(on *page, n int, lefts []float64, stacks [][]*piece) (rest [][]*piece, done bool) {
	flows := l.bands[n].flows()
	s, fresh := &strip{lefts: lefts}, len(on.strips) == 0
	if !fresh {
		s.gap = max(first(stacks).gap, l.pick(1.7, 2.8)*em)
	}
	room := l.height - on.height - s.gap
	if all := stacks[0]; !fresh && len(all) > 0 && all[len(all)-1].keep && n+1 < len(l.bands) {
		room -= 5 * em // a heading wants some of the next band under it
	}
	rest, done = s.fill(stacks, flows, room, fresh)
	if done && flows {
		s.balance(stacks, fresh)
	}
	if len(lefts) > 1 && !s.level(room) {
		l.uneven = true
	}
	if first(s.columns) != nil {
		on.strips, on.height = append(on.strips, s), on.height+s.gap+s.height
	} else if fresh {
		l.misfit(first(stacks).of.At.Errorf("this is taller than the page; shorten it%s", l.orLargerPaper()))
	}
	return rest, done
}

// spread gives a poster's spare height to a strip with a Space in it, or else puts it above the last strip.
func (p *page) spread(height float64) {
	spare := height - p.height
	for _, s := range p.strips {
		if slices.ContainsFunc(slices.Concat(s.columns...), func(p *piece) bool { return p.stretches }) {
			s.height += spare
			return
		}
	}
	if last := len(p.strips) - 1; last > 0 && spare < height/3 {
		p.strips[last].gap += spare
	}
}

// closeUp moves each column up to the one before, unless other columns line up with them.
func (p *page) closeUp() {
	divided := slices.DeleteFunc(slices.Clone(p.strips), func(s *strip) bool { return len(s.lefts) == 1 })
	if len(divided) != 1 {
		return
	}
	s, right := divided[0], -gutter
	for i, column := range s.columns {
		s.lefts[i] = scene.Round(right + gutter)
		for _, p := range column {
			right = max(right, s.lefts[i]+p.draw().Width)
		}
	}
}

// draw returns the page in a box as large as what is on it, and the foot of its banner, or 0.
func (p *page) draw() (g *scene.Group, banner float64) {
	g = scene.NewGroup(0, 0)
	for _, s := range p.strips {
		g.Height += s.gap
		for i, column := range s.columns {
			y, spaces := g.Height, 0.0
			for _, p := range column {
				if p.stretches {
					spaces++
				}
			}
			for j, p := range column {
				if j > 0 {
					y += p.gap
				}
				drawn := p.draw()
				g.Place(drawn, s.lefts[i], y)
				g.Width, y = max(g.Width, s.lefts[i]+drawn.Width), y+p.height
				if p.stretches {
					y += (s.height - heightOf(column)) / spaces
				} else if p.banner {
					banner = y
				}
			}
		}
		g.Height += s.height
	}
	g.Width, g.Height = math.Max(g.Width, 1), math.Max(g.Height, 1)
	return g, banner
}
