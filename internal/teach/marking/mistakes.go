package marking

import (
	"cmp"
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// causes are the known mistakes under which a whole answer is right.
type causes struct {
	mistakes       []answer.Mistake
	doubt          answer.Mistake // a notation in which most of it is right
	doubtStep      int            // at which it then goes wrong, or 0
	someUnfinished bool           // under some mistake, it is right as far as it goes
}

// patience is how many expansions a mistaken tree search is given, beyond those of the answer.
const patience = 10_000

// findCauses blames the search only if no way of writing is to blame.
func (m marker) findCauses(a answer.Answer, wrong verdict) (c causes) {
	furthest := max(wrong.Step+1, 3, len(wrong.steps)/2+1)
	for _, mistake := range m.mistakes(wrong.isPath) {
		isNotation := mistake.Kind == answer.OtherNotation || mistake.Kind == answer.TwoNotations
		if mistake.Kind >= answer.TwoNotations && len(c.mistakes) > 0 && c.mistakes[0].Rewrite != nil {
			break
		}
		mistaken, isPossible := m, isNotation || wrong.Step == 1
		switch {
		case mistake.Edit != nil:
			mistaken = m.with(func(o *pathfind.Options) { o.Moves = o.Resolved().Moves }).with(mistake.Edit)
			mistaken = mistaken.with(func(o *pathfind.Options) { o.GiveUp = min(o.Resolved().GiveUp, patience+len(wrong.steps)) })
			_, refusal := mistaken.World.Begin(m.search, nil)
			isPossible = refusal == nil
		case mistake.World != nil:
			mistaken.World, mistaken.memory, isPossible = mistake.World, newMemory(), true
		case mistake.Kind == answer.LastRoundOnly:
			isPossible = true
		}
		if !isPossible {
			continue
		}
		mistaken.assumed = &mistake
		v, _ := mistaken.markAll(a)
		c.someUnfinished = c.someUnfinished || v.isUnfinished() && len(v.steps) >= len(wrong.steps)
		if v.isRight() {
			c.mistakes = append(c.mistakes, mistake)
		} else if isNotation && wrong.Step <= 2 && v.Step > furthest {
			furthest, c.doubt, c.doubtStep = v.Step, mistake, v.Step
		}
	}
	return c
}

// mistakes are the reader's, and those that can be made in any world, in the order of their kinds.
// Another frontier, or none closed, would excuse almost any path, and so explains only an order.
func (m marker) mistakes(isPath bool) []answer.Mistake {
	all := append(m.Reader.Mistakes(),
		answer.Mistake{Kind: answer.StartLeftOut, Rewrite: m.withStart}, answer.Mistake{Kind: answer.GoalToStart, Rewrite: m.reversed})
	add := func(differs bool, kind answer.MistakeKind, edit func(*pathfind.Options)) {
		if differs {
			all = append(all, answer.Mistake{Kind: kind, Edit: edit})
		}
	}
	o := m.World.SearchOptions()
	add(!o.StopAtPush, answer.StopAtPush, func(o *pathfind.Options) { o.StopAtPush = true })
	add(o.Algorithm != pathfind.Greedy, answer.ByHAlone, func(o *pathfind.Options) { o.Algorithm = pathfind.Greedy })
	add(o.Algorithm != pathfind.Dijkstra, answer.ByGAlone, func(o *pathfind.Options) { o.Algorithm = pathfind.Dijkstra })
	mayReopen, mayClose := algorithm.Ignored(o, "reopen") == "" && !o.Dynamic, algorithm.Ignored(o, "tree") == "" && !isPath
	add(mayReopen && o.Reopen, answer.NotReopening, func(o *pathfind.Options) { o.Reopen = false })
	add(mayReopen && !o.Reopen, answer.Reopening, func(o *pathfind.Options) { o.Reopen = true })
	add(mayClose && o.Tree, answer.ClosedSet, func(o *pathfind.Options) { o.Tree, o.Reopen = false, false })
	add(mayClose && !o.Tree, answer.NoClosedSet, func(o *pathfind.Options) { o.Tree = true })
	add(!isPath && o.Algorithm == pathfind.DFS, answer.Queue, func(o *pathfind.Options) { o.Algorithm = pathfind.BFS })
	add(!isPath && o.Algorithm == pathfind.BFS, answer.Stack, func(o *pathfind.Options) { o.Algorithm = pathfind.DFS })
	add(!isPath && m.algorithm().Deepens, answer.LastRoundOnly, nil)
	slices.SortStableFunc(all, func(a, b answer.Mistake) int { return cmp.Compare(a.Kind, b.Kind) })
	return all
}

func (m marker) withStart(l *answer.List, steps []answer.Step, _ bool) []answer.Step {
	if len(steps) == 0 || steps[0].Place == l.Start().Place {
		return steps
	}
	m.begin(nil)
	start, _ := m.World.Ends()
	if _, isMove := m.search.PathCost([]world.Node{start, m.Reader.Node(steps[0].Place)}); !isMove && m.algorithm().IsBasic {
		return steps // which spares a copy
	}
	return slices.Concat([]answer.Step{l.Start()}, steps)
}

func (m marker) reversed(_ *answer.List, steps []answer.Step, isPath bool) []answer.Step {
	if isPath && len(steps) > 0 && slices.Contains(m.World.Goals(), m.Reader.Node(steps[0].Place)) {
		steps = slices.Clone(steps)
		slices.Reverse(steps)
	}
	return steps
}
