package answer

import (
	"iter"
	"slices"
)

// Readings yields each way to tell the steps of a list from the cells that its remarks name, the plainest first.
func (l *List) Readings() iter.Seq[[]Step] {
	return func(yield func([]Step) bool) {
		if l.readings != nil {
			slices.Values(l.readings)(yield)
			return
		}
		var given [][]Step
		for steps := range l.candidates() {
			isSame := func(other []Step) bool {
				return len(other) == len(steps) && (&other[0] == &steps[0] || slices.Equal(steps, other))
			}
			if len(steps) == 0 || slices.ContainsFunc(given, isSame) {
				continue
			}
			given = append(given, steps)
			if !yield(steps) {
				return
			}
		}
		l.readings = given
		if len(given) == 0 {
			yield(nil)
		}
	}
}

func (l *List) candidates() iter.Seq[[]Step] {
	return func(yield func([]Step) bool) {
		if l.Form == Directions || l.Form == Drawn {
			_ = yield(l.steps) && yield(l.other)
			return
		}
		if l.isBackwards {
			backwards := slices.Clone(l.steps)
			slices.Reverse(backwards)
			if backwards[0].Place == l.start && !yield(where(backwards, func(i int) bool { return isSure(backwards[i]) })) {
				return
			}
		}
		for _, keeps := range l.filters() {
			steps := where(l.steps, keeps)
			if !yield(l.tips(steps)) || !yield(l.withEnds(steps)) {
				return
			}
			// One of several lines may hold a step and then others, or a move from the cell that the last line ended at.
			firsts := where(steps, func(i int) bool { return i == 0 || steps[i].Line != steps[i-1].Line })
			joined := where(steps, func(i int) bool { return i == 0 || steps[i].Place != steps[i-1].Place || !isMove(steps, i) })
			if len(firsts) > 1 && !yield(l.withEnds(firsts)) || !yield(l.withEnds(joined)) {
				return
			}
		}
		_ = yield(l.withEnds(l.oneALine())) && yield(where(l.steps, func(i int) bool { return l.steps[i].standing != hole }))
	}
}

// filters take the cells that are each labelled as expanded, those that are not indented under another, the sure ones, all, and those of one kind of line.
func (l *List) filters() (filters []func(i int) bool) {
	steps := l.steps
	first := max(0, slices.IndexFunc(steps, isSure))
	for _, keeps := range []func(i int) bool{
		func(i int) bool { return isSure(steps[i]) && steps[i].isLabelled },
		func(i int) bool { return isSure(steps[i]) && steps[i].indent <= steps[first].indent },
	} {
		if kept := where(steps, keeps); len(kept) > 1 && kept[0].Line != kept[1].Line {
			filters = append(filters, keeps)
		}
	}
	filters = append(filters, func(i int) bool { return isSure(steps[i]) }, func(i int) bool { return steps[i].standing <= doubtful })
	for _, kind := range l.mainLineKinds() {
		first, last := -1, -1
		for i, s := range steps {
			if s.lineKind == kind {
				last = i
				if first < 0 {
					first = i
				}
			}
		}
		// Among them, a sure cell on a line of its own is a step, whatever is said of it.
		isStep := func(i int) bool {
			return i > first && i < last && isSure(steps[i]) && steps[i-1].Line != steps[i].Line && steps[i+1].Line != steps[i].Line
		}
		filters = append(filters, func(i int) bool { return steps[i].standing <= doubtful && steps[i].lineKind == kind || isStep(i) })
	}
	return filters
}

// IsWhole reports whether a reading is hardly to be doubted: it ends at the goal, or its steps are labelled.
func (l *List) IsWhole(steps []Step) bool {
	last := len(steps) - 1
	return last > 0 && (l.goals[steps[last].Place] || steps[last].isLabelled && steps[last].Line != steps[0].Line)
}

// tips reads an order that is written as the path to each node, or as all that is closed by then: S, SA, SB, SAC. It is nil for any other.
func (l *List) tips(steps []Step) (tips []Step) {
	if l.hasRounds || len(steps) < 3 || steps[0].Place != l.start || steps[1].Place != l.start {
		return nil
	}
	// In S, S-G the signs tell two paths. S S G only repeats the start.
	if len(steps) == 3 && steps[1].gap == steps[2].gap && (steps[0].Line == steps[1].Line) == (steps[1].Line == steps[2].Line) {
		return nil
	}
	isTip := map[Place]bool{}
	for i, s := range steps {
		switch {
		case i > 1 && s.Place == l.start && steps[i-1].Place == l.start:
			return nil
		case i+1 == len(steps) || steps[i+1].Place == l.start:
			tips, isTip[s.Place] = append(tips, s), true
		case !isTip[s.Place]:
			return nil
		}
	}
	return tips
}

// isMove reports whether a step begins a line that has another.
func isMove(steps []Step, i int) bool {
	return steps[i].Line != steps[i-1].Line && i+1 < len(steps) && steps[i+1].Line == steps[i].Line
}

// where copies the steps only if it leaves some out.
func where(steps []Step, keeps func(i int) bool) (kept []Step) {
	n := 0
	for n < len(steps) && keeps(n) {
		n++
	}
	if n == len(steps) {
		return steps
	}
	kept = steps[:n:n]
	for i := n + 1; i < len(steps); i++ {
		if keeps(i) {
			kept = append(kept, steps[i])
		}
	}
	return kept
}

// oneALine takes a line's first sure cell, or else its first.
func (l *List) oneALine() (steps []Step) {
	if l.sure == len(l.steps) {
		return nil
	}
	for _, s := range l.steps {
		switch last := len(steps) - 1; {
		case s.standing > doubtful:
		case last < 0 || steps[last].Line != s.Line:
			steps = append(steps, s)
		case !isSure(steps[last]) && isSure(s):
			steps[last] = s
		}
	}
	return steps
}

// mainLineKinds are that of most cells, and that of the line that first has the start.
func (l *List) mainLineKinds() []uint16 {
	if !slices.ContainsFunc(l.steps, func(s Step) bool { return s.lineKind != l.steps[0].lineKind }) {
		return nil
	}
	counts, kinds := map[uint16]int{}, []uint16{0}
	for _, s := range l.steps {
		counts[s.lineKind]++
		if counts[s.lineKind] > counts[kinds[0]] {
			kinds[0] = s.lineKind
		}
		if len(kinds) == 1 && s.standing <= doubtful && s.Place == l.start {
			kinds = append(kinds, s.lineKind)
		}
	}
	return slices.Compact(kinds)
}

// withEnds adds the start and the goal where they are missing, but are called so before and after the steps.
func (l *List) withEnds(steps []Step) []Step {
	if len(steps) == 0 || l.sure == len(l.steps) {
		return steps
	}
	first, last := steps[0], steps[len(steps)-1]
	for _, s := range l.steps {
		switch {
		case s.standing != namedEnd:
		case s.Place == l.start && steps[0].Place != l.start && s.Line <= first.Line:
			steps = slices.Concat([]Step{s}, steps)
		case l.goals[s.Place] && !l.goals[steps[len(steps)-1].Place] && s.Line >= last.Line && s.index > last.index:
			steps = append(slices.Clip(steps), s)
		}
	}
	return steps
}

// HoleBefore returns the error for a cell that was left empty just before one of the steps of a reading, or after the last.
func (l *List) HoleBefore(steps []Step, i int) error {
	from, to := 0, len(l.steps)
	if i > 0 && i <= len(steps) {
		from = int(steps[i-1].index)
	}
	if i < len(steps) {
		to = int(steps[i].index)
	}
	for _, s := range l.steps[min(from, to):to] {
		if s.standing == hole {
			return Errorf(s.Line, "a %s is left empty", l.noun)
		}
	}
	return nil
}
