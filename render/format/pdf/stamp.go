package pdf

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"puzzlepress/internal/limit"
)

// The stamp is the first object, and is not deflated, so it is read with no PDF parser.
const stampEntries = "/Type/PuzzlepressStamp"

// ReadStamp returns the stamp of a PDF, or "" if it has none.
func ReadStamp(r io.Reader) (string, error) {
	in := bufio.NewReader(r)
	head, err := in.Peek(128)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	match := regexp.MustCompile(`\n1 0 obj\n<<` + stampEntries + `/Length (\d{1,9})>>\nstream\n`).FindSubmatchIndex(head)
	if match == nil {
		return "", nil
	}
	length, _ := strconv.ParseInt(string(head[match[2]:match[3]]), 10, 64) // nine digits at most
	if length > limit.Stamp {
		return "", errors.New("the recipe inside it is damaged")
	}
	var stamp strings.Builder
	if _, err := io.CopyN(&stamp, in, int64(match[1])+length); errors.Is(err, io.EOF) {
		return "", io.ErrUnexpectedEOF
	} else if err != nil {
		return "", err
	}
	return stamp.String()[match[1]:], nil
}
