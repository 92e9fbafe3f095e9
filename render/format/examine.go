package format

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"strings"
	"sync"

	"puzzlepress/internal/limit"
)

// A Condition is what can be shown of a file's past.
type Condition int

// The conditions.
const (
	// Foreign is a file with no sign that puzzlepress wrote it.
	Foreign Condition = iota
	// Intact is an image that shows what it did, though an optimiser may have rewritten it, or git its line ends.
	Intact
	// Edited is an image that was changed or cut short, or rewritten in a way that cannot be compared.
	Edited
	// Unchecked is an image from before they had a check, so an edit cannot be told.
	Unchecked
)

// Examine tells the condition of a file. It decodes only one whose bytes have changed.
func Examine(ctx context.Context, file io.ReaderAt, size int64) (Condition, error) {
	source := &watchedFile{ctx: ctx, file: file}
	whole := io.NewSectionReader(source, 0, size)
	stamp, t, err := readStamp(fromStart(whole))
	condition := Edited
	switch {
	case errors.Is(err, ErrNoStamp):
		condition = Foreign
	case err != nil:
		return Foreign, err
	case !stamp.Checked:
		condition = Unchecked
	case t.sameBytes(whole), t.samePixels != nil && t.samePixels(whole):
		condition = Intact
	}
	return condition, source.err
}

// A watchedFile tells a failure to read from a fault in what was read.
type watchedFile struct {
	ctx  context.Context
	file io.ReaderAt
	err  error
}

func (f *watchedFile) ReadAt(b []byte, offset int64) (n int, err error) {
	err = f.ctx.Err()
	if err == nil {
		n, err = f.file.ReadAt(b, offset)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		f.err = err
	}
	return n, err
}

func fromStart(file *io.SectionReader) *bufio.Reader {
	return bufio.NewReader(io.NewSectionReader(file, 0, file.Size()))
}

// decoding lets one image at a time be held whole.
var decoding sync.Mutex

func samePNGPixels(file *io.SectionReader) bool {
	check, plain := "", true
	in := fromStart(file)
	err := pngChunks(in, CheckChunk, func(kind, text string) bool {
		check += text
		plain = kind != "acTL" && kind != "eXIf" // image/png sees neither further frames nor a rotation
		return plain
	})
	const lastChecksum = 4
	rest, _ := in.Peek(lastChecksum + 1) // any more was added after the picture
	if err != nil || !plain || check == "" || len(rest) != lastChecksum {
		return false
	}
	config, err := png.DecodeConfig(fromStart(file))
	if err != nil || config.Width > limit.Side || int64(config.Width)*int64(config.Height) > limit.ComparedPixels {
		return false
	}
	decoding.Lock()
	defer decoding.Unlock()
	picture, err := png.Decode(fromStart(file))
	return err == nil && saysPixels(check, pictureSum(picture))
}

func pictureSum(picture image.Image) uint64 {
	size := picture.Bounds().Size()
	weights := NewColumnWeights(size.X)
	var rowSum func(y int) uint64
	if indexed, ok := picture.(*image.Paletted); ok {
		terms := paletteTerms(indexed.Palette)
		rowSum = func(y int) uint64 { return weights.Indices(indexed.Pix[y*indexed.Stride:], 0, size.X, terms) }
	} else {
		rowSum = func(y int) uint64 { return weights.Pixels(plainRow(picture, y)) }
	}
	sum := SizeTerm(size)
	for y := range size.Y {
		sum += rowSum(y) * RowWeight(y)
	}
	return sum
}

// plainRow returns a row of a decoded PNG, at four bytes a pixel and not premultiplied.
func plainRow(picture image.Image, y int) []byte {
	switch picture := picture.(type) {
	case *image.NRGBA:
		return picture.Pix[y*picture.Stride:][:picture.Stride]
	case *image.RGBA: // which image/png gives only for an opaque picture
		return picture.Pix[y*picture.Stride:][:picture.Stride]
	}
	row := image.NewNRGBA(image.Rect(0, y, picture.Bounds().Dx(), y+1))
	draw.Draw(row, row.Rect, picture, row.Rect.Min, draw.Src)
	return row.Pix
}

func sameGIFPixels(file *io.SectionReader) bool {
	check := ""
	pixels, err := gifComments(fromStart(file), func(comment string) bool {
		if strings.HasPrefix(comment, checkKey) {
			check = comment
		}
		return true
	})
	if err != nil || check == "" || pixels > limit.ComparedFilmPixels {
		return false
	}
	config, err := gif.DecodeConfig(fromStart(file))
	if err != nil || int64(config.Width)*int64(config.Height) > limit.FramePixels {
		return false
	}
	decoding.Lock()
	defer decoding.Unlock()
	film, err := gif.DecodeAll(fromStart(file))
	// A film of ours loops for ever, so another count is an edit.
	return err == nil && (film.LoopCount == 0 || len(film.Image) == 1) && saysPixels(check, filmSum(film))
}

// filmSum plays a GIF on a screen that holds the term of each pixel.
func filmSum(film *gif.GIF) (sum uint64) {
	width, height := film.Config.Width, film.Config.Height
	screen, weights := make([]uint64, width*height), NewColumnWeights(width)
	shown := SizeTerm(image.Pt(width, height))
	paint := func(part image.Rectangle, term func(x, y int, under uint64) uint64) {
		for y := part.Min.Y; y < part.Max.Y; y++ {
			row, weight := screen[y*width:], RowWeight(y)
			for x := part.Min.X; x < part.Max.X; x++ {
				now := term(x, y, row[x])
				shown += (now - row[x]) * weights.Of(x) * weight
				row[x] = now
			}
		}
	}
	var played FilmSum
	var before []uint64
	for i, frame := range film.Image {
		if film.Disposal[i] == gif.DisposalPrevious {
			before = append(before[:0], screen...)
		}
		terms := paletteTerms(frame.Palette)
		paint(frame.Rect, func(x, y int, under uint64) uint64 { return cmp.Or(terms[frame.ColorIndexAt(x, y)], under) })
		sum = played.Show(shown, 10*film.Delay[i])
		switch film.Disposal[i] {
		case gif.DisposalBackground:
			paint(frame.Rect, func(int, int, uint64) uint64 { return 0 })
		case gif.DisposalPrevious:
			paint(frame.Rect, func(x, y int, _ uint64) uint64 { return before[y*width+x] })
		}
	}
	return sum
}

func paletteTerms(palette color.Palette) *[256]uint64 {
	var terms [256]uint64
	for i, c := range palette {
		p := color.NRGBAModel.Convert(c).(color.NRGBA)
		terms[i] = PixelTerm(uint32(p.R) | uint32(p.G)<<8 | uint32(p.B)<<16 | uint32(p.A)<<24)
	}
	return &terms
}
