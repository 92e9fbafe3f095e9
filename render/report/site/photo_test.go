package site

import (
	"bufio"
	"bytes"
	"testing"
)

const (
	bigEndian    = "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	littleEndian = "eXIfII*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x08\x00\x00\x00"
	upsideDown   = "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x03\x00\x00"
)

func TestTurned(t *testing.T) {
	for head, want := range map[string]bool{bigEndian: true, littleEndian: true, upsideDown: false, bigEndian[:20]: false, "": false} {
		if turned([]byte(head)) != want {
			t.Errorf("%q: want %v", head, want)
		}
	}
}

func FuzzTurned(f *testing.F) {
	f.Add([]byte(bigEndian))
	f.Add([]byte(littleEndian))
	f.Fuzz(func(t *testing.T, head []byte) {
		if turned(head) && !bytes.Contains(head, []byte{1, 0x12}) && !bytes.Contains(head, []byte{0x12, 1}) {
			t.Errorf("%q has no orientation", head)
		}
	})
}

func FuzzWithoutPosition(f *testing.F) {
	const position = "II*\x00\x08\x00\x00\x00\x01\x00\x25\x88\x04\x00\x01\x00\x00\x00\x1a\x00\x00\x00\x00\x00\x00\x00\x01\x00\x02\x00\x05\x00\x03\x00\x00\x00\x2c\x00\x00\x00"
	f.Add([]byte(position))
	f.Add([]byte(pngStart + "\x00\x00\x00\x28eXIf" + position + "sum."))
	f.Add([]byte(`<rdf:RDF a:GPS="1">`))
	f.Fuzz(func(t *testing.T, data []byte) {
		got := withoutPosition(bytes.Clone(data))
		if len(got) > len(data) || len(got) < len(data) && !bytes.HasPrefix(data, []byte(pngStart)) {
			t.Errorf("%q became %q", data, got)
		}
	})
}

func FuzzCopyVideo(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x08ftyp\x00\x00\x00\x20moov\x00\x00\x00\x10loci\x00\x00\x00\x00here+1.0-2.0"))
	f.Add([]byte("\x00\x00\x00\x01mdat\x00\x00\x00\x00\x00\x00\x00\x11a"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var out bytes.Buffer
		if err := copyVideo(&out, bufio.NewReader(bytes.NewReader(data))); err != nil || out.Len() != len(data) {
			t.Errorf("%q became %q: %v", data, out.Bytes(), err)
		}
	})
}
