package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/bits"
	"sync"
)

// image/jpeg converts and transforms every block, and most blocks of our pictures are one flat colour.
// This encoder skips that work for those, and for pixels that repeat the one before. It takes its
// tables from image/jpeg, so the quality is the same.

// jpegTables holds a table for brightness and one for colour, of each kind.
type jpegTables struct {
	// segments are all that come between a file's header and its scan, for a picture of one pixel.
	segments []byte
	// reciprocal divides a coefficient of transform by its step. It is in zigzag order.
	reciprocal [2][64]int
	dc, ac     [2][256]huffmanCode
	// zigzag is the place in a block of each coefficient, in the order that they are stored.
	zigzag [64]uint8
}

type huffmanCode struct{ bits, length uint32 }

const (
	// sampleBits is how many bits of fraction a sample has, and reciprocalBits a reciprocal.
	sampleBits     = 4
	reciprocalBits = 24
)

var standardTables = sync.OnceValue(func() *jpegTables {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 1, 1)), &jpeg.Options{Quality: jpegQuality}) // a Buffer cannot fail
	t, place := new(jpegTables), 0
	for diagonal := range 15 {
		for k := max(0, diagonal-7); k <= min(diagonal, 7); k++ {
			row, column := k, diagonal-k
			if diagonal%2 == 0 {
				row, column = column, row
			}
			t.zigzag[place] = uint8(8*row + column)
			place++
		}
	}
	for rest, marker := file.Bytes()[2:], byte(0); marker != jpegScan; {
		marker = rest[1]
		length := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		switch marker {
		case jpegSteps:
			t.readSteps(rest[4:length])
		case jpegCodes:
			t.readCodes(rest[4:length])
		}
		t.segments, rest = append(t.segments, rest[:length]...), rest[length:]
	}
	return t
})

func (t *jpegTables) readSteps(data []byte) {
	// gain is how much transform enlarges a frequency.
	gain := func(k uint8) float64 {
		if k == 0 {
			return math.Sqrt(8)
		}
		return 4 * math.Cos(float64(k)*math.Pi/16)
	}
	for ; len(data) > 0; data = data[65:] {
		for i, place := range t.zigzag {
			step := float64(data[1+i]) * gain(place/8) * gain(place%8)
			t.reciprocal[data[0]][i] = int(math.Round(1 << (reciprocalBits - sampleBits) / step))
		}
	}
}

func (t *jpegTables) readCodes(data []byte) {
	for len(data) > 0 {
		table := &t.dc[data[0]&1]
		if data[0]>>4 == 1 {
			table = &t.ac[data[0]&1]
		}
		counts, code := data[1:17], uint32(0)
		data = data[17:]
		for i, count := range counts {
			for _, symbol := range data[:count] {
				table[symbol] = huffmanCode{code, uint32(i + 1)}
				code++
			}
			data, code = data[count:], code<<1
		}
	}
}

// segmentsFor returns the segments for a picture of a given size.
func (t *jpegTables) segmentsFor(size image.Point) []byte {
	segments := bytes.Clone(t.segments)
	at := 0
	for segments[at+1] != jpegFrame {
		at += 2 + int(binary.BigEndian.Uint16(segments[at+2:]))
	}
	copy(segments[at+5:], shortWords(size.Y, size.X))
	return segments
}

// A block is 8×8 samples, or their coefficients.
type block [64]int

// A scanWriter encodes the bands of a picture, each as a scan that follows a restart.
type scanWriter struct {
	*jpegTables
	data []byte
	// pending holds count bits that do not yet fill a byte of data.
	pending uint64
	count   uint32
	// levels are those of the last block of brightness, of blue and of red.
	levels [3]int
}

// encode returns the scan of a canvas, which holds until the next call.
func (w *scanWriter) encode(c *canvas) []byte {
	w.data, w.count, w.levels = w.data[:0], 0, [3]int{}
	window := c.window
	var rows [jpegBlock][]byte
	var padded [jpegBlock][4 * jpegBlock]byte
	for top := window.Min.Y; top < window.Max.Y; top += jpegBlock {
		for left := window.Min.X; left < window.Max.X; left += jpegBlock {
			// Past the edges, the last row and column repeat.
			for i := range rows {
				rows[i] = c.row(min(top+i, window.Max.Y-1), left, min(left+jpegBlock, window.Max.X))
				if n := len(rows[i]); n < 4*jpegBlock {
					copy(padded[i][:], rows[i])
					repeat(padded[i][n:], rows[i][n-4:]...)
					rows[i] = padded[i][:]
				}
			}
			w.square(&rows)
		}
	}
	w.put(0x7f, 7) // to fill the last byte
	return w.data
}

// ycc returns a pixel's brightness, blue and red, round zero.
func ycc(pixel shade) (y, cb, cr int) {
	a, b, c := color.RGBToYCbCr(byte(pixel), byte(pixel>>8), byte(pixel>>16))
	return (int(a) - 128) << sampleBits, (int(b) - 128) << sampleBits, (int(c) - 128) << sampleBits
}

// square writes 16×16 pixels: four blocks of brightness, and one each of blue and red at half the resolution.
func (w *scanWriter) square(rows *[jpegBlock][]byte) {
	last, run := runLength(rows[0])
	y, cb, cr := ycc(last)
	flat := run == jpegBlock
	for i := 1; i < jpegBlock && flat; i++ {
		flat = bytes.Equal(rows[i], rows[0])
	}
	if flat {
		for range 4 {
			w.flatBlock(0, y)
		}
		w.flatBlock(1, cb)
		w.flatBlock(2, cr)
		return
	}
	var brightness [4]block
	var blue, red block
	for i, row := range rows {
		for x := range jpegBlock {
			if pixel := shadeAt(row, 4*x); pixel != last {
				last = pixel
				y, cb, cr = ycc(pixel)
			}
			brightness[i/8*2+x/8][i%8*8+x%8] = y
			blue[i/2*8+x/2] += cb >> 2
			red[i/2*8+x/2] += cr >> 2
		}
	}
	for i := range brightness {
		w.block(0, &brightness[i])
	}
	w.block(1, &blue)
	w.block(2, &red)
}

const (
	endOfBlock   = 0x00
	sixteenZeros = 0xf0
)

func (w *scanWriter) flatBlock(channel, sample int) {
	w.level(channel, 64*sample)
	w.symbol(&w.ac[min(channel, 1)], endOfBlock, 0)
}

func (w *scanWriter) block(channel int, b *block) {
	unlike := 0
	for _, sample := range b {
		unlike |= sample ^ b[0]
	}
	if unlike == 0 {
		w.flatBlock(channel, b[0])
		return
	}
	for i := range 8 {
		b.transform(8*i, 1)
	}
	for i := range 8 {
		b.transform(i, 8)
	}
	w.level(channel, b[0])
	codes, reciprocal, zeros := &w.ac[min(channel, 1)], &w.reciprocal[min(channel, 1)], 0
	for i := 1; i < 64; i++ {
		value := quantise(b[w.zigzag[i]%64], reciprocal[i])
		if value == 0 {
			zeros++
			continue
		}
		for ; zeros >= 16; zeros -= 16 {
			w.symbol(codes, sixteenZeros, 0)
		}
		w.symbol(codes, byte(zeros<<4), value)
		zeros = 0
	}
	if zeros > 0 {
		w.symbol(codes, endOfBlock, 0)
	}
}

func quantise(coefficient, reciprocal int) int {
	return int((int64(coefficient)*int64(reciprocal) + 1<<(reciprocalBits-1)) >> reciprocalBits)
}

// level writes a block's first coefficient, as its difference from that of the block before.
func (w *scanWriter) level(channel, coefficient int) {
	table := min(channel, 1)
	level := quantise(coefficient, w.reciprocal[table][0])
	w.symbol(&w.dc[table], 0, level-w.levels[channel])
	w.levels[channel] = level
}

// symbol writes the code for a count of zeros and the size of a value, and then the value.
func (w *scanWriter) symbol(codes *[256]huffmanCode, zeros byte, value int) {
	size := uint32(bits.Len(uint(max(value, -value))))
	if value < 0 {
		value += 1<<size - 1
	}
	code := codes[zeros|byte(size)]
	w.put(code.bits<<size|uint32(value), code.length+size)
}

func (w *scanWriter) put(value, length uint32) {
	w.pending = w.pending<<length | uint64(value)
	for w.count += length; w.count >= 8; w.count -= 8 {
		b := byte(w.pending >> (w.count - 8))
		w.data = append(w.data, b)
		if b == 0xff {
			w.data = append(w.data, 0) // or it would start a marker
		}
	}
}

// transform takes the cosine transform of a row or a column, by the method of Arai, Agui and Nakajima,
// which leaves each frequency scaled. It is in whole numbers, so that every machine gives the same bytes.
func (b *block) transform(start, step int) {
	const one = 1 << 12
	const cos4, cos6, cos2Less6, cos2Plus6 = 2896, 1567, 2217, 5352 // of so many sixteenths of a half turn, times one
	at := func(i int) *int { return &b[(start+i*step)&63] }
	times := func(v, factor int) int { return (v*factor + one/2) >> 12 }
	sum0, sum1, sum2, sum3 := *at(0)+*at(7), *at(1)+*at(6), *at(2)+*at(5), *at(3)+*at(4)
	odd0, odd1, odd2, odd3 := *at(0)-*at(7), *at(1)-*at(6), *at(2)-*at(5), *at(3)-*at(4)

	*at(0), *at(4) = sum0+sum3+sum1+sum2, sum0+sum3-sum1-sum2
	even := times(sum0-sum3+sum1-sum2, cos4)
	*at(2), *at(6) = sum0-sum3+even, sum0-sum3-even

	shared, middle := times(odd3+odd2-odd1-odd0, cos6), times(odd2+odd1, cos4)
	low, high := times(odd3+odd2, cos2Less6)+shared, times(odd1+odd0, cos2Plus6)+shared
	*at(5), *at(3) = odd0-middle+low, odd0-middle-low
	*at(1), *at(7) = odd0+middle+high, odd0+middle-high
}
