package console

import (
	"errors"
)

// A Command is what one puzzle does for a verb such as solve.
type Command struct {
	Verb, Help string
	// Options points to a struct with kong tags. Only its type is used: each run fills a new one.
	Options interface{ Run(*Console) error }
	// Games, if not nil, returns the built-in games that the command takes, for `list`.
	Games func() ([]Game, error)
}

// A Game is one that --game can name.
type Game struct {
	Name    string `json:"game"`
	Summary string `json:"summary"`
}

// ErrAnswerNo ends a command that has printed its answer, and the answer is no.
var ErrAnswerNo = errors.New("the answer is no")
