package puzzles

import (
	"slices"
	"testing"

	"puzzlepress/render/puzzle"
)

// Add gives the list one more line for the length of a test.
func Add(t *testing.T, d puzzle.Definition) {
	listed := slices.Clone(all)
	t.Cleanup(func() { all = listed })
	add(d)
}
