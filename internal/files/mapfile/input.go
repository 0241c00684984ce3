package mapfile

import (
	"io"
	"path/filepath"
	"strings"

	"astarlab/internal/files/link"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
)

// Input is a file, or else bytes that were pasted or piped in, and how to read that.
type Input struct {
	Path  string
	Bytes string
	Hints Hints
	// Settings are the flags that came with it. Read leaves them to whoever opens the map.
	Settings scene.Settings
}

// Name is what a message calls it.
func (in Input) Name() string {
	switch {
	case link.Is(in.Bytes):
		return LinkName
	case in.Path == "":
		return "the pasted text"
	}
	return filepath.Base(in.Path)
}

// ReadWith gives the input to read. The errors of a file begin with its path.
func ReadWith[T any](h host.Host, in Input, read func(io.Reader) (T, error)) (T, error) {
	if in.Path == "" {
		return read(strings.NewReader(in.Bytes))
	}
	return safefile.Read(h, in.Path, read)
}

// Read reads the map.
func (in Input) Read(h host.Host) (File, error) {
	file, err := ReadWith(h, in, func(r io.Reader) (File, error) { return ReadIn(h, filepath.Dir(in.Path), r, in.Hints) })
	file.From = &in
	return file, err
}
