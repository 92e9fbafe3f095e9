// Package report turns a folder of Markdown files and templates into a site:
// HTML and portable Markdown, with the figures that their recipes name.
// docs/site.md describes what goes in the folder.
package report

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/report/output"
	"puzzlepress/render/report/page"
	"puzzlepress/render/report/site"
	"puzzlepress/templates"
)

// Options say what Build makes. The zero value builds the built-in report into "out".
type Options struct {
	// Source is the site's folder, or empty for the built-in report.
	Source string
	// Output is the folder to write. With SingleFile it may instead name a file that ends in ".html".
	Output string
	// BaseURL, if set, overrides the site's base_url.
	BaseURL string
	// SingleFile asks for one self-contained HTML file with every page in it.
	SingleFile bool
	// Force allows replacing a file that an earlier build did not write, or that was edited since.
	Force bool
	// Analysis is set for the one page of `analyze --report`. It and a site do not replace each other without Force.
	Analysis bool
	// Inputs are files outside Source that it was made from. They are never replaced.
	Inputs []fs.FileInfo
}

// A Result says what a build did.
type Result struct {
	// Path is the output folder, or the single file.
	Path string
	// Pages and Figures count what the site has.
	Pages, Figures int
	// Written, Unchanged and Removed count files.
	Written, Unchanged, Removed int
	// LeftOut are the files of the source that nothing published leads to. Like those below, they are slash paths from the top of the site.
	LeftOut []string
	// Withheld are the drafts, the sheets, and what another generator's settings keep back.
	Withheld []site.Withheld
	// Unpublished are the pages and files that an earlier build published, and this one has removed.
	Unpublished []string
	// Warnings did not stop the build. Each starts with its place.
	Warnings []string
}

// Build makes a site. It writes only what changed, and removes only what an
// earlier build wrote. A mistake in the source changes nothing in the output;
// the error then has a line for each mistake, starting with "file:line:".
func Build(ctx context.Context, options Options) (Result, error) {
	from, err := open(options.Source)
	if err != nil {
		return Result{}, err
	}
	defer from.Close()
	out, err := outputPath(options)
	if err != nil {
		return Result{}, err
	}
	settings := site.Options{BaseURL: options.BaseURL, Single: options.SingleFile, Force: options.Force}
	if options.Source != "" {
		settings.Output, err = outputInSource(options, out)
		if err != nil {
			return Result{}, err
		}
	}
	build := buildFolder
	if options.SingleFile {
		build = buildSingle
	}
	built, err := build(ctx, from, out, settings, options)
	if options.Source == "" {
		built.Warnings = append(notTheSiteHere("build"), built.Warnings...)
	}
	return built, err
}

// notTheSiteHere warns someone who stands in a site of their own, and forgot to name it.
func notTheSiteHere(command string) []string {
	for _, name := range []string{site.SettingsFile, "index.md", "index.md.tmpl", "index.markdown", "_index.md", site.LayoutDir} {
		if _, err := os.Stat(name); err == nil {
			return []string{fmt.Sprintf("this is the built-in report, not the site in this folder (which has %s); for that, run \"puzzlepress %s .\"", name, command)}
		}
	}
	return nil
}

func builtIn(dir string) fs.FS {
	files, _ := fs.Sub(templates.FS(), dir) // it fails only for a malformed name
	return files
}

func open(dir string) (*page.Source, error) {
	if dir == "" {
		return page.EmbeddedSource(builtIn("report"), filepath.Join("templates", "report")), nil
	}
	return page.OpenSource(dir)
}

func buildFolder(ctx context.Context, from *page.Source, out string, settings site.Options, options Options) (Result, error) {
	folder, err := output.OpenFolder(ctx, out, options.onDisk())
	if err != nil {
		return Result{}, err
	}
	defer folder.Close()
	var sink output.Sink = folder
	if name, inside := textfile.Within(out, options.Source); inside && options.Source != "" {
		sink = fenced{folder, name + "/"}
	}
	made, err := makeSite(ctx, from, sink, settings)
	if err != nil {
		return Result{}, err
	}
	changes, err := folder.Commit(ctx)
	return result(out, made, changes), err
}

func makeSite(ctx context.Context, from *page.Source, sink output.Sink, settings site.Options) (*site.Site, error) {
	made, err := site.Make(ctx, from, sink, settings)
	if err != nil {
		return nil, err
	}
	return made, made.WritePages()
}

func buildSingle(ctx context.Context, from *page.Source, out string, settings site.Options, options Options) (Result, error) {
	memory := output.NewMemory(nil)
	made, err := site.Make(ctx, from, memory, settings)
	if err != nil {
		return Result{}, err
	}
	page, err := made.Single(memory.File)
	if err != nil {
		return Result{}, err
	}
	changes, err := output.WriteSingle(ctx, out, page, options.onDisk())
	return result(out, made, changes), err
}

func result(path string, made *site.Site, changes output.Changes) Result {
	return Result{
		Path: path, Pages: made.Pages(), Figures: made.Figures(),
		Written: changes.Written, Unchanged: changes.Unchanged, Removed: changes.Removed,
		LeftOut: made.LeftOut(), Withheld: made.Withheld(), Unpublished: made.Unpublished(changes.Gone),
		Warnings: append(made.Warnings(), changes.Warnings...),
	}
}
