package timeline

import "astarlab/internal/world"

// RelaxationKind is what became of a neighbour.
type RelaxationKind uint8

// The kinds.
const (
	Opened RelaxationKind = iota
	Improved
	Reopened
	Blocked
	AlreadyClosed
	NoCheaper
)

// IsPush reports whether the neighbour went into the open set.
func (f RelaxationKind) IsPush() bool { return f <= Reopened }

// Relaxation is one neighbour or jump point that an expansion looked at.
type Relaxation struct {
	Kind RelaxationKind
	world.Edge
	Old   State
	After Moment
}

// Relaxations returns what an expansion tried, in order. The search names the successors, and the record tells what became of them.
func Relaxations(run *Run, step int) (all []Relaxation) {
	current := run.Expanded(step)
	if run.EndsAt(current) {
		return nil
	}
	moment, pushed := run.At(step-1), run.Pushed(step)
	moment.Expansions = step
	for _, edge := range run.search.Edges(current) {
		t := Relaxation{Kind: Blocked, Edge: edge}
		if edge.Obstacle == world.NoObstacle {
			var wasReached bool
			t.Old, wasReached = run.Latest(t.To, moment)
			isPushed := len(pushed) > 0 && pushed[0].Node == t.To.Node
			t.Kind = kindOf(run, t.Old, wasReached, isPushed)
			if isPushed {
				t.To, pushed = pushed[0], pushed[1:]
				moment.Pushes++
			}
		}
		t.After = moment
		all = append(all, t)
		if stopsEarly(run, &t) {
			break
		}
	}
	return all
}

func kindOf(run *Run, old State, wasReached, isPushed bool) RelaxationKind {
	switch {
	case !wasReached:
		return Opened
	case isPushed && old.Closed:
		return Reopened
	case isPushed:
		return Improved
	case old.Closed && !run.Options.Reopen:
		return AlreadyClosed
	}
	return NoCheaper
}

// EndsAt reports whether taking a node out ends the search.
func (r *Run) EndsAt(n world.Entry) bool {
	return n.Node == r.Goal && !r.HasTwoSides()
}

// HasTwoSides reports whether the search goes from both ends.
func (r *Run) HasTwoSides() bool {
	return r.Algorithm.TwoSided && r.Start != r.Goal
}

func stopsEarly(run *Run, t *Relaxation) bool {
	return run.Options.StopAtPush && t.Kind.IsPush() && t.To.Node == run.Goal
}

// Meets reports whether a relaxation gave the two frontiers a cheaper meeting.
func Meets(run *Run, t *Relaxation) bool {
	pushed, _, met := run.Meeting(t.After)
	return met && t.Kind.IsPush() && pushed.ID == t.To.ID
}
