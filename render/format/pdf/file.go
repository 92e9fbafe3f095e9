package pdf

import (
	"bytes"
	"context"
	"fmt"
	"unicode/utf16"

	"github.com/klauspost/compress/zlib"

	"puzzlepress/render/format"
)

// header has a comment of high bytes, which tells transfer programs that the file is binary.
const header = "%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"

// A ref is the number of an object.
type ref int

func (r ref) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

// A file streams the objects of a PDF, and keeps its first error.
type file struct {
	ctx     context.Context
	w       *format.Checker
	err     error
	size    int
	offsets []int

	packed   bytes.Buffer
	deflater *zlib.Writer
}

func (f *file) printf(format string, args ...any) {
	if f.err == nil {
		f.err = f.ctx.Err()
	}
	if f.err == nil {
		var n int
		n, f.err = fmt.Fprintf(f.w, format, args...)
		f.size += n
	}
}

// reserve numbers an object that is named before it is written.
func (f *file) reserve() ref {
	f.offsets = append(f.offsets, 0)
	return ref(len(f.offsets))
}

func (f *file) define(r ref, format string, args ...any) {
	f.offsets[r-1] = f.size
	f.printf("%d 0 obj\n%s\nendobj\n", int(r), fmt.Sprintf(format, args...))
}

func (f *file) object(format string, args ...any) ref {
	r := f.reserve()
	f.define(r, format, args...)
	return r
}

// stream writes data, deflated unless it is too short to gain by that.
func (f *file) stream(entries string, data []byte) ref {
	if len(data) > 100 {
		f.packed.Reset()
		if f.deflater == nil {
			f.deflater = zlib.NewWriter(&f.packed)
		} else {
			f.deflater.Reset(&f.packed)
		}
		_, _ = f.deflater.Write(data) // a Buffer cannot fail
		_ = f.deflater.Close()
		entries, data = entries+"/Filter/FlateDecode", f.packed.Bytes()
	}
	return f.plainStream(entries, data)
}

func (f *file) plainStream(entries string, data []byte) ref {
	return f.object("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

// end writes the table of objects, and the trailer with the given entries.
func (f *file) end(entries string) error {
	start, count := f.size, len(f.offsets)+1
	f.printf("xref\n0 %d\n0000000000 65535 f \n", count)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d%s>>\n", count, entries)
	f.printf("%%%s\nstartxref\n%d\n%%%%EOF\n", f.w.Line("%", 0), start)
	return f.err
}

// hex returns text in hexadecimal UTF-16, in which no character needs escaping.
func hex(text string) string {
	var digits []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return string(digits)
}
