package test

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/prose"
	"puzzlepress/render"
)

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryFigureAndOptionIsInTheDocs(t *testing.T) {
	figures, recipes := read(t, "docs/figures.md"), read(t, "docs/recipes.md")
	for _, figure := range render.Figures() {
		if !strings.Contains(figures, "<!-- puzzlepress: "+figure.Name) {
			t.Errorf("%s has no picture", figure.Name)
		}
		for _, p := range figure.Parameters() {
			if strings.HasPrefix(p.Name, "--") && !strings.Contains(figures, "`"+p.Name) {
				t.Errorf("%s %s is not described", figure.Name, p.Name)
			}
		}
	}
	for _, p := range render.CommonParameters() {
		if !strings.Contains(recipes, "`"+p.Name) {
			t.Errorf("%s is not described", p.Name)
		}
	}
}

// Each constant in a file of limits needs a row of its own with its value.
func TestTheTableOfLimitsIsTrue(t *testing.T) {
	rows := map[string]int{}
	for _, m := range regexp.MustCompile(`(?m)\| ([\d,]+(?: MB)?) \|$`).FindAllStringSubmatch(read(t, "docs/limits.md"), -1) {
		rows[m[1]]++
	}
	checked := 0
	for _, pattern := range []string{"internal/limit/limit.go", "*/*/limits.go", "*/*/*/limits.go"} {
		files, _ := filepath.Glob("../" + pattern)
		for _, file := range files {
			for name, value := range limitsIn(t, file[len("../"):]) {
				checked++
				rows[value]--
				if rows[value] < 0 {
					t.Errorf("docs/limits.md has too few rows that end | %s |, as that of %s in %s would", value, name, file)
				}
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d limits were found", checked)
	}
}

// limitsIn returns each constant of a file, written as the table writes it.
func limitsIn(t *testing.T, file string) map[string]string {
	t.Helper()
	files := token.NewFileSet()
	source, err := parser.ParseFile(files, file, read(t, file), 0)
	if err != nil {
		t.Fatal(err)
	}
	limits, err := new(types.Config).Check("limit", files, []*ast.File{source}, nil)
	if err != nil {
		t.Fatal(err)
	}
	written := map[string]string{}
	for _, name := range limits.Scope().Names() {
		value, _ := constant.Int64Val(limits.Scope().Lookup(name).(*types.Const).Val())
		written[name] = prose.Number(value)
		if value%(1<<20) == 0 {
			written[name] = prose.Number(value>>20) + " MB"
		}
	}
	return written
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`"), regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)"]+))?[)"]`)
	for _, page := range append(pages, "../README.md", "../NOTICE.md") {
		page = page[len("../"):]
		for _, m := range link.FindAllStringSubmatch(code.ReplaceAllString(read(t, page), ""), -1) {
			target, id := page, m[2]
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			if _, err := os.Stat(filepath.Join("..", target)); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if id != "" && !slices.Contains(headingIDs(read(t, target)), id) {
				t.Errorf("%s: %s has no heading #%s", page, target, id)
			}
		}
	}
}

// headingIDs returns the ids that GitHub gives a page's headings: "## JSON and CSV" is json-and-csv.
func headingIDs(page string) (ids []string) {
	fence, dropped := regexp.MustCompile("(?s)```.*?```"), regexp.MustCompile(`[^\pL\pN _-]`)
	for _, m := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
		ids = append(ids, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return ids
}

func TestTheGalleryStaysSmall(t *testing.T) {
	pictures, _ := filepath.Glob("../out/gallery/*")
	total := 0
	for _, picture := range pictures {
		total += len(read(t, picture[len("../"):]))
	}
	if total == 0 || total > 3_000_000 {
		t.Errorf("the gallery is %d bytes", total)
	}
}
