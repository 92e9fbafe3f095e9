package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/internal/textfile"
)

// A single file travels without a manifest, so it ends in its own hash.
const (
	sealStart = "\n<!-- made by puzzlepress, seal 1 sha256:"
	sealEnd   = " -->\n"
	// tailSize is how much of a file's end is searched for the seal, which an editor may have moved.
	tailSize = 4096
)

// WriteSingle writes a self-contained page, and calls fill twice. Without
// force it replaces only a file that we wrote and nobody has edited.
func WriteSingle(name string, fill func(io.Writer) error, force bool) (Changes, error) {
	hash, err := HashOf(fill)
	if err != nil {
		return Changes{}, err
	}
	changes := Changes{Written: 1}
	switch old, err := readSeal(name); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return Changes{}, fmt.Errorf("%s: %w", name, textfile.Cause(err))
	case old.intact && old.hash == hash:
		return Changes{Unchanged: 1}, nil
	case old.intact, listed(name):
	case force:
		changes.Warnings = []string{"replaced " + name + ", as --force allows"}
	default:
		return Changes{}, refusal(name, old.found)
	}
	return changes, atomicfile.Write(name, func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		_, err := io.WriteString(w, sealStart+hash+sealEnd)
		return err
	})
}

type seal struct {
	found, intact bool
	hash          string // of what comes before it
}

func readSeal(name string) (seal, error) {
	file, err := os.Open(name)
	if err != nil {
		return seal{}, err
	}
	defer file.Close()
	end, offset, err := tail(file)
	at := bytes.LastIndex(end, []byte(sealStart))
	if err != nil || at < 0 {
		return seal{}, err
	}
	hash, err := HashOf(func(w io.Writer) error {
		_, err := io.Copy(w, io.NewSectionReader(file, 0, offset+int64(at)))
		return err
	})
	return seal{true, string(end[at:]) == sealStart+hash+sealEnd, hash}, err
}

// tail returns the end of a file, and the offset at which that starts.
func tail(file fs.File) ([]byte, int64, error) {
	info, err := file.Stat()
	random, ok := file.(io.ReaderAt)
	if err != nil || !ok {
		return nil, 0, err
	}
	offset := max(info.Size()-tailSize, 0)
	end, err := io.ReadAll(io.NewSectionReader(random, offset, tailSize))
	return end, offset, err
}

// IsHTML reports whether a name ends as that of an HTML file does.
func IsHTML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".html" || extension == ".htm"
}

// IsSingleFile reports whether WriteSingle wrote a file, edited since or not.
func IsSingleFile(open func(name string) (fs.File, error), name string) bool {
	if !IsHTML(name) {
		return false
	}
	file, err := open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	end, _, _ := tail(file) // whoever copies the file reports that it cannot be read
	return bytes.Contains(end, []byte(strings.TrimSpace(sealStart)))
}

// listed reports whether a file is a page of a site that we built in its folder.
func listed(name string) bool {
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return false
	}
	defer root.Close()
	m, err := readManifest(root)
	hash, _ := HashOf(Copy(os.Open, name)) // an unreadable file is not known to be ours
	return err == nil && m.Files[filepath.Base(name)].owns(hash)
}

// sealed reports whether a plain file in the folder is an untouched single file.
func (f *Folder) sealed(name, hash string) bool {
	if hash == "" {
		return false
	}
	found, err := readSeal(f.label(name))
	return err == nil && found.intact
}
