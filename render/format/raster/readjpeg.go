package raster

import (
	"bufio"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"strings"

	"puzzlepress/internal/limit"
	"puzzlepress/render/format/check"
)

// mostJPEGPixels is the largest JPEG that is decoded to compare its pixels. image/jpeg holds up to 8 bytes for each.
const mostJPEGPixels = 40_000_000

// readJPEGComments visits the comments of a JPEG, up to the given marker.
func readJPEGComments(in *bufio.Reader, until byte, visit func(string)) error {
	for {
		// In a scan, a byte 0xff that starts no marker is followed by 0.
		if _, err := in.ReadSlice(0xff); errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		marker, err := in.ReadByte()
		for err == nil && marker == 0xff {
			marker, err = in.ReadByte()
		}
		if err != nil || marker == until {
			return err
		} else if marker == 0 || marker >= jpegRestart && marker <= jpegEnd {
			continue
		}
		size, err := readBytes(in, 2)
		if err != nil {
			return err
		}
		data, err := readBytes(in, max(0, int(size[0])<<8+int(size[1])-2))
		if err != nil {
			return err
		} else if marker == jpegComment {
			visit(string(data))
		}
	}
}

// ReadJPEGStamp returns the stamp of a JPEG, or "" if it has none.
func ReadJPEGStamp(r io.Reader) (string, error) {
	var stamp strings.Builder
	err := readJPEGComments(bufio.NewReader(io.LimitReader(r, limit.Stamp)), jpegScan, func(comment string) {
		if part, ok := strings.CutPrefix(comment, commentKey); ok {
			stamp.WriteString(part)
		}
	})
	return stamp.String(), err
}

// ReadJPEG reads a whole JPEG, and sums its pixels if asked.
func ReadJPEG(file *io.SectionReader, pixels bool) (found check.Found, err error) {
	from := func() io.Reader { return io.NewSectionReader(file, 0, file.Size()) }
	if err := readJPEGComments(bufio.NewReader(from()), jpegEnd, found.Note); err != nil || !pixels || found.Line == "" {
		return found, err
	}
	config, err := jpeg.DecodeConfig(from())
	if err != nil || int64(config.Width)*int64(config.Height) > mostJPEGPixels {
		return found, check.ErrUnlike
	}
	decoded, err := jpeg.Decode(from())
	if _, unsupported := errors.AsType[jpeg.UnsupportedError](err); unsupported {
		return found, check.ErrUnlike
	} else if err != nil {
		return found, err
	}
	found.Pixels, err = newColumnWeights(config.Width).planes(decoded, 0)
	found.Pixels += sizeTerm(image.Pt(config.Width, config.Height))
	return found, err
}

func readBytes(r io.Reader, n int) ([]byte, error) {
	data := make([]byte, n)
	_, err := io.ReadFull(r, data)
	return data, err
}
