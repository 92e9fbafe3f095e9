package flip

import (
	"errors"
	"strings"

	"puzzlepress/internal/message"
	"puzzlepress/internal/results"
	"puzzlepress/solvers/flip"
)

// reason says why a board has no solution, with no full stop.
func reason(l message.Language, no *flip.UnsolvableError) string {
	if no.Obstacle == flip.NoLastPress {
		return strings.TrimSuffix(l.Say("flip.no-last-press", gameArgs(no.Game)...), ".")
	}
	const mostSpelt = 200 // lights of a proof
	proof := ""
	if no.Proof != nil && no.Game.Size().Lights() <= mostSpelt {
		proof = no.Proof.String()
	}
	return strings.TrimSuffix(l.Say("flip.proof.reason", gameArgs(no.Game,
		message.Flag("pattern", no.Proof != nil), message.Flag("quiet", no.Game.Symmetric()), message.Flag("spelt", proof != ""),
		message.Text("proof", proof), message.Int("sum", no.Sum), message.Int("target", no.GoalSum))...), ".")
}

// explained gives the solver's proof that there is no solution its reason in English. Any other error stays as it is.
func explained(err error) error {
	if no, ok := errors.AsType[*flip.UnsolvableError](err); ok {
		return results.Unsolvable(no, reason(message.Language{}, no))
	}
	return err
}
