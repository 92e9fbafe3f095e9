package render

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"puzzlepress/render/format/check"
)

// A Condition is what has become of an image since it was written.
type Condition int

// The conditions.
const (
	// Intact is an image that shows what it did, though an optimiser may have
	// rewritten it, or git its line ends. A whole image that carries no check counts as one.
	Intact Condition = iota
	// Edited is an image that someone has painted over or changed by hand.
	Edited
	// Damaged is an image that is cut short or corrupt.
	Damaged
)

// Examine tells the condition of an image that has a stamp. It decodes only a file whose bytes have changed.
func Examine(ctx context.Context, file io.ReaderAt, size int64) (Condition, error) {
	source := &watchedFile{ctx: ctx, file: file}
	whole := func() *io.SectionReader { return io.NewSectionReader(source, 0, size) }
	stamp, b, err := readStamp(whole())
	if err != nil {
		return Damaged, cmp.Or(source.err, err)
	}
	if stamp.Checked {
		if same, err := check.SameBytes(whole(), b.vector, b.afterCheck); same || err != nil {
			return Intact, err
		}
	}
	found, err := b.read(whole(), stamp.Checked)
	switch {
	case source.err != nil:
		return Damaged, source.err
	case err != nil && !errors.Is(err, check.ErrUnlike):
		return Damaged, nil // the file is at fault, and that is the answer
	case !stamp.Checked || err == nil && found.SamePixels():
		return Intact, nil
	}
	return Edited, nil
}

// endsWith reads a format whose check is of its text alone, and finds only whether it has its last mark.
func endsWith(mark string) func(*io.SectionReader, bool) (check.Found, error) {
	return func(file *io.SectionReader, _ bool) (check.Found, error) {
		tail, err := check.Tail(file)
		if err == nil && !strings.Contains(tail, mark) {
			err = io.ErrUnexpectedEOF
		}
		return check.Found{}, err
	}
}

// A watchedFile tells a failure to read from a fault in what was read.
type watchedFile struct {
	ctx  context.Context
	file io.ReaderAt
	err  error
}

func (f *watchedFile) ReadAt(b []byte, offset int64) (n int, err error) {
	if err = f.ctx.Err(); err == nil {
		n, err = f.file.ReadAt(b, offset)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		f.err = err
	}
	return n, err
}
