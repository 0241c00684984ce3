// Package timeline records a search, so that it can be read at any step without being run again.
//
// Step 0 is the start in the open set, and steps 1 to Expansions() each take a node out. The steps after
// those follow the path back, a point each, or say in one step that there is none.
package timeline

import (
	"math"
	"time"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Run is a search and its record. The zero value is ready for Restart.
type Run struct {
	// Scene is what is searched. After an edit of its grid, the run must be restarted before it is read.
	Scene scene.Scene
	// Options are the scene's, resolved.
	Options   pathfind.Options
	Algorithm *algorithm.Description

	searcher, reference pathfind.Searcher
	log
	ranking    [2][]ranked // memory for sorting the open set of each side
	generation int
	err        error
	done       bool
	result     pathfind.Result
	trail      []pathfind.Point

	referenceBegun, referenceDone bool
	cheapest                      pathfind.Result
}

// Record runs a search to its end.
func Record(s scene.Scene) (*Run, error) {
	r := &Run{}
	r.Restart(s)
	r.Finish()
	return r, r.err
}

// Restart drops the record and begins a search, in the memory of the last.
// It first expands the cells that a person chose, for as long as each is open.
func (r *Run) Restart(s scene.Scene, chosen ...pathfind.Point) {
	r.Scene, r.Options, r.Algorithm = s, s.Options.Resolved(), algorithm.Of(s.Options.Algorithm)
	r.generation++
	r.result, r.trail, r.referenceBegun, r.referenceDone = pathfind.Result{}, nil, false, false
	r.reset(s.Grid, r.Options.Dynamic)
	if r.err = r.searcher.Reset(s.Grid, s.Options); r.err == nil {
		r.searcher.Observe(r.record)
		r.err = r.searcher.Begin(s.Start, s.Goal)
	}
	r.done = r.err != nil
	for _, cell := range chosen {
		if r.done || r.searcher.Expand(cell) != nil {
			break
		}
	}
}

// Generation changes at each restart.
func (r *Run) Generation() int { return r.generation }

// Err says why the search refused to run.
func (r *Run) Err() error { return r.err }

// Done reports whether the search has ended, or was refused.
func (r *Run) Done() bool { return r.done }

// Result is that of the search, once it is done.
func (r *Run) Result() pathfind.Result { return r.result }

// Cheapest is the result of Dijkstra's search on the same scene, once that is known.
func (r *Run) Cheapest() (result pathfind.Result, known bool) { return r.cheapest, r.referenceDone }

// Busy reports whether Work has more to do.
func (r *Run) Busy() bool { return r.err == nil && !r.referenceDone }

// Work carries on the search and then Dijkstra's, until the deadline. It always makes some progress.
func (r *Run) Work(deadline time.Time) {
	const batch = 512
	for r.Busy() {
		if r.done {
			r.runReference(batch)
		} else {
			r.search(batch)
		}
		if time.Now().After(deadline) {
			return
		}
	}
}

// Finish runs the search to its end.
func (r *Run) Finish() { r.search(math.MaxInt) }

// FinishBoth runs the search, and Dijkstra's, to their ends.
func (r *Run) FinishBoth() {
	if r.Finish(); r.Busy() {
		r.runReference(math.MaxInt)
	}
}

func (r *Run) search(expansions int) {
	if r.done || !r.searcher.Run(expansions) {
		return
	}
	r.done = true
	r.result, r.err = r.searcher.Result()
	r.trail = r.result.Path
	if r.Algorithm.Jumps && r.result.Found() {
		end := r.At(r.Expansions())
		goal, _ := r.Best(r.Scene.Goal, end)
		r.trail = r.PathTo(goal.Node, end)
	}
}

func (r *Run) runReference(expansions int) {
	if !r.referenceBegun {
		r.referenceBegun = true
		if r.err = r.reference.Reset(r.Scene.Grid, r.Scene.Options.Exhaustive()); r.err == nil {
			r.err = r.reference.Begin(r.Scene.Start, r.Scene.Goal)
		}
	}
	if r.err == nil && r.reference.Run(expansions) {
		r.cheapest, r.err = r.reference.Result()
		r.referenceDone = r.err == nil
	}
}

// Expansions is the number recorded so far.
func (r *Run) Expansions() int { return r.expansions.len }

// Last is the last step recorded so far.
func (r *Run) Last() int {
	switch {
	case !r.done || r.err != nil:
		return r.Expansions()
	case r.result.Found():
		return r.Expansions() + len(r.trail)
	}
	return r.Expansions() + 1
}

// Successors returns the nodes that expanding n tries.
func (r *Run) Successors(n pathfind.Node) []pathfind.Node { return r.searcher.Successors(n) }

// Score fills in the h and f of a node, which need not have been reached.
func (r *Run) Score(n pathfind.Node) pathfind.Node { return r.searcher.Score(n) }
