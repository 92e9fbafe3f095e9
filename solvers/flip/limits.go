package flip

// The largest inputs. docs/limits.md lists them.
const (
	// maxGameLights is the number of cells in a game that has more than two states or
	// is no plain grid, torus or king's board; and of lights in one that is counted or generated.
	maxGameLights = 10_000
	// maxListedLights is the number of lights in a game ID, on a cube, or under a stencil wider than 7.
	maxListedLights = 2500
	// maxStencilSide is the number of rows, or of columns, of a stencil.
	maxStencilSide = 99
	// maxMapLights is the number of lights, or of buttons, in a game that is mapped.
	maxMapLights = 150
	// maxStates is the number of states of a light.
	maxStates = 9
	// maxName is the length in characters of a game's name.
	maxName = 80
	// maxChasedLights is the number of lights on a board that is chased.
	maxChasedLights = 1_000_000
	// maxChaseTableRows is the number of bottom rows in a whole chase table.
	maxChaseTableRows = 4095
	// maxCountSeconds is the estimated CPU time of a count by classes of buttons.
	maxCountSeconds = 1800
	// maxCountDigits is the number of digits in a depth table, at the width of its total.
	maxCountDigits = 50_000_000
	// maxFamilySides is the number of different sides in a family of rectangles.
	maxFamilySides = 500
	// maxFamilyLights is the number of lights at all the sizes of a family that needs an elimination at each.
	maxFamilyLights = 30_000_000
	// maxFamilyLightsOfStates is that number with more than two states.
	maxFamilyLightsOfStates = 4_000_000
	// maxMatrixSide is the number of rows, or of columns, of a toggle matrix.
	maxMatrixSide = 4096
	// maxLevels is the number of boards that are generated at once.
	maxLevels = 100_000
	// maxLevelPresses is the length of a generated board's solution.
	maxLevelPresses = 10_000
)
