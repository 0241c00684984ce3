package app

import (
	"runtime/debug"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// SpareMemory keeps garbage from doubling the millions of entries that a tree search holds by the time it gives up.
// They have no pointers, so to collect often costs little.
func SpareMemory(o pathfind.Options) {
	if algorithm.IsTree(&o) {
		debug.SetGCPercent(20)
	}
}
