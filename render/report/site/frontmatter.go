package site

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/textfile"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/page"
)

// frontMatter is what a page says of itself above its text.
type frontMatter struct {
	Title       string
	Description string
	Author      string
	Date        string
	Lang        placedValue
	Menu        listing
	MenuName    string // in place of the title
	Order       float64
	Contents    bool
	Draft       bool
	OfSheet     bool // it gives a paper, columns or a kind
	Card        placedValue
	Vars        page.Vars
	// Addresses are where another generator put the page, and so what links to it may say.
	Addresses []string
	// Warnings start with their place.
	Warnings []string

	// all has every key, for the rules of another generator.
	all yamlfile.Field
}

// A listing says where a page is listed.
type listing int

// The listings.
const (
	inFolder listing = iota // with its folder's other pages
	inMenu                  // in the menu too, wherever it lies
	unlisted
)

// parseFrontMatter splits the text of a page into its front matter and its body, which starts on the given line.
func parseFrontMatter(file, text string) (front frontMatter, body string, line int, err error) {
	front = frontMatter{Contents: true, all: yamlfile.Field{Value: &yaml.Node{Kind: yaml.MappingNode}}}
	matter, body, line := markdown.SplitFrontMatter(text)
	switch {
	case matter.Err() != nil:
		err = fmt.Errorf("%s:1: %w", file, matter.Err())
	case matter.Fence != "":
		front.OfSheet = matter.OfSheet()
		err = front.read(file, matter)
	}
	if err == nil && !front.Draft {
		err = checkUnreadDraft(textfile.Place{File: file, Line: line}, body)
	}
	return front, body, line, err
}

// unreadDraft matches "draft: true" among settings that are not front matter: they have no fence, or a comment, a heading or other front matter is above them.
var unreadDraft = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A(?:\s|<!--(?s:.*?)-->|[-+—–]+[ \t]*\n|#.*\n\s*---\n|\w+ *[:=].*\n(?:[ \t]*- .*\n)*)*?(?i:draft *[:=] *(?:true|yes)) *(?:\n|\z)`)
})

func checkUnreadDraft(start textfile.Place, body string) error {
	const longestHead = 2000
	head := body[:min(len(body), longestHead)]
	if !strings.Contains(strings.ToLower(head), "draft") {
		return nil
	}
	lines := unreadDraft().FindString(head)
	if lines == "" {
		return nil
	}
	start.Line += strings.Count(strings.TrimSuffix(lines, "\n"), "\n")
	return start.Errorf("this is not front matter, so the draft would be published; put it between two lines of --- at the very top")
}

// meansDraft reports whether a key that we would ignore was surely meant to keep the page back.
func meansDraft(key, value string) bool {
	yes := isTrue(value) || value == "1" || oneTypoApart(strings.ToLower(value), "true")
	no := isFalse(value) || value == "0" || oneTypoApart(strings.ToLower(value), "false")
	key = strings.TrimLeft(strings.TrimPrefix(key, "is"), "_- ")
	switch {
	case key == "draft", key == "private", key == "unpublished", oneTypoApart(key, "draft"):
		return yes
	case key == "publish", key == "public", key == "published", oneTypoApart(key, "published"):
		return no
	case key == "status", key == "state", key == "visibility":
		return slices.Contains([]string{"draft", "private", "unpublished"}, strings.ToLower(value))
	}
	return false
}

// read passes over a key that means nothing here, since every generator and theme has its own.
func (p *frontMatter) read(file string, matter markdown.FrontMatter) error {
	parse := yamlfile.Parse
	if matter.Fence == markdown.TOMLFence {
		parse = parseTOML
	}
	top, err := parse(file, matter.Text)
	if err != nil {
		return err
	}
	p.all = top
	fields, err := top.Fields()
	problems := []error{err}
	ours, theirs := p.ownKeys(), p.foreignKeys()
	var own []yamlfile.Field
	for _, field := range fields {
		key := strings.ToLower(field.Key) // as Hugo has it
		if ours[key] != nil {
			own = append(own, field)
		} else if read := theirs[key]; read != nil {
			_ = read(field) // a theme may use the key in a way of its own
		} else if meansDraft(key, textUnder(field)) {
			problems = append(problems, field.Errorf("the key %q means nothing here, so the page would be published; did you mean \"draft: true\"?", field.Key))
		} else if meant := oneTypoFrom(key, slices.Sorted(maps.Keys(ours))); meant != "" {
			p.Warnings = append(p.Warnings, field.Errorf("the key %q is ignored; did you mean %q?", field.Key, meant).Error())
		}
	}
	for _, field := range own { // last, so that they win
		problems = append(problems, ours[strings.ToLower(field.Key)](field))
	}
	if p.Draft {
		return nil // it may be a pattern for new posts, with blanks for values
	}
	return errors.Join(problems...)
}

func (p *frontMatter) ownKeys() keys {
	return keys{
		"title":       textKey(&p.Title),
		"description": textKey(&p.Description),
		"author":      p.readAuthors,
		"date":        p.readDate,
		"lang":        placedKey(&p.Lang),
		"menu":        p.readMenu,
		"order":       p.readOrder,
		"weight":      p.readOrder,
		"contents":    boolKey(&p.Contents),
		"draft":       when(true, func() { p.Draft = true }),
		"card":        placedKey(&p.Card),
		"vars":        p.Vars.Read,
	}
}

func (p *frontMatter) readOrder(f yamlfile.Field) error {
	text, err := f.Text()
	if err != nil || text == "" {
		return err
	}
	order, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(order) {
		return f.Errorf("%s must be a number", f.Key)
	}
	p.Order = order
	return nil
}

// readDate keeps only the day of a timestamp, in the writer's own time zone.
func (p *frontMatter) readDate(f yamlfile.Field) error {
	err := textKey(&p.Date)(f)
	if day := leadingDay(p.Date); day != "" && strings.Contains(p.Date, ":") {
		p.Date = day
	}
	return err
}

// leadingDay returns the date, such as 2026-03-04, that text starts with, or "".
func leadingDay(text string) string {
	day := text[:min(len(text), len(time.DateOnly))]
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return ""
	}
	return day
}

// foreignKeys are other generators' words for what our own keys say, in lower case.
func (p *frontMatter) foreignKeys() keys {
	unlist := when(true, func() { p.Menu = unlisted })
	return keys{
		"authors":                p.readAuthors,
		"pubdate":                p.readDate,
		"publishdate":            p.readDate,
		"published":              when(false, func() { p.Draft = true }),
		"menus":                  p.readMenu,
		"linktitle":              textKey(&p.MenuName),
		"sidebar_label":          textKey(&p.MenuName),
		"sidebar_position":       p.readOrder,
		"nav_order":              p.readOrder,
		"nav_exclude":            unlist,
		"unlisted":               unlist,
		"toc":                    boolKey(&p.Contents),
		"showtoc":                boolKey(&p.Contents),
		"hide_table_of_contents": when(true, func() { p.Contents = false }),
		"aliases":                p.readAddresses,
		"id":                     p.readAddresses,
		"permalink":              p.readAddresses,
		"redirect_from":          p.readAddresses,
		"slug":                   p.readAddresses,
		"url":                    p.readAddresses,
	}
}

// readAuthors takes a name, a mapping with a name in it, or a list of either.
func (p *frontMatter) readAuthors(f yamlfile.Field) error {
	var names []string
	for _, author := range f.Items() {
		if author.Value.Kind == yaml.MappingNode {
			author = under(author, "name")
		}
		name := ""
		if err := textKey(&name)(author); err != nil {
			return err
		}
		if _, isSwitch := truth(name); name != "" && (!isSwitch || len(name) == 1) { // some themes take "author: false"
			names = append(names, name)
		}
	}
	if len(names) > 0 {
		p.Author = strings.Join(names, ", ")
	}
	return nil
}

// readMenu takes the page's name in the menu, or a truth value. Hugo's users
// name the menu instead: "main", a list of menus, or a mapping from each to the page's entry.
func (p *frontMatter) readMenu(f yamlfile.Field) error {
	if f.Value.Kind != yaml.ScalarNode {
		p.Menu = inMenu
		menus, _ := f.Fields() // a list has only the menus' names
		for _, entry := range slices.Backward(menus) {
			_ = textKey(&p.MenuName)(under(entry, "name")) // a theme may use the keys in a way of its own
			_ = p.readOrder(under(entry, "weight"))
		}
		return nil
	}
	name := ""
	err := textKey(&name)(f)
	switch listed, isSwitch := truth(name); {
	case name == "":
	case isSwitch && !listed && len(name) > 1:
		p.Menu = unlisted
	case isSwitch && len(name) > 1, slices.Contains(strings.Fields("main primary secondary header footer sidebar nav navbar top"), name):
		p.Menu = inMenu
	default:
		p.Menu, p.MenuName = inMenu, name
	}
	return err
}

func (p *frontMatter) readAddresses(f yamlfile.Field) error {
	p.Addresses = append(p.Addresses, textsOf(f)...)
	return nil
}
