package output

import (
	"path"
	"slices"
	"strings"
)

// MediaType names the type of a file. The system's own table differs from machine to machine, and a build must not.
func MediaType(name string) string {
	switch extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")); extension {
	case "html", "css", "csv":
		return "text/" + extension + "; charset=utf-8"
	case "js", "mjs":
		return "text/javascript; charset=utf-8"
	case "md", "txt", "yaml", "yml":
		return "text/plain; charset=utf-8"
	case "png", "apng", "gif", "webp", "avif", "jpeg":
		return "image/" + extension
	case "jpg":
		return "image/jpeg"
	case "svg":
		return "image/svg+xml"
	case "ico":
		return "image/x-icon"
	case "woff", "woff2", "ttf", "otf":
		return "font/" + extension
	case "mp4", "webm":
		return "video/" + extension
	case "mp3":
		return "audio/mpeg"
	case "pdf", "json", "xml", "wasm":
		return "application/" + extension
	}
	return unknownType
}

const unknownType = "application/octet-stream"

// NamesAFile reports whether a name ends as a well-known kind of file does, and not as a folder such as "site-1.2" may.
func NamesAFile(name string) bool {
	documents := strings.Fields(".doc .docx .epub .gz .markdown .mht .mhtml .odt .pptx .rtf .tar .tex .tgz .xhtml .zip")
	return MediaType(name) != unknownType || slices.Contains(documents, strings.ToLower(path.Ext(name)))
}
