package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write keeps a file's owner, permissions and links, refuses a read-only one, and gives a new one the usual permissions.
func (h *Host) Write(path string, data []byte) error {
	info, err := os.Stat(path)
	write := replace
	switch {
	case errors.Is(err, fs.ErrNotExist):
		write = create
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("is a folder, not a file")
	case !info.Mode().IsRegular(): // a pipe or a device cannot be replaced
		return os.WriteFile(path, data, 0)
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("is read-only, so it was left as it is")
	}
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
	err = errors.Join(f.Close(), replace(path, data))
	if target, linkErr := filepath.EvalSymlinks(path); err != nil && linkErr == nil {
		_ = os.Remove(target) // the first error is the one to tell
	}
	return err
}

// replace writes a whole copy first. That takes the file's place if nothing is lost by it, and else stands by while the file is overwritten.
func replace(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	temporary, err := writeTemporary(filepath.Dir(target), data)
	isBeside := !errors.Is(err, fs.ErrPermission)
	if !isBeside {
		temporary, err = writeTemporary(os.TempDir(), data)
	}
	if err != nil {
		return fmt.Errorf("nothing was written: %w", err)
	}
	if isBeside {
		err = moveOver(temporary, target)
		if err == nil {
			return nil
		}
	}
	return overwrite(target, temporary, data)
}

// overwrite leaves the temporary copy only if the file needs it.
func overwrite(path, temporary string, data []byte) error {
	isDamaged, err := writeInPlace(path, data)
	if isDamaged {
		return fmt.Errorf("may be damaged, and its new contents are in %s: %w", temporary, err)
	}
	_ = os.Remove(temporary) // the file itself is whole
	if err != nil {
		return fmt.Errorf("nothing was written: %w", err)
	}
	return nil
}

// writeTemporary takes nothing from the file's name, which may be as long as a name can be.
func writeTemporary(folder string, data []byte) (path string, err error) {
	f, err := os.CreateTemp(folder, "astarlab-*.tmp")
	if err != nil {
		return "", err
	}
	_, err = f.Write(data)
	err = cmp.Or(err, f.Sync(), f.Close())
	if err != nil {
		_ = os.Remove(f.Name()) // the first error is the one to tell
	}
	return f.Name(), err
}

var errWouldDiffer = errors.New("a new file would lack the links or the owner of the old")

func moveOver(temporary, target string) error {
	err := makeAlike(temporary, target)
	if err != nil {
		return err
	}
	return os.Rename(temporary, target)
}

// writeInPlace makes the file longer first, so that a full disk stops it before any old byte has changed.
func writeInPlace(path string, data []byte) (isDamaged bool, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return false, err
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false, err
	}
	shared := min(info.Size(), int64(len(data)))
	_, err = f.WriteAt(data[shared:], shared)
	if err != nil {
		undoErr := cmp.Or(f.Truncate(info.Size()), f.Close())
		return undoErr != nil, err
	}
	_, err = f.WriteAt(data[:shared], 0)
	err = cmp.Or(err, f.Truncate(int64(len(data))), f.Sync(), f.Close())
	return err != nil, err
}
