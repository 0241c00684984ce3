package workbench

import (
	"astarlab/internal/mapfile"
	"astarlab/internal/scene"
)

// Launch is what the command line hands to the window.
type Launch struct {
	Bench *Workbench
	// Unread is a map that the window has to ask how to read. Settings are then the flags for it.
	Unread   *mapfile.Input
	Settings scene.Settings
	// Stop is closed when the window is to close at once.
	Stop <-chan struct{}
}
