package site

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"regexp"
	"sync"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
)

// An MP4 or QuickTime file is a row of boxes, each of which starts with its size and its kind.
const boxHeader = 8

// copyVideo blanks the position in the boxes that describe a video. Its frames pass through, however large.
func copyVideo(w io.Writer, in *bufio.Reader) error {
	for {
		head, _ := in.Peek(2 * boxHeader) // the copy meets any error again
		if len(head) < boxHeader {
			_, err := io.Copy(w, in)
			return err
		}
		box := io.LimitReader(in, boxSize(head))
		var err error
		switch string(head[4:boxHeader]) {
		case "moov", "meta", "udta", "uuid":
			err = copyDescription(w, box)
		default:
			_, err = io.Copy(w, box)
		}
		if err != nil {
			return err
		}
	}
}

// boxSize takes a box with no sound size to run to the end of the file.
func boxSize(head []byte) int64 {
	size := int64(binary.BigEndian.Uint32(head))
	if size == 1 && len(head) >= 2*boxHeader {
		size = int64(binary.BigEndian.Uint64(head[boxHeader:]))
	}
	if size < boxHeader {
		return math.MaxInt64
	}
	return size
}

func copyDescription(w io.Writer, box io.Reader) error {
	data, err := textfile.ReadAll(box, limit.SiteFile)
	if err != nil {
		return err
	}
	blankPosition(data)
	blankVideoPosition(data)
	_, err = w.Write(data)
	return err
}

// coordinates matches a latitude, a longitude and perhaps a height, as phones write them: +48.8577+002.2950+035.000/.
var coordinates = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[+-]\d{1,6}\.\d+[+-]\d{1,7}\.\d+(?:[+-]\d+(?:\.\d+)?)?`)
})

// blankVideoPosition clears the text that phones write, and turns the box that FFmpeg writes into padding.
func blankVideoPosition(description []byte) {
	for _, text := range coordinates().FindAll(description, -1) {
		copy(text, bytes.Repeat([]byte(" "), len(text)))
	}
	const longest = 1 << 10 // the box has three numbers and the place's name
	for rest := range startingWith(description, "loci\x00\x00\x00\x00") {
		start := len(description) - len(rest) - 4
		if start < 0 {
			continue
		}
		size := int(binary.BigEndian.Uint32(description[start:]))
		if size > boxHeader && size <= longest && start+size <= len(description) {
			clear(description[start+boxHeader : start+size])
			copy(rest, "free")
		}
	}
}
