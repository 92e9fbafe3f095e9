package report

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"puzzlepress/internal/textfile"
	"puzzlepress/render/report/output"
)

func (o Options) onDisk() output.Options {
	kind := output.Site
	if o.Analysis {
		kind = output.Analysis
	}
	return output.Options{Kind: kind, Force: o.Force, Inputs: o.Inputs}
}

// outputPath returns the folder to write, or the single file.
func outputPath(options Options) (string, error) {
	out := cmp.Or(options.Output, "out")
	info, err := os.Stat(out)
	folder := err == nil && info.IsDir()
	switch {
	case output.IsHTML(out) && options.SingleFile:
		return out, nil
	case output.IsHTML(out):
		return "", fmt.Errorf("the output %s must be a folder; add --single-file to make one file", out)
	case !folder && output.NamesAFile(out):
		return "", fmt.Errorf("build cannot write a %s file: give -o a folder, or a .html file with --single-file; for a folder of this name, write %s/", filepath.Ext(out), out)
	case options.SingleFile:
		return filepath.Join(out, "index.html"), nil
	}
	return out, nil
}

// outputInSource returns the name that the output has inside the source, or "" if it lies outside.
func outputInSource(options Options, out string) (string, error) {
	name, inside := textfile.Within(options.Source, out)
	switch {
	case !inside:
		return "", nil
	case name == ".", name == "index.html" && out != options.Output:
		return "", fmt.Errorf("the output folder %s is the source folder; choose another with -o", cmp.Or(options.Output, "out"))
	}
	return name, nil
}

// fenced keeps a build out of its own source, when that lies inside the output.
type fenced struct {
	output.Sink
	source string
}

func (f fenced) Put(name, key string, fill func(io.Writer) error) error {
	if strings.HasPrefix(strings.ToLower(name), strings.ToLower(f.source)) {
		return fmt.Errorf("%s would be written into the source folder; choose another output with -o", name)
	}
	return f.Sink.Put(name, key, fill)
}
