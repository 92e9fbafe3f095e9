//go:build linux

package test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// workshop holds the binary and the tests' folders. Unlike t.TempDir, any user can reach it.
var workshop string

// The binary is built apart from the tests, since the race detector cannot run under a cap on memory.
func TestMain(m *testing.M) {
	var err error
	workshop, err = os.MkdirTemp("", "puzzlepress")
	if err == nil {
		err = os.Chmod(workshop, 0o755)
	}
	if err == nil {
		install := exec.Command("go", "install", "../cmd/puzzlepress")
		install.Env, install.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOBIN="+workshop), os.Stderr
		err = install.Run()
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(workshop)
	os.Exit(code)
}

// A folder is an empty place to run the binary in.
type folder struct {
	t    *testing.T
	path string
}

func newFolder(t *testing.T) folder {
	t.Helper()
	path, err := os.MkdirTemp(workshop, "run")
	if err == nil {
		err = os.Chmod(path, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder{t, path}
}

// shell returns a command that runs a line of sh, with puzzlepress on its path.
func (f folder) shell(line string) *exec.Cmd {
	cmd := exec.CommandContext(f.t.Context(), "sh", "-c", line)
	cmd.Dir = f.path
	cmd.Env = append(os.Environ(), "PATH="+workshop+":"+os.Getenv("PATH"), "PUZZLEPRESS_CACHE="+filepath.Join(workshop, "cache"))
	return cmd
}

// expect runs a command, and checks its exit code and that its output holds the message.
func (f folder) expect(cmd *exec.Cmd, code int, message string) {
	f.t.Helper()
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		f.t.Fatal(err)
	}
	if cmd.ProcessState.ExitCode() != code || !strings.Contains(string(out), message) || strings.Contains(string(out), "goroutine ") {
		f.t.Errorf("%.200s\nexits %d, want %d with %q:\n%.1000s", cmd.Args[2], cmd.ProcessState.ExitCode(), code, message, out)
	}
}

func (f folder) run(line string) {
	f.t.Helper()
	f.expect(f.shell(line), 0, "")
}

// files returns the contents of every file under a path, hidden ones too.
func (f folder) files(under string) map[string]string {
	f.t.Helper()
	tree, all := os.DirFS(filepath.Join(f.path, under)), map[string]string{}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		all[name] = string(data)
		return err
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return all
}

func (f folder) wantFiles(under string, want map[string]string) {
	f.t.Helper()
	got := f.files(under)
	for name, data := range got {
		if old, ok := want[name]; !ok {
			f.t.Errorf("%s was left behind", name)
		} else if old != data {
			f.t.Errorf("%s differs", name)
		}
	}
	if len(got) < len(want) {
		f.t.Errorf("%d files are left of %d", len(got), len(want))
	}
}
