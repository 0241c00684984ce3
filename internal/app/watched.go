package app

import (
	"io/fs"

	"astarlab/internal/host"
	"astarlab/internal/world"
)

// watchedHost reports how much of each file has been read, and fails the reading when it is to stop.
type watchedHost struct {
	host.Host
	progress world.Progress
}

// Watched is a host for a job that reads files.
func Watched(h host.Host, progress world.Progress) host.Host { return watchedHost{h, progress} }

func (h watchedHost) Open(path string) (fs.File, error) {
	f, err := h.Host.Open(path)
	if err != nil {
		return nil, err
	}
	watched := &watchedFile{File: f, progress: h.progress}
	if info, err := f.Stat(); err == nil {
		watched.size = int(info.Size())
	}
	return watched, nil
}

type watchedFile struct {
	fs.File
	progress   world.Progress
	read, size int
}

func (f *watchedFile) Read(p []byte) (int, error) {
	if err := f.progress.Report(f.read, f.size); err != nil {
		return 0, err
	}
	n, err := f.File.Read(p)
	f.read += n
	return n, err
}
