// Package page makes one page of a site. Its template writes Markdown, which is parsed once into a Document;
// its figures, tables and widgets are Blocks; and the result is both HTML and portable Markdown.
package page

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/sitepath"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/markdown"
	"puzzlepress/render/puzzle"
	"puzzlepress/render/report/output"
	"puzzlepress/render/theme"
)

// Shared is what all the pages of a build work with.
type Shared struct {
	Context  context.Context
	Source   *Source
	Files    *output.Files
	Pictures *Pictures
	// Light and Dark are the same theme, unless the site follows its reader's choice.
	Light, Dark theme.Theme
	// Asset publishes a script or stylesheet, the site's own or else the built-in one, and returns its name in the output.
	Asset func(name string) (string, error)
}

// A Page collects what one page asks for. Pages are made in parallel, each by one goroutine.
type Page struct {
	Shared
	// Name is the page's path with no extension: "notes/flip".
	Name string
	// Words is the page's language. Lang is the same as --lang names it, or "" for English.
	Words message.Language
	Lang  string
	// At is the place in the source that is being worked on.
	At textfile.Place
	// Scripts and Styles are files of the site, in the order of first use.
	Scripts, Styles []string
	// Declared are the images that figure comments name. They replace any file of the same name in the source.
	Declared []string
	// Downloads are the files that it offers to be saved.
	Downloads []string
	// Warnings start with their place.
	Warnings []string

	blocks  []*Block
	pending []func() error
}

// Dir is the page's folder, from the top of the site.
func (p *Page) Dir() string { return path.Dir(p.Name) }

// URL returns the address of a file of the site from this page.
func (p *Page) URL(name string) string { return sitepath.URL(p.Dir(), name) }

// Warn notes something that does not stop the build.
func (p *Page) Warn(at textfile.Place, text string) {
	if warning := at.String() + ": " + text; !slices.Contains(p.Warnings, warning) {
		p.Warnings = append(p.Warnings, warning)
	}
}

// Use loads scripts (.js) and stylesheets (.css) on this page, once each, by their names under
// templates/scripts. A built-in script brings the files and the words that it needs.
func (p *Page) Use(names ...string) error {
	for _, name := range names {
		files, words := widget.Needs(name, p.Words)
		if err := p.useMade(words); err != nil {
			return err
		}
		for _, file := range files {
			published, err := p.Asset(file)
			if err != nil {
				return err
			}
			if err := p.load(published); err != nil {
				return err
			}
		}
	}
	return nil
}

// Attach adds a widget to a block, and loads its scripts and styles.
func (p *Page) Attach(w *puzzle.Widget, b *Block) error {
	b.Widgets = append(b.Widgets, w)
	return cmp.Or(p.useMade(w.Data), p.Use(widget.Files(w)...))
}

// useMade loads computed files. Pages may share the name of one if they give it the same contents.
func (p *Page) useMade(scripts []puzzle.Script) error {
	for _, script := range scripts {
		name := path.Join("data", script.Name)
		if err := cmp.Or(p.Files.AddBytes(name, p.At.String(), script.Contents), p.load(name)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Page) load(name string) error {
	list := &p.Scripts
	switch path.Ext(name) {
	case ".js":
	case ".css":
		list = &p.Styles
	default:
		return fmt.Errorf("%s is neither a script (.js) nor a stylesheet (.css)", path.Base(name))
	}
	if !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
	return nil
}

// Download draws a recipe into a file beside the page, and returns its address. The name gives the format.
func (p *Page) Download(name, recipe string) (string, error) {
	name, err := p.Local(name)
	if err != nil {
		return "", err
	}
	p.Downloads = append(p.Downloads, name)
	return p.URL(name), p.DrawFile(name, recipe, markdown.Variant{})
}

// DrawFile draws a variant of a recipe into a file named from the top of the site.
func (p *Page) DrawFile(name, recipe string, variant markdown.Variant) error {
	if err := p.roomForOneMore(); err != nil {
		return err
	}
	spec := p.spec(recipe)
	spec.Name, spec.Variant = name, variant
	wait := p.Pictures.StartFile(spec)
	p.await(spec.Place, func() ([]string, error) {
		file, err := wait()
		return file.Warnings, err
	})
	return nil
}

// Local returns the name, from the top of the site, of a file that the page wants made.
func (p *Page) Local(name string) (string, error) {
	joined := sitepath.Join(p.Dir(), name)
	if sitepath.Outside(joined) {
		return "", fmt.Errorf("%s lies outside the site's folder", name)
	}
	return joined, nil
}

func (p *Page) spec(recipe string) PictureSpec {
	return PictureSpec{Recipe: recipe, Dir: p.Dir(), Lang: p.Lang, Place: p.At}
}

func (p *Page) await(at textfile.Place, wait func() (warnings []string, err error)) {
	p.pending = append(p.pending, func() error {
		warnings, err := wait()
		if err != nil {
			return at.Errorf("%w", err)
		}
		for _, warning := range warnings {
			p.Warn(at, warning)
		}
		return nil
	})
}

// Wait returns once the page's pictures are drawn, with the errors of all that failed.
func (p *Page) Wait() error {
	var problems []error
	for _, wait := range p.pending {
		problems = append(problems, wait())
	}
	return errors.Join(problems...)
}

func (p *Page) roomForOneMore() error {
	if len(p.blocks) >= limit.PageBlocks || len(p.pending) >= limit.PageBlocks {
		return fmt.Errorf("more figures, tables and downloads than the limit of %s on a page", prose.Number(limit.PageBlocks))
	}
	return nil
}
