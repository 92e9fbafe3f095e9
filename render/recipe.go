// Package render draws the figures of puzzlepress from recipes.
//
// A recipe is a line of words, such as "glasses pyramid 42 --theme dark".
// [Parse] reads it, [Recipe.Draw] solves the puzzle and lays the figure out, and
// [Picture.Write] makes the file. The same recipe always gives the same bytes.
package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/figure"
	"puzzlepress/render/paper"
)

// A Recipe names a figure and how to draw it. It never changes once parsed, so it is safe for concurrent use.
type Recipe struct {
	entry figure.Entry
	// args and flags are the words as they were typed, which the image's stamp keeps.
	args  []string
	flags []flag
	// figure holds the figure's own arguments and options, and options those that every recipe takes.
	figure  figure.Figure
	options options
}

// A flag is an option as it was typed. A switch has no value unless one was joined to it.
type flag struct {
	name, value string
	isSwitch    bool
	// own is for an option of the figure, and not of every recipe.
	own bool
	// inherited is for an option of the recipe that further words are being added to.
	inherited bool
}

func (f flag) joined() string {
	if f.isSwitch && f.value == "" {
		return "--" + f.name
	}
	return "--" + f.name + "=" + f.value
}

// Parse reads a recipe from a line. Quotes keep words together.
func Parse(line string) (*Recipe, error) {
	all, err := words.Split(line)
	if err != nil {
		return nil, err
	}
	return ParseWords(all)
}

// ParseWords reads a recipe that is already split into words.
func ParseWords(all []string) (*Recipe, error) {
	length := 0
	for _, word := range all {
		length += len(word) + 1
		if length > limit.Recipe {
			return nil, fmt.Errorf("the recipe is longer than the limit of %d MB", limit.Recipe>>20)
		}
		if !utf8.ValidString(word) {
			return nil, fmt.Errorf("%q is not UTF-8 text", word)
		}
	}
	if err := words.CheckDashes(all); err != nil {
		return nil, err
	}
	entry, err := lookUp(all)
	if err != nil {
		return nil, err
	}
	bare := &Recipe{entry: entry}
	return bare.With(all[len(strings.Fields(entry.Name)):]...)
}

// With returns the recipe with further words. An option replaces an earlier one of
// its name, or all of them if it may repeat, and arguments replace the earlier arguments.
func (r *Recipe) With(more ...string) (*Recipe, error) {
	next := &Recipe{entry: r.entry, figure: r.entry.New(), flags: slices.Clone(r.flags)}
	for i := range next.flags {
		next.flags[i].inherited = true
	}
	if err := next.add(more); err != nil {
		return nil, fmt.Errorf("%s: %w", r.entry.Name, err)
	}
	if len(next.args) == 0 {
		next.args = r.args
	}
	err := cmp.Or(words.Fill(next.figure, next.ownWords()), words.Fill(&next.options, next.commonWords()))
	if err != nil {
		return nil, fmt.Errorf("%s: %w (example: %s)", r.entry.Name, err, r.entry.Example)
	}
	if err := next.check(); err != nil {
		return nil, err
	}
	if _, err := next.hidden(); err != nil {
		return nil, fmt.Errorf("%s: %w", r.entry.Name, err)
	}
	return next, nil
}

// add sorts words into arguments and options. kong could, but it would not
// keep them as typed, nor let a title start with a hyphen.
func (r *Recipe) add(more []string) error {
	for len(more) > 0 {
		word := more[0]
		more = more[1:]
		if !looksLikeOption(word) {
			r.args = append(r.args, word)
			continue
		}
		name, value, joined := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		option, own, known := r.option(name)
		if !known {
			return r.unknownOption(word)
		}
		if !joined && !option.Switch {
			if len(more) == 0 || strings.HasPrefix(more[0], "--") && looksLikeOption(more[0]) {
				return fmt.Errorf("--%s needs a value: %s", name, option.Placeholder)
			}
			value, more = more[0], more[1:]
		}
		if name != "unset" {
			r.set(flag{name: name, value: value, isSwitch: option.Switch, own: own}, option.Repeats)
		} else if err := r.unset(value); err != nil {
			return err
		}
	}
	return nil
}

// option finds an option among the figure's own, or else among those of every recipe.
func (r *Recipe) option(name string) (option words.Option, own, known bool) {
	if option, ok := words.GrammarOf(r.figure).Option(name); ok {
		return option, true, true
	}
	option, known = words.GrammarOf(&r.options).Option(name)
	return option, false, known
}

// set adds an option, and drops those that it replaces.
func (r *Recipe) set(f flag, repeats bool) {
	displaced := r.displacedBy(f)
	r.flags = slices.DeleteFunc(r.flags, func(old flag) bool {
		if old.name == f.name {
			return old.inherited || !repeats
		}
		return old.inherited && slices.Contains(displaced, old.name)
	})
	r.flags = append(r.flags, f)
}

// printOptions are --paper and those that mean nothing without it.
func printOptions() []string {
	return []string{"paper", "landscape", "dpi", "bleed", "crop-marks", "tile"}
}

// posterOptions are those of a poster, on paper or on a canvas.
func posterOptions() []string { return append(printOptions(), "canvas", "style") }

// givesSize reports whether the recipe itself gives paper or a canvas.
func (r *Recipe) givesSize() bool { return r.Has("paper") || r.Has("canvas") }

// displacedBy returns the options that would contradict or silence a further one.
func (r *Recipe) displacedBy(f flag) []string {
	switch {
	case f.name == "width" || f.name == "scale" || f.name == "dpi" && r.Has("paper"):
		return []string{"width", "scale"}
	case f.name == "paper":
		return []string{"card", "canvas"}
	case f.name == "canvas":
		return append(printOptions(), "card", "width", "scale", "column")
	case f.name == "card" && f.value != "false" && r.givesSize():
		return posterOptions()
	}
	return nil
}

// unset drops the options that a list such as "title,caption" names.
func (r *Recipe) unset(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimLeft(name, "- ")
		if _, _, known := r.option(name); !known {
			return fmt.Errorf("--unset: %w", r.unknownOption("--"+name))
		}
		dropped := []string{name}
		if (name == "paper" || name == "canvas") && r.Has(name) {
			dropped = posterOptions()
		}
		r.flags = slices.DeleteFunc(r.flags, func(old flag) bool { return slices.Contains(dropped, old.name) })
	}
	return nil
}

// looksLikeOption is false for a negative number, a board such as -x-/xxx/-x-, and a title that starts with a hyphen.
func looksLikeOption(word string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "=")
	if !strings.HasPrefix(word, "-") || name == "" || strings.ContainsAny(name, " \n") || words.IsHyphenArgument(word) {
		return false
	}
	return 'a' <= name[0] && name[0] <= 'z' || 'A' <= name[0] && name[0] <= 'Z'
}

func (r *Recipe) unknownOption(word string) error {
	word, _, _ = strings.Cut(word, "=")
	if word == "-o" || word == "--output" {
		return fmt.Errorf("%s belongs to the draw command, and not in a recipe; the image's path names the file", word)
	}
	var names []string
	for _, option := range slices.Concat(words.GrammarOf(r.figure).Options, words.GrammarOf(&r.options).Options) {
		names = append(names, "--"+option.Name)
	}
	return fmt.Errorf("unknown option %s%s", word, prose.Suggest(word, names))
}

// check refuses options that contradict each other. A sheet may yet have paper from its front matter.
func (r *Recipe) check() error {
	if _, isSheet := r.figure.(figure.Sheet); !isSheet {
		if r.options.Style != paper.Classic && !r.options.Sized() {
			return errors.New("--style is the design of a poster, so it needs a --paper size or a --canvas, such as --paper A2")
		}
		if r.options.Flat && !r.entry.TakesFlat {
			return errors.New("--flat is for the glasses' figures, flip pattern and sheets; " + r.entry.Name + " has no flat form")
		}
		if err := r.options.checkPaper(); err != nil {
			return err
		}
	}
	return r.options.check()
}

// ownWords are the figure's own options and arguments: all that its result depends on, but for files.
func (r *Recipe) ownWords() []string {
	var own []string
	for _, f := range r.flags {
		if f.own {
			own = append(own, f.joined())
		}
	}
	return slices.Concat(own, []string{"--"}, r.args)
}

func (r *Recipe) commonWords() []string {
	var common []string
	for _, f := range r.flags {
		if !f.own {
			common = append(common, f.joined())
		}
	}
	return common
}

// Has reports whether the recipe gives an option, such as "--theme".
func (r *Recipe) Has(option string) bool {
	_, given := r.Value(option)
	return given
}

// Value returns an option's value as it was typed, which for a bare switch is "true".
func (r *Recipe) Value(option string) (value string, given bool) {
	name := strings.TrimPrefix(option, "--")
	i := slices.IndexFunc(r.flags, func(f flag) bool { return f.name == name })
	switch {
	case i < 0:
		return "", false
	case r.flags[i].isSwitch:
		return cmp.Or(r.flags[i].value, "true"), true
	}
	return r.flags[i].value, true
}

// wordsAfterName returns the arguments and then the options, in a form that With reads back.
func (r *Recipe) wordsAfterName() []string {
	all := slices.Clone(r.args)
	for _, f := range r.flags {
		if f.isSwitch || strings.HasPrefix(f.value, "-") || words.CheckDashes([]string{f.value}) != nil {
			all = append(all, f.joined())
		} else {
			all = append(all, "--"+f.name, f.value)
		}
	}
	return all
}

// String returns the recipe as a line that Parse reads back.
func (r *Recipe) String() string {
	return words.Join(append(strings.Fields(r.entry.Name), r.wordsAfterName()...))
}
