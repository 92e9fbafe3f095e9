package markdown

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// leadingTag returns the Hugo shortcode, Liquid tag or attribute list that text starts with, or "".
func leadingTag(text string) string {
	const longest = 8000
	if !strings.HasPrefix(text, "{") {
		return ""
	}
	// A masked quote no longer shields a brace, and takes three bytes.
	text = text[:min(len(text), longest)]
	letters := utf8.RuneCountInString(pattern().leadingTag.FindString(unmask(text)))
	return string([]rune(text)[:letters])
}

// templateTag reads a leading tag, and returns its length, or 0. One that names
// a picture is an image, as {{< figure src="a.png" >}} is; any other is a wrapper.
func (p *pairer) templateTag(text string, line int) int {
	found := leadingTag(text)
	if tag := unmask(found); strings.HasPrefix(tag, "{{") || strings.HasPrefix(tag, "{%") {
		if image, classes := imageIn(strings.Trim(tag, "{}<>%-/ \t\n")); image.Address != "" {
			image.Line, image.Height = line, heightIn(tag)
			p.image(image, classes)
		}
	}
	return len(found)
}

// imageIn takes a tag's src, or else the first argument that ends as a picture's name does.
func imageIn(tag string) (image Image, classes string) {
	arguments := pattern().argument.FindAllStringSubmatch(tag, -1)
	if len(arguments) < 2 {
		return image, ""
	}
	name := arguments[0][2]
	for i, argument := range arguments[1:] {
		key, value := argument[1], strings.Trim(argument[2], "\"'`")
		found := Image{Address: value, Form: Template}
		switch {
		case name == "asset_img":
			found.Form = Asset
		case name == "include" && (key == "path" || key == "image_path"):
			found.Form = Include
		}
		switch {
		case key == "class":
			classes = value
		case key == "src" || key == "image_path":
			image = found
		case strings.HasPrefix(name, "include") && i == 0, slices.Contains([]string{"alt", "caption", "title", "link", "href"}, key):
		case image.Address == "" && pattern().drawable.MatchString(value):
			image = found
		}
	}
	return image, classes
}
