package timeline

import (
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// RelaxationKind is what became of a neighbour.
type RelaxationKind uint8

// The kinds.
const (
	Opened RelaxationKind = iota
	Improved
	Reopened
	Wall
	Corner
	AlreadyClosed
	NoCheaper
)

// IsPush reports whether the neighbour went into the open set.
func (f RelaxationKind) IsPush() bool { return f <= Reopened }

// Relaxation is one neighbour or jump point that an expansion looked at.
type Relaxation struct {
	Kind  RelaxationKind
	Node  pathfind.Node // as it would be pushed. Of a blocked neighbour only the cell is known
	Old   Entry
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
	for _, t := range candidates(run, current) {
		if t.Kind.IsPush() {
			var wasReached bool
			t.Old, wasReached = run.Latest(t.Node, moment)
			isPushed := len(pushed) > 0 && pushed[0].Cell == t.Node.Cell
			if t.Kind = kindOf(run, t.Old, wasReached, isPushed); isPushed {
				t.Node, pushed = pushed[0], pushed[1:]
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

func candidates(run *Run, current pathfind.Node) (all []Relaxation) {
	successors := run.Successors(current)
	if run.Algorithm.Jumps {
		for _, n := range successors {
			all = append(all, Relaxation{Node: n})
		}
		return all
	}
	for _, d := range run.Options.Order {
		cell := current.Cell.Step(d)
		switch {
		case len(successors) > 0 && successors[0].Cell == cell:
			all, successors = append(all, Relaxation{Node: successors[0]}), successors[1:]
		case run.Scene.Grid.At(cell) != pathfind.Wall:
			all = append(all, Relaxation{Kind: Corner, Node: pathfind.Node{Cell: cell}})
		case run.Scene.Grid.Contains(cell):
			all = append(all, Relaxation{Kind: Wall, Node: pathfind.Node{Cell: cell}})
		}
	}
	return all
}

func kindOf(run *Run, old Entry, wasReached, isPushed bool) RelaxationKind {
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
func (r *Run) EndsAt(n pathfind.Node) bool {
	return n.Cell == r.Scene.Goal && !r.HasTwoSides()
}

// HasTwoSides reports whether the search goes from both ends.
func (r *Run) HasTwoSides() bool {
	return r.Algorithm.TwoSided && r.Scene.Start != r.Scene.Goal
}

func stopsEarly(run *Run, t *Relaxation) bool {
	return run.Options.StopAtPush && t.Kind.IsPush() && t.Node.Cell == run.Scene.Goal
}

// Meets reports whether a relaxation gave the two frontiers a cheaper meeting.
func Meets(run *Run, t *Relaxation) bool {
	pushed, _, met := run.Meeting(t.After)
	return met && t.Kind.IsPush() && pushed.ID == t.Node.ID
}

// Step is a line of code that has just run, and the state in which it left the board.
type Step struct {
	Number  int
	Line    algorithm.Line
	Moment  Moment
	Current pathfind.Point // the cell being expanded, or scene.Nowhere
	Tried   pathfind.Point // the neighbour being tried, or scene.Nowhere
	// Whole marks a step taken as one: Line is then the last that changed something.
	Whole bool

	Relaxation *Relaxation
}

// Lines returns the lines that a step runs. There is at least one.
func Lines(run *Run, step int) []Step {
	s := Step{Number: step, Moment: run.At(step), Current: scene.Nowhere, Tried: scene.Nowhere}
	if step == 0 || step > run.Expansions() {
		return endLines(run, s)
	}
	var lines []Step
	add := func(line algorithm.Line, happens bool) {
		if s.Line = line; happens {
			lines = append(lines, s)
		}
	}
	current := run.Expanded(step)
	s.Moment = run.At(step - 1)
	add(algorithm.LineLoop, true)
	add(algorithm.LineSide, run.HasTwoSides())
	s.Moment.Expansions, s.Current = step, current.Cell
	add(algorithm.LinePop, true)
	add(algorithm.LineGoal, !run.Algorithm.TwoSided)
	if run.EndsAt(current) {
		return lines
	}
	add(algorithm.LineClose, true)
	all := Relaxations(run, step)
	add(algorithm.LineFor, len(all) == 0)
	for i := range all {
		t := &all[i]
		s.Relaxation, s.Tried = t, t.Node.Cell
		isCosted := t.Kind.IsPush() || t.Kind == NoCheaper
		add(algorithm.LineFor, true)
		add(algorithm.LineSkip, !run.Algorithm.Jumps || !run.Options.Reopen)
		add(algorithm.LineSight, isCosted && run.Algorithm.AnyAngle)
		add(algorithm.LineCost, isCosted)
		add(algorithm.LineCompare, isCosted)
		add(algorithm.LineRecord, t.Kind.IsPush())
		s.Moment = t.After
		add(algorithm.LinePush, t.Kind.IsPush())
		add(algorithm.LineMeet, Meets(run, t))
		add(algorithm.LineEarlyStop, stopsEarly(run, t))
	}
	return lines
}

// endLines are those before the first expansion and after the last.
func endLines(run *Run, s Step) []Step {
	switch {
	case s.Number == 0:
		s.Line = algorithm.LineBegin
	case !run.Result().Found():
		s.Line = algorithm.LineNoPath
	case s.Number == run.Last():
		s.Line = algorithm.LineReturn
	case s.Moment.Traced == 1:
		s.Line = algorithm.LineTrace
	default:
		s.Line = algorithm.LineFollow
	}
	if s.Line == algorithm.LineTrace || s.Line == algorithm.LineFollow {
		_, newest := run.Traced(s.Moment)
		s.Tried = run.Trail()[newest]
	}
	return []Step{s}
}

// WholeStep returns a step taken as one.
func WholeStep(run *Run, step int) Step {
	lines := Lines(run, step)
	whole := lines[len(lines)-1]
	if whole.Current == scene.Nowhere {
		return whole
	}
	whole.Whole, whole.Tried, whole.Relaxation = true, scene.Nowhere, nil
	for _, b := range lines {
		if b.Line == algorithm.LineClose || b.Line >= algorithm.LinePush {
			whole.Line = b.Line
		}
	}
	return whole
}
