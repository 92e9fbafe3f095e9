package format

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"puzzlepress/internal/textfile"
)

// An OldFile is whatever has a name that a command is about to write or remove.
type OldFile struct {
	// Name is for messages.
	Name string
	// Info is nil if nothing has the name.
	Info fs.FileInfo
	// Open is called only for a plain file that has to be examined.
	Open func() (*os.File, error)
	// Known is what the caller has found already, as in a site's manifest. Foreign means nothing yet.
	Known Condition
	// Inputs are the files that the command has read.
	Inputs []fs.FileInfo
}

// OldFileAt describes what a path leads to.
func OldFileAt(path string) OldFile {
	info, _ := os.Stat(path) // whoever writes there reports why it cannot be reached
	return OldFile{Name: path, Info: info, Open: func() (*os.File, error) { return os.Open(path) }}
}

// A Refusal says that a file is the user's. Only --force may go against it.
type Refusal struct {
	Name      string
	Condition Condition
	// Cause is why it could not be examined, if so.
	Cause error
}

func (r *Refusal) Error() string {
	switch {
	case r.Cause != nil:
		return fmt.Sprintf("%s: %v, so it is left alone; --force replaces it", r.Name, r.Cause)
	case r.Condition == Edited:
		return r.Name + " was edited after puzzlepress wrote it, so it is left alone; --force replaces it"
	case r.Condition == Unchecked:
		return r.Name + " is from a puzzlepress too old to tell whether it was edited, so it is left alone; --force redraws it"
	default:
		return r.Name + " was not written by puzzlepress, so it is left alone; --force replaces it"
	}
}

// MayReplace is the one rule for replacing and removing. A file may go only if it is empty, or puzzlepress
// wrote it and can show that it is unchanged. In doubt it is the user's, and the error is a *Refusal,
// unless force is set; then forced says that it was needed. An input never goes.
func MayReplace(ctx context.Context, old OldFile, force bool) (forced bool, err error) {
	if old.Info == nil {
		return false, nil
	}
	for _, input := range old.Inputs {
		if os.SameFile(input, old.Info) {
			return false, fmt.Errorf("%s is an input of this command, so not even --force replaces it; write to another name", old.Name)
		}
	}
	plain, condition := old.Info.Mode().IsRegular(), old.Known
	if plain && old.Info.Size() == 0 {
		return false, nil
	}
	if plain && condition != Intact {
		condition, err = old.examine(ctx)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return false, err
	case err == nil && condition == Intact:
		return false, nil
	case force:
		return true, nil
	}
	return false, &Refusal{old.Name, condition, textfile.Cause(err)}
}

func (old OldFile) examine(ctx context.Context) (Condition, error) {
	file, err := old.Open()
	if err != nil {
		return Foreign, err
	}
	defer file.Close()
	condition, err := Examine(ctx, file, old.Info.Size())
	if condition == Foreign {
		return old.Known, err
	}
	return condition, err
}
