package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
	"puzzlepress/render/sheet"
)

// Override returns the recipe with one of the options that every recipe takes set to a value,
// and written as the given word. Nothing is parsed or solved again.
func (r *Recipe) Override(name, word string, set func(*Options)) (*Recipe, error) {
	next := *r
	next.flags = append(slices.DeleteFunc(slices.Clone(r.flags), func(f flag) bool { return f.name == name }), flag{name: name, value: word})
	set(&next.Options)
	return &next, next.check()
}

// Over returns a sheet's recipe with the options of its front matter under its own.
func (r *Recipe) Over(defaults []sheet.Option) (*Recipe, error) {
	under := &Recipe{Entry: r.Entry, args: r.args}
	// A column of text takes the place of paper, but only paper can say where a later page starts.
	page := r.figure.(figure.Sheet).OnlyPage()
	offPaper := r.Options.Column != nil && !r.Has("paper") && (page == nil || *page == 1)
	for _, option := range defaults {
		if offPaper && option.Name != "style" && slices.Contains(posterOptions(), option.Name) {
			continue
		}
		var err error
		if under, err = under.With([]string{"--" + option.Name + "=" + option.Value}); err != nil {
			for errors.Unwrap(err) != nil { // the cause, without the example of a recipe
				err = errors.Unwrap(err)
			}
			return nil, option.At.Errorf("%w", err)
		}
	}
	whole, err := under.With(r.Words()[len(strings.Fields(r.Entry.Name)):])
	if err != nil {
		return nil, err
	}
	if o := &whole.Options; o.Column != nil && o.Paper.Given() && !r.Has("paper") {
		o.Width, o.Scale, o.Column = cmp.Or(o.Width, o.Column), nil, nil
	}
	return whole, whole.Options.checkPaper()
}

// check refuses options that contradict each other. A sheet may yet have paper from its front matter.
func (r *Recipe) check() error {
	if _, isSheet := r.figure.(figure.Sheet); !isSheet {
		if r.Options.Style != paper.Classic && !r.Options.Paper.Given() {
			return errors.New("--style is the design of a poster, so it needs a --paper size, such as --paper A2")
		} else if err := r.Options.checkPaper(); err != nil {
			return err
		}
	}
	return r.Options.check()
}

// Has reports whether the recipe gives the named option.
func (r *Recipe) Has(name string) bool {
	return slices.ContainsFunc(r.flags, func(f flag) bool { return f.name == name })
}

// Value returns an option's value as it was typed, which for a bare switch is "true".
func (r *Recipe) Value(name string) (value string, given bool) {
	for _, f := range r.flags {
		if f.name == name && f.isSwitch {
			return cmp.Or(f.value, "true"), true
		} else if f.name == name {
			return f.value, true
		}
	}
	return "", false
}

// posterOptions are --paper and those that mean nothing without it.
func posterOptions() []string {
	return []string{"paper", "style", "landscape", "dpi", "bleed", "crop-marks", "tile"}
}

// displacedBy returns the options that would contradict or silence a further one.
func (r *Recipe) displacedBy(f flag) []string {
	onPaper := r.Has("paper")
	switch {
	case f.name == "width" || f.name == "scale" || f.name == "dpi" && onPaper:
		return []string{"width", "scale"}
	case f.name == "paper":
		return []string{"card"}
	case f.name == "card" && f.value != "false" && onPaper:
		return posterOptions()
	}
	return nil
}

// unset drops the options that a list such as "title,caption" names.
func (r *Recipe) unset(model *kong.Application, list string) error {
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimLeft(name, "- ")
		if flagNamed(model, name) == nil {
			return fmt.Errorf("--unset: %w", unknownOption(model, "--"+name))
		}
		dropped := []string{name}
		if name == "paper" {
			dropped = posterOptions()
		}
		r.flags = slices.DeleteFunc(r.flags, func(old flag) bool { return slices.Contains(dropped, old.name) })
	}
	return nil
}
