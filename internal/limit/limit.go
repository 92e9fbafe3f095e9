// Package limit holds the largest inputs that puzzlepress accepts. Each is
// checked before any work is done, and docs/limits.md lists them. A puzzle keeps its own.
package limit

const (
	// TextFile is the size in bytes of a board, theme, config, template or post.
	TextFile = 16 << 20
	// FontFile is the size in bytes of a font.
	FontFile = 64 << 20
	// YAMLDepth is how deeply a YAML file may nest.
	YAMLDepth = 32
	// YAMLNodes is how many values a YAML file may hold, with aliases expanded.
	YAMLNodes = 100_000
	// MarkdownDepth is how many quotes and lists one line of a post or page may open.
	MarkdownDepth = 100
	// MarkdownLinks is how many links one line of a post or page may hold.
	MarkdownLinks = 1000
	// MarkdownMarks is how many runs of *, _ and ~ one paragraph may hold.
	MarkdownMarks = 20_000
	// MarkdownCells is how many cells the tables of a post or page may have, with short rows filled out.
	MarkdownCells = 250_000

	// Recipe is the length in bytes of a recipe, an inline board included.
	Recipe = 8 << 20
	// Stamp is the size in bytes of the recipe and fingerprint inside an image.
	Stamp = 64 << 20
	// Text is the length in characters of a title or a caption.
	Text = 2000
	// Marks is the number of marks, arrows and dimmed places in a recipe.
	Marks = 200
	// MarkText is the length in characters of the label of a mark or a position.
	MarkText = 200
	// Positions is the number of rows, boards or states that a figure sets side by side.
	Positions = 200
	// Worksheet is the number of puzzles on a worksheet.
	Worksheet = 200
	// Blanks is the number of blank positions that an exercise asks for.
	Blanks = 40
	// Message is the length in characters of a message in a language file.
	Message = 10_000
	// MessageDepth is how deeply the choices in a message may nest.
	MessageDepth = 8
	// Side is the width or height of a picture in pixels.
	Side = 200_000
	// Pixels is the area of a still picture.
	Pixels = 10_000_000_000
	// VectorCells is the number of glasses or lights in an SVG or PDF.
	VectorCells = 4_500_000
	// Paper is the width or height of a poster in millimetres.
	Paper = 10_000
	// Canvas is the width or height of a --canvas in pixels.
	Canvas = 16_384
	// Bleed is the width of a poster's bleed in millimetres.
	Bleed = 100
	// Frames is the number of frames in an animation.
	Frames = 20_000
	// FramePixels is the area of one frame of an animation.
	FramePixels = 16_000_000
	// ComparedPixels is the area of the largest PNG that is decoded, once its bytes have changed, to see whether its pixels have.
	ComparedPixels = 50_000_000
	// ComparedFilmPixels is the same for all the frames of a GIF, as they are stored.
	ComparedFilmPixels = 200_000_000
	// FilmPixels is the area of all the frames of an animation together.
	FilmPixels = 20_000_000_000
	// FilmCells is the number of glasses or lights in all those frames.
	FilmCells = 1_100_000_000
	// Panels is the number of steps that one figure shows side by side.
	Panels = 2000
	// MapPositions is the number of positions that are searched for a map's data.
	MapPositions = 1_100_000
	// MapMoves is that number times the moves from each.
	MapMoves = 25_000_000
	// DrawnMapPositions is the number that are searched for a map's figure.
	DrawnMapPositions = 150_000
	// DrawnMapNodes is the number of nodes in that figure.
	DrawnMapNodes = 1000
	// DrawnMapMoves is the number of edges between them.
	DrawnMapMoves = 20_000
	// DrawnMapStops is the number of its nodes, plus the times that its other moves pass through a level.
	DrawnMapStops = 1500
	// ChartRows is the number of rows of an author's chart.
	ChartRows = 20_000
	// ChartSeries is the number of its series, each of which has a look of its own.
	ChartSeries = 8
	// ChartBars is the number of its bars.
	ChartBars = 2000
	// ChartLabel is the length in characters of one of its labels or headings.
	ChartLabel = 200
	// WidgetFile is the size in bytes of a figure that is drawn as HTML.
	WidgetFile = 400_000
	// Tiles is the number of sheets that a poster may be split over.
	Tiles = 500

	// SheetText is the size in bytes of a sheet's Markdown.
	SheetText = 1 << 20
	// SheetFigures is the number of figures in a sheet.
	SheetFigures = 2000
	// SheetPages is the number of pages of a sheet.
	SheetPages = 1000
	// SheetColumns is the number of columns of a sheet, or of figures across one.
	SheetColumns = 12
	// SheetLines is the number of lines to write on that one comment rules.
	SheetLines = 100

	// Formula is the size in bytes of one formula's TeX.
	Formula = 10_000
	// FormulaDepth is how deeply its groups and commands may nest.
	FormulaDepth = 50

	// SiteFiles is the number of files and folders in the source of a site.
	SiteFiles = 100_000
	// SiteFile is the size in bytes of a file that a site reads as it copies it: an image, HTML, a stylesheet, a script, or the index of a video.
	SiteFile = 256 << 20
	// SiteInMemory is the size in bytes of a site under serve or --single-file.
	SiteInMemory = 512 << 20
	// PageText is the size in bytes of a site's page, before and after its template runs.
	PageText = 4 << 20
	// PageBlocks is the number of figures, tables and downloads on a page.
	PageBlocks = 2000
	// PlayerSteps is the number of steps in a step player.
	PlayerSteps = 500
	// TemplateActions is the number of {{ }} actions in a template file.
	TemplateActions = 20_000
	// TemplateDepth is how deeply a template's actions and calls may nest.
	TemplateDepth = 100
	// TemplateSteps is how many actions and loop rounds one page may run.
	TemplateSteps = 2_000_000
	// TOMLMarks is the number of brackets and dots in TOML front matter, which bounds its nesting.
	TOMLMarks = 5000
)
