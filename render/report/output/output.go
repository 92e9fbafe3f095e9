// Package output keeps what a build makes: in a folder, in memory or in one file.
package output

import (
	"crypto/sha256"
	"fmt"
	"io"
)

// A Sink takes the files of a build. It is safe for concurrent use.
type Sink interface {
	// Put adds a file under a slash path. Equal keys promise equal contents,
	// so fill is called only when the sink does not have them already.
	Put(name, key string, fill func(io.Writer) error) error
}

// Hash returns the key of contents that are known.
func Hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// HashOf is Hash for what fill writes.
func HashOf(fill func(io.Writer) error) (string, error) {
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
