package site

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The libraries that read EXIF build their tables of tags at start-up, and only one tag matters here.
const (
	orientationTag = 0x0112
	entrySize      = 12
	// firstTurned is the first of the orientations, 5 to 8, that swap width and height.
	firstTurned = 5
)

// turned reports whether the start of a JPEG or PNG says that it is shown a quarter turn round.
func turned(head []byte) bool {
	for _, mark := range []string{"Exif\x00\x00", "eXIf"} {
		if _, tiff, ok := bytes.Cut(head, []byte(mark)); ok {
			return orientation(tiff) >= firstTurned
		}
	}
	return false
}

// orientation reads the first directory of EXIF data, and returns 0 if it does not say.
func orientation(tiff []byte) uint16 {
	var order binary.ByteOrder
	switch {
	case len(tiff) < 8:
		return 0
	case bytes.HasPrefix(tiff, []byte("II*\x00")):
		order = binary.LittleEndian
	case bytes.HasPrefix(tiff, []byte("MM\x00*")):
		order = binary.BigEndian
	default:
		return 0
	}
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff)-2)):]
	entries := directory[2:min(2+entrySize*int(order.Uint16(directory)), len(directory))]
	for entry := range slices.Chunk(entries, entrySize) {
		if len(entry) == entrySize && order.Uint16(entry) == orientationTag && order.Uint16(entry[8:]) <= 8 {
			return order.Uint16(entry[8:])
		}
	}
	return 0
}
