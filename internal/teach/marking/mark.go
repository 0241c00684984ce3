// Package marking checks a person's own run of a search, and names the likely cause of a mistake.
// A wrong mark is worse than none, so an answer is right if any fair reading of it is.
package marking

import (
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
)

// Task is what was asked.
type Task struct {
	World  world.World
	Reader answer.Reader // that world's
	IsPath bool          // nodes with no label are a path, not the order of expansion
	// These insist on the world's tie rule, and on its order of neighbours. Otherwise any is right.
	StrictTies, StrictOrder bool
	Progress                world.Progress // its error is that of Check
}

// Mark is the verdict on an answer.
type Mark struct {
	Right bool
	Finding
	Mistakes []answer.Mistake // the known ones under which the whole answer is right

	Reason string   // the finding in words
	Causes []string // the mistakes in words
	Doubt  string   // where no mistake is the whole cause: another notation in which most of it is right
	Read   string   // what was taken from the text

	Steps        []answer.Step // of the list that the finding is about
	IsPath       bool          // that list is
	IsUnfinished bool          // it is right as far as it goes

	lists []verdict // on each that the answer has
}

// verdict is the mark of one reading of a list.
type verdict struct {
	Finding
	list   *answer.List
	steps  []answer.Step
	isPath bool
	line   int32 // of a number that cannot be read
	hole   error // a step was left empty just there, which is no fault but unreadable
	result world.Result
	others []world.Result // the other right paths that a drawing may show
}

// marker marks an answer under one search and one way of writing.
type marker struct {
	Task
	*memory
	assumed  *answer.Mistake
	returned [][]world.Node // the paths of the orders that were right
}

func (t Task) marker() marker {
	t.StrictOrder = t.StrictOrder || t.StrictTies && algorithm.TakesNeighboursByName(t.World.SearchOptions())
	m := marker{Task: t, memory: newMemory()}
	m.begin(nil) // settings that are refused are the first error
	return m
}

// beginning is how many steps Check reads of a long answer that goes wrong among them.
const beginning = 1 << 16

// Check marks all that an answer states. The error of one that cannot be read names the line.
func (t Task) Check(text string) (mark Mark, err error) {
	defer catchStop(&err)
	m := t.marker()
	mark, isSettled, err := m.mark(text, beginning)
	if !isSettled {
		mark, _, err = m.mark(text, beginning+mostSteps(t.World))
	}
	return mark, err
}

// mostSteps is more than any order and its path have together.
func mostSteps(w world.World) int {
	o, states := w.SearchOptions().Resolved(), w.Nodes()
	if algorithm.IsTree(&o) {
		states = max(states, o.GiveUp)
	}
	if o.TurnCost > 0 {
		states *= 9
	}
	if o.Reopen {
		states *= 100
	}
	return 3 * states
}

// mark reads at most so many steps, and reports whether more could change the mark.
func (m marker) mark(text string, most int) (mark Mark, isSettled bool, err error) {
	a, err := m.Reader.Read(text, most, m.Progress)
	if err != nil {
		return mark, true, err
	}
	v, read := m.markAll(a)
	switch {
	case v.isUnreadable():
		return mark, !a.IsCut, answer.Errorf(v.line, "%s", m.say(v.Finding))
	case v.hole != nil:
		return mark, !a.IsCut, v.hole
	}
	var c causes
	if len(v.steps) > 0 && v.Step > 0 {
		c = m.findCauses(a, v)
	}
	mark = m.inWords(v, c)
	mark.Read, mark.lists = m.sayWhatWasRead(a, read), read
	return mark, !a.IsCut || v.Step > 0 && len(v.steps) > most/2 && !v.isUnfinished() && !c.someUnfinished, nil
}

// markAll returns the first fault, or else the verdict on what was asked for; and that on each list.
func (m marker) markAll(a answer.Answer) (verdict, []verdict) {
	lists := slices.DeleteFunc(slices.Clone(a.Lists), func(l *answer.List) bool { return l.IsLoose && m.IsPath && len(a.Lists) > 1 })
	slices.SortStableFunc(lists, func(a, b *answer.List) int { return int(a.Role/answer.Path) - int(b.Role/answer.Path) })
	var all []verdict
	for _, l := range lists {
		v := m.markList(l, m.rolesOf(l, lists))
		all = append(all, v)
		if v.isRight() && !v.isPath {
			m.returned = append(m.returned, v.result.Path)
		} else if !v.isRight() && m.assumed != nil {
			break
		}
	}
	rank := func(v verdict) (rank int) {
		if v.isRight() {
			rank += 2
		}
		if v.isPath != m.IsPath {
			rank++
		}
		return rank
	}
	v := verdict{Finding: Finding{Kind: NoPath}, isPath: m.IsPath}
	if len(all) > 0 {
		v = slices.MinFunc(all, func(a, b verdict) int { return rank(a) - rank(b) })
	} else if m.givesUp() {
		return verdict{Finding: Finding{Kind: NotFound}, isPath: m.IsPath}, all
	}
	if !v.isRight() {
		return v, all
	}
	if fault := m.checkClaims(a, all); fault != nil {
		v.Finding, v.line = fault.Finding, fault.line
	}
	return v, all
}

// rolesOf says, for each way to take a list, whether it is then a path. A list that stands alone may be what was asked for, whatever its label.
func (m marker) rolesOf(l *answer.List, all []*answer.List) []bool {
	isPath := l.Role == answer.Path
	switch {
	case l.Form == answer.Directions || l.Form == answer.Drawn:
		return []bool{true}
	case len(all) == 1 && (l.Role == answer.Unlabelled || isPath == m.IsPath):
		return []bool{m.IsPath}
	case len(all) == 1:
		return []bool{isPath, m.IsPath}
	case l.Role != answer.Unlabelled:
		return []bool{isPath}
	}
	mayBeAsked := func(other *answer.List) bool {
		return other != l && (other.Role == answer.Unlabelled || (other.Role == answer.Path) == m.IsPath)
	}
	if !slices.ContainsFunc(all, mayBeAsked) {
		return []bool{m.IsPath}
	}
	isSecond := l != all[0] && all[0].Role != answer.Path
	return []bool{isSecond, !isSecond}
}

// markList gives the mark of the reading that is right, or else that gets furthest.
func (m marker) markList(l *answer.List, roles []bool) (best verdict) {
	for _, isPath := range roles {
		for steps := range l.Readings() {
			next := m.markReading(l, steps, isPath)
			if next.isRight() {
				return next
			}
			// With a wrong node left out, ties may let a few more pass by chance.
			const byChance = 2
			isFurther := next.Step > best.Step+byChance || next.Step > best.Step && (best.Step <= byChance || len(next.steps) > len(best.steps))
			if isFurther && isPath == roles[0] && (best.Step == 1 || !l.IsWhole(best.steps)) || best.Kind == 0 {
				best = next
			}
		}
	}
	return best
}

func (m marker) markReading(l *answer.List, steps []answer.Step, isPath bool) verdict {
	m.report()
	if m.assumed != nil && m.assumed.Rewrite != nil {
		steps = m.assumed.Rewrite(l, steps, isPath)
	}
	mark := m.markOrder
	if isPath {
		mark = m.markPath
	}
	v := *mark(l, steps)
	v.list, v.isPath = l, isPath
	if v.steps == nil {
		v.steps = steps
	}
	if v.Step > 0 && m.assumed == nil {
		v.hole = l.HoleBefore(steps, min(v.Step-1, len(steps)))
	}
	return v
}

// wrongAt is the verdict on a fault in the step of index i.
func wrongAt(i int, f Finding) *verdict {
	f.Step = i + 1
	return &verdict{Finding: f}
}
