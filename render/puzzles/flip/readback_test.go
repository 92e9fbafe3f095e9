package flip_test

import (
	"bytes"
	"fmt"
	"image"
	imagedraw "image/draw"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlepress/render/figure"
	"puzzlepress/render/format/raster"
	"puzzlepress/render/scene"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

// These tests read the pictures as a person would, and play them by rules of their own.

type lights [][]bool

func lightsOf(board string) (l lights) {
	for row := range strings.SplitSeq(board, "/") {
		l = append(l, make([]bool, len(row)))
		for i := range row {
			l[len(l)-1][i] = row[i] == '1'
		}
	}
	return l
}

// press counts rows and columns from 0.
func (l lights) press(row, column int) {
	for _, d := range [][2]int{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if r, c := row+d[0], column+d[1]; r >= 0 && r < len(l) && c >= 0 && c < len(l[0]) {
			l[r][c] = !l[r][c]
		}
	}
}

func (l lights) all(on bool) bool {
	return !slices.ContainsFunc(l, func(row []bool) bool { return slices.Contains(row, !on) })
}

func paint(t *testing.T, g *scene.Group) *image.RGBA {
	t.Helper()
	var file bytes.Buffer
	out := scene.Output{Width: int(g.Width), Height: int(g.Height), Scale: 1, Progress: func(int, int) {}}
	if err := raster.WritePNG(t.Context(), &file, &scene.Scene{Root: g, Background: scene.RGB(0xffffff)}, out); err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(image.Rect(0, 0, out.Width, out.Height))
	imagedraw.Draw(img, img.Rect, viewer.PNG(t, file.Bytes()), image.Point{}, imagedraw.Src)
	return img
}

func middle(b scene.Box) scene.Point { return b.Min.Toward(b.Max, 0.5) }

func TestPanelsShowALegalSolution(t *testing.T) {
	const side, cell = 5, 20
	for _, name := range []string{"chase", "solution"} {
		g, board := draw(t, "flip "+name+" "+hardest, 0).Group, lightsOf(hardest)
		img, labels, done := paint(t, g), golden.Labels(g), 0
		for i, label := range labels {
			var row, column int
			if _, err := fmt.Sscanf(label.Text, "(%d,%d)", &row, &column); err != nil {
				continue
			}
			done++
			if labels[i-1].Text != strconv.Itoa(done) || !board[row-1][column-1] {
				t.Fatalf("%s: press %d is numbered %s, or is not legal", name, done, labels[i-1].Text)
			}
			board.press(row-1, column-1)
			center := middle(label.Box.Union(labels[i-1].Box)).Add(0, -70)
			for k := range side * side {
				r, c := k/side, k%side
				pixel := img.RGBAAt(int(center.X)+(c-2)*cell, int(center.Y)+(r-2)*cell)
				lit, dotted := pixel.R > 200, pixel.R < 100 && pixel.B > 200
				if lit != board[r][c] || dotted != (r == row-1 && c == column-1) {
					t.Fatalf("%s: in panel %d, (%d,%d) is %v", name, done, r+1, c+1, pixel)
				}
			}
		}
		if done < 20 || !board.all(false) {
			t.Errorf("%s: %d presses leave %v", name, done, board)
		}
	}
}

// axes returns the middles of the columns and rows of a numbered 5×5 board, and the labels after their numbers.
func axes(g *scene.Group) (xs, ys []float64, rest []golden.Label) {
	labels := golden.Labels(g)
	for i := range 5 {
		xs, ys = append(xs, middle(labels[2*i].Box).X), append(ys, middle(labels[2*i+1].Box).Y)
	}
	return xs, ys, labels[10:]
}

func TestNumberedBoardShowsALegalSolution(t *testing.T) {
	xs, ys, labels := axes(draw(t, "flip solution "+hardest+" --layout board", 1).Group)
	nearest := func(middles []float64, at float64) int {
		return int(math.Round((at - middles[0]) / (middles[1] - middles[0])))
	}
	presses := map[string][2]int{}
	for _, label := range labels {
		for number := range strings.SplitSeq(label.Text, ",") {
			presses[number] = [2]int{nearest(ys, middle(label.Box).Y), nearest(xs, middle(label.Box).X)}
		}
	}
	board := lightsOf(hardest)
	for turn := range len(presses) {
		at, ok := presses[strconv.Itoa(turn+1)]
		if !ok || !board[at[0]][at[1]] {
			t.Fatalf("press %d is missing or not legal", turn+1)
		}
		board.press(at[0], at[1])
	}
	if len(presses) != 20 || !board.all(false) {
		t.Errorf("%d presses leave %v", len(presses), board)
	}
}

func TestLightsFade(t *testing.T) {
	f, c := parse(t, "flip solution 11000/10000/00000/00000/00000", 0)
	film, err := f.(figure.Sequence).Animate(c)
	if err != nil {
		t.Fatal(err)
	}
	var reds []int
	for _, frame := range []*scene.Group{film.Frame(0, 0), film.Frame(0, 0.45), film.Frame(0, 0.6), film.Frame(1, 0)} {
		xs, ys, _ := axes(frame)
		reds = append(reds, int(paint(t, frame).RGBAAt(int(xs[1]), int(ys[0])).R))
	}
	for i := range 3 {
		if reds[i] < reds[i+1]+25 {
			t.Fatalf("(1,2) fades through %v", reds)
		}
	}
	if got := film.Describe(0); !strings.Contains(got, "Press 1 of 1: (1,1)") {
		t.Error(got)
	}
}

func TestPatternsClearTheBoardAndAreSymmetric(t *testing.T) {
	// All but 27 have quiet patterns, and so a choice of solutions.
	for _, n := range []int{27, 29, 30, 32, 44} {
		for _, options := range []string{"", " --flat"} {
			g := draw(t, fmt.Sprintf("flip pattern %d%s", n, options), 0).Group
			grid := g.Items[1].(scene.Grid)
			pressed := func(row, column int) bool { return int(grid.Cells[row*n+column]) >= len(grid.Symbols)/2 }
			board := lightsOf(strings.Repeat("/"+strings.Repeat("0", n), n)[1:])
			diagonal, turned := true, true
			for i := range n * n {
				row, column := i/n, i%n
				if pressed(row, column) {
					board.press(row, column)
				}
				diagonal = diagonal && grid.Cells[i] == grid.Cells[column*n+row]
				turned = turned && grid.Cells[i] == grid.Cells[column*n+n-1-row]
			}
			if !board.all(true) || !diagonal && !turned {
				t.Errorf("%d%s: toggles every light: %v, symmetric: %v", n, options, board.all(true), diagonal || turned)
			}
		}
	}
}
