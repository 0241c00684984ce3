package timeline

import (
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
)

// Step is a line of code that has just run, and the state in which it left the board.
type Step struct {
	Number  int
	Line    algorithm.Line
	Moment  Moment
	Current world.Node // the node being expanded, or world.Nowhere
	Tried   world.Node // the neighbour being tried, or world.Nowhere
	// Whole marks a step taken as one: Line is then the last that changed something.
	Whole bool

	Relaxation *Relaxation
	Sift       *Sift // of a step that is one move of the heap
}

// Lines returns the lines that a step runs. There is at least one.
func Lines(run *Run, step int) []Step {
	s := Step{Number: step, Moment: run.At(step), Current: world.Nowhere, Tried: world.Nowhere}
	if step == 0 || step > run.Expansions() {
		return endLines(run, s)
	}
	var lines []Step
	add := func(line algorithm.Line, happens bool) {
		s.Line = line
		if happens && algorithm.LineNumber(run.Code, line) > 0 {
			lines = append(lines, s)
		}
	}
	current, popped := run.Expanded(step), run.poppedAt(step)
	_, beginsRound := run.RoundBegunBy(step)
	s.Moment = Moment{Expansions: step - 1, Pushes: popped.Pushes}
	add(algorithm.LineRound, beginsRound)
	add(algorithm.LineLoop, true)
	add(algorithm.LineSide, run.HasTwoSides())
	s.Moment, s.Current = popped, current.Node
	add(algorithm.LinePop, true)
	add(algorithm.LineGoal, true)
	if run.EndsAt(current) {
		return lines
	}
	add(algorithm.LineClose, true)
	all := Relaxations(run, step)
	add(algorithm.LineFor, len(all) == 0)
	for i := range all {
		t := &all[i]
		s.Relaxation, s.Tried = t, t.To.Node
		isCosted := t.Kind.IsPush() || t.Kind == NoCheaper || t.Kind == CutOff
		add(algorithm.LineFor, true)
		add(algorithm.LineSkip, true)
		add(algorithm.LineSight, isCosted)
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
		_, _, newest := run.Traced(s.Moment)
		s.Tried = run.Trail()[newest]
	}
	return []Step{s}
}

// WholeStep returns a step taken as one.
func WholeStep(run *Run, step int) Step {
	lines := Lines(run, step)
	whole := lines[len(lines)-1]
	if whole.Current == world.Nowhere {
		return whole
	}
	whole.Whole, whole.Tried, whole.Relaxation = true, world.Nowhere, nil
	for _, b := range lines {
		switch b.Line {
		case algorithm.LineClose, algorithm.LinePush, algorithm.LineMeet, algorithm.LineEarlyStop:
			whole.Line = b.Line
		}
	}
	return whole
}
