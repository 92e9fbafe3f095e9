package glasses

// The most that is drawn. docs/limits.md lists them.
const (
	// maxHeatMapRows is the number of rows when that table is drawn.
	maxHeatMapRows = 300
	// maxStepGlasses is the number of glasses in a figure with a panel for each move.
	maxStepGlasses = 200
	// maxMapGlasses is the number of glasses on a map.
	maxMapGlasses = 200
	// maxPlayableGlasses is the number of glasses in a row that readers play on a page.
	maxPlayableGlasses = 60
	// maxWorksheetGlasses is the number of glasses in a row that a pupil fills in.
	maxWorksheetGlasses = 16
)
