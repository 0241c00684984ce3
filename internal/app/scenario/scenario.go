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
	// Preparing is the time in making the searchers. Searching is that in the searches alone, on the busiest thread.
	Preparing, Searching time.Duration
}

// Run searches one map for each query, and adds to the report. It calls done after each, from any thread.
func (r *Report) Run(s scene.Scene, queries []mapfile.Query, threads int, done func()) error {
	began := time.Now()
	searchers := make([]pathfind.Searcher, min(threads, len(queries)))
	for i := range searchers {
		if err := searchers[i].Reset(s.Grid, s.Options); err != nil {
			return err
		}
	}
	r.Preparing += time.Since(began)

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
	return errors.Join(errs...)
}
