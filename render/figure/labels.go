package figure

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/render/scene"
)

// Labels is the option of a figure that draws several positions.
type Labels struct {
	Label []string `sep:"none" placeholder:"TEXT" help:"Text under a position. Give one for each, in order, and \"\" for none."`
}

// Check refuses too many positions, or labels that do not go with them one for one. The noun names a position.
func (l Labels) Check(positions int, noun string) error {
	if positions > limit.Positions {
		return fmt.Errorf("%s are more than the limit of %d", prose.Count(positions, noun), limit.Positions)
	}
	if len(l.Label) > 0 && len(l.Label) != positions {
		return fmt.Errorf(`%s for %s; give one --label for each, and --label "" for none`, prose.Count(len(l.Label), "label"), prose.Count(positions, noun))
	}
	for _, label := range l.Label {
		if utf8.RuneCountInString(label) > limit.MarkText {
			return fmt.Errorf("a --label can have %d characters at most", limit.MarkText)
		}
	}
	return nil
}

// Under returns each position over its label, and as a place of the given kind, numbered from 1.
func (l Labels) Under(c *Context, kind string, positions []*scene.Group) []*scene.Group {
	const narrowest = 150
	labelled := make([]*scene.Group, len(positions))
	for i, g := range positions {
		labelled[i] = g.Named(kind, strconv.Itoa(i+1))
		if i < len(l.Label) && l.Label[i] != "" {
			// Type keeps its proportion to a position too wide for a screen.
			style := c.Strong(Heading * max(1, g.Width/800))
			labelled[i] = scene.Column(style.Size/2, scene.Middle, labelled[i], c.Whole().Paragraph(l.Label[i], style, max(g.Width, narrowest), scene.Middle))
		}
	}
	return labelled
}

// Alt joins the descriptions of the positions, each after its label.
func (l Labels) Alt(c *Context, descriptions []string) string {
	all := make([]string, len(descriptions))
	for i, what := range descriptions {
		all[i] = what
		if i < len(l.Label) && l.Label[i] != "" {
			all[i] = c.Say("figure.labelled", message.Text("label", l.Label[i]), message.Text("what", what))
		}
	}
	return strings.Join(all, " ")
}
