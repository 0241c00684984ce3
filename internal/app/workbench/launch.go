package workbench

import (
	"sync"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
)

// Launch is what the command line hands to the window.
type Launch struct {
	Bench *Workbench
	// Unread is a map that the window has to ask how to read. Settings are then the flags for it.
	Unread   *mapfile.Input
	Settings scene.Settings
	// Turn is held by whoever uses the workbench: the window for a tick, or a signal, which saves whether or not the display still answers.
	Turn *sync.Mutex
	// Close takes the turn for good, and keeps the work. It does so once, whoever calls it.
	Close func() error
}
