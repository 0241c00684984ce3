// Package host is the seam between the program and the disk and the clipboard.
package host

import "io/fs"

// Host is where the program runs. Its paths are those of path/filepath. It may be used from several goroutines at once.
type Host interface {
	// Open is the only way to a file's contents.
	Open(path string) (fs.File, error)
	// Stat follows links.
	Stat(path string) (fs.FileInfo, error)
	// List takes Drives too.
	List(folder string) ([]fs.DirEntry, error)
	// Same reports whether two paths lead to one file, by whatever links and spellings.
	Same(a, b string) bool
	// Abs returns a path that does not depend on the working folder, or else the one that it was given.
	Abs(path string) string
	// Home is the person's own folder, or empty.
	Home() string

	// Write puts data in a file. If it fails, the old contents are intact, or else the error names a copy of the new.
	Write(path string, data []byte) error
	// Touch sets the time at which a file was modified to now.
	Touch(path string) error
	Remove(path string) error
	// MakeFolder makes a private folder, and those above it. It may be there already.
	MakeFolder(path string) error

	// ReadClipboard and WriteClipboard may take a while, since another program has to answer.
	ReadClipboard() (string, error)
	WriteClipboard(text string) error
}

// IsFolder follows links. An empty path is none.
func IsFolder(h Host, path string) bool {
	info, err := h.Stat(path)
	return path != "" && err == nil && info.IsDir()
}
