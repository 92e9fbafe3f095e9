// Package recipe is the one parser of the words that name a figure.
package recipe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render/figure"
	"puzzlepress/render/puzzles"
)

// A Recipe is a figure with its arguments and options read. It never changes once parsed.
type Recipe struct {
	Entry   figure.Entry
	Options Options

	args []string
	// figure has its options read, and solved is shared with every override of the recipe.
	figure figure.Figure
	solved *solved
	flags  []flag
}

// A flag is an option as it was typed. A switch has no value unless one was joined to it.
type flag struct {
	name, value string
	isSwitch    bool
	// inherited is for an option of the recipe that further words are being added to.
	inherited bool
}

func (f flag) joined() string {
	if f.isSwitch && f.value == "" {
		return "--" + f.name
	}
	return "--" + f.name + "=" + f.value
}

// Parse reads a recipe's words.
func Parse(all []string) (*Recipe, error) {
	length := 0
	for _, word := range all {
		if length += len(word) + 1; length > limit.Recipe {
			return nil, fmt.Errorf("the recipe is longer than the limit of %d MB", limit.Recipe>>20)
		}
		if !utf8.ValidString(word) {
			return nil, fmt.Errorf("%q is not UTF-8 text", word)
		}
	}
	if err := words.CheckDashes(all); err != nil {
		return nil, err
	}
	entry, err := lookup(all)
	if err != nil {
		return nil, err
	}
	r := &Recipe{Entry: entry}
	return r.With(all[len(strings.Fields(entry.Name)):])
}

// With returns the recipe with more words. An option replaces an earlier one of
// its name, or all of them if it may repeat, and arguments replace the earlier arguments.
func (r *Recipe) With(more []string) (*Recipe, error) {
	next := &Recipe{Entry: r.Entry, solved: new(solved), flags: slices.Clone(r.flags)}
	g := grammarOf(r.Entry)
	g.Lock()
	defer g.Unlock()
	if err := next.read(g.parser.Model, more); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Entry.Name, err)
	}
	if len(next.args) == 0 {
		next.args = r.args
	}
	var line []string
	for _, f := range next.flags {
		line = append(line, f.joined())
	}
	if err := g.fill(next, append(append(line, "--"), next.args...)); err != nil {
		return nil, fmt.Errorf("%s: %w (example: %s)", r.Entry.Name, err, r.Entry.Example)
	}
	if err := next.check(); err != nil {
		return nil, err
	}
	if _, err := next.hidden(); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Entry.Name, err)
	}
	return next, nil
}

// read sorts words into arguments and options. kong could, but it would not
// keep them as typed, nor let a title start with a hyphen.
func (r *Recipe) read(model *kong.Application, more []string) error {
	for i := range r.flags {
		r.flags[i].inherited = true
	}
	for i := 0; i < len(more); i++ {
		word := more[i]
		if !looksLikeOption(word) {
			r.args = append(r.args, word)
			continue
		}
		name, value, joined := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		known := flagNamed(model, name)
		if known == nil {
			return unknownOption(model, word)
		}
		f := flag{name: name, value: value, isSwitch: known.IsBool()}
		if !joined && !f.isSwitch {
			if i++; i == len(more) || strings.HasPrefix(more[i], "--") && looksLikeOption(more[i]) {
				return fmt.Errorf("--%s needs a value: %s", name, known.FormatPlaceHolder())
			}
			f.value = more[i]
		}
		if name == "unset" {
			if err := r.unset(model, f.value); err != nil {
				return err
			}
			continue
		}
		displaced := r.displacedBy(f)
		r.flags = append(slices.DeleteFunc(r.flags, func(old flag) bool {
			return old.name == name && !known.IsSlice() || old.inherited && (old.name == name || slices.Contains(displaced, old.name))
		}), f)
	}
	return nil
}

func flagNamed(model *kong.Application, name string) *kong.Flag {
	if i := slices.IndexFunc(model.Flags, func(f *kong.Flag) bool { return f.Name == name }); i >= 0 {
		return model.Flags[i]
	}
	return nil
}

func looksLikeOption(word string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "=")
	return strings.HasPrefix(word, "-") && name != "" && name[0]|0x20 >= 'a' && name[0]|0x20 <= 'z' && !strings.ContainsAny(name, " \n") && !words.IsHyphenArgument(word)
}

func unknownOption(model *kong.Application, word string) error {
	word, _, _ = strings.Cut(word, "=")
	if word == "-o" || word == "--output" {
		return fmt.Errorf("%s belongs to the draw command, and not in a recipe; the image's path names the file", word)
	}
	var names []string
	for _, f := range model.Flags {
		names = append(names, "--"+f.Name)
	}
	return fmt.Errorf("unknown option %s%s", word, prose.Suggest(word, names))
}

// Words returns the recipe in a form that Parse reads back: the name, the arguments, then the options.
func (r *Recipe) Words() []string {
	all := append(strings.Fields(r.Entry.Name), r.args...)
	for _, f := range r.flags {
		if f.isSwitch || strings.HasPrefix(f.value, "-") || words.CheckDashes([]string{f.value}) != nil {
			all = append(all, f.joined())
		} else {
			all = append(all, "--"+f.name, f.value)
		}
	}
	return all
}

func lookup(all []string) (figure.Entry, error) {
	if len(all) == 0 {
		return figure.Entry{}, errors.New(`the recipe is empty; name a figure, as in "glasses pyramid 10"`)
	}
	puzzle, name := strings.ToLower(all[0]), ""
	if len(all) > 1 {
		name = strings.ToLower(all[1])
	}
	if puzzle == "draw" || puzzle == "puzzlepress" {
		return figure.Entry{}, errors.New(`a recipe is only the words after "puzzlepress draw", as in "glasses pyramid 10"`)
	}
	var subjects, names, meant []string
	for _, entry := range puzzles.Figures() {
		p, n, _ := strings.Cut(entry.Name, " ")
		switch {
		case p == puzzle && (n == name || n == ""):
			return entry, nil
		case p == puzzle:
			names = append(names, n)
		case n == puzzle:
			meant = append(meant, strconv.Quote(entry.Name))
		}
		subjects = append(subjects, p)
	}
	switch {
	case names == nil && meant != nil:
		return figure.Entry{}, fmt.Errorf("name the puzzle first: %s", prose.List(meant, "or"))
	case names == nil:
		return figure.Entry{}, unknown("puzzle", all[0], slices.Compact(subjects))
	case name == "":
		return figure.Entry{}, fmt.Errorf("name a figure of %s: %s", puzzle, prose.List(names, "or"))
	}
	return figure.Entry{}, unknown(puzzle+" figure", all[1], names)
}

func unknown(kind, name string, known []string) error {
	if looksLikeOption(name) {
		return fmt.Errorf(`name the figure before %s, as in "glasses pyramid 10 --theme dark"`, name)
	}
	return fmt.Errorf("unknown %s %q%s", kind, name, prose.Expected(name, known))
}
