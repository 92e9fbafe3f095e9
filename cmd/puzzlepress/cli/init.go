package cli

import (
	"puzzlepress/internal/console"
	"puzzlepress/internal/words"
	"puzzlepress/render/report"
)

type initCmd struct {
	Dir    string `arg:"" help:"The folder for the new site."`
	Report bool   `help:"Copy out the built-in articles to edit, rather than a small site."`
	Force  bool   `help:"Replace files that are there already."`
}

func (*initCmd) Help() string {
	return `Writes a working site and a GitHub Pages workflow. If one of its files is there already, it writes none.

Examples:

  puzzlepress init mysite
  puzzlepress init articles --report`
}

func (c *initCmd) Run(a *console.Console) error {
	paths, err := report.Init(c.Dir, report.InitOptions{Report: c.Report, Force: c.Force})
	if err != nil {
		return err
	}
	for _, path := range paths {
		a.Printf("  %s\n", path)
	}
	a.Printf("\nTo see the site as you edit it: puzzlepress serve %s\n", words.Join([]string{c.Dir}))
	return nil
}
