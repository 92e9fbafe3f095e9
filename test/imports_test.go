// Package test checks the product as a whole: its structure, its docs, and the built binary under faults.
package test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers runs from the top down, as the table in docs/architecture.md does. A package belongs
// to the nearest folder that is listed, and may import its own layer and those below it.
var layers = [][]string{
	{"cmd", "test", "tools"},
	{"render/report", "render/post"},
	{"render"},
	{"render/puzzles"},
	{"render/atlas"},
	{"render/puzzle", "render/format/widget"},
	{"render/sheet", "render/paper", "render/chart", "render/mark", "render/figure"},
	{"render/format", "render/markdown"},
	{"render/scene", "render/theme", "render/typeset", "render/formula", "render/typeface"},
	{"solvers"},
	{"internal", "templates"},
}

// libraries says which folders alone may import a library.
var libraries = map[string][]string{
	"github.com/fogleman/gg":   {"render/format/raster", "tools"},
	"codeberg.org/go-pdf/fpdf": {"render/format/pdf"},
	"gonum.org/v1/plot":        {"render/chart"},
}

// rules forbid what the layers alone would allow.
var rules = []struct {
	importers, imported []string
	why                 string
}{
	{
		[]string{"solvers"},
		[]string{"os", "io/fs", "net", "log", "puzzlepress/internal/atomicfile", "puzzlepress/internal/results"},
		"solvers do no I/O",
	},
	{
		[]string{"render/figure", "render/chart", "render/paper", "render/sheet"},
		[]string{"puzzlepress/render/format"},
		"figures know no file format",
	},
	{
		[]string{"render/post", "render/report"},
		[]string{"puzzlepress/render/scene", "puzzlepress/render/format/raster", "puzzlepress/render/format/svg", "puzzlepress/render/format/pdf"},
		"posts and sites draw through render",
	},
}

// under reports whether a package is one of the folders, or lies inside one.
func under(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return pkg == folder || strings.HasPrefix(pkg, folder+"/")
	})
}

func layerOf(t *testing.T, pkg string) int {
	t.Helper()
	for folder := pkg; folder != "."; folder = path.Dir(folder) {
		for i, layer := range layers {
			if slices.Contains(layer, folder) {
				return i
			}
		}
	}
	t.Fatalf("%s is in no layer", pkg)
	return 0
}

func TestImportsRunOneWay(t *testing.T) {
	checked := map[[2]string]bool{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			edge := [2]string{path.Dir(name), strings.Trim(spec.Path.Value, `"`)}
			if !checked[edge] {
				checked[edge] = true
				checkImport(t, edge[0], edge[1])
			}
		}
		return nil
	})
	if err != nil || !checked[[2]string{"cmd/puzzlepress/cli", "puzzlepress/render"}] {
		t.Fatalf("the source was not read: %v", err)
	}
}

// puzzleOf returns the puzzle in whose two folders a package lies, or "".
func puzzleOf(pkg string) string {
	for _, parent := range []string{"solvers/", "render/puzzles/"} {
		if rest, ok := strings.CutPrefix(pkg, parent); ok && !under(rest, "graph") {
			name, _, _ := strings.Cut(rest, "/")
			return name
		}
	}
	return ""
}

func checkImport(t *testing.T, pkg, imported string) {
	t.Helper()
	if ours, ok := strings.CutPrefix(imported, "puzzlepress/"); ok {
		if layerOf(t, ours) < layerOf(t, pkg) {
			t.Errorf("%s imports %s, which is above it", pkg, ours)
		}
		name := puzzleOf(ours)
		listed := pkg == "render/puzzles" && ours == "render/puzzles/"+name
		if name != "" && name != puzzleOf(pkg) && !listed && !under(pkg, "tools") {
			t.Errorf("%s imports %s, but only a puzzle's own two folders may know it", pkg, ours)
		}
	}
	for library, owners := range libraries {
		if under(imported, library) && !under(pkg, owners...) {
			t.Errorf("%s imports %s, which belongs to %s", pkg, imported, owners[0])
		}
	}
	for _, rule := range rules {
		if under(pkg, rule.importers...) && under(imported, rule.imported...) {
			t.Errorf("%s imports %s, but %s", pkg, imported, rule.why)
		}
	}
}
