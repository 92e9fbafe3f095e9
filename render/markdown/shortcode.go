package markdown

import (
	"path"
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
	tag := unmask(found)
	if !strings.HasPrefix(tag, "{{") && !strings.HasPrefix(tag, "{%") {
		return len(found)
	}
	like := Image{Line: line, Height: heightIn(tag), Rendered: strings.HasPrefix(tag, "{{%")}
	image, classes, variants := imagesIn(strings.Trim(tag, "{}<>%-/ \t\n"), like)
	if image.Address != "" {
		p.image(image, classes, variants...)
	}
	return len(found)
}

// variantArguments are the arguments of a tag that name a figure's other files.
var variantArguments = map[string]Variant{
	"phone":      {Column: PhoneColumn},
	"dark":       {Dark: true},
	"phone_dark": {Column: PhoneColumn, Dark: true},
}

// imagesIn takes a tag's src, or else the first argument that ends as a picture's name does. Each image starts as like.
func imagesIn(tag string, like Image) (image Image, classes string, variants []Image) {
	arguments := pattern().argument.FindAllStringSubmatch(tag, -1)
	if len(arguments) < 2 {
		return image, "", nil
	}
	name := arguments[0][2]
	like.Tag = name
	arguments = arguments[1:]
	if strings.HasPrefix(name, "include") {
		like.Include = arguments[0][2]
		arguments = arguments[1:]
	}
	for _, argument := range arguments {
		key := strings.ReplaceAll(argument[1], "-", "_")
		found := like
		found.Address, found.Form = strings.Trim(argument[2], "\"'`"), Template
		if name == "asset_img" || name == "asset_link" {
			found.Form = Asset
		} else if name == "include" && (key == "path" || key == "image_path") {
			found.Form = IncludePath
		}
		variant, isVariant := variantArguments[key]
		switch {
		case key == "class":
			classes = found.Address
		case key == "src" || key == "image_path":
			image = found
		case isVariant && path.Ext(found.Address) != "": // dark="true" names no file
			found.Variant = variant
			variants = append(variants, found)
		case slices.Contains([]string{"alt", "caption", "title", "link", "href"}, key):
		case image.Address == "" && pattern().drawable.MatchString(found.Address):
			image = found
		}
	}
	return image, classes, variants
}
