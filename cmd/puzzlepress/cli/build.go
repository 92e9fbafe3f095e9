package cli

import (
	"context"
	"errors"
	"fmt"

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
	return `Writes HTML and portable Markdown. A mistake in the source changes nothing in the output.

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
	return nil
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
