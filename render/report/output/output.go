// Package output keeps what a build makes: in a folder, in memory or in one file.
package output

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"

	"puzzlepress/render/format"
)

// A Sink takes the files of a build. It is safe for concurrent use.
type Sink interface {
	// Put adds a file under a slash path. Equal keys promise equal contents,
	// so fill is called only when the sink does not have them already.
	Put(name, key string, fill func(io.Writer) error) error
}

// A Kind is what a build makes.
type Kind string

// The kinds. Neither takes the other's place unasked, since that would remove its pages.
const (
	Site     Kind = "site"
	Analysis Kind = "analysis"
)

// Options say what a build on disk may replace.
type Options struct {
	Kind Kind
	// Force allows replacing the user's files, and a build of the other kind.
	Force bool
	// Inputs are files that the build was made from, which are never replaced or removed.
	Inputs []fs.FileInfo
}

// Changes says what a build did to its output.
type Changes struct {
	Written, Unchanged, Removed int
	// Gone names the files that were removed, in order.
	Gone     []string
	Warnings []string
}

// mayReplace applies the one rule, and notes a file that only Force let go.
func (c *Changes) mayReplace(ctx context.Context, old format.OldFile, options Options) error {
	old.Inputs = options.Inputs
	forced, err := format.MayReplace(ctx, old, options.Force)
	if forced {
		c.Warnings = append(c.Warnings, "replaced "+old.Name+", as --force allows")
	}
	return err
}

// Hash returns the key of contents that are known.
func Hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// hashOf is Hash for what fill writes.
func hashOf(fill func(io.Writer) error) (string, error) {
	sum := sha256.New()
	if err := fill(sum); err != nil {
		return "", err
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

// Copy is a fill function for the contents of a file.
func Copy[F io.ReadCloser](open func(name string) (F, error), name string) func(io.Writer) error {
	return func(w io.Writer) error {
		file, err := open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(w, file)
		return err
	}
}
