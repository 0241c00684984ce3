package scenario

import (
	"runtime"
	"time"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Cost is what some preparing takes.
type Cost struct {
	Preparing time.Duration
	Bytes     int // that stay in use
}

// Measure runs some preparing, while nothing else runs.
func Measure(prepare func()) Cost {
	inUse := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // what is in a sync.Pool outlives one
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before, began := inUse(), time.Now()
	prepare()
	return Cost{time.Since(began), max(0, inUse()-before)}
}

// PaidAt returns the first query by which the preparing has paid, if each saves so much time.
func (c Cost) PaidAt(saved time.Duration) (query int, pays bool) {
	if saved <= 0 {
		return 0, false
	}
	return int(c.Preparing/saved) + 1, true
}

// Landmarks are what the tables of a run have cost, and what they have saved a sample of its queries.
type Landmarks struct {
	Cost
	Cells int

	saved   time.Duration
	sampled int
}

// PaidAt returns the first query by which the tables have paid, if they ever do.
func (l Landmarks) PaidAt() (query int, pays bool) {
	return l.Cost.PaidAt(l.saved / time.Duration(max(1, l.sampled)))
}

// add runs a spread of the queries again with no landmarks, in the memory of a searcher that is done.
func (l *Landmarks) add(table Cost, s scene.Scene, searcher *pathfind.Searcher, outcomes []Outcome) error {
	const mostSampled = 25
	l.Preparing, l.Bytes, l.Cells = l.Preparing+table.Preparing, l.Bytes+table.Bytes, l.Cells+s.World().Nodes()
	err := searcher.Reset(s.Grid, algorithm.WithoutLandmarks(s.Options))
	for i, count := 0, min(mostSampled, len(outcomes)); i < count && err == nil; i++ {
		o, began := &outcomes[(2*i+1)*len(outcomes)/(2*count)], time.Now()
		_, err = searcher.Find(o.Query.Start, o.Query.Goal)
		l.saved, l.sampled = l.saved+time.Since(began)-o.Time, l.sampled+1
	}
	return err
}
