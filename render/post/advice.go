package post

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"html"
	"path"
	"path/filepath"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// withLine returns a mistake that ends with a line to show the recipe's picture, or else the recipe's own mistake.
func (r *run) withLine(ctx context.Context, d declaration, post sitePost, mistake string) error {
	d.format, d.path = render.PNG, filepath.Join(d.dir, "unnamed.png")
	picture, err := r.image(ctx, &d)
	if err != nil {
		d.format = render.HTML // a coach has no other form
		widget, notWidget := r.image(ctx, &d)
		if notWidget != nil {
			return err
		}
		return fmt.Errorf("%s:\n%s", mistake, iframe(post.newAddress(markdown.Tag, slug(d.recipe)+".html"), widget))
	}
	name, alt := slug(d.recipe)+".png", strings.Join(strings.Fields(picture.Alt), " ")
	if post.syntax == markdown.HTML {
		return fmt.Errorf("%s:\n"+`<img src="%s" width="%d" height="%d" alt="%s">`,
			mistake, post.newAddress(markdown.Tag, name), picture.Width, picture.Height, html.EscapeString(alt))
	}
	return fmt.Errorf("%s:\n![%s](%s)", mistake, markdown.Escape(alt), post.newAddress(markdown.MarkdownImage, name))
}

// dropUnseen reports the images of one figure that readers will not see, and drops those that would
// not be in the site at all. Each line of the post is reported once, with all its addresses mended.
func (r *run) dropUnseen(declarations []*declaration, post sitePost, lines []string) (kept []*declaration) {
	problems, mended := map[int]Problem{}, map[int]string{}
	for _, d := range declarations {
		found := post.unseen(d.written, d.path)
		if !found.absent {
			kept = append(kept, d)
		}
		if found.why == "" {
			continue
		}
		line, address := lineOf(d.written, lines), ""
		if !found.cured {
			address = post.goodAddress(d.written, d.path)
		}
		message := r.explain(found, d, post, address)
		if better := withAddress(cmp.Or(mended[line], lines[line-1]), d.written.Address, address); better != "" {
			mended[line] = better
		} else if address != "" {
			message += "; use the address " + address
		}
		if _, reported := problems[line]; !reported || found.absent {
			problems[line] = Problem{Message: message, Warning: !found.absent}
		}
	}
	for line, problem := range problems {
		if mended[line] != "" {
			problem.Message += "; use this line:\n" + strings.TrimSpace(mended[line])
		}
		r.report(textfile.Place{File: declarations[0].at.File, Line: line}, problem.Message, problem.Warning)
	}
	return kept
}

// explain says why readers will not see an image. It takes a better address, or "".
func (r *run) explain(found unseen, d *declaration, post sitePost, address string) string {
	message := "readers will not see "
	if found.unsure {
		message = "cannot tell whether readers will see "
	}
	message += d.written.Address + ": " + post.says(found.row)
	name, _ := markdown.FileOf(address) // "" for none
	if found.wrongStatic || path.IsAbs(name) && !post.isStatic(r.folders.static) {
		message += "; give " + r.staticOption(d, post)
	}
	if address == "" && !found.cured {
		message += plainForm(d, post)
	}
	return message
}

// plainForm gives the Markdown that works where no address in the author's own form would.
func plainForm(d *declaration, post sitePost) string {
	image, opening := markdown.Image{Form: markdown.MarkdownImage}, "!["
	if d.format == render.HTML || d.format == render.PDF {
		image.Form, opening = markdown.MarkdownLink, "["
	}
	if address := post.goodAddress(image, d.path); address != "" && post.syntax != markdown.HTML {
		return "; this form is known to work: " + opening + "…](" + address + ")"
	}
	return ""
}

// lineOf returns the line that holds an image's address, which in a reference or a long tag is not the image's own.
func lineOf(image markdown.Image, lines []string) int {
	for i := range lines {
		at := (image.Line - 1 + i) % len(lines)
		isDefinition := strings.Contains(lines[at], "]:")
		if strings.Contains(lines[at], image.Address) && (isDefinition || !image.ByReference) {
			return at + 1
		}
	}
	return image.Line
}

// withAddress returns a line with another address, or "" if there is none, or the old one is spelt with escapes there.
func withAddress(line, old, address string) string {
	// The last, since alt text may repeat the name; and not the end of a longer name.
	at := strings.LastIndex(line, old)
	for at > 0 && !strings.ContainsAny(line[at-1:at], "(<=,: \t\"'`") {
		at = strings.LastIndex(line[:at], old)
	}
	if at < 0 || address == "" {
		return ""
	}
	if at > 0 && line[at-1] == '=' && strings.HasPrefix(old, "{") {
		address = `"` + address + `"` // it takes the place of an expression
	}
	return line[:at] + address + line[at+len(old):]
}

func (r *run) staticOption(d *declaration, post sitePost) string {
	if post.staticDir == "" {
		return "--static DIR"
	}
	return "--static " + words.Join([]string{filepath.ToSlash(r.typed(d.project, post.staticDir))})
}

// slug names a file after its recipe. A long one ends in a checksum, to keep different recipes apart.
func slug(recipe string) string {
	const longest = 40
	name := prose.Hyphenated(recipe)
	if len(name) > longest {
		return fmt.Sprintf("%s-%04x", strings.TrimRight(name[:longest-5], "-"), uint16(crc32.ChecksumIEEE([]byte(recipe))))
	}
	return name
}
