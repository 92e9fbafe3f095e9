package console

import (
	"context"
	"io"
	"io/fs"
	"os"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/textfile"
)

// Input returns the text that an argument stands for: itself, @FILE, or - for standard input.
func (a *Console) Input(word string) (text, file string, err error) {
	if word != "-" {
		text, file, err = textfile.WordOrFile(word, textfile.Read)
		a.NoteInput(file)
		return text, file, err
	}
	if info, err := a.stdin.Stat(); err == nil {
		a.inputs = append(a.inputs, info)
	}
	const stdin = "standard input"
	data, err := textfile.ReadAll(a.Stdin, limit.TextFile)
	if err == nil {
		text, err = textfile.Decode(data)
	}
	return text, stdin, textfile.InFile(stdin, err)
}

// NoteInput adds a file to Inputs.
func (a *Console) NoteInput(path string) {
	if info, err := os.Stat(path); err == nil {
		a.inputs = append(a.inputs, info)
	}
}

// Inputs returns the files that the command has read, which it must not replace.
func (a *Console) Inputs() []fs.FileInfo { return a.inputs }

// interruptible gives up a read at Ctrl-C, which a terminal or an idle pipe would not.
type interruptible struct {
	ctx context.Context
	r   io.Reader
}

func (in interruptible) Read(p []byte) (n int, err error) {
	type result struct {
		data []byte
		err  error
	}
	done := make(chan result, 1)
	go func(data []byte) {
		n, err := in.r.Read(data)
		done <- result{data[:n], err}
	}(make([]byte, len(p)))
	select {
	case read := <-done:
		return copy(p, read.data), read.err
	case <-in.ctx.Done():
		return 0, in.ctx.Err()
	}
}
