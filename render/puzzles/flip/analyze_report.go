package flip

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/csvfile"
	"puzzlepress/internal/words"
	"puzzlepress/internal/yamlfile"
	"puzzlepress/solvers/flip"
)

// reportGameFile is the name that a game's file has beside its page.
const reportGameFile = "game.yaml"

// reportPage names the game again for its template, in options that need nothing outside the page's folder.
func reportPage(a *console.Console, choice Choice, game *flip.Game, counts *flip.Counts) (console.Analysis, error) {
	page := console.Analysis{Template: "flip", Title: title(game), Files: map[string]string{}}
	given, _, err := choice.Named()
	if err != nil {
		return page, err
	}
	base := GameOptions{Game: reportGameFile}
	shape := game.Rules().Shape
	switch {
	case given.gameFile() != "":
		text, file, err := a.Input(given.gameFile())
		if err != nil {
			return page, err
		}
		// The page offers the game for download, and the author's notes are no part of it.
		page.Files[reportGameFile], err = yamlfile.WithoutComments(file, text)
		if err != nil {
			return page, err
		}
	case given.Game != "":
		base.Game = strings.ToLower(given.Game)
	case shape == flip.Custom:
		page.Files[reportGameFile] = matrixFile(game)
	default:
		base = GameOptions{Shape: shape}
	}
	line, err := optionsOf(game, base, page.Files[reportGameFile])
	page.Vars = map[string]string{"game": words.Join(line), "file": "", "table": ""}
	if len(page.Files) > 0 {
		page.Vars["file"] = reportGameFile
	}
	// Wider numbers than this would push a table off the page.
	const mostDigits = 40
	if len(counts.Solvable.String()) > mostDigits {
		rows := [][]string{{"depth", "boards"}}
		for depth, boards := range counts.Depths {
			rows = append(rows, []string{strconv.Itoa(depth), csvfile.Protect(boards.String())})
		}
		page.Vars["table"], page.Files["depths.csv"] = "depths.csv", string(csvfile.Bytes(rows))
	}
	return page, err
}

// optionsOf returns the options that name a game: the base's --game or --shape, and then only what differs from that.
func optionsOf(game *flip.Game, base GameOptions, fileText string) ([]string, error) {
	line := []string{"--game", base.Game}
	if base.Game == "" {
		line = []string{"--shape", string(base.Shape)}
	}
	unchanged, err := base.NewGame(func(string) (string, string, error) { return fileText, reportGameFile, nil })
	if err != nil {
		return nil, err
	}
	settings := func(g *flip.Game) [][2]string {
		size, _ := g.Size().MarshalText()
		return [][2]string{{"--size", string(size)}, {"--states", strconv.Itoa(g.States())}, {"--goal", string(g.Rules().Goal)}, {"--press", string(g.Rules().Press)}}
	}
	for _, setting := range settings(game) {
		if !slices.Contains(settings(unchanged), setting) {
			line = append(line, setting[:]...)
		}
	}
	return line, nil
}

// title returns a game's name, or else what it is: "4×4 torus".
func title(game *flip.Game) string {
	form, _, _ := strings.Cut(game.String(), ", ")
	return cmp.Or(game.Name(), strings.ToUpper(form[:1])+form[1:])
}

// matrixFile writes the game of a game ID as a game file.
func matrixFile(game *flip.Game) string {
	var file strings.Builder
	size := game.Size()
	fmt.Fprintf(&file, "version: 1\nsize: %dx%d\nbuttons:\n", size.Rows, size.Columns)
	for _, button := range game.Buttons() {
		var lights []string
		for _, light := range game.Toggles(button) {
			lights = append(lights, strconv.Itoa((light.Row-1)*size.Columns+light.Column))
		}
		fmt.Fprintf(&file, "  - [%s]\n", strings.Join(lights, ", "))
	}
	return file.String()
}
