package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/console"
	"puzzlepress/internal/limit"
	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/internal/words"
	"puzzlepress/render"
)

// filesFor gives a recipe the files that it names from base. The image keeps the way to those in its own project.
func filesFor(a *console.Console, base, image string) render.Source {
	folder := filepath.Dir(textfile.RealPath(image))
	root := projectOf(folder, base)
	inProject := func(dir string) bool { return textfile.RealPath(dir) == folder || root != "" && holds(root, dir) }
	start := base
	if !inProject(base) {
		start = folder
	}
	return render.Source{
		Dir: textfile.Way(folder, start),
		Locate: func(name string) (string, bool) {
			if start == base && filepath.IsLocal(name) {
				return name, true
			}
			file := project.Join(textfile.RealPath(base), name)
			return textfile.WayToFile(start, file), inProject(filepath.Dir(file))
		},
		ReadFile: readFrom(a, base),
	}
}

// projectOf returns the root that refresh would take for an image in a folder, or "" if it lies in no project.
func projectOf(folder, base string) string {
	root := project.RootOf(folder)
	if root == "." && (!holds(root, folder) || !holds(root, base)) {
		root = base // the working folder of the command that drew a --from image
	}
	top := textfile.RealPath(root)
	if !holds(root, folder) || top == filepath.Dir(top) { // a whole disk is no project
		return ""
	}
	return root
}

func holds(dir, path string) bool {
	_, inside := textfile.Within(dir, path)
	return inside
}

// readFrom reads files that are named from base, and notes each as an input.
func readFrom(a *console.Console, base string) func(name string) ([]byte, error) {
	var noting sync.Mutex
	return func(name string) ([]byte, error) {
		if !filepath.IsAbs(name) {
			name = filepath.Join(base, name)
		}
		noting.Lock()
		a.NoteInput(name)
		noting.Unlock()
		return textfile.ReadBytes(name, limit.FontFile)
	}
}

// parseFromImage returns the recipe of the --from image, with the command line's options over it.
func (r drawRequest) parseFromImage(a *console.Console) (recipe *render.Recipe, base string, err error) {
	stamp, err := readStampFile(r.from)
	if err != nil {
		return nil, "", textfile.InFile(r.from, textfile.Cause(err))
	}
	stamped, err := render.Parse(stamp.Recipe)
	if err != nil {
		return nil, "", textfile.InFile(r.from, err)
	}
	base = "."
	if stamp.Dir != "" {
		base = textfile.Way(".", filepath.Join(filepath.Dir(textfile.RealPath(r.from)), filepath.FromSlash(stamp.Dir)))
	}
	var typed []string
	recipe, err = stamped.WithFiles(r.recipe, func(name string) string {
		if !filepath.IsAbs(name) {
			name = textfile.WayToFile(base, name)
		}
		typed = append(typed, name)
		return name
	})
	if err != nil {
		return nil, "", err
	}
	// Another file may have the same bare name, so one is taken only if it gives the image.
	outside, _ := words.Split(stamp.Outside)
	needed := slices.DeleteFunc(outside, func(name string) bool {
		return slices.Contains(typed, name) || !slices.Contains(recipe.Files(), name)
	})
	if len(needed) > 0 && !gives(a, stamped, base, r.from, stamp.Fingerprint) {
		return nil, "", fmt.Errorf("%s needs %s, which lay outside its project, so it keeps no path; name the file again after --from, as the recipe does: %s",
			r.from, strings.Join(needed, " and "), stamp.Recipe)
	}
	return recipe, base, nil
}

// gives reports whether a recipe draws an image with this fingerprint.
func gives(a *console.Console, recipe *render.Recipe, base, image, fingerprint string) bool {
	format, err := render.FormatOf(image)
	if err != nil {
		return false
	}
	picture, err := recipe.Draw(a.Ctx, format, filesFor(a, base, image))
	return err == nil && picture.Fingerprint() == fingerprint
}

func readStampFile(name string) (render.Stamp, error) {
	f, err := os.Open(name)
	if err != nil {
		return render.Stamp{}, err
	}
	defer f.Close()
	return render.ReadStamp(f)
}
