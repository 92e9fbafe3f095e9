package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/internal/textfile"
	"puzzlepress/render/format"
)

const (
	// stateDir is the folder, inside an output folder, that holds our own records.
	stateDir = ".puzzlepress"
	// ManifestFile marks a folder as the output of a build.
	ManifestFile = stateDir + "/manifest.json"
	// LongestManifest is a size in bytes well above that of the largest site's.
	LongestManifest = 256 << 20

	manifestVersion = 1
)

var errNewer = errors.New("a newer puzzlepress wrote it; upgrade, or build into another folder")

// A manifest lists the files that we wrote.
type manifest struct {
	Version int `json:"version"`
	// Kind is empty in the manifests of the first two releases, which may also list files that the user put there.
	Kind  Kind              `json:"kind,omitempty"`
	Files map[string]record `json:"files"`
}

type record struct {
	SHA256 string `json:"sha256"`
	// Key is what the contents were made from, when that is not the contents themselves.
	Key string `json:"key,omitempty"`
	// Before is set only while files are being replaced: a build killed then leaves either.
	Before string `json:"before,omitempty"`
}

func (r record) owns(hash string) bool {
	return hash != "" && slices.Contains([]string{r.SHA256, r.Before}, hash)
}

// condition is what the manifest can show of a file with this hash.
func (m manifest) condition(name, hash string) format.Condition {
	r, listed := m.Files[name]
	switch {
	case r.owns(hash):
		return format.Intact
	case listed:
		return format.Edited
	}
	return format.Foreign
}

// kind returns what the folder holds, or "" if that could be either.
func (m manifest) kind() Kind {
	for name := range m.Files {
		if m.Kind == "" && IsHTML(name) && name != "index.html" {
			return Site // an analysis has one page
		}
	}
	return m.Kind
}

// admits returns an error if a build of some kind would remove the pages of another.
func (m manifest) admits(kind Kind) error {
	switch m.kind() {
	case "", kind:
		return nil
	case Site:
		return errors.New("holds a built site, so it is left alone; choose another folder, or use --force to replace the site")
	}
	return errors.New("holds the report of an analysis, so it is left alone; choose another folder, or use --force to replace the report")
}

func readManifest(root *os.Root) (manifest, error) {
	data, err := root.ReadFile(ManifestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return manifest{}, nil
	} else if err != nil {
		return manifest{}, textfile.Cause(err)
	}
	return parseManifest(data)
}

func parseManifest(data []byte) (manifest, error) {
	var m manifest
	err := json.Unmarshal(data, &m)
	if m.Version > manifestVersion {
		return manifest{}, errNewer
	}
	if err != nil || m.Version != manifestVersion {
		return manifest{}, errors.New("it is damaged")
	}
	for name := range m.Files {
		if !validName(name) {
			return manifest{}, fmt.Errorf("it is damaged: it lists %q", name)
		}
	}
	return m, nil
}

// Listed returns the names in the text of a manifest.
func Listed(data []byte) (map[string]bool, error) {
	m, err := parseManifest(data)
	names := map[string]bool{}
	for name := range m.Files {
		names[name] = true
	}
	return names, err
}

func validName(name string) bool {
	return fs.ValidPath(name) && name != "." && filepath.IsLocal(name) && !strings.HasPrefix(name+"/", stateDir+"/")
}

// writeManifest leaves the file alone when it already says the same.
func writeManifest(root *os.Root, kind Kind, files map[string]record) error {
	data, err := json.MarshalIndent(manifest{manifestVersion, kind, files}, "", "\t")
	if err != nil {
		return err
	}
	data = append(data, '\n')
	if old, err := root.ReadFile(ManifestFile); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return atomicfile.WriteIn(root, ManifestFile, atomicfile.Bytes(data))
}
