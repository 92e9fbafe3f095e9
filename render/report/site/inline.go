package site

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/net/html"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/format/widget"
	"puzzlepress/render/markdown"
	"puzzlepress/render/report/output"
)

var closesTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)</(style|script)|<!--|\x00`) })

// fileMark stands on either side of a file's name, where its data will go. No page can hold it.
const fileMark = "\x00"

type inliner struct {
	read      func(name string) ([]byte, bool)
	importing []string // the stylesheets on the way to this one
}

// inline returns what writes a page at the top of a site, with every file that it names and read has.
// The files are encoded as they are written, since a download may be hundreds of megabytes.
func inline(page []byte, read func(name string) ([]byte, bool)) func(io.Writer) error {
	in := inliner{read: read}
	parts := strings.Split(rewrite(in.packSpares(string(page)), in.tag), fileMark)
	return func(w io.Writer) error {
		out := bufio.NewWriter(w) // it keeps its first error for Flush
		for i, part := range parts {
			if i%2 == 0 {
				_, _ = out.WriteString(part)
				continue
			}
			data, _ := read(sitepath.ParseAddress(part).Path)
			writeData(out, data, strings.HasSuffix(parts[i-1], `<img src="data:image/svg+xml`))
		}
		return out.Flush()
	}
}

// textFrom is the size of SVG from which it is worth writing as text, a fifth shorter than base64.
const textFrom = 32 << 10

// writeData ends a data: address. Only that of an <img> can be text, since a space would end one in a srcset.
func writeData(out *bufio.Writer, data []byte, plainImage bool) {
	if plainImage && len(data) >= textFrom && utf8.Valid(data) && !bytes.ContainsAny(data, "'\x00") {
		_ = out.WriteByte(',')
		_, _ = strings.NewReplacer(`"`, "'", "%", "%25", "#", "%23", "&", "%26", "\n", "%0A", "\r", "%0D", "\t", "%09").WriteString(out, string(data))
		return
	}
	_, _ = out.WriteString(";base64,")
	encoder := base64.NewEncoder(base64.StdEncoding, out)
	_, _ = encoder.Write(data)
	_ = encoder.Close()
}

func (in inliner) file(dir, text string) (name string, data []byte, ok bool) {
	address := sitepath.ParseAddress(text)
	if address.Remote || address.Path == "" {
		return "", nil, false
	}
	name = sitepath.Join(dir, address.Path)
	data, ok = in.read(name)
	return name, data, ok
}

func (in inliner) tag(t *html.Token) string {
	if element := in.element(t); element != "" {
		return element
	}
	if href := attr(t, "href"); t.Data == "a" && href != nil {
		if name, _, ok := in.file(".", href.Val); ok {
			t.Attr = slices.DeleteFunc(t.Attr, func(a html.Attribute) bool { return a.Key == "download" })
			t.Attr = append(t.Attr, html.Attribute{Key: "download", Val: path.Base(name)})
		}
	}
	for i, a := range t.Attr {
		t.Attr[i].Val = markdown.MapAddresses(a, func(address string) string { return in.dataURL(".", address) })
	}
	return ""
}

// element returns a plain stylesheet or script as text in the page. One with
// further attributes, or with text that would end the element, goes in as data.
func (in inliner) element(t *html.Token) string {
	rel, href, src := attr(t, "rel"), attr(t, "href"), attr(t, "src")
	switch {
	case t.Data == "link" && len(t.Attr) == 2 && rel != nil && href != nil && rel.Val == "stylesheet":
		if name, data, ok := in.file(".", href.Val); ok && !closesTag().Match(data) {
			return "<style>\n" + in.css(name, data) + "</style>"
		}
	case t.Data == "script" && len(t.Attr) == 1 && src != nil:
		if _, data, ok := in.file(".", src.Val); ok && !closesTag().Match(data) {
			return "<script>\n" + string(data) // the end tag follows in the page
		}
	}
	return ""
}

func (in inliner) dataURL(dir, address string) string {
	name, data, ok := in.file(dir, address)
	if !ok || slices.Contains(in.importing, name) {
		return address
	}
	start := "data:" + strings.ReplaceAll(output.MediaType(name), " ", "")
	if path.Ext(name) == ".css" {
		data = []byte(in.css(name, data))
	} else if len(in.importing) == 0 {
		return start + fileMark + sitepath.URL(".", name) + fileMark
	}
	return start + ";base64," + base64.StdEncoding.EncodeToString(data)
}

func (in inliner) css(name string, data []byte) string {
	in.importing = append(slices.Clone(in.importing), name)
	return addressForms().css.ReplaceAllStringFunc(strings.TrimPrefix(string(data), "\ufeff"), func(match string) string {
		address := strings.Join(addressForms().css.FindStringSubmatch(match)[1:], "")
		return strings.Replace(match, address, in.dataURL(path.Dir(name), address), 1)
	})
}

// packFrom is how many bytes of spare pictures are worth needing a script for.
const packFrom = 1 << 20

// packSpares packs the SVGs that a page can be read without, if there are enough of them: dark and narrow variants, and slides.
func (in inliner) packSpares(page string) string {
	var pack widget.Pack
	numbers := map[string]int{} // by file name
	size, templatesOpen := 0, 0
	packed := rewrite(page, func(t *html.Token) string {
		address := attr(t, "srcset")
		switch {
		case t.Data == "template" && t.Type == html.EndTagToken:
			templatesOpen--
		case t.Data == "template":
			templatesOpen++
		case t.Data == "img" && templatesOpen > 0 && address == nil:
			address = attr(t, "src")
		case t.Data != "source", slices.Contains(t.Attr, html.Attribute{Key: "media", Val: "print"}): // printing waits for no script
			address = nil
		}
		if address == nil {
			return ""
		}
		name, data, ok := in.file(".", address.Val)
		if !ok || path.Ext(name) != ".svg" || !widget.Packable(data) {
			return ""
		}
		address.Val = widget.Blank
		if t.Data == "source" {
			address.Val = "" // the browser then shows the plain picture
		}
		if _, known := numbers[name]; !known {
			numbers[name] = pack.Add(data)
		}
		size += len(data)
		t.Attr = append(t.Attr, html.Attribute{Key: "data-packed", Val: strconv.Itoa(numbers[name])})
		return ""
	})
	if size < packFrom {
		return page
	}
	end := strings.LastIndex(packed, "</body>")
	if end < 0 {
		end = len(packed)
	}
	return packed[:end] + pack.Script() + packed[end:]
}
