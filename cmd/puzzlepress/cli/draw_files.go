package cli

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
	"puzzlepress/internal/words"
	"puzzlepress/render"
)

// rebase rewrites the files that a command line names, so that they are found from base.
// Those are each @FILE, and the values of the options that may be files.
func rebase(base string, args []string, options []render.Parameter) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		option, value, joined := strings.Cut(arg, "=")
		prefix := option + "="
		if !joined || !strings.HasPrefix(arg, "--") {
			option, value, prefix = args[max(i-1, 0)], arg, ""
		}
		var placeholder string
		if at := slices.IndexFunc(options, func(p render.Parameter) bool { return p.Name == option }); at >= 0 && option != arg {
			placeholder = options[at].Value
		}
		switch file, isFile := strings.CutPrefix(value, "@"); {
		case words.TakesText(option):
		case isFile:
			args[i] = prefix + "@" + foundFrom(base, file)
		case placeholder == "FILE":
			args[i] = prefix + foundFrom(base, value)
		case strings.Contains(placeholder, "|FILE") && strings.ContainsAny(value, `./\`):
			if value = foundFrom(base, value); !strings.ContainsAny(value, `./\`) {
				value = "./" + value // or it would be taken for a built-in name
			}
			args[i] = prefix + value
		}
	}
	return args
}

// foundFrom returns the way from a folder to a file that is named from the working folder.
func foundFrom(base, file string) string {
	if file == "" || filepath.IsAbs(file) {
		return file
	}
	return path.Join(relative(base, filepath.Dir(file)), filepath.Base(file))
}

// relative returns the slash-separated way from one folder to another, or the other's own path where there is none.
func relative(from, to string) string {
	to = textfile.RealPath(to)
	if way, err := filepath.Rel(textfile.RealPath(from), to); err == nil {
		to = way
	}
	return filepath.ToSlash(to)
}

// filesIn gives a recipe the files of a folder, which an image's own folder reaches by the given way.
func filesIn(base, way string) render.Source {
	return render.Source{
		Dir: way,
		ReadFile: func(name string) ([]byte, error) {
			if !filepath.IsAbs(name) {
				name = filepath.Join(base, name)
			}
			return textfile.ReadBytes(name, limit.FontFile)
		},
	}
}
