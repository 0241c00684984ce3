// Package safefile reads files within the limit of size, and writes them whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"astarlab/internal/host/desktop"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the limit of a file, before and after decompression.
const MaxBytes = 256 << 20

// ErrTooLarge is the error of what is past MaxBytes.
var ErrTooLarge = errors.New("past the limit of 256 MiB for a file, before and after decompression")

// Read gives the file at a path to read. Its errors begin with the path.
func Read[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	defer func() { err = Named(path, err) }()
	switch info, err := os.Stat(path); {
	case err != nil:
		return value, err
	case info.IsDir():
		return value, errFolder
	case info.Size() > MaxBytes:
		return value, ErrTooLarge
	}
	f, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer func() { _ = f.Close() }()
	return read(f)
}

var errFolder = errors.New("is a folder, not a file")

// Named puts a file's name before an error, in place of the system call's. No error stays none.
func Named(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one has its context already
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// Text decodes a file by its byte order mark, and fails past MaxBytes. Without a mark it changes no byte.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(&Limited{r, MaxBytes, ErrTooLarge}, unicode.BOMOverride(transform.Nop))
}

// Limited is an io.LimitedReader that fails at the limit instead of ending there.
type Limited struct {
	Reader io.Reader
	Left   int64
	Err    error
}

func (l *Limited) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	if l.Left -= int64(n); l.Left < 0 {
		return 0, l.Err
	}
	return n, err
}

// Same reports whether two paths lead to one file, by whatever links and spellings.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Write puts data in the file at a path. Its errors begin with the path.
func Write(path string, data []byte) error { return Named(path, desktop.Write(path, data)) }
