package auzzle

// What a painter shows on the pieces.
const (
	showMagnets = "magnets"
	showMates   = "mates"
	showNothing = "nothing"
)

// The parts that several figures have.
const (
	arrowsPart   = "arrows"
	frontPart    = "front"
	backPart     = "back"
	roundPart    = "round"
	unrolledPart = "unrolled"
)

// numbering is the option of every figure that names pieces.
type numbering struct {
	Decimal bool `help:"Number the pieces in decimal, so that B, D and E are 11, 13 and 14."`
}

// look is the options of every figure that draws the whole puzzle.
type look struct {
	Body      string `enum:"barrel,drum" default:"barrel" placeholder:"barrel|drum" help:"The real barrel with its caps, or the two layers as an open drum (default barrel)."`
	numbering `embed:""`
}

// ownersLook shows the magnets unless told otherwise, and matesLook the pieces.
type ownersLook struct {
	Show string `enum:"magnets,mates" default:"magnets" placeholder:"magnets|mates" help:"The magnets, as an owner sees them, or the pieces, with mates alike."`
	look `embed:""`
}

type matesLook struct {
	Show string `enum:"mates,magnets" default:"mates" placeholder:"mates|magnets" help:"The pieces, with mates alike, or the magnets."`
	look `embed:""`
}
