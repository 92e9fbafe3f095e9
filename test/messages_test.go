package test

import (
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/message"
)

// The render package, which docs_test.go imports, adds the puzzles' messages.
func TestEveryLanguageHasEveryMessage(t *testing.T) {
	ids := regexp.MustCompile(`(?m)^[\w.-]+:`)
	checked := 0
	walkSource(t, `/en\.yaml$`, func(name, english string) {
		for _, tag := range message.Names() {
			translated := read(t, strings.TrimSuffix(name, "en.yaml")+tag+".yaml")
			checked++
			if !slices.Equal(ids.FindAllString(translated, -1), ids.FindAllString(english, -1)) {
				t.Errorf("%s and its translation %s differ in their ids", name, tag)
			}
		}
	})
	if checked == 0 {
		t.Error("no catalogue was found")
	}
}

func TestThePrintedCatalogueReadsBack(t *testing.T) {
	for _, tag := range message.Names() {
		lang, _ := message.Named(tag)
		back, err := message.Parse(tag, lang.File())
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range message.IDs("") {
			if !reflect.DeepEqual(back.Parts(id), lang.Parts(id)) {
				t.Errorf("%s changes in %s", id, tag)
			}
		}
	}
}

func TestEveryMessageThatTheCodeSaysExists(t *testing.T) {
	ids := message.IDs("")
	walkSource(t, `\.go$`, func(name, text string) {
		for _, m := range regexp.MustCompile(`\bSay\("([\w.-]+)"[,)]`).FindAllStringSubmatch(text, -1) {
			if !slices.Contains(ids, m[1]) && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s says %s, which is not in the catalogue", name, m[1])
			}
		}
	})
}

func walkSource(t *testing.T, pattern string, visit func(name, text string)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && matches(`^(\.\w|testdata$|out$)`, entry.Name()) {
			return fs.SkipDir
		} else if err == nil && matches(pattern, name) {
			visit(name, read(t, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }
