package paper_test

import (
	"testing"

	"puzzlepress/render/paper"
	"puzzlepress/test/golden"
)

// Each style has an arrangement for a tall figure, a wide one, and paper on its side.
func TestStylesLookAsTheyDid(t *testing.T) {
	for _, style := range paper.Styles() {
		for shape, recipe := range map[string]string{
			"tall": "glasses pyramid 8 --paper A2 --width 300",
			"wide": "flip board 0110110/1001001/0110110 --paper A2 --width 300",
			"side": "flip solution 010/101/010 --paper A2 --landscape --width 424",
		} {
			t.Run(style+"-"+shape, func(t *testing.T) { golden.Check(t, style+"-"+shape, recipe+" --style "+style) })
		}
	}
}

func TestFramesOffPaperLookAsTheyDid(t *testing.T) {
	const words = " --title 'Four glasses, and a title that takes two lines' --caption 'Each row is one move.'"
	golden.Check(t, "titled", "glasses pyramid 4"+words+" --width 250")
	golden.Check(t, "card", "glasses pyramid 4 --card"+words+" --width 400")
}
