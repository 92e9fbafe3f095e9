package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/render/report"
)

type buildCmd struct {
	Source     string `arg:"" optional:"" help:"The site's folder (default: the built-in report)."`
	Output     string `short:"o" default:"out" placeholder:"DIR" help:"The folder to write (default out). With --single-file it may be FILE.html."`
	SingleFile bool   `help:"Write one self-contained HTML file with every page in it."`
	BaseURL    string `name:"base-url" placeholder:"URL" help:"Where the site will be published, for link previews."`
	Force      bool   `help:"Replace files in the output that puzzlepress did not write, or that were edited since."`
}

func (*buildCmd) Help() string {
	return `Writes HTML and portable Markdown, and copies only the files that they lead to. A mistake in the source changes nothing in the output.

Examples:

  puzzlepress build
  puzzlepress build mysite -o public
  puzzlepress build --single-file -o puzzles.html`
}

func (c *buildCmd) Run(a *console.Console) error {
	collectAt(usualGrowth)
	status := a.StartProgress("Building")
	built, err := report.Build(a.Ctx, report.Options{Source: c.Source, Output: c.Output, BaseURL: c.BaseURL, SingleFile: c.SingleFile, Force: c.Force})
	status.Finish()
	if errors.Is(err, context.Canceled) {
		return err
	}
	if !reportBuild(a, built, err) {
		return errReported
	}
	a.Printf("Built %s in %s: %s written, %s unchanged, %s removed.\n", contentsOf(built), built.Path,
		prose.Count(built.Written, "file"), prose.Number(built.Unchanged), prose.Number(built.Removed))
	reportUnpublished(a, built)
	return nil
}

// reportUnpublished says what is not in the site, so that nothing is missed in silence.
func reportUnpublished(a *console.Console, built report.Result) {
	const few, many = 5, 50
	sample := func(names []string, most int) string { return prose.Sample(names[:min(len(names), most)], len(names)) }
	if len(built.LeftOut) > 0 {
		a.Printf("Left out %s that nothing leads to: %s. To publish one, list it under \"include\" in puzzlepress.yaml.\n",
			prose.Count(len(built.LeftOut), "file"), sample(built.LeftOut, few))
	}
	var pages, folders []string
	for _, withheld := range built.Withheld {
		item := withheld.Name + " (" + withheld.Why + ")"
		if strings.HasSuffix(withheld.Name, "/") {
			folders = append(folders, item)
		} else {
			pages = append(pages, item)
		}
	}
	if len(pages) > 0 {
		a.Printf("Withheld %s: %s.\n", prose.Count(len(pages), "page"), sample(pages, few))
	}
	if len(folders) > 0 {
		a.Printf("Withheld %s: %s.\n", prose.Count(len(folders), "folder"), sample(folders, few))
	}
	if len(built.Unpublished) > 0 {
		a.Printf("No longer published: %s.\n", sample(built.Unpublished, many))
	}
}

// reportBuild prints a build's warnings or errors, and reports whether it succeeded.
// Errors start their lines, so that editors can follow them.
func reportBuild(a *console.Console, built report.Result, err error) bool {
	if err != nil {
		fmt.Fprintf(a.Stderr, "%v\npuzzlepress: the build failed\n", err)
		return false
	}
	for _, warning := range built.Warnings {
		a.Warn(warning)
	}
	return true
}

func contentsOf(built report.Result) string {
	return prose.Count(built.Pages, "page") + " with " + prose.Count(built.Figures, "figure")
}
