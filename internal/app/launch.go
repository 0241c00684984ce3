package app

import (
	"sync"

	"astarlab/internal/files/mapfile"
)

// Launch is what the command line hands to the window.
type Launch struct {
	App *App
	// Unread is a map that the window has to ask how to read.
	Unread *mapfile.Input
	// Lock is held by whoever uses the app: the window for a tick, or a signal, which saves whether or not the display still answers.
	Lock *sync.Mutex
	// Close takes the lock for good, and keeps the work. It does so once, whoever calls it.
	Close func() error
}
