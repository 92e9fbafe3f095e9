package flip

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"puzzlepress/internal/prose"
)

//go:embed games/*.yaml
var gameFiles embed.FS

//go:embed games/orbix-1.yaml
var orbixFile string

// GameNames returns the names of the built-in games, in alphabetical order.
func GameNames() []string {
	entries, _ := gameFiles.ReadDir("games")
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".yaml")
	}
	slices.Sort(names)
	return names
}

// NamedGame returns a built-in game.
func NamedGame(name string) (*Game, error) {
	file := strings.ToLower(name) + ".yaml"
	text, err := gameFiles.ReadFile("games/" + file)
	if err != nil {
		return nil, fmt.Errorf("unknown game %.40q%s", name, prose.Expected(name, GameNames()))
	}
	return ParseGame(file, string(text))
}
