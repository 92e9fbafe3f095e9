//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// inputs are the paths of the programs and files that the jobs use.
type inputs struct{ self, ours, plainGG, svg, a0, player, pages, boards string }

// prepare builds the programs and writes the files, in dir.
func prepare(dir string) (in inputs, err error) {
	in = inputs{
		ours: filepath.Join(dir, "puzzlepress"), plainGG: filepath.Join(dir, "plaingg"), svg: filepath.Join(dir, "poster.svg"),
		a0: filepath.Join(dir, "a0.png"), pages: filepath.Join(dir, "pages"), boards: filepath.Join(dir, "boards.txt"),
	}
	in.self, err = os.Executable()
	if err != nil {
		return in, err
	}
	in.player, err = filepath.Abs("tools/bench/testdata/player")
	if err != nil {
		return in, err
	}
	for _, args := range [][]string{
		{"go", "build", "-o", dir, "./cmd/puzzlepress", "./tools/baseline/plaingg"},
		{in.ours, "draw", "glasses", "pyramid", "42", "-o", in.svg},
		{in.ours, "draw", "glasses", "pyramid", "42", "--paper", "A0", "-o", in.a0},
	} {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		if out, err := cmd.CombinedOutput(); err != nil {
			return in, fmt.Errorf("%v: %w\n%s", args, err, out)
		}
	}
	levels, err := exec.Command(in.ours, "generate", "flip", "--presses", "6-18", "--count", "1000").Output()
	return in, errors.Join(err, os.WriteFile(in.boards, levels, 0o666), writeSite(in.pages, 3000))
}

// jobs lists the rows of the table.
func (in inputs) jobs() []*job {
	ours := func(line string, paths ...string) []string {
		return slices.Concat([]string{in.ours}, strings.Fields(line), paths)
	}
	jobs := []*job{
		// A child's peak counts this program's own, so the smallest goes first.
		{name: "start-up (`--version`)", args: ours("--version")},
		{name: "42-glass PNG", args: ours("draw glasses pyramid 42 -o a.png")},
		{name: "plain gg with png.Encode", args: []string{in.plainGG, in.svg, "a.png"}},
		{name: "rsvg-convert on our SVG", args: []string{"rsvg-convert", in.svg, "-o", "a.png"}, optional: true},
		{name: "resvg on our SVG", args: []string{"resvg", in.svg, "a.png"}, optional: true},
		{name: "vips on our SVG", args: []string{"vips", "copy", in.svg, "a.png"}, optional: true},
		{name: "420-glass PNG", args: ours("draw glasses pyramid 420 -o a.png")},
		{name: "steps of 100 glasses", args: ours("draw glasses steps 100 -o a.png")},
		{name: "2 glasses, 10,000 pixels wide", args: ours("draw glasses pyramid 2 --width 10000 -o a.png")},
		{name: "42 glasses on A0 at 300 dpi", args: ours("draw glasses pyramid 42 --paper A0 -o a.png")},
		{name: "42 glasses on A0 as a JPEG", args: ours("draw glasses pyramid 42 --paper A0 -o a.jpg")},
		{name: "vips, from our A0 PNG to such a JPEG", args: []string{"vips", "copy", in.a0, "a.jpg[Q=95,subsample-mode=on]"}, optional: true},
		{name: "Flip's explainer, a sheet, on A0 at 300 dpi", args: ours("draw flip poster --paper A0 -o a.png")},
		{name: "5×5 Flip depth table", args: ours("analyze flip --size 5")},
		{name: "plain queue search", args: []string{in.self, "-queue"}},
		{name: "5×6 Flip depth table", args: ours("analyze flip --size 5x6")},
		{name: "table of Lights Out 2000", args: ours("analyze flip --game lights-out-2000")},
		{name: "table of the Lights Out Cube", args: ours("analyze flip --game cube")},
		{name: "table of 17×17 Lights Out", args: ours("analyze flip --size 17 --press any")},
		{name: "nullities of all rectangles to 200×200", args: ours("analyze flip --sizes 1-200 --rectangles --json")},
		{name: "those rectangles on A2 at 300 dpi", args: ours("draw flip family --sizes 1-200 --rectangles --paper A2 -o a.png")},
		{name: "5×5 Flip's reduced matrix", args: ours("draw flip matrix --form reduced -o a.png")},
		{name: "its elimination as a GIF", args: ours("draw flip matrix -o a.gif")},
		{name: "1,000 5×5 Flip boards with `--each`", args: ours("solve flip --each", "@"+in.boards)},
		{name: "solving all-on at 1000×1000, any button", args: ours("solve flip all-on --size 1000 --press any --json")},
		{name: "built-in report", args: ours("build")},
		{name: "built-in report, unchanged", args: ours("build"), again: true},
		{name: "site of 3,000 pages of 5 kB", args: ours("build", in.pages)},
		hugoJob(in.pages),
		{name: "player of a 16×16 Flip solution", args: ours("build -o site", in.player)},
	}
	for _, words := range []string{
		"auzzle map --paper A2", "auzzle map --bits 4 --paper A0", "flip map --size 3 --paper A2", "flip map --size 4 --paper A0",
		"flip map orbix-2 --unsolvable", "glasses map 4 --group none", "glasses map 5",
	} {
		jobs = append(jobs, &job{name: "`" + words + "`, PDF", args: ours("draw " + words + " -o a.pdf")})
	}
	for _, film := range []string{"flip chase random --seed 6", "glasses steps 8", "auzzle solution random --seed 1"} {
		for _, format := range []string{"gif", "apng"} {
			jobs = append(jobs, &job{name: "`" + film + "`, " + strings.ToUpper(format), args: ours("draw " + film + " -o a." + format)})
		}
	}
	return jobs
}
