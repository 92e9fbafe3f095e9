package drawer

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func saved(t *testing.T) (path string) {
	dir := t.TempDir()
	t.Setenv("PUZZLEPRESS_CACHE", dir)
	m := load("version 1")
	m.put("key", Facts{Fingerprint: "abc", Inputs: map[string]sum{"ink.yaml": "sum"}})
	m.save()
	return filepath.Join(dir, fileName)
}

func TestOnlyTheSameProgramRemembers(t *testing.T) {
	saved(t)
	if entry, _ := load("version 1").get("key"); entry.Fingerprint != "abc" || entry.Inputs["ink.yaml"] != "sum" {
		t.Errorf("the entry came back as %+v", entry)
	}
	if _, ok := load("version 2").get("key"); ok {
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
		if _, ok := load("version 1").get("key"); ok {
			t.Fatalf("a change to byte %d goes unseen", i)
		}
		data[i] ^= 1
	}
}

func TestUnusedEntriesMakeRoom(t *testing.T) {
	saved(t)
	m := load("version 1")
	for i := range room {
		m.put(sum(fmt.Sprint(i)), Facts{})
	}
	m.save()
	m = load("version 1")
	if _, ok := m.get("key"); ok || len(m.entries) != room {
		t.Errorf("%d entries are kept", len(m.entries))
	}
}
