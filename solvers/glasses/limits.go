package glasses

// The largest inputs. docs/limits.md lists them.
const (
	// maxGlasses is the number of glasses in a puzzle.
	maxGlasses = 5000
	// maxMoves is the number of moves that an author may give.
	maxMoves = 5000
	// maxTableRows is the number of rows in the table of fewest moves.
	maxTableRows = 1000
)
