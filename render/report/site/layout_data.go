package site

import (
	"html/template"

	"puzzlepress/render/report/page"
)

// layoutData is the dot of a layout template.
type layoutData struct {
	Site page.SiteData
	Page pageView
	Vars page.Vars
	Menu []navLink
}

// pageView is what a layout sees of one page. Its addresses are relative to the page.
type pageView struct {
	Title, Description, Author, Date, Lang string

	Heading         template.HTML // the title, with its markup
	ID              string        // of the heading
	Content         template.HTML
	Contents        []navLink
	Scheme          string // "light" or "dark" when the site's theme fixes it
	Direction       string // "rtl" if its language runs from right to left
	Maths           bool
	URL             string // absolute, or empty with no base URL
	Card, CardAlt   string // the link preview's image
	Home, Markdown  string
	Icon            string
	Previous, Next  *navLink
	Above           []navLink // the indexes of its folders, outermost first
	Pages           []navLink // in its folder, if it lists them
	AllPages        string    // where the pages are listed, when the menu cannot hold them
	Styles, Scripts []string
}

// A navLink is an entry in a menu or in a page's contents.
type navLink struct {
	Text, URL string
	Current   bool
	Children  []navLink
	// Date and Description are those in a page's front matter.
	Date, Description string
}
