package format

import (
	"encoding/binary"
	"math"
	"slices"
)

// SRGBName is the standard that defines the colours.
const SRGBName = "sRGB IEC61966-2.1"

// SRGBProfile returns the colour profile that PDF and JPEG files carry: ICC version 2, of about a kilobyte.
func SRGBProfile() []byte {
	const (
		headerSize = 128
		// The white of the ICC's connection space, D50. The primaries below are adapted to it.
		whiteX, whiteY, whiteZ = 0xf6d6, 0x10000, 0xd32d
	)
	xyz := func(x, y, z int) []byte { return append([]byte("XYZ "), words(0, x, y, z)...) }
	curve := append([]byte("curv"), words(0, 256)...)
	for level := range 256 {
		v := float64(level) / 255
		linear := v / 12.92
		if v > 0.04045 {
			linear = math.Pow((v+0.055)/1.055, 2.4)
		}
		curve = binary.BigEndian.AppendUint16(curve, uint16(math.Round(linear*math.MaxUint16)))
	}
	const otherScripts = 79 // the name's end, and its empty Unicode and Macintosh forms
	tags := []struct {
		names []string
		data  []byte
	}{
		{[]string{"desc"}, slices.Concat([]byte("desc"), words(0, len(SRGBName)+1), []byte(SRGBName), make([]byte, otherScripts))},
		{[]string{"cprt"}, []byte("text\x00\x00\x00\x00No copyright\x00")},
		{[]string{"wtpt"}, xyz(whiteX, whiteY, whiteZ)},
		{[]string{"rXYZ"}, xyz(0x6fa2, 0x38f5, 0x0390)},
		{[]string{"gXYZ"}, xyz(0x6299, 0xb785, 0x18da)},
		{[]string{"bXYZ"}, xyz(0x249b, 0x0f86, 0xb6c3)},
		{[]string{"rTRC", "gTRC", "bTRC"}, curve},
	}
	const count = 9
	table, body := words(count), []byte{}
	for _, tag := range tags {
		for _, name := range tag.names {
			table = slices.Concat(table, []byte(name), words(headerSize+4+12*count+len(body), len(tag.data)))
		}
		body = slices.Concat(body, tag.data, make([]byte, -len(tag.data)&3))
	}
	header := make([]byte, headerSize)
	copy(header, words(headerSize+len(table)+len(body), 0, 0x02100000))
	copy(header[12:], "mntrRGB XYZ \x07\xd0\x00\x01\x00\x01\x00\x00\x00\x00\x00\x00acsp") // with a fixed date
	copy(header[68:], words(whiteX, whiteY, whiteZ))
	return slices.Concat(header, table, body)
}

func words(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint32(data, uint32(n))
	}
	return data
}
