package output

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/atomicfile"
)

// Files is the list of a site's files as it grows. It passes each to a sink
// once, and refuses two different files under one name.
type Files struct {
	sink    Sink
	mu      sync.Mutex
	listed  map[string]listing // by lower-case name, since a site may move to a disk that ignores case
	folders map[string]string  // by lower-case name: a file inside
}

type listing struct{ name, key, origin string }

// NewFiles returns an empty list.
func NewFiles(sink Sink) *Files {
	return &Files{sink: sink, listed: map[string]listing{}, folders: map[string]string{}}
}

// Add adds a file, as Sink.Put does. Origin says what it comes from, for the message about a clash.
func (f *Files) Add(name, key, origin string, fill func(io.Writer) error) error {
	fresh, err := f.list(listing{name, key, origin})
	if !fresh {
		return err
	}
	return f.sink.Put(name, key, fill)
}

// AddBytes adds a file whose contents are at hand.
func (f *Files) AddBytes(name, origin string, data []byte) error {
	return f.Add(name, Hash(data), origin, atomicfile.Bytes(data))
}

// AddCopy adds a file whose contents can be read twice: once to see whether they have changed.
func (f *Files) AddCopy(name, origin string, fill func(io.Writer) error) error {
	key, err := hashOf(fill)
	if err != nil {
		return err
	}
	return f.Add(name, key, origin, fill)
}

// list enters a file, and reports whether it is new.
func (f *Files) list(file listing) (fresh bool, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	folded := strings.ToLower(file.name)
	other, taken := f.listed[folded]
	switch {
	case taken && other.name != file.name:
		return false, fmt.Errorf("%s and %s (from %s) differ only in case, so they are one file on macOS and Windows", file.name, other.name, other.origin)
	case taken && other.key != file.key:
		return false, fmt.Errorf("%s is also made by %s, differently", file.name, other.origin)
	case taken:
		return false, nil
	}
	if inside, ok := f.folders[folded]; ok {
		return false, fmt.Errorf("%s cannot be a file: it is the folder of %s", file.name, inside)
	}
	for dir := path.Dir(folded); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if other, ok := f.listed[dir]; ok {
			return false, fmt.Errorf("%s needs a folder where %s makes the file %s", file.name, other.origin, other.name)
		}
		f.folders[dir] = file.name
	}
	f.listed[folded] = file
	return true, nil
}

// Names lists the files in order.
func (f *Files) Names() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	var names []string
	for file := range maps.Values(f.listed) {
		names = append(names, file.name)
	}
	slices.Sort(names)
	return names
}
