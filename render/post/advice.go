package post

import (
	"context"
	"fmt"
	"hash/crc32"
	"html"
	"path/filepath"
	"strings"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/words"
	"puzzlepress/render"
	"puzzlepress/render/markdown"
)

// noImage is the mistake of a comment with no image, and gives the line to paste.
func (r *run) noImage(ctx context.Context, d declaration, post sitePost) error {
	d.format, d.path = render.PNG, filepath.Join(d.dir, "unnamed.png")
	picture, err := r.image(ctx, &d)
	if err != nil {
		d.format = render.HTML // a coach has no other form
		widget, notWidget := r.image(ctx, &d)
		if notWidget != nil {
			return err
		}
		return pasteBelow(iframe(post.NewAddress(markdown.Tag, slug(d.recipe)+".html", r.folders.Static != ""), widget))
	}
	form := markdown.MarkdownImage
	if post.HTML {
		form = markdown.Tag
	}
	address, alt := post.NewAddress(form, slug(d.recipe)+".png", r.folders.Static != ""), strings.Join(strings.Fields(picture.Alt), " ")
	line := fmt.Sprintf("![%s](%s)", markdown.Escape(alt), address)
	if post.HTML {
		line = fmt.Sprintf(`<img src="%s" width="%d" height="%d" alt="%s">`, address, picture.Width, picture.Height, html.EscapeString(alt))
	}
	return pasteBelow(line)
}

func pasteBelow(line string) error {
	return fmt.Errorf("no image follows this figure comment; paste this line just below it:\n%s", line)
}

// explain says why readers will not see an image, and mends the line that holds it.
func (r *run) explain(unseen unseen, d *declaration, post sitePost, line string) string {
	written := d.written.Address
	message := "readers will not see " + written + ": " + unseen.Why
	if unseen.NeedsStatic && r.folders.Static != post.Static {
		message += "; give " + r.staticOption(d, post)
	}
	if unseen.Address == "" {
		return message
	}
	// The first two pairs keep the spaces inside {{ site.baseurl }}.
	address := strings.NewReplacer(" }}", " }}", "{{ ", "{{ ", " ", "%20").Replace(unseen.Address)
	if _, fragment, ok := strings.Cut(written, "#"); ok {
		address += "#" + fragment
	}
	// The last, since alt text may repeat the name. A reference has its address on another line.
	if at := strings.LastIndex(line, written); at >= 0 {
		return message + "; use this line:\n" + strings.TrimSpace(line[:at]+address+line[at+len(written):])
	}
	return message + "; use the address " + address
}

func (r *run) staticOption(d *declaration, post sitePost) string {
	if post.Static == "" {
		return "--static DIR"
	}
	return "--static " + words.Join([]string{filepath.ToSlash(r.typed(d.project, post.Static))})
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
