package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write puts data in the file at a path. If it fails, the old file is intact.
// It writes through a symbolic link, refuses a read-only file, and gives a new file the usual permissions.
func (h *Host) Write(path string, data []byte) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = h.unbroken(create, path, data)
	case err != nil:
	case info.IsDir():
		err = errors.New("is a folder, not a file")
	case !info.Mode().IsRegular(): // a pipe or a device cannot be replaced
		err = os.WriteFile(path, data, 0)
	case info.Mode().Perm()&0o200 == 0:
		err = errors.New("is read-only, so it was left as it is")
	default:
		err = h.unbroken(replace, path, data)
	}
	return err
}

func (h *Host) unbroken(write func(path string, data []byte) error, path string, data []byte) error {
	h.writing.RLock()
	defer h.writing.RUnlock()
	return write(path, data)
}

// StopWriting waits for the writes in hand, and lets no other begin. It is for a program that is about to end.
func (h *Host) StopWriting() { h.writing.Lock() }

// create makes an empty file first, since the new contents take their permissions from the old.
func create(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err = errors.Join(f.Close(), replace(path, data)); err != nil {
		if target, linkErr := filepath.EvalSymlinks(path); linkErr == nil {
			_ = os.Remove(target) // the first error is the one to tell
		}
	}
	return err
}

func replace(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(data)); err != nil {
		return fmt.Errorf("nothing was written: %w", err)
	}
	return nil
}
