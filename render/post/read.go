package post

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/project"
	"puzzlepress/internal/textfile"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// readPosts reads every post's declarations, but for those of the sheets among them, whose figures have no files.
func (r *run) readPosts(ctx context.Context, posts []entry) []*declaration {
	declarations, maybeSheet := make([][]*declaration, len(posts)), make([]bool, len(posts))
	inParallel(ctx, len(posts), func(i int) { declarations[i], maybeSheet[i] = r.readPost(ctx, posts[i], false) })
	all, sheets := slices.Concat(declarations...), map[string]bool{}
	for _, d := range all {
		for _, name := range markdown.SheetsIn(d.recipe) {
			sheets[fileKey(project.Join(d.dir, name))] = true
		}
	}
	for i, post := range posts {
		if maybeSheet[i] && !sheets[fileKey(post.path)] {
			r.readPost(ctx, post, true) // to report its figures, which have no image
		}
	}
	return all
}

// readPost stops at a file that may be a sheet, unless it is known to be a post.
func (r *run) readPost(ctx context.Context, file entry, isPost bool) (declarations []*declaration, maybeSheet bool) {
	text, err := readText(file)
	if err != nil {
		r.fail(textfile.Place{File: file.name}, err)
		return nil, false
	}
	syntax, _ := markdown.SyntaxOf(file.name)
	matter, body, line := markdown.SplitFrontMatter(text)
	figures, mistakes := markdown.ReadFigures(body, syntax, line)
	if !isPost && markdown.MayBeSheet(figures) {
		return nil, !matter.OfSheet()
	}
	dir := filepath.Dir(file.path)
	for _, mistake := range append(mistakes, matter.Mistakes()...) {
		if mistake.Loose && r.sites[file.project].siteOf(dir).readsLoosely(file.path) {
			continue
		}
		r.report(textfile.Place{File: file.name, Line: mistake.Line}, mistake.Message, mistake.Unsure)
	}
	if len(figures) == 0 {
		return nil, false
	}
	r.mu.Lock()
	r.declaring[file.path] = true
	r.mu.Unlock()
	post := r.sites[file.project].siteOf(dir).post(file.path, syntax, matter, r.folders)
	lines, lang := strings.Split(text, "\n"), ownLanguage(post.lang(body))
	for _, figure := range figures {
		base := declaration{at: textfile.Place{File: file.name, Line: figure.Line}, project: file.project, recipe: figure.Recipe, lang: lang, dir: dir}
		if why := post.shownComment(figure, lines[line-1:figure.Line]); why != "" {
			r.warn(base.at, why)
		}
		declarations = append(declarations, r.dropUnseen(r.readFigure(ctx, base, figure, post), post, lines)...)
	}
	return declarations, false
}

// readFigure completes a declaration for each of a figure's images.
func (r *run) readFigure(ctx context.Context, base declaration, figure markdown.Figure, post sitePost) (declarations []*declaration) {
	if len(figure.Images) == 0 {
		r.fail(base.at, r.withLine(ctx, base, post, "no image follows this figure comment; paste this line just below it"))
	} else if len(figure.Images) == 1 && figure.Images[0].Address == "" {
		r.fail(base.at, errors.New("the image has no path; give it one or, if this file is a sheet, say so with paper or columns in its front matter"))
		return nil
	}
	for _, image := range figure.Images {
		d := base
		d.variant, d.written = image.Variant, image
		switch err := r.locate(&d, post); {
		case errors.Is(err, markdown.ErrComputed):
			r.fail(d.at, r.withLine(ctx, base, post, err.Error()+"; write its path out, as in this line"))
		case err != nil:
			r.fail(d.at, err)
			if _, err := render.Parse(d.recipe); err != nil {
				r.fail(d.at, err)
			}
		default:
			if d.format == render.HTML {
				d.frame = post.frameFor(image, d.path)
			}
			declarations = append(declarations, &d)
		}
	}
	return declarations
}

// readText returns nothing for a post in an old encoding that declares no figure, as an archive may have many.
func readText(post entry) (string, error) {
	data, err := post.project.Read(post.path, limit.TextFile)
	if err != nil {
		return "", err
	}
	text, err := textfile.Decode(data)
	if err != nil && !bytes.Contains(bytes.ToLower(bytes.ReplaceAll(data, []byte{0}, nil)), []byte("puzzlepress")) {
		return "", nil
	}
	return text, err
}

// locate sets the file and the format from an image's address.
func (r *run) locate(d *declaration, post sitePost) error {
	name, err := markdown.FileOf(d.written.Address)
	if err != nil {
		return err
	}
	d.format, err = render.FormatOf(name)
	if err != nil {
		return err
	}
	file, err := post.file(d.written)
	if errors.Is(err, errNoStatic) {
		return fmt.Errorf("%w; name that folder with %s", err, r.staticOption(d, post))
	} else if err != nil {
		return err
	}
	d.path, err = d.project.Resolve(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	// Without this, a link and --force could overwrite a post.
	if format, err := render.FormatOf(d.path); err != nil || format != d.format {
		return fmt.Errorf("%s is a link to another kind of file, %s", name, r.shown(d))
	}
	return nil
}
