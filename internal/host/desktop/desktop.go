// Package desktop is the host on Linux, macOS and Windows.
package desktop

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"astarlab/internal/host"
)

// Host is the system's disk and clipboard. The zero value is ready.
type Host struct {
	writing sync.RWMutex // shared by the writes that have a temporary file
}

//revive:disable:exported The interface documents the methods.

func (*Host) Open(path string) (fs.File, error)     { return os.Open(path) }
func (*Host) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }
func (*Host) Touch(path string) error               { return os.Chtimes(path, time.Time{}, time.Now()) }
func (*Host) Remove(path string) error              { return os.Remove(path) }
func (*Host) MakeFolder(path string) error          { return os.MkdirAll(path, 0o700) }

func (*Host) List(folder string) ([]fs.DirEntry, error) {
	if folder == host.Drives {
		return host.ListDrives(driveLetters())
	}
	return os.ReadDir(folder)
}

func (*Host) Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (*Host) Abs(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (*Host) Home() string {
	home, _ := os.UserHomeDir() // empty if there is none
	return home
}

// ConfigFolder returns the folder for the preferences and the autosaves.
func ConfigFolder() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(config, "astarlab"), nil
}
