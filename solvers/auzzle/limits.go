package auzzle

// The largest inputs. docs/limits.md lists them.
const (
	// maxText is the length in bytes of a typed state, view or sequence of moves.
	maxText = 64 << 10
	// maxMoves is the number of moves in a sequence, with its counts multiplied out.
	maxMoves = 10_000
	// maxBrackets is how deeply the brackets of a sequence may nest.
	maxBrackets = 32
)
