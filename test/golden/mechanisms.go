package golden

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"puzzlepress/internal/message"
	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/scene"
	"puzzlepress/render/theme"
)

// A subject is a recipe that is solved once, and laid out many ways.
type subject struct {
	t      *testing.T
	recipe *render.Recipe
	solved figure.Figure
}

func (s subject) layOut(c figure.Context, more ...string) (*figure.Drawing, error) {
	c.Theme, _ = theme.Named("light")
	r, err := s.recipe.With(more...)
	if err != nil {
		return nil, err
	}
	drawing, _, err := r.LayOut(s.solved, &c, false)
	return drawing, err
}

func (s subject) must(c figure.Context, more ...string) *figure.Drawing {
	s.t.Helper()
	drawing, err := s.layOut(c, more...)
	if err != nil {
		s.t.Fatalf("%s: %v", s.name(more), err)
	}
	return drawing
}

func (s subject) name(more []string) string {
	return strings.TrimSpace(s.recipe.String() + " " + words.Join(more))
}

// forms are the further words for a figure's still and, if it moves, its first frame.
func (s subject) forms() [][]string {
	if _, ok := s.solved.(figure.Sequence); ok {
		return [][]string{nil, {"--step=0"}}
	}
	return [][]string{nil}
}

func digest(d *figure.Drawing) [32]byte { return (&scene.Scene{Root: d.Group}).Digest() }

func newSubject(t *testing.T, line string) subject {
	t.Helper()
	r, err := render.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	solved, err := r.Solve(figure.Input{Ctx: t.Context(), Warn: func(string) {}})
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return subject{t, r, solved}
}

// CheckWords fails unless a recipe that reads no file fits a phone in every language, with no type too small or
// touching, takes all its words from the catalogue, and can be drawn with no text.
func CheckWords(t *testing.T, line string) {
	t.Helper()
	s, disguised := newSubject(t, line), disguise(t)
	for _, form := range s.forms() {
		for _, name := range message.Names() {
			lang, _ := message.Named(name)
			label := s.name(form) + " in " + name
			narrow, wide := s.must(figure.Context{Lang: lang, Column: figure.Inside(343)}, form...), s.must(figure.Context{Lang: lang}, form...)
			if smallest, err := paper.Proofread(&scene.Scene{Root: narrow.Group}); err != nil || smallest < 11 {
				t.Errorf("%s: type of %.1f px in a column of 343: %v", label, smallest, err)
			}
			CheckLabels(t, label+" in a column of 343", narrow.Group)
			CheckLabels(t, label, wide.Group)
			if text := allText(wide); strings.ContainsAny(text, "{}") {
				t.Errorf("%s lacks a message or a value: %s", label, text)
			}
		}
		if leak := regexp.MustCompile(`[a-z]{2,}`).FindAllString(allText(s.must(figure.Context{Lang: disguised}, form...)), 9); leak != nil {
			t.Errorf("%s has words from outside the catalogue: %q", s.name(form), leak)
		}
		if labels := Labels(s.must(figure.Context{}, append(form, "--hide=text")...).Group); len(labels) > 0 {
			t.Errorf("%s keeps %q with --hide text", s.name(form), labels[0].Text)
		}
	}
}

func allText(d *figure.Drawing) string {
	all := []string{d.Alt, d.Title, d.Caption}
	for _, label := range Labels(d.Group) {
		all = append(all, label.Text)
	}
	return strings.Join(all, "\n")
}

// disguise returns a language whose every message is Greek letters round the values that the English one writes.
func disguise(t *testing.T) message.Language {
	t.Helper()
	file := "messages:\n"
	for _, id := range message.IDs("") {
		file += "  " + id + `: "αβ ` + values(message.Language{}.Parts(id)) + "\"\n"
	}
	lang, err := message.Parse("disguise", file)
	if err != nil {
		t.Fatal(err)
	}
	return lang
}

func values(parts []message.Part) (text string) {
	for _, part := range parts {
		if part.Cases != nil {
			text += values(part.Cases["other"])
		} else if part.Name != "" {
			text += "{" + part.Name + "} "
		}
	}
	return text
}

// CheckParts fails unless hiding each listed part changes a recipe's picture, and each can be drawn alone.
func CheckParts(t *testing.T, line string) {
	t.Helper()
	s := newSubject(t, line)
	whole, parts := s.must(figure.Context{}), figure.PartsOf(s.solved).Names()
	if len(parts) < 2 {
		t.Errorf("%s has the parts %q", line, parts)
	}
	for _, part := range parts {
		for _, option := range []string{"--hide", "--only"} {
			d := s.must(figure.Context{}, option, part)
			if digest(d) == digest(whole) && option == "--hide" || d.Group.Width*d.Group.Height > 1.3*whole.Group.Width*whole.Group.Height {
				t.Errorf("%s %s %s changes nothing, or does not close up", line, option, part)
			}
			CheckLabels(t, s.name([]string{option, part}), d.Group)
		}
	}
	if _, ok := s.solved.(figure.Sequence); ok && digest(s.must(figure.Context{}, "--steps=2-2")) == digest(whole) {
		t.Errorf("%s ignores --steps", line)
	}
}

// CheckPlaces fails unless each kind of place that a recipe lists can be marked and dimmed. It returns the first two places.
func CheckPlaces(t *testing.T, line string) (first, second string) {
	t.Helper()
	s := newSubject(t, line)
	for _, form := range slices.Backward(s.forms()) {
		_, err := s.layOut(figure.Context{}, append(form, "--mark=nowhere")...)
		_, list, ok := strings.Cut(err.Error(), "the places are ")
		if !ok {
			t.Fatalf("%s: %v", s.name(form), err)
		}
		list, _, _ = strings.Cut(list, ". A slash")
		plain := s.must(figure.Context{}, form...)
		for kind := range strings.SplitSeq(list, "; ") {
			names := strings.FieldsFunc(kind, unicode.IsSpace)
			if len(names) > 1 {
				first, second = names[0], names[1]
			}
			marked := s.must(figure.Context{}, append(form, "--mark", names[0]+":Look here", "--mark", names[len(names)-1]+":And here too")...)
			CheckLabels(t, s.name(form)+" marked at "+kind, marked.Group)
			if !strings.Contains(marked.Alt, "Look here") || strings.Contains(marked.Alt, "{") {
				t.Errorf("%s marked at %s has the alt text %s", s.name(form), kind, marked.Alt)
			}
			dimmed := s.must(figure.Context{}, append(form, "--dim", names[0])...)
			if slices.Equal(colors(dimmed.Group), colors(plain.Group)) {
				t.Errorf("%s --dim %s dims nothing", s.name(form), names[0])
			}
		}
	}
	return first, second
}

// colors lists the colours of a drawing's shapes and text, each once.
func colors(g *scene.Group) (all []string) {
	groups, _ := g.Uses()
	for _, group := range groups {
		for _, item := range group.Items {
			if shape, ok := item.(scene.Shape); ok {
				all = append(all, shape.Fill.String(), shape.Stroke.String())
			} else if text, ok := item.(scene.Text); ok {
				all = append(all, text.Color.String())
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
