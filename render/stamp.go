package render

import (
	"context"
	"io"

	"puzzlepress/render/format"
)

// A Stamp is what every image says of itself: its recipe, and its fingerprint.
type Stamp = format.Stamp

// ErrNoStamp is the error for a file that puzzlepress did not make.
var ErrNoStamp = format.ErrNoStamp

// ReadStamp reads the stamp of an image in any of the formats.
func ReadStamp(r io.Reader) (Stamp, error) { return format.ReadStamp(r) }

// A Condition is what has become of an image since it was written.
type Condition = format.Condition

// The conditions, which package format describes.
const (
	Foreign   = format.Foreign
	Intact    = format.Intact
	Edited    = format.Edited
	Unchecked = format.Unchecked
)

// Examine tells the condition of a file.
func Examine(ctx context.Context, file io.ReaderAt, size int64) (Condition, error) {
	return format.Examine(ctx, file, size)
}
