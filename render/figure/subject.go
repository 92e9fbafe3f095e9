package figure

import (
	"cmp"
	"slices"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/scene"
)

// A Subject ties a figure's words to its parts, so that a file never tells what --hide or --only has left out of the picture.
type Subject struct {
	// ShownBy lists sets of parts, any one of which shows all that the words tell. With none, that takes every part but the legend.
	ShownBy [][]string
	// OpenTitle says that the title names the topic, and gives no answer away.
	OpenTitle bool
	// Passages take the place of the alt text when the words cannot stand.
	Passages []Passage
}

// A Passage is alt text that is true of a still whenever all of some parts are drawn.
type Passage struct {
	Text  string
	Parts []string
}

// Tell returns the passage that some parts show.
func Tell(text string, parts ...string) Passage { return Passage{text, parts} }

// A Described figure says which parts its words need. One that does not loses them when anything but its legend is hidden.
type Described interface {
	Subject(c *Context) Subject
}

// SubjectOf returns the subject of a solved figure, and whether enough of it is drawn for its own words to stand.
func SubjectOf(f Figure, c *Context) (s Subject, whole bool) {
	parts := PartsOf(f).Names()
	if len(c.Hidden) == 0 || len(parts) == 0 {
		return s, true
	}
	if described, ok := f.(Described); ok {
		s = described.Subject(c)
	}
	if s.ShownBy == nil {
		s.ShownBy = [][]string{append(slices.DeleteFunc(parts, func(part string) bool { return part == Legend }), AllText)}
	}
	return s, slices.ContainsFunc(s.ShownBy, c.showsAll)
}

func (c *Context) showsAll(parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !c.Shows(part) })
}

// Words returns words for what is drawn of a figure: its topic, the passages that hold, or else the text in the picture.
// Of the figure's own words it needs Puzzle to be filled in.
func (s Subject) Words(c *Context, own Words, drawn *scene.Group) Words {
	words := Words{Title: cmp.Or(own.Puzzle, c.Say("figure.untitled")), Puzzle: own.Puzzle, About: own.About}
	if s.OpenTitle {
		words.Title = cmp.Or(own.Title, words.Title)
	}
	var told []string
	for _, passage := range s.Passages {
		if c.showsAll(passage.Parts) && !slices.Contains(told, passage.Text) {
			told = append(told, passage.Text)
		}
	}
	if text := textIn(drawn); told == nil && text != "" {
		told = []string{c.Say("figure.reads", message.Text("text", text))}
	}
	words.Alt = prose.Sentences(c.Say("figure.part", message.Text("title", words.Title)), prose.Sentences(told...))
	return words
}

// textIn returns the first lines of text under a group, in the order in which they are drawn.
func textIn(g *scene.Group) string {
	const most = 600 // bytes
	var lines []string
	length := 0
	var read func(g *scene.Group)
	read = func(g *scene.Group) {
		for _, item := range g.Items {
			if length > most {
				return
			}
			switch item := item.(type) {
			case scene.Use:
				read(item.Group)
			case scene.Text:
				lines, length = append(lines, item.Run.Text), length+len(item.Run.Text)+1
			}
		}
	}
	read(g)
	if length > most {
		lines = append(lines, "…")
	}
	return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
}
