package cli

import (
	"puzzlepress/internal/console"
	"puzzlepress/render/report"
)

type serveCmd struct {
	Source string `arg:"" optional:"" help:"The site's folder (default: the built-in report)."`
	Addr   string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"A loopback address (default 127.0.0.1:8080). Port 0 picks a free one."`
}

func (*serveCmd) Help() string {
	return `Builds again on each save. Open pages then reload, or show the errors. Nothing is written to disk.

Examples:

  puzzlepress serve mysite
  puzzlepress serve --addr 127.0.0.1:9000`
}

func (c *serveCmd) Run(a *console.Console) error {
	announced := false
	return report.Serve(a.Ctx, report.ServeOptions{Source: c.Source, Addr: c.Addr, Built: func(built report.Result, err error) {
		if !announced {
			announced = true
			a.Printf("Serving %s (Ctrl-C stops it)\n", built.Path)
		}
		if reportBuild(a, built, err) {
			a.Printf("Built %s.\n", contentsOf(built))
			reportUnpublished(a, built)
		}
	}})
}
