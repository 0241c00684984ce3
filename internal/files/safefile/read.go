// Package safefile reads files within the limit of size, and names the file in an error.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"astarlab/internal/host"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the limit of a file, before and after decompression.
const MaxBytes = 256 << 20

// ErrTooLarge is the error of what is past MaxBytes.
var ErrTooLarge = errors.New("past the limit of 256 MiB for a file, before and after decompression")

// Read gives the file at a path to read. Its errors begin with the path.
func Read[T any](h host.Host, path string, read func(io.Reader) (T, error)) (value T, err error) {
	defer func() { err = Named(path, err) }()
	switch info, err := h.Stat(path); {
	case err != nil:
		return value, err
	case info.IsDir():
		return value, errFolder
	case info.Size() > MaxBytes:
		return value, ErrTooLarge
	}
	f, err := h.Open(path)
	if err != nil {
		return value, err
	}
	defer func() { _ = f.Close() }()
	return read(f)
}

// Head returns up to so many of a file's first bytes, or none if it cannot be read.
func Head(h host.Host, path string, most int64) []byte {
	head, _ := Read(h, path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, most)) })
	return head
}

var errFolder = errors.New("is a folder, not a file")

// Named puts a file's name before an error, in place of the system call's. No error stays none.
func Named(path string, err error) error {
	if _, isOfNoFile := errors.AsType[host.StorageError](err); err == nil || isOfNoFile {
		return err
	}
	if pathError, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one has its context already
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// LineError is a fault in one line of a text.
type LineError struct {
	Line int // from 1
	Err  error
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e LineError) Unwrap() error { return e.Err }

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
	host.Yield() // all that is read passes through here
	n, err := l.Reader.Read(p)
	l.Left -= int64(n)
	if l.Left < 0 {
		return 0, l.Err
	}
	return n, err
}

// Write puts data in the file at a path. Its errors begin with the path.
func Write(h host.Host, path string, data []byte) error { return Named(path, h.Write(path, data)) }
