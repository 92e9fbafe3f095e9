package flip

import (
	"puzzlepress/render/scene"
	"puzzlepress/solvers/flip"
)

// heats is the number of shades of a pressed button, and of an unpressed one.
const heats = 24

// heat shades each button by how crowded with presses its surroundings are, so
// that a pattern has shapes to see from across a room as well as from close by.
// It takes 1 for a press, and gives presses the upper shades.
func heat(cells []uint8, size flip.Size) []uint8 {
	near := crowding[uint8](cells, size, 1)
	far := crowding[int32](cells, size, max(min(size.Rows, size.Columns)/45, 2))
	for i, pressed := range cells {
		shade := heats/2 + (near(i)+2*far(i))*heats/(13*typical)
		cells[i] = pressed*heats + uint8(min(max(shade, 0), heats-1))
	}
	return cells
}

// typical is the average size of crowding's results.
const typical = 256

// crowding blurs the cells, and returns how far each is from the mean. It keeps
// to whole numbers, so that a symmetric pattern stays exactly so on any machine. T must hold (2·radius+1)⁴.
func crowding[T uint8 | int32](cells []uint8, size flip.Size, radius int) func(cell int) int {
	field := make([]T, len(cells))
	for i, pressed := range cells {
		field[i] = T(pressed)
	}
	line := make([]T, max(size.Rows, size.Columns))
	for range 2 {
		for row := range size.Rows {
			boxSum(field[row*size.Columns:], 1, line[:size.Columns], radius)
		}
		for column := range size.Columns {
			boxSum(field[column:], size.Columns, line[:size.Rows], radius)
		}
	}
	var mean, spread int64
	for _, sum := range field {
		mean += int64(sum)
	}
	mean /= int64(len(field))
	for _, sum := range field {
		spread += max(int64(sum)-mean, mean-int64(sum))
	}
	spread = max(spread/int64(len(field)), 1)
	return func(cell int) int { return int((int64(field[cell]) - mean) * typical / spread) }
}

// boxSum replaces each value along a line with the sum of those within a radius. The ends are mirrors.
func boxSum[T uint8 | int32](field []T, stride int, line []T, radius int) {
	n := len(line)
	for i := range line {
		line[i] = field[i*stride]
	}
	at := func(i int) T { return line[min(max(i, -1-i), max(2*n-1-i, 0), n-1)] }
	var sum T
	for i := -radius - 1; i < radius; i++ {
		sum += at(i)
	}
	for i := range line {
		sum += at(i+radius) - at(i-radius-1)
		field[i*stride] = sum
	}
}

// heatShades returns the symbols for heat's shades: cool where presses are sparse, and white hot where they crowd.
func heatShades(t palette, cell float64) []*scene.Group {
	symbols := make([]*scene.Group, 2*heats)
	if t.Board.Contrast(scene.RGB(0xffffff)) < 4 {
		t.Board = t.Board.Darker(0.8) // or the hottest presses would be lost on it
	}
	fire := deepened(deepened(t.Lit))
	cool := t.Press.Mix(t.Board, 0.5)
	dark := []scene.Color{t.Board.Darker(0.35), t.Board.Darker(0.1), t.Board.Mix(fire, 0.1), t.Board.Mix(fire, 0.32)}
	bright := []scene.Color{cool, cool.Mix(t.Press, 0.2), deepened(fire).Mix(cool, 0.25), fire, t.Lit, t.Lit.Lighter(0.4), t.Lit.Lighter(0.8)}
	for i := range heats {
		heat := float64(i) / (heats - 1)
		symbols[i], symbols[heats+i] = square(cell, ramp(dark, heat)), square(cell, ramp(bright, heat))
	}
	return symbols
}

// ramp returns the colour a share t of the way along evenly spaced stops.
func ramp(stops []scene.Color, t float64) scene.Color {
	at := t * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return stops[i].Mix(stops[i+1], at-float64(i))
}
