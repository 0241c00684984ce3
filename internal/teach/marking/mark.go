// Package marking checks a person's own run of a search, and names the likely cause of a mistake.
// A wrong mark is worse than none, so an answer is right if any fair reading of it is.
package marking

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Question is what was asked.
type Question struct {
	Scene  scene.Scene
	IsPath bool // cells with no label are a path, not the order of expansion
	// These insist on the scene's tie rule, and on its order of neighbours. Otherwise any is right.
	StrictTies, StrictOrder bool
	Progress                world.Progress // its error is that of Check
}

// Mark is the verdict on an answer.
type Mark struct {
	Right  bool
	Step   int // the first wrong or missing cell, from 1; 0 if no cell is at fault
	Reason string
	Causes []string // the known mistakes under which the whole answer is right
	Doubt  string   // where no mistake is the whole cause: another notation in which most of it is
	Read   string   // what was taken from the text

	Steps        []answer.Step // of the list that the reason is about
	IsPath       bool          // that list is
	IsUnfinished bool          // it is right as far as it goes
}

// verdict is the mark of one reading of a list.
type verdict struct {
	Mark
	unreadable error // in place of the mark
	result     pathfind.Result
}

func wrongAt(i int, format string, args ...any) verdict {
	return verdict{Mark: Mark{Step: i + 1, Reason: fmt.Sprintf(format, args...)}}
}

// marker marks an answer under one search and one way of writing.
type marker struct {
	Question
	*memory
	rewrite        func(l *answer.List, steps []answer.Step, isPath bool) []answer.Step
	assumesMistake bool
	returned       [][]pathfind.Point // the paths of the orders that were right
}

// memory is what the markers of one answer share.
type memory struct {
	searcher, walker pathfind.Searcher
	best             map[movement]pathfind.Result
}

// Check marks all that an answer states. The error of one that cannot be read names the line.
func Check(q Question, text string) (Mark, error) {
	if err := q.Scene.Options.Check(q.Scene.Grid); err != nil {
		return Mark{}, err
	}
	m := marker{Question: q, memory: &memory{best: map[movement]pathfind.Result{}}}
	// A long answer that goes wrong near its beginning is not read to its end.
	const beginning = 1 << 16
	mark, isSettled, err := m.mark(text, beginning)
	if !isSettled {
		mark, _, err = m.mark(text, answer.MostSteps(q.Scene))
	}
	return mark, err
}

// mark reads at most so many steps, and reports whether more could change the mark.
func (m marker) mark(text string, most int) (mark Mark, isSettled bool, err error) {
	a, err := answer.Read(text, m.Scene, most)
	if err != nil {
		return mark, true, err
	}
	v, read := m.markAll(a)
	if v.unreadable != nil {
		return mark, !a.IsCut, v.unreadable
	}
	mayHaveCause := false
	if v.Read = sayWhatWasRead(a, read); !v.Right && len(v.Steps) > 0 && v.Step > 0 {
		v.Causes, v.Doubt, mayHaveCause = m.causes(a, v.Mark)
	}
	return v.Mark, !a.IsCut || !v.Right && v.Step > 0 && len(v.Steps) > most/2 && !v.IsUnfinished && !mayHaveCause, nil
}

// markAll returns the first fault, or else the verdict on what was asked for; and that on each list.
func (m marker) markAll(a answer.Answer) (verdict, []verdict) {
	lists := slices.DeleteFunc(slices.Clone(a.Lists), func(l *answer.List) bool { return l.IsLoose && m.IsPath && len(a.Lists) > 1 })
	slices.SortStableFunc(lists, func(a, b *answer.List) int { return int(a.Role/answer.Path) - int(b.Role/answer.Path) })
	var all []verdict
	for _, l := range lists {
		v := m.markList(l, m.rolesOf(l, lists))
		if all = append(all, v); v.Right && !v.IsPath {
			m.returned = append(m.returned, v.result.Path)
		} else if !v.Right && m.assumesMistake {
			break
		}
	}
	rank := func(v verdict) (rank int) {
		if v.Right {
			rank += 2
		}
		if v.IsPath != m.IsPath {
			rank++
		}
		return rank
	}
	v := verdict{Mark: Mark{Right: true, Reason: "there is no path", IsPath: m.IsPath}}
	if len(all) > 0 {
		v = slices.MinFunc(all, func(a, b verdict) int { return rank(a) - rank(b) })
	}
	if v.Right {
		if fault := m.checkClaims(a, all); fault.Reason != "" {
			v.Right, v.Step, v.Reason, v.unreadable = false, fault.Step, fault.Reason, fault.unreadable
		}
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
			if m.rewrite != nil {
				steps = m.rewrite(l, steps, isPath)
			}
			v := m.markOrder
			if isPath {
				v = m.markPath
			}
			next := v(l, steps)
			if next.IsPath = isPath; next.Steps == nil {
				next.Steps = steps
			}
			if next.Right {
				return next
			}
			if next.unreadable == nil && next.Step > 0 && !m.assumesMistake {
				next.unreadable = l.HoleBefore(steps, min(next.Step-1, len(steps)))
			}
			// With a wrong cell left out, ties may let a few more pass by chance.
			const byChance = 2
			isFurther := next.Step > best.Step+byChance || next.Step > best.Step && (best.Step <= byChance || len(next.Steps) > len(best.Steps))
			if isFurther && isPath == roles[0] && (best.Step == 1 || !l.IsWhole(best.Steps)) || best.Reason == "" {
				best = next
			}
		}
	}
	return best
}

func sayWhatWasRead(a answer.Answer, lists []verdict) string {
	var parts []string
	for _, v := range lists {
		kind := map[bool]string{true: "a path", false: "an order"}[v.IsPath]
		parts = append(parts, kind+" of "+words.Count(len(v.Steps), "cell"))
	}
	if len(parts) == 0 {
		parts = append(parts, "no cells")
	}
	if a.IsCut {
		parts[len(parts)-1] += ", and no further"
	}
	if len(a.Columns) > 0 {
		parts = append(parts, "the columns "+strings.Join(a.Columns, ", "))
	}
	if i := slices.IndexFunc(a.Costs, func(c answer.Cost) bool { return !c.IsLength }); i >= 0 {
		parts = append(parts, "the cost "+a.Costs[i].String())
	}
	return "Read: " + strings.Join(parts, "; ")
}

// Headline is the mark in a few words.
func (m Mark) Headline() string {
	switch {
	case m.Right:
		return "Right"
	case m.Step == 0:
		return "Wrong"
	}
	return "Wrong at step " + fmt.Sprint(m.Step)
}

// Text says all that a mark holds, in sentences.
func (m Mark) Text() string { return m.Headline() + ": " + m.Explanation() + "." }

// Explanation is the reason, the likely causes, and what was read.
func (m Mark) Explanation() string {
	text := m.Reason
	if len(m.Causes) > 0 {
		text += ". Likely cause: " + strings.Join(m.Causes, "; or ")
	}
	if m.Doubt != "" {
		text += ". " + m.Doubt
	}
	return text + ". " + m.Read
}
