package raster

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"puzzlepress/internal/ordered"
	"puzzlepress/internal/prose"
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// The markers of a JPEG file, each of which follows a byte 0xff.
const (
	jpegFrame    = 0xc0
	jpegCodes    = 0xc4
	jpegRestart  = 0xd0
	jpegStart    = 0xd8
	jpegEnd      = 0xd9
	jpegScan     = 0xda
	jpegSteps    = 0xdb
	jpegInterval = 0xdd
	jpegJFIF     = 0xe0
	jpegProfile  = 0xe2
	jpegComment  = 0xfe
)

const (
	jpegQuality = 95
	// jpegBlock is the side of the squares that are encoded together.
	jpegBlock = 16
	// jpegSide is the longest that libjpeg, and so nearly any program, will open.
	jpegSide = 65_500
	// jpegCommentBytes is how much of a stamp goes in one comment.
	jpegCommentBytes = 60_000
)

// CheckJPEG refuses a picture that the format cannot hold.
func CheckJPEG(s *scene.Scene, out scene.Output) error {
	if !s.Background.Visible {
		return errors.New("a JPEG cannot be transparent; leave out --transparent, or write a .png")
	} else if max(out.Width, out.Height) > jpegSide {
		return fmt.Errorf("a JPEG can be at most %s pixels a side; make it smaller, or write a .png", prose.Number(jpegSide))
	}
	return nil
}

// WriteJPEG streams a scene as a baseline JPEG. Its bands are encoded apart, and joined with restart markers.
func WriteJPEG(ctx context.Context, w io.Writer, s *scene.Scene, out scene.Output) error {
	if err := CheckJPEG(s, out); err != nil {
		return err
	}
	p, file := newPlan(s, out, newHasher()), &format.Checker{To: w}
	height := max(1, p.bandHeight()/jpegBlock) * jpegBlock
	bands := (out.Height + height - 1) / height
	err := ordered.Run(ctx, bands, func() ordered.Worker {
		var c canvas
		var scan []byte
		encoder := scanWriter{jpegTables: standardTables()}
		return ordered.Worker{
			Do: func(i int) error {
				p.paint(&c, image.Rect(0, i*height, out.Width, min((i+1)*height, out.Height)))
				scan = encoder.encode(&c)
				return nil
			},
			Deliver: func(i int) error {
				lead := []byte{0xff, jpegRestart + byte(i-1)%8}
				if i == 0 {
					blocks := (out.Width + jpegBlock - 1) / jpegBlock * (height / jpegBlock)
					lead = slices.Concat(jpegHeader(out), segment(jpegInterval, shortWords(blocks)), encoder.segmentsFor(p.size))
				}
				out.Progress(i+1, bands)
				_, err := file.Write(append(lead, scan...))
				return err
			},
		}
	})
	if err != nil {
		return err
	}
	lead := segment(jpegComment, make([]byte, format.CheckLength))[:4]
	_, err = file.Write(append(append(lead, file.Line(string(lead), 0)...), 0xff, jpegEnd))
	return err
}

func jpegHeader(out scene.Output) []byte {
	unit, density := byte(0), 1 // square pixels of no size
	if out.DPI > 0 {
		unit, density = 1, int(min(max(math.Round(out.DPI), 1), math.MaxUint16))
	}
	header := slices.Concat([]byte{0xff, jpegStart},
		segment(jpegJFIF, slices.Concat([]byte("JFIF\x00\x01\x02"), []byte{unit}, shortWords(density, density, 0))),
		segment(jpegProfile, append([]byte("ICC_PROFILE\x00\x01\x01"), format.SRGBProfile()...)))
	for part := range slices.Chunk([]byte(out.Stamp), jpegCommentBytes) {
		header = append(header, segment(jpegComment, append([]byte(format.StampComment), part...))...)
	}
	return header
}

func segment(marker byte, data []byte) []byte {
	return slices.Concat([]byte{0xff, marker}, shortWords(2+len(data)), data)
}

// shortWords returns numbers as JPEG stores them.
func shortWords(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint16(data, uint16(n))
	}
	return data
}
