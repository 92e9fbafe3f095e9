package output

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"sync/atomic"

	"puzzlepress/internal/limit"
)

// Memory is a Sink that keeps a site off the disk.
type Memory struct {
	mu    sync.Mutex
	files map[string][]byte
	// made and earlier give the contents of a key, in this build and in the last.
	made, earlier map[string]func() ([]byte, error)
	size          atomic.Int64
}

// NewMemory returns an empty sink. It reuses the contents of an earlier one, which may be nil.
func NewMemory(earlier *Memory) *Memory {
	m := &Memory{files: map[string][]byte{}, made: map[string]func() ([]byte, error){}}
	if earlier != nil {
		m.earlier = earlier.made
	}
	return m
}

// Put implements Sink.
func (m *Memory) Put(name, key string, fill func(io.Writer) error) error {
	m.mu.Lock()
	contents, ok := m.made[key]
	if !ok {
		contents, ok = m.earlier[key]
	}
	if !ok {
		contents = sync.OnceValues(func() ([]byte, error) {
			buffer := counted{size: &m.size}
			err := fill(&buffer)
			return buffer.data.Bytes(), err
		})
	}
	m.made[key] = contents
	m.mu.Unlock()
	data, err := contents()
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[name] = data
	return nil
}

// File returns the contents of a file that was put.
func (m *Memory) File(name string) ([]byte, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	return data, ok
}

type counted struct {
	data bytes.Buffer
	size *atomic.Int64
}

func (c *counted) take(size int64) error {
	if c.size.Add(size) > limit.SiteInMemory {
		return fmt.Errorf("the site is larger than the limit of %d MB for a preview or a single file", limit.SiteInMemory>>20)
	}
	return nil
}

func (c *counted) Write(p []byte) (int, error) {
	if err := c.take(int64(len(p))); err != nil {
		return 0, err
	}
	return c.data.Write(p)
}

// ReadFrom makes room for a file in one step, since a growing buffer would need three times its size.
func (c *counted) ReadFrom(r io.Reader) (int64, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			if err := c.take(info.Size()); err != nil {
				return 0, err
			}
			c.data.Grow(int(info.Size()) + bytes.MinRead)
			return c.data.ReadFrom(io.LimitReader(r, info.Size()))
		}
	}
	return io.Copy(struct{ io.Writer }{c}, r)
}
