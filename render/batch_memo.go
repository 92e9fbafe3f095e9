package render

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"sync"

	"puzzlepress/internal/results"
)

const (
	memoFile = "fingerprints"
	// memoEntries is how many entries are kept before the unused ones go.
	memoEntries = 5000
)

// A memo holds the Summary of earlier requests, for one build of the program.
type memo struct {
	program string // "" if it cannot be told, and then nothing is kept

	mu      sync.Mutex
	entries map[sum]Summary
	used    map[sum]bool
	changed bool
}

// A sum is a hash of a text or a file.
type sum string

func sumOf(data []byte) sum {
	hash := sha256.Sum256(data)
	return sum(hash[:16])
}

// program changes whenever the executable does. It is read once, since a watch outlives an upgrade.
var program = sync.OnceValue(func() string {
	path, err := os.Executable()
	if err != nil {
		return ""
	}
	info, err := os.Stat(path)
	build, ok := debug.ReadBuildInfo()
	if err != nil || !ok {
		return ""
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().UnixNano(), build)
})

func loadMemo(program string) *memo {
	m := &memo{program: program, entries: map[sum]Summary{}, used: map[sum]bool{}}
	if body, ok := results.LoadFile(memoFile, program); ok && gob.NewDecoder(bytes.NewReader(body)).Decode(&m.entries) != nil {
		clear(m.entries)
	}
	return m
}

func (m *memo) get(key sum) (Summary, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry, ok := m.entries[key]
	if ok {
		m.used[key] = true
	}
	return entry, ok
}

func (m *memo) put(key sum, entry Summary) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.entries[key], m.used[key], m.changed = entry, true, true
}

// save keeps the entries for the next run, if any is new.
func (m *memo) save() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.changed || m.program == "" {
		return
	}
	if len(m.entries) > memoEntries {
		maps.DeleteFunc(m.entries, func(key sum, _ Summary) bool { return !m.used[key] })
	}
	var body bytes.Buffer
	if gob.NewEncoder(&body).Encode(m.entries) == nil {
		results.SaveFile(memoFile, m.program, body.Bytes())
	}
	m.changed = false
}
