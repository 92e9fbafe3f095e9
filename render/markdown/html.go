package markdown

import (
	"strings"

	"golang.org/x/net/html"
)

// Attribute returns the value of a tag's attribute, or "".
func Attribute(tag html.Token, key string) string {
	for _, a := range tag.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// A Candidate is one image of a srcset.
type Candidate struct {
	Address string
	Size    string // such as "2x", or empty
}

// Candidates splits a srcset as a browser does: a comma inside an address is part of it.
func Candidates(srcset string) (found []Candidate) {
	const space = " \t\n\f"
	for {
		srcset = strings.TrimLeft(srcset, space+",")
		if srcset == "" {
			return found
		}
		end := strings.IndexAny(srcset+" ", space)
		c := Candidate{Address: strings.TrimRight(srcset[:end], ",")}
		srcset = srcset[end:]
		if len(c.Address) == end {
			c.Size, srcset, _ = strings.Cut(srcset, ",")
			c.Size = strings.TrimSpace(c.Size)
		}
		found = append(found, c)
	}
}

// MapAddresses passes each address in an attribute through change, and returns the attribute's new value.
func MapAddresses(a html.Attribute, change func(address string) string) string {
	switch a.Key {
	case "href", "src", "poster":
		return change(a.Val)
	case "srcset":
		var parts []string
		for _, c := range Candidates(a.Val) {
			parts = append(parts, strings.TrimSpace(change(c.Address)+" "+c.Size))
		}
		return strings.Join(parts, ", ")
	}
	return a.Val
}

// Targets returns the names by which a link can lead to a tag.
func Targets(tag html.Token) (ids []string) {
	for _, a := range tag.Attr {
		if a.Key == "id" || a.Key == "name" && tag.Data == "a" {
			ids = append(ids, a.Val)
		}
	}
	return ids
}
