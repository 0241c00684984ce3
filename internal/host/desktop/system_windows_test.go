package desktop

import (
	"io/fs"
	"path/filepath"
	"slices"
	"testing"

	"astarlab/internal/host"
)

func TestAboveADrivesRootAreTheDrives(t *testing.T) {
	h, drive := &Host{}, filepath.VolumeName(t.TempDir())
	root := host.Resolve(h, `\\server\share\maps`, drive)
	drives, err := h.List(host.Resolve(h, root, ".."))
	if root != drive+`\` || !slices.ContainsFunc(drives, func(e fs.DirEntry) bool { return e.Name() == drive && e.IsDir() }) {
		t.Error(root, drives, err)
	}
}
