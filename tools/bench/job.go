//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A job is a process to time, with what its runs have measured.
type job struct {
	name string
	args []string
	// again times a second run, which finds the first one's files and cache.
	again bool
	// optional is for a program that may not be installed, or another build that may lack the command.
	optional bool

	wall, cpu []time.Duration
	peak      int64
	written   int64
}

// spent is the time that its runs have taken.
func (j *job) spent() (total time.Duration) {
	for _, run := range j.wall {
		total += run
	}
	return total
}

// run times the process once, in an empty folder with an empty cache.
func (j *job) run(parent string) error {
	dir, err := os.MkdirTemp(parent, "run")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if j.again {
		_ = j.command(dir).Run() // the timed run reports any failure
	}
	cmd := j.command(dir)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if err != nil && j.optional {
		return nil
	} else if err != nil {
		return fmt.Errorf("%s: %w\n%s", j.name, err, out)
	}
	j.wall = append(j.wall, time.Since(start))
	j.cpu = append(j.cpu, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak <<= 10 // only macOS counts in bytes
	}
	j.peak, j.written = max(j.peak, peak), 0
	return filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && info.IsDir() && info.Name() == "cache" {
			return filepath.SkipDir
		} else if err == nil && info.Mode().IsRegular() {
			j.written += info.Size()
		}
		return err
	})
}

func (j *job) command(dir string) *exec.Cmd {
	cmd := exec.Command(j.args[0], j.args[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "PUZZLEPRESS_CACHE="+filepath.Join(dir, "cache"))
	return cmd
}

func median(runs []time.Duration) string {
	switch len(runs) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%.1f s (one run)", runs[0].Seconds())
	}
	// The first run only brings the program into memory.
	warm := slices.Sorted(slices.Values(runs[1:]))
	return fmt.Sprintf("%.3f s", warm[(len(warm)-1)/2].Seconds())
}

func (j *job) row() string {
	if len(j.wall) == 0 {
		return fmt.Sprintf("| %s | does not run here | | | |", j.name)
	}
	written := ""
	if j.written > 0 && !j.again {
		written = fmt.Sprintf("%.2f MB", float64(j.written)/1e6)
	}
	cpu := strings.TrimSuffix(median(j.cpu), " (one run)")
	return fmt.Sprintf("| %s | %s | %s | %.0f MB | %s |", j.name, median(j.wall), cpu, float64(j.peak)/1e6, written)
}
