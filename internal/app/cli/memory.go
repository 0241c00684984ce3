package cli

import (
	"runtime/debug"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// spareMemory keeps garbage from doubling the millions of entries that a tree search holds by the time it gives up.
// They have no pointers, so to collect often costs little.
func spareMemory(o pathfind.Options) {
	if algorithm.IsTree(&o) {
		debug.SetGCPercent(20)
	}
}
