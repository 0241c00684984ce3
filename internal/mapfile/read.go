// Package mapfile reads and writes maps. A format is known by its content, not by the file's ending.
package mapfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"astarlab/internal/scene"
)

// MaxBytes is the limit of a file, before and after decompression.
const MaxBytes = 256 << 20

var errTooLarge = errors.New("past the limit of 256 MiB for a file")

// Hints settle what a file leaves open.
type Hints struct {
	Zero string `enum:",floor,wall" default:"" placeholder:"floor|wall" help:"In a grid of numbers: 0 is floor and all else is wall, or 0 is a wall and all else is terrain."`
}

// File is a map that has been read.
type File struct {
	Scene scene.Scene
}

// Open reads the map at a path. Its errors begin with the path.
func Open(path string, hints Hints) (File, error) {
	f, err := OpenLimited(path)
	if err != nil {
		return File{}, err
	}
	defer func() { _ = f.Close() }()
	file, err := Read(f, hints)
	if err != nil {
		return File{}, Named(path, err)
	}
	return file, nil
}

// OpenLimited opens a file that is within MaxBytes. Its errors begin with the path.
func OpenLimited(path string) (*os.File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, Named(path, err)
	case info.IsDir():
		return nil, Named(path, errors.New("is a folder, not a file"))
	case info.Size() > MaxBytes:
		return nil, Named(path, errTooLarge)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, Named(path, err)
	}
	return f, nil
}

// Named puts a file's name before an error, in place of the system call's.
func Named(path string, err error) error {
	if pathError, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one has its context already
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// Read reads a map in any format.
func Read(r io.Reader, hints Hints) (File, error) {
	text := bufio.NewReader(Text(r))
	head, _ := text.Peek(text.Size()) // an error comes up again when the reader gets there
	var file File
	var err error
	switch {
	case movingAIHeader.Match(head):
		file.Scene, err = readMovingAI(text)
	default:
		file.Scene, err = readTextGrid(text, hints)
	}
	return file, err
}

// Text decodes a file by its byte order mark, and fails past MaxBytes.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(&limited{r, MaxBytes}, unicode.BOMOverride(transform.Nop))
}

// limited is an io.LimitedReader that fails at the limit instead of ending there.
type limited struct {
	r    io.Reader
	left int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	if l.left -= int64(n); l.left < 0 {
		return 0, errTooLarge
	}
	return n, err
}
