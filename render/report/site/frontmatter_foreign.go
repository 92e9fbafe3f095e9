package site

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/yamlfile"
)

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
