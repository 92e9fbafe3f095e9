package recipe

import (
	"sync"

	"github.com/alecthomas/kong"

	"puzzlepress/internal/words"
	"puzzlepress/render/figure"
)

// A grammar is kong's parser of one figure, with the structs that it fills.
// Building one costs more than drawing a small figure, so each is built once.
type grammar struct {
	sync.Mutex
	parser  *kong.Kong
	figure  figure.Figure
	options Options
}

var (
	grammarsMu sync.Mutex
	grammars   = map[string]*grammar{}
)

func grammarOf(entry figure.Entry) *grammar {
	grammarsMu.Lock()
	defer grammarsMu.Unlock()
	g := grammars[entry.Name]
	if g == nil {
		g = &grammar{figure: entry.New()}
		// The structs are our own, and a test builds each one's grammar.
		g.parser = kong.Must(g.figure, kong.Embed(&g.options), kong.NoDefaultHelp(), words.Numbers())
		grammars[entry.Name] = g
	}
	return g
}

// fill parses a line into r. kong zeroes its structs before each parse, so a shallow copy shares nothing with the next.
func (g *grammar) fill(r *Recipe, line []string) error {
	if err := words.Parse(g.parser, line); err != nil {
		return err
	}
	r.figure, r.Options = r.copyOf(g.figure), g.options
	return nil
}
