package explain

import (
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// fate is what became of a neighbour.
type fate uint8

const (
	opened fate = iota
	improved
	reopened
	isWall
	cutsCorner
	isClosed
	noCheaper
)

func (f fate) isPush() bool { return f <= reopened }

// try is one neighbour or jump point that an expansion looked at.
type try struct {
	fate  fate
	node  pathfind.Node // as it would be pushed. Of a blocked neighbour only the cell is known
	old   timeline.Entry
	after timeline.Moment
}

// tries returns what an expansion tried, in order. The search names the successors, and the record tells their fates.
func tries(run *timeline.Run, step int) (all []try) {
	current := run.Expanded(step)
	if endsAtGoal(run, current) {
		return nil
	}
	moment, pushed := run.At(step-1), run.Pushed(step)
	moment.Expansions = step
	for _, t := range candidates(run, current) {
		if t.fate.isPush() {
			var wasReached bool
			t.old, wasReached = run.Latest(t.node, moment)
			isPushed := len(pushed) > 0 && pushed[0].Cell == t.node.Cell
			if t.fate = fateOf(run, t.old, wasReached, isPushed); isPushed {
				t.node, pushed = pushed[0], pushed[1:]
				moment.Pushes++
			}
		}
		t.after = moment
		all = append(all, t)
		if stopsEarly(run, &t) {
			break
		}
	}
	return all
}

func candidates(run *timeline.Run, current pathfind.Node) (all []try) {
	successors := run.Successors(current)
	if run.Options.Algorithm == pathfind.JPS {
		for _, n := range successors {
			all = append(all, try{node: n})
		}
		return all
	}
	for _, d := range run.Options.Order {
		cell := current.Cell.Step(d)
		switch {
		case len(successors) > 0 && successors[0].Cell == cell:
			all, successors = append(all, try{node: successors[0]}), successors[1:]
		case run.Scene.Grid.At(cell) != pathfind.Wall:
			all = append(all, try{fate: cutsCorner, node: pathfind.Node{Cell: cell}})
		case run.Scene.Grid.Contains(cell):
			all = append(all, try{fate: isWall, node: pathfind.Node{Cell: cell}})
		}
	}
	return all
}

func fateOf(run *timeline.Run, old timeline.Entry, wasReached, isPushed bool) fate {
	switch {
	case !wasReached:
		return opened
	case isPushed && old.Closed:
		return reopened
	case isPushed:
		return improved
	case old.Closed && !run.Options.Reopen:
		return isClosed
	}
	return noCheaper
}

// endsAtGoal reports whether taking a node out ends the search.
func endsAtGoal(run *timeline.Run, n pathfind.Node) bool {
	return n.Cell == run.Scene.Goal && !hasTwoSides(run)
}

func hasTwoSides(run *timeline.Run) bool {
	return run.Options.Algorithm == pathfind.Bidirectional && run.Scene.Start != run.Scene.Goal
}

func stopsEarly(run *timeline.Run, t *try) bool {
	return run.Options.StopAtPush && t.fate.isPush() && t.node.Cell == run.Scene.Goal
}

// meets reports whether a try gave the two frontiers a cheaper meeting.
func meets(run *timeline.Run, t *try) bool {
	pushed, _, met := run.Meeting(t.after)
	return met && t.fate.isPush() && pushed.ID == t.node.ID
}

// Beat is a line of code that has just run, and the state in which it left the board.
type Beat struct {
	Step    int
	Line    Line
	Moment  timeline.Moment
	Current pathfind.Point // the cell being expanded, or scene.Nowhere
	Tried   pathfind.Point // the neighbour being tried, or scene.Nowhere
	// Whole marks a step taken as one: Line is then the last that changed something.
	Whole bool

	try *try
}

// Beats returns the lines that a step runs. There is at least one.
func Beats(run *timeline.Run, step int) []Beat {
	beat := Beat{Step: step, Moment: run.At(step), Current: scene.Nowhere, Tried: scene.Nowhere}
	if step == 0 || step > run.Expansions() {
		return endBeats(run, beat)
	}
	var beats []Beat
	add := func(line Line, happens bool) {
		if beat.Line = line; happens {
			beats = append(beats, beat)
		}
	}
	current := run.Expanded(step)
	beat.Moment = run.At(step - 1)
	add(LineLoop, true)
	add(LineSide, hasTwoSides(run))
	beat.Moment.Expansions, beat.Current = step, current.Cell
	add(LinePop, true)
	add(LineGoal, run.Options.Algorithm != pathfind.Bidirectional)
	if endsAtGoal(run, current) {
		return beats
	}
	add(LineClose, true)
	all := tries(run, step)
	add(LineFor, len(all) == 0)
	for i := range all {
		t := &all[i]
		beat.try, beat.Tried = t, t.node.Cell
		isCosted := t.fate.isPush() || t.fate == noCheaper
		add(LineFor, true)
		add(LineSkip, run.Options.Algorithm != pathfind.JPS || !run.Options.Reopen)
		add(LineSight, isCosted && run.Options.Algorithm == pathfind.Theta)
		add(LineCost, isCosted)
		add(LineCompare, isCosted)
		add(LineRecord, t.fate.isPush())
		beat.Moment = t.after
		add(LinePush, t.fate.isPush())
		add(LineMeet, meets(run, t))
		add(LineEarlyStop, stopsEarly(run, t))
	}
	return beats
}

// endBeats are those before the first expansion and after the last.
func endBeats(run *timeline.Run, beat Beat) []Beat {
	switch {
	case beat.Step == 0:
		beat.Line = LineBegin
	case !run.Result().Found():
		beat.Line = LineNoPath
	case beat.Step == run.Last():
		beat.Line = LineReturn
	case beat.Moment.Traced == 1:
		beat.Line = LineTrace
	default:
		beat.Line = LineFollow
	}
	if beat.Line == LineTrace || beat.Line == LineFollow {
		_, newest := run.Traced(beat.Moment)
		beat.Tried = run.Trail()[newest]
	}
	return []Beat{beat}
}

// WholeStep returns a step taken as one.
func WholeStep(run *timeline.Run, step int) Beat {
	beats := Beats(run, step)
	whole := beats[len(beats)-1]
	if whole.Current == scene.Nowhere {
		return whole
	}
	whole.Whole, whole.Tried, whole.try = true, scene.Nowhere, nil
	for _, b := range beats {
		if b.Line == LineClose || b.Line >= LinePush {
			whole.Line = b.Line
		}
	}
	return whole
}
