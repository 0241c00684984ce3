// Package timeline records a search, so that it can be read at any step without being run again.
//
// Step 0 is the start in the open set, and steps 1 to Expansions() each take a node out. The steps after
// those follow the path back, a point each, or say in one step that there is none.
package timeline

import (
	"math"
	"time"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Run is a search and its record. The zero value is ready for Restart.
type Run struct {
	// World is what is searched. After an edit of it, the run must be restarted before it is read.
	World       world.World
	Start, Goal world.Node // the first of the Goals
	Goals       []world.Node
	Options     pathfind.Options // the world's, resolved
	Algorithm   *algorithm.Description
	Code        []algorithm.CodeLine
	IsTree      bool // each path to a node is an entry of its own

	search, reference world.Search
	log
	ranking     [2][]ranked // memory for sorting the open set of each side
	replay      replay
	generation  int
	chosen      []world.Node // still to expand
	err         error
	done        bool
	result      world.Result
	trail       []world.Node
	isGoal      map[world.Node]bool
	pathEntries map[world.Node]int // in a tree search, the pushes of the path found

	referenceBegun, referenceDone bool
	cheapest                      world.Result
}

// Record runs a search to its end.
func Record(w world.World) (*Run, error) { return RecordWith(w, nil) }

// RecordWith is Record for a search that may have to be stopped.
func RecordWith(w world.World, progress world.Progress) (*Run, error) {
	return RecordUpTo(w, math.MaxInt, progress)
}

// RecordUpTo is RecordWith that leaves the search unfinished once it is past a step.
func RecordUpTo(w world.World, step int, progress world.Progress) (*Run, error) {
	r := &Run{}
	if err := w.Prepare(progress); err != nil {
		return r, err
	}
	for r.Restart(w); !r.done && r.Expansions() <= step; r.searchOn(batch) {
		if err := progress.Report(0, 0); err != nil {
			return r, err
		}
	}
	return r, r.err
}

// batch is so many expansions as take well under a millisecond.
const batch = 512

// Restart drops the record and begins a search, in the memory of the last.
// The search first expands the nodes that a person chose, for as long as each is open.
func (r *Run) Restart(w world.World, chosen ...world.Node) {
	r.World, r.Options = w, w.SearchOptions().Resolved()
	r.Algorithm = algorithm.Of(r.Options.Algorithm)
	r.Code, r.IsTree = algorithm.Code(w), algorithm.IsTree(&r.Options)
	r.Start, r.Goal = w.Ends()
	r.Goals, r.isGoal, r.pathEntries = w.Goals(), map[world.Node]bool{}, nil
	for _, goal := range r.Goals {
		r.isGoal[goal] = true
	}
	r.generation, r.replay = r.generation+1, replay{}
	r.result, r.trail, r.referenceBegun, r.referenceDone = world.Result{}, nil, false, false
	r.reset(w.Nodes(), &r.Options)
	r.search, r.err = w.Begin(r.search, r.record)
	r.done, r.chosen = r.err != nil, chosen
}

// Name is that of a node.
func (r *Run) Name(n world.Node) string { return r.World.NodeName(n) }

// IsGoal reports whether a node is one of the Goals.
func (r *Run) IsGoal(n world.Node) bool { return r.isGoal[n] }

// Generation changes at each restart.
func (r *Run) Generation() int { return r.generation }

// Err says why the search refused to run.
func (r *Run) Err() error { return r.err }

// Done reports whether the search has ended, or was refused.
func (r *Run) Done() bool { return r.done }

// Result is that of the search, once it is done.
func (r *Run) Result() world.Result { return r.result }

// Verdict sets the result beside Dijkstra's, once that is known.
func (r *Run) Verdict() (v Verdict, known bool) {
	return Verdict{r.World, r.result, r.cheapest}, r.referenceDone
}

// Busy reports whether Work has more to do.
func (r *Run) Busy() bool { return r.err == nil && !r.referenceDone }

// Work carries on the search and then Dijkstra's, until the deadline. It always makes some progress.
func (r *Run) Work(deadline time.Time) {
	for r.Busy() {
		if r.done {
			r.runReference(batch)
		} else {
			r.searchOn(batch)
		}
		if time.Now().After(deadline) {
			return
		}
	}
}

// Finish runs the search to its end.
func (r *Run) Finish() { r.searchOn(math.MaxInt) }

// FinishBoth runs the search, and Dijkstra's, to their ends.
func (r *Run) FinishBoth() {
	r.Finish()
	if r.Busy() {
		r.runReference(math.MaxInt)
	}
}

func (r *Run) searchOn(expansions int) {
	for ; len(r.chosen) > 0 && expansions > 0 && !r.done; expansions-- {
		entry, isOpen := r.search.Open(r.chosen[0])
		if !isOpen {
			r.chosen = nil
			break
		}
		_ = r.search.Expand(entry) // Result has any error
		r.chosen = r.chosen[1:]
	}
	if r.done {
		return
	}
	r.done = r.expand(expansions)
	if !r.done {
		return
	}
	r.result, r.err = r.search.Result()
	if r.result.Outcome == pathfind.Unfinished {
		r.result.Outcome = pathfind.GaveUp
	}
	r.trail = r.result.Path
	if r.IsTree && r.result.Found() {
		r.keepPathEntries()
	}
	if r.Algorithm.Jumps && r.result.Found() {
		end := r.At(r.Expansions())
		goal, _ := r.Best(r.Goal, end)
		r.trail = r.PathTo(goal.Entry, end)
	}
}

// mostPushes keeps a record within 2.5 GB. That is four for each cell of the largest map, which only reopening comes to.
const mostPushes = 1 << 26

// expand reports whether the search has ended, or the record is full.
func (r *Run) expand(expansions int) (done bool) {
	most, atOnce := mostPushes, batch
	if r.IsTree {
		most, atOnce = mostPushesOfTree, 1
	}
	for ; expansions > 0 && !done; expansions -= atOnce {
		done = r.search.Run(min(expansions, atOnce)) || r.pushes.len > most
	}
	return done
}

func (r *Run) runReference(expansions int) {
	if !r.referenceBegun {
		r.referenceBegun = true
		r.reference, r.err = world.Reference(r.World).Begin(r.reference, nil)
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

// Score fills in the h and f of a node, which need not have been reached.
func (r *Run) Score(n world.Entry) world.Entry { return r.search.Score(n) }
