package sitepath

import (
	"io/fs"
	"testing"
)

func FuzzAddressOfAFile(f *testing.F) {
	f.Add("a/b", "a/c d/100% (é)#?.png")
	f.Add(".", "c:d")
	f.Fuzz(func(t *testing.T, dir, name string) {
		if !fs.ValidPath(dir) || !fs.ValidPath(name) {
			t.Skip()
		}
		address := URL(dir, name)
		if got := ParseAddress(address); got.Remote || Join(dir, got.Path) != name {
			t.Errorf("from %q, %q has the address %q, which reads as %+v", dir, name, address, got)
		}
	})
}
