package flip

// The most that is drawn. docs/limits.md lists them.
const (
	// maxStepLights is the number of lights on a Flip board that is drawn press by press.
	maxStepLights = 10_000
	// maxGivenPresses is the number of presses that an author gives with --moves.
	maxGivenPresses = 10_000
	// maxDrawnLights is the number of lights on all the boards or quiet patterns of one figure.
	maxDrawnLights = 20_000_000
	// maxDrawnMatrixSide is the number of lights, or of buttons, in a matrix that is drawn.
	maxDrawnMatrixSide = 1024
	// maxAnimatedMatrixSide is that number for an elimination that is drawn step by step.
	maxAnimatedMatrixSide = 144
	// maxPlayableSide is the number of rows, or of columns, of a board that readers play on a page.
	maxPlayableSide = 20
	// maxWorksheetLights is the number of lights on a board of a worksheet.
	maxWorksheetLights = 225
)
