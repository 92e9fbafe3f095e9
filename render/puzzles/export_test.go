package puzzles

import (
	"slices"
	"testing"

	"puzzlepress/internal/console"
	"puzzlepress/render/puzzle"
)

// Add gives the list one more line for the length of a test.
func Add(t *testing.T, d puzzle.Definition) {
	listed, commands := slices.Clone(all), slices.Clone(console.PuzzleCommands)
	t.Cleanup(func() { all, console.PuzzleCommands = listed, commands })
	add(d)
}
