package typeface

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/stix/stix2mathregular"
	"codeberg.org/go-fonts/stix/stix2textitalic"
	"codeberg.org/go-fonts/stix/stix2textregular"
	"codeberg.org/go-fonts/stix/stix2textsemibold"
	"codeberg.org/go-fonts/stix/stix2textsemibolditalic"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotobolditalic"
	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotoregular"
)

// A Design is one of the embedded typefaces.
type Design uint8

// The designs. Black and Condensed are Grotesque with another bold, for headlines.
const (
	Sans Design = iota
	Grotesque
	Black
	Condensed
	Serif
	Mono
)

// An embedded font is parsed when it is first used, so that it costs nothing at start-up.
type embedded struct {
	name string
	data *[]byte
	once sync.Once
	face *Face
}

var (
	sans          = embedded{name: "LiberationSans", data: &liberationsansregular.TTF}
	sansBold      = embedded{name: "LiberationSansBold", data: &liberationsansbold.TTF}
	mono          = embedded{name: "LiberationMono", data: &liberationmonoregular.TTF}
	symbols       = embedded{name: "DejaVuSans", data: &dejavusans.TTF}
	grotesque     = embedded{name: "Roboto", data: &robotoregular.TTF}
	grotesqueBold = embedded{name: "RobotoBold", data: &robotobold.TTF}
	oblique       = embedded{name: "RobotoItalic", data: &robotoitalic.TTF}
	obliqueBold   = embedded{name: "RobotoBoldItalic", data: &robotobolditalic.TTF}
	black         = embedded{name: "RobotoBlack", data: &robotoblack.TTF}
	condensed     = embedded{name: "RobotoCondensedBold", data: &robotocondensedbold.TTF}
	serif         = embedded{name: "STIXTwoText", data: &stix2textregular.TTF}
	serifBold     = embedded{name: "STIXTwoTextSemiBold", data: &stix2textsemibold.TTF}
	cursive       = embedded{name: "STIXTwoTextItalic", data: &stix2textitalic.TTF}
	cursiveBold   = embedded{name: "STIXTwoTextSemiBoldItalic", data: &stix2textsemibolditalic.TTF}
	maths         = embedded{name: mathsName, data: &stix2mathregular.TTF}
)

const mathsName = "STIXTwoMath"

// Maths returns the face that formulas are set in.
func Maths() *Face { return maths.load() }

// IsMaths reports whether a run is the symbols of a formula.
func (r Run) IsMaths() bool { return len(r.Glyphs) > 0 && r.Glyphs[0].Face.Name == mathsName }

func (e *embedded) load() *Face {
	e.once.Do(func() {
		var err error
		e.face, err = newFace(e.name, *e.data)
		if err != nil {
			panic(err) // the bytes are compiled in
		}
	})
	return e.face
}

func (d Design) font(isBold, isItalic bool) *embedded {
	regular, bold := &grotesque, &grotesqueBold
	switch {
	case d == Mono:
		return &mono
	case d == Serif && isItalic:
		regular, bold = &cursive, &cursiveBold
	case d == Serif:
		regular, bold = &serif, &serifBold
	case isItalic:
		regular, bold = &oblique, &obliqueBold
	case d == Sans:
		regular, bold = &sans, &sansBold
	case d == Black:
		bold = &black
	case d == Condensed:
		bold = &condensed
	}
	if isBold {
		return bold
	}
	return regular
}

// In returns the family in another design. A user's font still comes first.
func (f Family) In(d Design) Family {
	f.design = d
	return f
}

// Italic returns the family's italic, or the upright of one that is italic already.
func (f Family) Italic() Family {
	f.italic = !f.italic
	return f
}

// CapHeight returns the height of the design's capitals, by which large type is aligned.
func (f Family) CapHeight() float64 {
	switch f.design {
	case Grotesque, Black, Condensed:
		return 0.711
	case Serif:
		return 0.657
	default:
		return CapHeight
	}
}
