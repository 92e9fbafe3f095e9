package console

// TableFlags are the output flags of every `analyze` command.
type TableFlags struct {
	JSON   bool   `help:"Print JSON." xor:"format"`
	CSV    bool   `help:"Print the table as CSV." xor:"format"`
	Report string `placeholder:"DIR" help:"Write an illustrated analysis, as HTML and Markdown; or as one file, given FILE.html." xor:"format"`
	Force  bool   `help:"With --report, replace files that puzzlepress did not write, or that were edited since."`
}

// Output lets a command that embeds the flags be a Reporter.
func (f TableFlags) Output() TableFlags { return f }

// A Reporter is a command that takes --report. Given that, the command line asks it for an
// Analysis in place of running it, and builds the site.
type Reporter interface {
	Output() TableFlags
	Analysis(*Console) (Analysis, error)
}

// An Analysis is a page to publish, as a template and what that needs.
type Analysis struct {
	// Template is its name in templates/analysis, without the extension.
	Template, Title string
	// Vars are the template's .Vars, and Files the text of the files beside it, by name.
	Vars, Files map[string]string
}

// SolveJSON holds the fields that `solve --json` has for every puzzle. A
// puzzle embeds it to add its own. Moves must not be nil, so that it prints as [].
type SolveJSON[Move any] struct {
	Solvable   bool   `json:"solvable"`
	Reason     string `json:"reason,omitempty"`
	Length     int    `json:"length"`
	Optimal    bool   `json:"optimal"`
	LowerBound int    `json:"lower_bound"`
	Moves      []Move `json:"moves"`
}
