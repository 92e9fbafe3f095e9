//go:build linux

package test

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

// writers are the commands that write a.png, or a site, each with a small job and a long one.
var writers = []struct{ name, setup, command string }{
	{"draw", "true", "puzzlepress draw glasses pyramid $N -o a.png"},
	{"refresh", `printf '<!-- puzzlepress: glasses pyramid %s -->\n![x](a.png)\n' $N > post.md`, "puzzlepress refresh post.md"},
	{"build", `mkdir -p site; printf '# T\n\n<!-- puzzlepress: glasses pyramid %s -->\n![x](a.png)\n' $N > site/index.md`, "puzzlepress build site"},
}

// eachWriter runs a command once, sets up a longer job for it, and checks that the fault changes no file.
func eachWriter(t *testing.T, glasses int, fault func(f folder, command string)) {
	for _, w := range writers {
		t.Run(w.name, func(t *testing.T) {
			f := newFolder(t)
			f.run(fmt.Sprintf("N=4; %s; %s; N=%d; %[1]s", w.setup, w.command, glasses))
			before := f.files(".")
			fault(f, fmt.Sprintf("N=%d; exec %s", glasses, w.command))
			if t.Name() == "TestAKillLosesNothing/build" {
				// Nothing can run after a kill, so a site's staging folder waits for the next build.
				f.run("N=4; " + w.setup + "; " + w.command + "; N=900; " + w.setup)
			}
			if strings.HasPrefix(t.Name(), "TestAKillLosesNothing/") {
				f.run("rm -f .puzzlepress-*.tmp")
			}
			f.wantFiles(".", before)
		})
	}
}

// signalOnceWriting waits until the process has written part of its picture.
func signalOnceWriting(f folder, command string, signal syscall.Signal) (code int, stderr string) {
	cmd := f.shell(command)
	var out strings.Builder
	cmd.Stderr = &out
	if err := cmd.Start(); err != nil {
		f.t.Fatal(err)
	}
	for written, tries := 0, 0; written < 200_000 && tries < 6000; tries++ {
		time.Sleep(5 * time.Millisecond)
		counters, err := os.ReadFile(fmt.Sprintf("/proc/%d/io", cmd.Process.Pid))
		if err != nil {
			f.t.Skip("this kernel does not count a process's writes:", err)
		}
		_, rest, _ := strings.Cut(string(counters), "wchar:")
		_, _ = fmt.Sscan(rest, &written)
	}
	if err := cmd.Process.Signal(signal); err != nil {
		f.t.Fatal(err)
	}
	_ = cmd.Wait() // it is meant to fail
	return cmd.ProcessState.ExitCode(), out.String()
}

func TestCtrlCLosesNothing(t *testing.T) {
	eachWriter(t, 900, func(f folder, command string) {
		if code, stderr := signalOnceWriting(f, command, syscall.SIGINT); code != 2 || !strings.Contains(stderr, "interrupted") {
			f.t.Errorf("exit %d: %s", code, stderr)
		}
	})
}

func TestAKillLosesNothing(t *testing.T) {
	eachWriter(t, 900, func(f folder, command string) {
		if code, stderr := signalOnceWriting(f, command, syscall.SIGKILL); code != -1 {
			f.t.Errorf("exit %d: %s", code, stderr)
		}
	})
}

// A cap on the size of files fails a write part way, as a full disk does.
func TestAFullDiskLosesNothing(t *testing.T) {
	eachWriter(t, 60, func(f folder, command string) {
		f.expect(f.shell("ulimit -f 200; "+command), 2, "file too large")
	})
}

func TestAReadOnlyFolderLosesNothing(t *testing.T) {
	eachWriter(t, 6, func(f folder, command string) {
		f.run("chmod -R a+rX . && find . -type d -exec chmod a-w {} +")
		defer f.run("chmod -R u+w .")
		cmd := f.shell(command)
		if os.Geteuid() == 0 { // root may write anywhere
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		f.expect(cmd, 2, "permission denied")
	})
}

func TestTwoRunsAtOnceLeaveWhatOneWould(t *testing.T) {
	for _, w := range writers {
		t.Run(w.name, func(t *testing.T) {
			alone, both := newFolder(t), newFolder(t)
			alone.run("N=60; " + w.setup + "; " + w.command)
			both.run(fmt.Sprintf("N=60; %s; %s & %[2]s && wait $!", w.setup, w.command))
			both.wantFiles(".", alone.files("."))
		})
	}
}

func TestCtrlCEndsAWaitForInput(t *testing.T) {
	cmd := newFolder(t).shell("exec puzzlepress coach auzzle")
	_, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil || inErr != nil || outErr != nil {
		t.Fatal(err, inErr, outErr)
	}
	if _, err := bufio.NewReader(stdout).ReadString('>'); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("ended with %v", cmd.ProcessState)
	}
}

func TestBrokenStandardOutput(t *testing.T) {
	f := newFolder(t)
	f.expect(f.shell("puzzlepress solve glasses 6 >/dev/full"), 2, "no space left")
	f.expect(f.shell("puzzlepress solve glasses 2000 2>errors | head -n 1; test ! -s errors"), 0, "2,000 glasses")
}

func TestRefusalsNeedLittleMemory(t *testing.T) {
	f := newFolder(t)
	f.run(`printf 'base: %s' "$(yes [ | head -n 5000 | tr -d '\n')$(yes ] | head -n 5000 | tr -d '\n')" > deep.yaml
		mkdir loop; echo '{{define "a"}}{{template "a"}}{{end}}{{template "a"}}' > loop/index.md.tmpl`)
	for command, message := range map[string]string{
		"solve glasses 1000000000":                              "from 1 to 5,000",
		"draw glasses pyramid 5000 -o a.png":                    "the limit is",
		"draw glasses pyramid 4 --paper A0 --dpi 9600 -o a.png": "the limit is",
		"draw glasses pyramid 4 --width 99999999 -o a.png":      "--width must be",
		"draw glasses pyramid 4000 -o a.gif":                    "frames",
		"draw glasses table --size 99999 -o a.png":              "from 1 to 300",
		"draw glasses pyramid 4 --theme deep.yaml -o a.png":     "nested deeper",
		"draw glasses pyramid 4 --theme /dev/zero -o a.png":     "larger than the limit",
		"solve flip @/dev/zero":                                 "larger than the limit",
		"solve flip random --size 100000":                       "2000",
		"analyze flip --size 7x7":                               "memory",
		"analyze flip --size 6x6":                               "memory",
		"analyze auzzle --moves '((((R T)99)99)99)99'":          "10000",
		"build loop": "limit",
	} {
		f.expect(f.shell("ulimit -d 400000; exec puzzlepress "+command), 2, message)
	}
}

// This is the main job, from an empty folder with nothing but the installed binary.
func TestTheReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	f := newFolder(t)
	f.run("mkdir out one; echo mine | tee out/notes.txt > one/notes.txt; GOMAXPROCS=6 puzzlepress build; GOMAXPROCS=1 puzzlepress build -o one")
	built := f.files("out")
	if built["notes.txt"] != "mine\n" || !strings.Contains(built["index.html"], "</html>") || built["index.md"] == "" {
		t.Errorf("the report is not whole: %d files", len(built))
	}
	f.wantFiles("one", built)
	f.run("puzzlepress build")
	f.wantFiles("out", built)
}
