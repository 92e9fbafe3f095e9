// Package console is what a command may touch of the outside world, and the forms that commands share.
package console

import (
	"bufio"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"
)

// A Console is a command's terminal.
type Console struct {
	Ctx    context.Context
	Stdin  io.Reader
	Stdout *Output
	Stderr io.Writer

	// stdin is the file behind Stdin, if any, and inputs are the files read so far.
	stdin  *os.File
	inputs []fs.FileInfo
}

// New returns a console whose reading ends when ctx does.
func New(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) *Console {
	file, _ := stdin.(*os.File)
	return &Console{Ctx: ctx, stdin: file, Stdin: interruptible{ctx, stdin}, Stdout: &Output{w: stdout}, Stderr: stderr}
}

// An Output remembers its first failure, so that commands can print freely and a
// full disk still ends in exit 2.
type Output struct {
	w   io.Writer
	Err error
}

func (o *Output) Write(p []byte) (n int, err error) {
	if o.Err == nil {
		n, o.Err = o.w.Write(p)
	}
	return n, o.Err
}

// Buffered returns a console that gathers its output until flush is called. A failure to write reaches a.Stdout.
func (a *Console) Buffered() (buffered *Console, flush func()) {
	buffer, copied := bufio.NewWriterSize(a.Stdout, 1<<16), *a
	copied.Stdout = &Output{w: buffer}
	return &copied, func() { _ = buffer.Flush() }
}

// Printf prints to standard output.
func (a *Console) Printf(format string, args ...any) {
	fmt.Fprintf(a.Stdout, format, args...)
}

// Warn prints a warning to standard error.
func (a *Console) Warn(message string) {
	fmt.Fprintln(a.Stderr, "puzzlepress: warning:", message)
}

// PrintJSON prints a struct, or a slice of them, on one line.
func PrintJSON[T any](a *Console, value T) error {
	encoder := json.NewEncoder(a.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// PrintCSV prints rows as CSV.
func (a *Console) PrintCSV(rows [][]string) error {
	return csv.NewWriter(a.Stdout).WriteAll(rows)
}

// PrintTable prints rows of figures in right-aligned columns.
func (a *Console) PrintTable(rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			fmt.Fprintf(&line, "  %*s", widths[i], cell)
		}
		a.Printf("%s\n", strings.TrimRight(line.String(), " "))
	}
}
