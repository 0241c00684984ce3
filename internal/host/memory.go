package host

import (
	"bytes"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing/fstest"
	"time"
)

// Memory is a host that touches nothing outside itself. The zero value is empty, and works in its home folder.
// Writing a file makes the folders above it.
type Memory struct {
	// DriveLetters are those of the drives that it lists, as Windows does.
	DriveLetters string

	mu        sync.Mutex
	files     fstest.MapFS // a file is replaced and never changed, so an open one needs no lock
	changes   time.Duration
	clipboard string
}

//revive:disable:exported The interface documents the methods.

func (m *Memory) key(name string) string { return path.Clean("./" + filepath.ToSlash(m.Abs(name))) }

func (m *Memory) Open(path string) (fs.File, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files.Open(m.key(path))
}

func (m *Memory) Stat(path string) (fs.FileInfo, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files.Stat(m.key(path))
}

func (m *Memory) List(folder string) ([]fs.DirEntry, error) {
	if folder == Drives {
		return ListDrives(m.DriveLetters)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files.ReadDir(m.key(folder))
}

func (m *Memory) Same(a, b string) bool {
	_, err := m.Stat(a)
	return err == nil && m.key(a) == m.key(b)
}

func (m *Memory) Abs(path string) string {
	if strings.HasPrefix(filepath.ToSlash(path), "/") || drive.MatchString(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(m.Home(), path)
}

func (m *Memory) Home() string { return filepath.FromSlash("/home") }

func (m *Memory) Write(path string, data []byte) error {
	return m.put(path, fstest.MapFile{Data: bytes.Clone(data)})
}

func (m *Memory) MakeFolder(path string) error { return m.put(path, fstest.MapFile{Mode: fs.ModeDir}) }

// put gives each change a later time than the last, however coarse the system's clock is.
func (m *Memory) put(name string, file fstest.MapFile) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	key := m.key(name)
	for at, isFolder := key, file.Mode.IsDir(); at != "."; at, isFolder = path.Dir(at), true {
		if info, err := m.files.Stat(at); err == nil && info.IsDir() != isFolder {
			return &fs.PathError{Op: "write", Path: name, Err: fs.ErrExist}
		}
	}
	if m.files == nil {
		m.files = fstest.MapFS{}
	}
	m.changes++
	file.ModTime = time.Now().Add(m.changes)
	m.files[key] = &file
	return nil
}

func (m *Memory) Touch(path string) error {
	m.mu.Lock()
	file := m.files[m.key(path)]
	m.mu.Unlock()
	if file == nil {
		return fs.ErrNotExist
	}
	return m.put(path, *file)
}

func (m *Memory) Remove(path string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	_, err := m.files.Stat(m.key(path))
	delete(m.files, m.key(path))
	return err
}

func (m *Memory) ReadClipboard() (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.clipboard, nil
}

func (m *Memory) WriteClipboard(text string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clipboard = text
	return nil
}
