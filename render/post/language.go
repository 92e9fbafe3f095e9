package post

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"puzzlepress/internal/message"
	"puzzlepress/render"
)

// ownLanguage returns what --lang calls a post's language, or "" for English and for one that we lack.
func ownLanguage(tag string) string {
	if lang, ok := message.Named(tag); ok && !lang.IsEnglish() {
		return lang.Tag()
	}
	return ""
}

// langOf returns a recipe's --lang, or "" if it has none.
func langOf(line string) string {
	parsed, err := render.Parse(line) // one that cannot be read fails when it is drawn
	if err != nil {
		return ""
	}
	lang, _ := parsed.Value("lang")
	return lang
}

// shareLanguage sets aside the languages of posts that name one file, if nothing else makes their pictures differ.
// A post and its translation often share a folder, and one file cannot follow them both.
func (r *run) shareLanguage(ctx context.Context, declarations []*declaration) {
	first := declarations[0]
	other := slices.IndexFunc(declarations, func(d *declaration) bool { return d.lang != first.lang })
	if other < 0 {
		return
	}
	agree := func(lang func(*declaration) string) bool {
		pictures := map[string]bool{}
		for _, d := range declarations {
			tried := *d
			tried.lang = lang(d)
			image, err := r.image(ctx, &tried)
			if err != nil {
				return false
			}
			pictures[image.Fingerprint] = true
		}
		return len(pictures) == 1
	}
	if agree(func(d *declaration) string { return d.lang }) || !agree(func(*declaration) string { return "" }) {
		return
	}
	for _, d := range declarations {
		if d.lang != "" {
			with := first
			if d.lang == first.lang {
				with = declarations[other]
			}
			r.warn(d.at, fmt.Sprintf("%s is in English and not in this post's language (%s), since %s shows it in another; give each language its own file, or both recipes one --lang",
				r.shown(d), d.lang, with.at))
		}
	}
	for _, d := range declarations {
		d.lang, d.shared = "", true
	}
}

// warnOfNewLanguage speaks for a post that shows the same file, but is not in this run.
func (r *run) warnOfNewLanguage(d *declaration, want *render.Image, old render.Stamp) {
	if old.Recipe == "" || old.Recipe == want.Recipe || d.shared {
		return
	}
	was, now := cmp.Or(langOf(old.Recipe), "en"), cmp.Or(langOf(want.Recipe), "en")
	if was != now && langOf(d.recipe) == "" {
		r.warn(d.at, fmt.Sprintf("%s changes its language from %s to this post's, %s; if a post in another language shows it too, give each its own file", r.shown(d), was, now))
	}
}
