package mapfile

import (
	"io"
	"path/filepath"
	"strings"

	"astarlab/internal/files/safefile"
)

// Input is a file, or else bytes that were pasted or piped in, and how to read that.
type Input struct {
	Path  string
	Bytes string
	Hints Hints
}

// Name is what a message calls it.
func (in Input) Name() string {
	if in.Path == "" {
		return "the pasted text"
	}
	return filepath.Base(in.Path)
}

// ReadWith gives the input to read. The errors of a file begin with its path.
func ReadWith[T any](in Input, read func(io.Reader) (T, error)) (T, error) {
	if in.Path == "" {
		return read(strings.NewReader(in.Bytes))
	}
	return safefile.Read(in.Path, read)
}

// Read reads the map.
func (in Input) Read() (File, error) {
	file, err := ReadWith(in, func(r io.Reader) (File, error) { return read(r, filepath.Dir(in.Path), in.Hints) })
	file.From = &in
	return file, err
}
