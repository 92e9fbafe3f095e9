package golden

import (
	"testing"

	"puzzlepress/render/scene"
	"puzzlepress/render/typeface"
)

// A Label is a line of text, and the box of its capitals in the whole drawing.
type Label struct {
	Text string
	Box  scene.Box
}

// Labels returns all the text of a drawing, in the order that it is painted.
func Labels(g *scene.Group) []Label {
	var labels []Label
	var visit func(*scene.Group, scene.Transform)
	visit = func(g *scene.Group, t scene.Transform) {
		for _, item := range g.Items {
			switch item := item.(type) {
			case scene.Use:
				visit(item.Group, item.Transform.Then(t))
			case scene.Text:
				box := scene.Box{Min: item.At.Add(0, -item.Size*typeface.CapHeight), Max: item.At.Add(item.Width(), 0)}
				labels = append(labels, Label{item.Run.Text, t.Cover(box)})
			}
		}
	}
	visit(g, scene.Scale(1))
	return labels
}

// CheckLabels fails if any text of a drawing touches other text, or leaves the drawing's box.
func CheckLabels(t *testing.T, name string, g *scene.Group) {
	t.Helper()
	labels, room := Labels(g), g.Box().Grow(1)
	for i, label := range labels {
		if room.Union(label.Box) != room {
			t.Errorf("%s: %q at %v is outside %v", name, label.Text, label.Box, g.Box())
		}
		for _, other := range labels[:i] {
			if label.Box.Touches(other.Box) {
				t.Errorf("%s: %q touches %q", name, label.Text, other.Text)
			}
		}
	}
}
