package figure

import (
	"context"
	"fmt"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
)

// An Input is what a figure or a template function may use to solve its puzzle.
type Input struct {
	Ctx context.Context
	// ReadFile reads a file that the recipe names.
	ReadFile func(name string) ([]byte, error)
	// Warn tells the author of something that does not stop the work.
	Warn func(warning string)
}

// Word returns the text of an argument, or of the file that it names as @FILE.
// The file's name is "" for the argument itself.
func (in Input) Word(arg string) (text, file string, err error) {
	return textfile.WordOrFile(arg, in.ReadText)
}

// ReadText returns the decoded text of a file that the recipe names.
func (in Input) ReadText(file string) (string, error) {
	data, err := in.ReadFile(file)
	if err != nil {
		return "", err
	}
	if len(data) > limit.TextFile {
		return "", fmt.Errorf("%s: larger than the limit of %d MB", file, limit.TextFile>>20)
	}
	text, err := textfile.Decode(data)
	return text, textfile.InFile(file, err)
}
