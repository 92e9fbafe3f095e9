package main

import (
	"os/exec"
	"strings"
	"testing"

	"puzzlepress/internal/testtool"
)

func TestBashCompletes(t *testing.T) {
	bash := testtool.Need(t, "bash")
	for line, want := range map[string]string{
		"an":                             "analyze",
		"solve ''":                       "glasses flip auzzle",
		"solve glasses 4 --order ''":     "right left center",
		"draw glasses py":                "pyramid",
		"draw glasses pyramid 4 --mark-": "--mark-skipped",
		"draw glasses table --theme ''":  "light dark print auto",
		"draw glasses table -o ''":       "",
		"draw glasses table --size 4 ''": "",
		"completion z":                   "zsh",
	} {
		script := `eval "$(puzzlepress completion bash)"; COMP_WORDS=(puzzlepress ` + line +
			`); COMP_CWORD=$((${#COMP_WORDS[@]}-1)); _puzzlepress; echo "${COMPREPLY[*]}"`
		if got, err := exec.Command(bash, "-c", script).CombinedOutput(); err != nil || strings.TrimSpace(string(got)) != want {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}
