// Package scenario runs the queries of a Moving AI scenario file, and checks each cost.
package scenario

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Outcome is what one query gave.
type Outcome struct {
	Query  mapfile.Query
	Result pathfind.Result // without its path
	Time   time.Duration
}

// IsRight reports whether the cost is the file's.
func (o *Outcome) IsRight() bool { return o.Query.IsAnsweredBy(o.Result) }

// Report is what a run gave.
type Report struct {
	Outcomes []Outcome
	// Preparing is the time in making the searchers and their landmarks. Searching is that in the searches alone, on the busiest thread.
	Preparing, Searching time.Duration
	Bytes                int // that they hold, on the map where that is most
	Landmarks            Landmarks
}

// Run searches one map for each query, and adds to the report. It calls done after each, from any thread.
func (r *Report) Run(s scene.Scene, queries []mapfile.Query, threads int, done func()) error {
	var table Cost
	var err error
	if s.UsesLandmarks() {
		table = Measure(func() { s.Options.Landmarks, err = pathfind.NewLandmarks(s.Grid, s.Options, nil) })
	}
	searchers := make([]*pathfind.Searcher, min(threads, len(queries)))
	own := Measure(func() {
		for i := 0; i < len(searchers) && err == nil; i++ {
			searchers[i], err = pathfind.NewSearcher(s.Grid, s.Options)
		}
	})
	if err != nil {
		return err
	}
	r.Preparing, r.Bytes = r.Preparing+table.Preparing+own.Preparing, max(r.Bytes, table.Bytes+own.Bytes)

	outcomes, errs, busy := make([]Outcome, len(queries)), make([]error, len(searchers)), make([]time.Duration, len(searchers))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for thread := range searchers {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(queries) && errs[thread] == nil; i = int(taken.Add(1)) - 1 {
				o, began := &outcomes[i], time.Now()
				o.Result, errs[thread] = searchers[thread].Find(queries[i].Start, queries[i].Goal)
				o.Query, o.Time, o.Result.Path, o.Result.Waypoints = queries[i], time.Since(began), nil, nil
				busy[thread] += o.Time
				done()
			}
		})
	}
	workers.Wait()
	r.Outcomes, r.Searching = append(r.Outcomes, outcomes...), r.Searching+slices.Max(busy)
	if err := errors.Join(errs...); err != nil || !s.UsesLandmarks() {
		return err
	}
	return r.Landmarks.add(table, s, searchers[0], outcomes)
}
