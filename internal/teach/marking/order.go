package marking

import (
	"slices"
	"sort"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// follower has the search expand a person's nodes, for as long as each is one that it might have chosen.
type follower struct {
	marker
	list  *answer.List
	steps []answer.Step

	ties       pathfind.Ties // resolved
	isQueue    bool
	pushes     int
	lastPushed world.Entry
	batches    []int                        // the ID of the first push of each step, where that matters
	open       map[world.Node][]world.Entry // kept only with a turn cost, where a node is open once a heading
	choices    []choice
	made       int
}

// choice is which of several tied headings a node was taken for.
type choice struct{ taken, of int }

// markOrder allows for a turn cost, under which a step need not say which of its tied headings was meant.
// It tries the choices of each tie rule, and then others, the latest first, for a bounded time.
func (m marker) markOrder(l *answer.List, steps []answer.Step) *verdict {
	const spareExpansions = 200_000
	f := &follower{marker: m, list: l, steps: steps, isQueue: m.algorithm().CountsMoves}
	best := f.follow()
	if len(f.choices) == 0 {
		return best
	}
	try := func() *verdict {
		v := f.follow()
		if v.isRight() || v.Step > best.Step {
			best = v
		}
		return v
	}
	for i, rules := 0, algorithm.TieRules(m.World); i < len(rules) && !best.isRight() && !m.StrictTies; i++ {
		f.marker, f.choices = m.withTies(rules[i]), nil
		try()
	}
	for work := 0; work < spareExpansions && !best.isRight() && m.assumed == nil && f.nextChoices(); {
		work += try().Step
	}
	return best
}

func (f *follower) nextChoices() bool {
	for f.choices = f.choices[:f.made]; len(f.choices) > 0; f.choices = f.choices[:len(f.choices)-1] {
		if last := &f.choices[len(f.choices)-1]; last.taken+1 < last.of {
			last.taken++
			return true
		}
	}
	return false
}

func (f *follower) observe(e world.Event) {
	if e.Kind == pathfind.Pushed {
		f.pushes, f.lastPushed = f.pushes+1, e.Entry
	}
	if f.open == nil || e.Kind == pathfind.Met {
		return
	}
	others := slices.DeleteFunc(f.open[e.Entry.Node], func(n world.Entry) bool { return n.Heading == e.Entry.Heading })
	if e.Kind == pathfind.Pushed {
		others = append(others, e.Entry)
	}
	f.open[e.Entry.Node] = others
	if len(others) == 0 {
		delete(f.open, e.Entry.Node)
	}
}

func (f *follower) follow() *verdict {
	o := f.World.SearchOptions().Resolved()
	f.ties, f.pushes, f.batches, f.made = o.Ties, 0, f.batches[:0], 0
	if o.TurnCost > 0 {
		f.open = map[world.Node][]world.Entry{}
	}
	f.begin(f.observe)
	for i := 0; ; i++ {
		f.tick()
		best, goesOn := f.search.Peek()
		if !goesOn {
			return f.end(i)
		}
		if i == len(f.steps) {
			return wrongAt(i, Finding{Kind: StopsEarly, Other: best.Node, Against: best.F})
		}
		chosen, fault := f.choose(i, best)
		if fault != nil {
			return fault
		}
		if f.StrictTies || f.isQueue {
			f.batches = append(f.batches, f.pushes)
		}
		stopOn(f.search.Expand(chosen))
	}
}

// end is for a search that has ended after so many steps. One that stops at a push may be said to take the goal out.
func (f *follower) end(steps int) *verdict {
	result := f.finish()
	if extra := f.steps[steps:]; len(extra) > 0 {
		start, goal := f.World.Ends()
		if !f.World.SearchOptions().StopAtPush || !result.Found() || len(extra) > 1 || f.Reader.Node(extra[0].Place) != goal || start == goal {
			return wrongAt(steps, Finding{Kind: GoesOn, Place: extra[0].Place, At: steps})
		}
		if fault := f.checkScores(f.list, extra[0], steps, f.lastPushed); fault != nil {
			return fault
		}
	}
	v := &verdict{Finding: Finding{Kind: FindsNoPath, At: steps}, result: result}
	if result.Found() {
		v.Kind = ReachesGoal
	}
	return v
}

// choose returns the entry that step i stands for, or else what is wrong with the likeliest.
func (f *follower) choose(i int, best world.Entry) (world.Entry, *verdict) {
	step := f.steps[i]
	first, isOpen := f.search.Open(f.Reader.Node(step.Place))
	if !isOpen {
		return first, f.notOpen(i, best)
	}
	if f.open == nil {
		return first, f.check(i, first, best)
	}
	entries := slices.SortedFunc(slices.Values(f.open[first.Node]), func(a, b world.Entry) int { return world.Compare(&pathfind.Options{Ties: f.ties}, a, b) })
	if step.Heading != pathfind.NoDirection && first.Heading != pathfind.NoDirection {
		entries = slices.DeleteFunc(entries, func(n world.Entry) bool { return n.Heading != step.Heading })
	}
	if len(entries) == 0 {
		return first, wrongAt(i, Finding{Kind: WrongHeading, Node: first.Node})
	}
	first = entries[0]
	entries = slices.DeleteFunc(entries, func(n world.Entry) bool { return n.F != best.F || f.check(i, n, best) != nil })
	switch len(entries) {
	case 0:
		return first, f.check(i, first, best)
	case 1:
		return entries[0], nil
	}
	if f.made == len(f.choices) {
		f.choices = append(f.choices, choice{0, len(entries)})
	}
	f.made++
	return entries[f.choices[f.made-1].taken], nil
}

func (f *follower) notOpen(i int, best world.Entry) *verdict {
	place := f.steps[i].Place
	v, node := wrongAt(i, Finding{Kind: NoNode, Place: place, Other: best.Node, Against: best.F}), f.Reader.Node(place)
	if node == world.Nowhere || f.World.Terrain(node) == pathfind.Wall {
		return v
	}
	v.Kind, v.Node, v.At = NotReached, node, 1+slices.IndexFunc(f.steps[:i], func(step answer.Step) bool { return step.Place == place })
	if v.At > 0 {
		v.Kind = Closed
	}
	return v
}

// check is nil if an open entry may come out at step i, and has the scores that are stated.
func (f *follower) check(i int, chosen, best world.Entry) *verdict {
	kind := AgainstTies
	switch {
	case chosen.F != best.F:
		kind = NotLowest
	case chosen.ID == best.ID, !f.isQueue && !f.StrictTies, !f.StrictOrder && f.mayLead(chosen, best):
		return f.checkScores(f.list, f.steps[i], i, chosen)
	case f.isQueue && f.stepOf(chosen) != f.stepOf(best):
		kind = NotFirstIn
	case f.isQueue:
		kind = AgainstOrder
	}
	return wrongAt(i, Finding{Kind: kind, Node: chosen.Node, Other: best.Node, Value: chosen.F, Against: best.F, At: f.stepOf(chosen), OtherAt: f.stepOf(best)})
}

// mayLead reports whether another order of neighbours would have the tie rule take one entry before the best.
func (f *follower) mayLead(n, best world.Entry) bool {
	return f.stepOf(n) == f.stepOf(best) && f.ties != pathfind.Reading && (f.ties != pathfind.LowH || n.H == best.H)
}

// stepOf returns the step that pushed an entry.
func (f *follower) stepOf(n world.Entry) int { return sort.SearchInts(f.batches, n.ID+1) }
