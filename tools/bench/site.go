//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// writeSite makes the source of a site whose pages each have 5 kB of prose, and link to the next.
func writeSite(dir string, pages int) error {
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	paragraph := strings.Repeat("A press turns *five* lights, and `01110` is **one** row of a board. ", 7) + "\n\n"
	for i := range pages {
		text := fmt.Sprintf("# Page %d\n\nRead [on](page-%d.md#part-1).\n\n", i, (i+1)%pages)
		for part := range 5 {
			text += fmt.Sprintf("## Part %d\n\n%s%[2]s- one\n- two\n\n", part, paragraph)
		}
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("page-%d.md", i)), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// hugoJob has Hugo build the same pages, with the small layout in testdata.
func hugoJob(pages string) *job {
	dir, _ := filepath.Abs("tools/bench/testdata/hugo") // prepare has found the working folder
	return &job{name: "Hugo on the same pages", optional: true, args: []string{
		"hugo", "--quiet", "--config", filepath.Join(dir, "hugo.toml"), "--layoutDir", filepath.Join(dir, "layouts"), "--contentDir", pages,
	}}
}
