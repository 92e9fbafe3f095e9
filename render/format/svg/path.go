package svg

import (
	"puzzlepress/render/format"
	"puzzlepress/render/scene"
)

// A fixedPoint is a point in whole steps of the last decimal, so that relative moves add up with no drift.
type fixedPoint struct{ x, y int64 }

// A pathWriter writes path data in its shortest plain form: relative, with no needless letter or space.
type pathWriter struct {
	data     []byte
	decimals int
	// one is the number 1, in steps of the last decimal.
	one     int64
	at      fixedPoint
	command byte
	// fraction is whether the last number had a point, so that the next may start with one.
	fraction bool
}

// PathData returns the d attribute of a path.
func PathData(path scene.Path, decimals int) string { return string(appendPath(nil, path, decimals)) }

func appendPath(data []byte, path scene.Path, decimals int) []byte {
	p := pathWriter{data: data, decimals: decimals, one: format.Fixed(1, decimals)}
	var first, last scene.Point
	for _, s := range path {
		switch s.Op {
		case scene.OpMove:
			p.through('m', s.To)
			first = s.To
		case scene.OpLine:
			p.line(p.round(s.To))
		case scene.OpCurve:
			// A font's quadratic curves come as cubic ones whose controls point to one place.
			if control := last.Toward(s.C1, 1.5); p.round(control) == p.round(s.To.Toward(s.C2, 1.5)) {
				p.through('q', control, s.To)
			} else {
				p.through('c', s.C1, s.C2, s.To)
			}
		case scene.OpClose:
			p.write('z')
			p.at, s.To = p.round(first), first
		}
		last = s.To
	}
	return p.data
}

func appendBlocks(data []byte, blocks []scene.Block) []byte {
	p := pathWriter{data: data, one: 1}
	var last scene.Block
	for _, b := range blocks {
		p.write('m', int64(b.Column-last.Column), int64(b.Row-last.Row))
		p.write('h', int64(b.Columns))
		p.write('v', int64(b.Rows))
		p.write('h', -int64(b.Columns))
		p.write('z')
		last = b
	}
	return p.data
}

func (p *pathWriter) round(at scene.Point) fixedPoint {
	return fixedPoint{format.Fixed(at.X, p.decimals), format.Fixed(at.Y, p.decimals)}
}

func (p *pathWriter) line(to fixedPoint) {
	dx, dy := to.x-p.at.x, to.y-p.at.y
	switch {
	case dy == 0:
		p.write('h', dx)
	case dx == 0:
		p.write('v', dy)
	default:
		p.write('l', dx, dy)
	}
	p.at = to
}

func (p *pathWriter) through(command byte, points ...scene.Point) {
	from, numbers := p.at, make([]int64, 0, 6)
	for _, point := range points {
		p.at = p.round(point)
		numbers = append(numbers, p.at.x-from.x, p.at.y-from.y)
	}
	p.write(command, numbers...)
}

func (p *pathWriter) write(command byte, numbers ...int64) {
	// SVG lets a repeated command letter be left out, except after m, where the numbers would draw a line.
	fresh := command != p.command || command == 'm'
	if fresh {
		p.data, p.command = append(p.data, command), command
	}
	for _, n := range numbers {
		startsWithPoint := n > 0 && n < p.one
		if !fresh && n >= 0 && (!startsWithPoint || !p.fraction) {
			p.data = append(p.data, ' ')
		}
		p.data = format.AppendFixed(p.data, n, p.decimals)
		fresh, p.fraction = false, n%p.one != 0
	}
}
