package render

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func saved(t *testing.T) (path string) {
	dir := t.TempDir()
	t.Setenv("PUZZLEPRESS_CACHE", dir)
	m := loadMemo("version 1")
	m.put("key", Summary{Fingerprint: "abc", Inputs: map[string]sum{"ink.yaml": "sum"}})
	m.save()
	return filepath.Join(dir, memoFile)
}

func TestOnlyTheSameProgramRemembers(t *testing.T) {
	saved(t)
	if entry, _ := loadMemo("version 1").get("key"); entry.Fingerprint != "abc" || entry.Inputs["ink.yaml"] != "sum" {
		t.Errorf("the entry came back as %+v", entry)
	}
	if _, ok := loadMemo("version 2").get("key"); ok {
		t.Error("another version, whose figures may differ, trusts the entry")
	}
}

func TestADamagedFileIsForgotten(t *testing.T) {
	path := saved(t)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i := range data {
		data[i] ^= 1
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		if _, ok := loadMemo("version 1").get("key"); ok {
			t.Fatalf("a change to byte %d goes unseen", i)
		}
		data[i] ^= 1
	}
}

func TestUnusedEntriesMakeRoom(t *testing.T) {
	saved(t)
	m := loadMemo("version 1")
	for i := range memoEntries {
		m.put(sum(fmt.Sprint(i)), Summary{})
	}
	m.save()
	m = loadMemo("version 1")
	if _, ok := m.get("key"); ok || len(m.entries) != memoEntries {
		t.Errorf("%d entries are kept", len(m.entries))
	}
}
