package auzzle

import (
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
	"puzzlepress/solvers/auzzle"
)

// A script is a sequence to animate.
type script struct {
	start auzzle.State
	moves auzzle.Sequence
	// note says more of a step, or of the end. It may be nil.
	note func(step int) string
}

// states returns the start, and the state after each move.
func (s script) states() []auzzle.State {
	states := []auzzle.State{s.start}
	for i, move := range s.moves {
		states = append(states, states[i].Apply(move))
	}
	return states
}

func (p *painter) film(words figure.Words, s script) *figure.Film {
	states, width := s.states(), p.Room(440)
	// captions sets each text in a box that would hold any of them, so that frames keep one size.
	captions := func(part string, style figure.Style, texts []string) map[string]*scene.Group {
		set, height := map[string]*scene.Group{}, 0.0
		for _, text := range texts {
			if set[text] == nil {
				set[text] = p.Part(part, p.Paragraph(text, style, width, scene.Middle))
				height = max(height, set[text].Height)
			}
		}
		for text, g := range set {
			if height > 0 {
				set[text] = g.In(width, height, scene.Middle, scene.Middle)
			}
		}
		return set
	}
	instructions, notes := make([]string, len(states)), make([]string, len(states))
	for step, state := range states {
		instructions[step] = p.instruction(s, step, state)
		if s.note != nil {
			notes[step] = s.note(step)
		}
	}
	instruction := captions(figure.Headings, p.Ink(figure.Body), instructions)
	var note map[string]*scene.Group
	if s.note != nil {
		note = captions(figure.Notes, p.Muted(figure.Small), notes)
	}
	return &figure.Film{
		Words: words,
		Steps: len(s.moves),
		Frame: func(step int, t float64) *scene.Group {
			o := atRest(states[step])
			if step < len(s.moves) {
				o.move, o.t, o.arrow = s.moves[step], t, true
			}
			head := scene.Column(3, scene.Middle, p.ticker(s.moves, step, width), instruction[instructions[step]], note[notes[step]])
			return scene.Column(8, scene.Middle, head, p.Part(roundPart, p.round(o, 0, min(310, 0.8*width))), p.Part(unrolledPart, p.unrolled(o, width)))
		},
		Describe: func(step int) string {
			now := p.describe(states[step])
			if step == len(s.moves) {
				return prose.Sentences(now, notes[step])
			}
			move := s.moves[step]
			return prose.Sentences(now, p.Say("auzzle.film.next", message.Int("step", step+1), message.Int("steps", len(s.moves)), message.Text("move", move.String())), p.howTo(move))
		},
	}
}

func (p *painter) instruction(s script, step int, state auzzle.State) string {
	switch {
	case step < len(s.moves):
		return p.howTo(s.moves[step])
	case p.puzzle.View(state).Solved():
		return p.Say("auzzle.solved")
	}
	return p.Say("auzzle.film.result", p.written("state", state))
}

// ticker lists the moves, or a page of them, with the one under way picked out.
func (p *painter) ticker(moves auzzle.Sequence, step int, width float64) *scene.Group {
	if !p.Shows(figure.Headings) || !p.ShowsText() {
		return nil
	}
	const size, pitch = 27.0, 30.0
	page := max(int(width/pitch), 1)
	if len(moves) > page {
		page = max(int((width-44)/pitch), 1) // leaving room for the dots
	}
	first := min(step, max(len(moves)-1, 0)) / page * page
	shown := moves[first:min(first+page, len(moves))]
	g := scene.NewGroup(width, size+4)
	at := scene.Pt(width/2-pitch*float64(len(shown)-1)/2, size/2)
	if first > 0 {
		g.Label(p.Text("…", p.Muted(figure.Body)), at.Add(-pitch*0.85, 0), scene.Middle)
	}
	for i, move := range shown {
		fill, style := p.Theme.Panel, p.Strong(figure.Body)
		switch {
		case first+i == step:
			fill, style = p.Theme.Accent, style.In(p.Theme.TextOn(p.Theme.Accent))
		case first+i < step:
			fill, style = scene.None, p.Muted(figure.Body)
		}
		if fill.Visible {
			g.Fill(scene.RoundRect(at.X-size/2, 0, size, size, 7), fill)
		}
		g.Label(p.Text(typeset(move), style), at, scene.Middle)
		at.X += pitch
	}
	if first+page < len(moves) {
		g.Label(p.Text("…", p.Muted(figure.Body)), at.Add(-pitch*0.15, 0), scene.Middle)
	}
	return g
}
