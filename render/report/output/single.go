package output

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/render/format"
)

// A single file travels without a manifest, so it ends in its own hash.
const (
	sealStart = "\n<!-- made by puzzlepress, seal 1 sha256:"
	sealEnd   = " -->\n"
	// tailSize is how much of a file's end is searched for the seal, which an editor may have moved.
	tailSize = 4096
)

// WriteSingle writes a self-contained page, and calls fill twice.
func WriteSingle(ctx context.Context, name string, fill func(io.Writer) error, options Options) (Changes, error) {
	hash, err := hashOf(fill)
	if err != nil {
		return Changes{}, err
	}
	if err := atomicfile.Check(name); err != nil {
		return Changes{}, err
	}
	seal, _ := readSeal(name) // a file that cannot be read is not known to be ours
	if seal.condition == format.Intact && seal.hash == hash {
		return Changes{Unchanged: 1}, nil
	}
	old := format.OldFileAt(name)
	old.Known = seal.condition
	if beside := manifestBeside(name); beside.Files[filepath.Base(name)] != (record{}) && old.Known == format.Foreign {
		if err := beside.admits(options.Kind); err != nil && !options.Force {
			return Changes{}, fmt.Errorf("%s %w", filepath.Dir(name), err)
		}
		onDisk, _ := hashOf(Copy(os.Open, name))
		old.Known = beside.condition(filepath.Base(name), onDisk)
	}
	changes := Changes{Written: 1}
	if err := changes.mayReplace(ctx, old, options); err != nil {
		return Changes{}, err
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
	condition format.Condition
	hash      string // of what comes before it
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
	hash, err := hashOf(func(w io.Writer) error {
		_, err := io.Copy(w, io.NewSectionReader(file, 0, offset+int64(at)))
		return err
	})
	if err != nil || string(end[at:]) != sealStart+hash+sealEnd {
		return seal{format.Edited, hash}, err
	}
	return seal{format.Intact, hash}, nil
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

// manifestBeside returns the manifest of the folder that a file lies in, or an empty one.
func manifestBeside(name string) manifest {
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return manifest{}
	}
	defer root.Close()
	m, _ := readManifest(root)
	return m
}
