package results

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"puzzlepress/internal/atomicfile"
	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
)

// LoadFile returns what the named file of the cache folder holds, if it is sound and was saved with the same key.
func LoadFile(name, key string) (body []byte, ok bool) {
	path, ok := pathOf(name)
	if !ok {
		return nil, false
	}
	data, err := textfile.ReadBytes(path, limit.TextFile)
	sum, body, _ := bytes.Cut(data, []byte("\n"))
	return body, err == nil && string(sum) == checksum(key, body)
}

// SaveFile replaces the named file of the user's cache folder, or of $PUZZLEPRESS_CACHE. The key spells
// out all that the body depends on. A failure only costs time, so none is reported.
func SaveFile(name, key string, body []byte) {
	if path, ok := pathOf(name); ok {
		_ = atomicfile.Write(path, atomicfile.Bytes(fmt.Appendf(nil, "%s\n%s", checksum(key, body), body)))
	}
}

func pathOf(name string) (string, bool) {
	if dir := os.Getenv("PUZZLEPRESS_CACHE"); dir != "" {
		return filepath.Join(dir, name), true
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "puzzlepress", name), err == nil
}

func checksum(key string, body []byte) string {
	return fmt.Sprintf("sha256 %x", sha256.Sum256(append([]byte(key+"\n"), body...)))
}
