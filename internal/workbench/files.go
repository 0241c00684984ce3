package workbench

import (
	"astarlab/internal/mapfile"
	"astarlab/internal/mapgen"
)

// origin is the file that the work came from.
type origin struct {
	path string
}

// Path is the file that the work came from, if any.
func (w *Workbench) Path() string { return w.origin.path }

// Open puts a map in place of the work, which undo brings back. If the file is bad, the work stays.
func (w *Workbench) Open(path string, hints mapfile.Hints) error {
	file, err := mapfile.Open(path, hints)
	if err != nil {
		return err
	}
	w.Replace(mapgen.WithEnds(file.Scene))
	w.origin = &origin{path: path}
	w.First()
	return nil
}

// Opened returns a workbench on a file that has been read. The path is empty if it has none.
func Opened(path string, file mapfile.File) *Workbench {
	w := New(mapgen.WithEnds(file.Scene))
	w.origin.path = path
	return w
}
