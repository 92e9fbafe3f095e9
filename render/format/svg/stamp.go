package svg

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"

	"puzzlepress/internal/limit"
)

const (
	// stampClass marks the metadata element that holds the stamp. Inkscape would warn of an element of our own.
	stampClass = "puzzlepress"
	// mostHeadTokens is how far into a file its stamp is looked for.
	mostHeadTokens = 200
)

// ReadStamp returns the stamp of an SVG, or "" if it has none.
func ReadStamp(r io.Reader) (string, error) {
	stamp, err := findStamp(xml.NewDecoder(io.LimitReader(r, limit.Stamp)))
	if _, malformed := errors.AsType[*xml.SyntaxError](err); malformed || errors.Is(err, io.EOF) {
		return "", nil
	}
	return stamp, err
}

func findStamp(decoder *xml.Decoder) (stamp string, err error) {
	// Other programs' files may declare any encoding, and the stamp is ASCII.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for range mostHeadTokens {
		token, err := decoder.Token()
		if err != nil {
			return "", err
		}
		start, _ := token.(xml.StartElement)
		if start.Name.Local == "metadata" && slices.Contains(start.Attr, xml.Attr{Name: xml.Name{Local: "class"}, Value: stampClass}) {
			err = decoder.DecodeElement(&stamp, &start)
			return stamp, err
		}
	}
	return "", nil
}
