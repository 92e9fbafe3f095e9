// Package format holds what the back ends share. Every file starts with a
// Stamp, which says how to draw it again, and ends with a check, which tells
// whether it was edited; MayReplace uses both to decide whether it may go. A Plan
// and the number functions serve SVG and PDF, and the sRGB profile PDF and JPEG.
package format

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
)

// stampVersion is the format of the stamps that we write. Every earlier one must stay readable.
const stampVersion = 1

// ErrNoStamp is the error for a file that puzzlepress did not make.
var ErrNoStamp = errors.New("it holds no puzzlepress recipe")

// A Stamp is what every image says of itself.
type Stamp struct {
	Recipe string `json:"recipe"`
	// Dir is the slash-separated way from the image's folder to the one that the recipe's files are named from.
	// It is empty if the recipe reads none, or none in the image's project.
	Dir string `json:"dir,omitempty"`
	// Outside lists, as words, the files that were in no project with the image. The recipe has only their bare names.
	Outside     string `json:"outside,omitempty"`
	Fingerprint string `json:"fingerprint"`
}

type storedStamp struct {
	Version int `json:"puzzlepress"`
	Stamp
	// Checked says that the file was written with a check, as those of the first release were not.
	Checked bool `json:"checked,omitempty"`
}

// Encode returns the stamp as JSON in printable ASCII, which every format can hold.
func (s Stamp) Encode() string {
	data, _ := json.Marshal(storedStamp{stampVersion, s, true}) // strings and a number cannot fail
	var b strings.Builder
	for _, r := range string(data) {
		if r < 0x7f {
			b.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&b, `\u%04x`, unit)
		}
	}
	return b.String()
}

// ReadStamp reads the stamp of an image in any of the formats.
func ReadStamp(r io.Reader) (Stamp, error) {
	s, _, err := readStamp(r)
	return s.Stamp, err
}

func readStamp(r io.Reader) (storedStamp, fileType, error) {
	in := bufio.NewReader(r)
	for _, t := range fileTypes {
		if head, _ := in.Peek(len(t.magic)); string(head) != t.magic {
			continue
		}
		text, err := t.findStamp(in)
		cutShort := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		if cutShort || err == nil && text == "" {
			break
		}
		if err != nil {
			return storedStamp{}, t, err
		}
		s, err := decodeStamp(text)
		return s, t, err
	}
	return storedStamp{}, fileType{}, ErrNoStamp
}

func decodeStamp(text string) (storedStamp, error) {
	var s storedStamp
	err := json.Unmarshal([]byte(text), &s)
	switch {
	case s.Version > stampVersion:
		return storedStamp{}, fmt.Errorf("its recipe is in format %d, which needs a newer puzzlepress", s.Version)
	case err != nil || s.Version < 1 || s.Recipe == "":
		return storedStamp{}, fmt.Errorf("%w that can be read", ErrNoStamp)
	}
	return s, nil
}
