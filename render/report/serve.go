package report

import (
	"cmp"
	"context"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"puzzlepress/internal/textfile"
	"puzzlepress/internal/watch"
	"puzzlepress/render/report/output"
	"puzzlepress/render/report/page"
	"puzzlepress/render/report/site"
)

// ServeOptions say what Serve shows, and where.
type ServeOptions struct {
	// Source is the site's folder, or empty for the built-in report.
	Source string
	// Addr is a loopback host and a port. Empty means "127.0.0.1:8080", and port 0 any free one.
	Addr string
	// Built, if set, is called after each build. The result's Path is the site's address, even with an error.
	Built func(Result, error)
}

// Serve shows a site until ctx ends, and then returns nil. It builds again
// whenever a source changes, and open pages then reload or show the errors.
// The site is kept in memory: nothing is written.
func Serve(ctx context.Context, options ServeOptions) error {
	from, err := open(options.Source)
	if err != nil {
		return err
	}
	from.Close() // each build opens it afresh, in case the folder itself was replaced
	server, err := listen(cmp.Or(options.Addr, "127.0.0.1:8080"))
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return server.Run(ctx) })
	var shown *output.Memory
	rebuild := func() {
		next := output.NewMemory(shown)
		built, err := buildInMemory(ctx, options.Source, next)
		if ctx.Err() != nil {
			return
		}
		if err == nil {
			shown = next
		}
		server.Show(shown, err)
		if options.Source == "" {
			built.Warnings = append(built.Warnings, notTheSiteHere("serve")...)
		}
		built.Path = server.URL()
		if options.Built != nil {
			options.Built(built, err)
		}
	}
	if options.Source == "" {
		rebuild()
	} else {
		top := textfile.RealPath(options.Source)
		group.Go(func() error {
			litter := func(path string) bool { return path != top && page.Litter(filepath.Base(path)) }
			return watch.Run(ctx, []string{top}, litter, func([]string) []string {
				rebuild()
				return nil
			})
		})
	}
	return group.Wait()
}

func buildInMemory(ctx context.Context, dir string, memory *output.Memory) (Result, error) {
	from, err := open(dir)
	if err != nil {
		return Result{}, err
	}
	defer from.Close()
	made, err := makeSite(ctx, from, memory, site.Options{Preview: true})
	if err != nil {
		return Result{}, err
	}
	return result("", made, output.Changes{}), nil
}
