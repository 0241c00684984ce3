package timeline

import "astarlab/internal/world"

// RelaxationKind is what became of a neighbour.
type RelaxationKind uint8

// The kinds.
const (
	Opened RelaxationKind = iota
	Improved
	Reopened
	MovedToTop // of the stack, with its new parent
	Blocked
	AlreadyClosed
	NoCheaper
	OnPath // deepening never enters its current path
	CutOff // by the limit of the round
)

// IsPush reports whether the neighbour went into the open set.
func (f RelaxationKind) IsPush() bool {
	return f == Opened || f == Improved || f == Reopened || f == MovedToTop
}

// Relaxation is one neighbour or jump point that an expansion looked at.
type Relaxation struct {
	Kind RelaxationKind
	world.Edge
	Old   State // a tree search has none
	After Moment
}

// Relaxations returns what an expansion tried, in order. The search names the successors, and the record tells what became of them.
func Relaxations(run *Run, step int) (all []Relaxation) {
	current := run.Expanded(step)
	if run.EndsAt(current) {
		return nil
	}
	moment, pushed := run.poppedAt(step), run.Pushed(step)
	for _, edge := range run.search.Edges(current) {
		t := Relaxation{Kind: Blocked, Edge: edge}
		if edge.Obstacle == world.NoObstacle {
			isPushed := len(pushed) > 0 && pushed[0].Node == t.To.Node
			if run.IsTree {
				t.Kind = kindInTree(run, current, t.To, isPushed)
			} else {
				t.Kind, t.Old = kindOf(run, t.To, moment, isPushed)
			}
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

func kindOf(run *Run, to world.Entry, m Moment, isPushed bool) (RelaxationKind, State) {
	old, wasReached := run.Latest(to, m)
	switch {
	case !wasReached:
		return Opened, old
	case isPushed && old.Closed:
		return Reopened, old
	case isPushed && run.Algorithm.DepthFirst:
		return MovedToTop, old
	case isPushed:
		return Improved, old
	case old.Closed && !run.Options.Reopen:
		return AlreadyClosed, old
	}
	return NoCheaper, old
}

func kindInTree(run *Run, from, to world.Entry, isPushed bool) RelaxationKind {
	switch {
	case isPushed:
		return Opened
	case run.isOnPathTo(from, to):
		return OnPath
	}
	return CutOff
}

// EndsAt reports whether taking a node out ends the search.
func (r *Run) EndsAt(n world.Entry) bool {
	return r.IsGoal(n.Node) && !r.HasTwoSides()
}

// HasTwoSides reports whether the search goes from both ends.
func (r *Run) HasTwoSides() bool {
	return r.Algorithm.TwoSided && r.Start != r.Goal
}

func stopsEarly(run *Run, t *Relaxation) bool {
	return run.Options.StopAtPush && t.Kind.IsPush() && run.IsGoal(t.To.Node)
}

// Meets reports whether a relaxation gave the two frontiers a cheaper meeting.
func Meets(run *Run, t *Relaxation) bool {
	pushed, _, met := run.Meeting(t.After)
	return met && t.Kind.IsPush() && pushed.ID == t.To.ID
}
