package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnArchiveHasTheLicencesOfPackagesAndFontsInsideModules(t *testing.T) {
	files := contents{fstest.MapFS{}, "top"}
	if err := files.addLicences("linux", "amd64"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		"go/LICENSE", "github.com/go-text/typesetting/harfbuzz/LICENSE", "golang.org/x/image/font/gofont/ttfs/README",
		"github.com/golang/freetype/licenses/ftl.txt", "codeberg.org/go-fonts/stix/SIL-LICENSE", "eliasnaur.com/font/roboto/ttfs/LICENSE",
	} {
		if files.MapFS["top/licenses/"+name] == nil {
			t.Errorf("it lacks %s", name)
		}
	}
}

func TestTheNoticeNamesEveryLinkedModule(t *testing.T) {
	notice, err := os.ReadFile("../../NOTICE.md")
	if err != nil {
		t.Fatal(err)
	}
	modules, err := linkedModules("linux", "amd64")
	if err != nil || len(modules) == 0 {
		t.Fatal("no modules:", err)
	}
	linked, _, _ := strings.Cut(string(notice), "are not shipped")
	version := regexp.MustCompile(`(\.org)?/v\d+`)
	for module := range modules {
		// A module is named by the last two parts of its path, without its version.
		name := regexp.MustCompile(`[^/~]+/[^/]+$`).FindString(version.ReplaceAllString(module, ""))
		if !strings.Contains(linked, name) {
			t.Errorf("NOTICE.md does not name %s", name)
		}
	}
}
