package boardtext

// MaxSide is the most rows, or columns, of a board. docs/limits.md lists it.
const MaxSide = 2000
