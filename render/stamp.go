package render

import (
	"context"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/words"
	"puzzlepress/render/format"
)

// A Stamp is what every image says of itself: its recipe, and its fingerprint.
type Stamp = format.Stamp

// ErrNoStamp is the error for a file that puzzlepress did not make.
var ErrNoStamp = format.ErrNoStamp

// ReadStamp reads the stamp of an image in any of the formats.
func ReadStamp(r io.Reader) (Stamp, error) { return format.ReadStamp(r) }

// A Condition is what has become of an image since it was written.
type Condition = format.Condition

// The conditions, which package format describes.
const (
	Foreign   = format.Foreign
	Intact    = format.Intact
	Edited    = format.Edited
	Unchecked = format.Unchecked
)

// Examine tells the condition of a file.
func Examine(ctx context.Context, file io.ReaderAt, size int64) (Condition, error) {
	return format.Examine(ctx, file, size)
}

// stamp returns the words that redraw a picture, with nothing of the folders outside its project.
func (r *Recipe) stamp(src Source, usedFiles bool) Stamp {
	locate := src.Locate
	if locate == nil {
		locate = func(name string) (string, bool) { return name, src.Dir != "" && filepath.IsLocal(name) }
	}
	var outside []string
	public := r.renamed(func(name string) string {
		way, inProject := locate(name)
		if !inProject {
			way = filepath.Base(name)
			outside = append(outside, way)
		}
		return way
	})
	stamp := Stamp{Recipe: public.String(), Outside: words.Join(outside)}
	if usedFiles && (outside == nil || len(outside) < len(r.Files())) {
		stamp.Dir = src.Dir
	}
	return stamp
}

// Files lists the files that the recipe's words name.
func (r *Recipe) Files() (names []string) {
	r.renamed(func(name string) string {
		names = append(names, path.Clean(name))
		return name
	})
	return names
}

// WithFiles is With, for words whose files are named from another folder. Each name goes through rename.
func (r *Recipe) WithFiles(more []string, rename func(name string) string) (*Recipe, error) {
	more = slices.Clone(more)
	for i, word := range more {
		name, value, joined := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		switch {
		case looksLikeOption(word) && joined:
			more[i] = "--" + name + "=" + r.renamedIn(name, value, rename)
		case looksLikeOption(word):
		case i > 0 && looksLikeOption(more[i-1]):
			more[i] = r.renamedIn(strings.TrimPrefix(more[i-1], "--"), word, rename)
		default:
			more[i] = r.renamedIn("", word, rename)
		}
	}
	return r.With(more...)
}

// renamed returns the recipe's words, with other names for its files. It is only for writing out.
func (r *Recipe) renamed(rename func(name string) string) *Recipe {
	next := &Recipe{entry: r.entry, flags: slices.Clone(r.flags)}
	for _, arg := range r.args {
		next.args = append(next.args, r.renamedIn("", arg, rename))
	}
	for i, f := range r.flags {
		next.flags[i].value = r.renamedIn(f.name, f.value, rename)
	}
	return next
}

// renamedIn renames the file in an argument or in an option's value, if there is one: an @FILE, an
// argument that is a YAML file, or what the option's help calls a FILE.
func (r *Recipe) renamedIn(optionName, value string, rename func(name string) string) string {
	option, _, _ := r.option(optionName)
	isPath := func(name string) bool { return strings.ContainsAny(name, `./\`) }
	file, isFile := strings.CutPrefix(value, "@")
	switch {
	case file == "" || words.TakesText("--"+optionName):
		return value
	case isFile:
		return "@" + rename(file)
	case option.Placeholder == "FILE", optionName == "" && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(value))):
		return rename(value)
	case !strings.Contains(option.Placeholder, "|FILE") || !isPath(value):
		return value
	}
	value = rename(value)
	if !isPath(value) {
		return "./" + value // or it would be taken for a built-in name
	}
	return value
}
