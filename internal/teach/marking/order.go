package marking

import (
	"cmp"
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

	ties             pathfind.Ties // resolved
	isQueue          bool
	isStack          bool
	isTree           bool
	round, lastRound round
	pushes           int
	lastPushed       world.Entry
	batches          []int                        // the ID of the first push of each step, where that matters
	open             map[world.Node][]world.Entry // kept only with a turn cost, where a node is open once a heading
	choices          []choice
	made             int
}

// choice is which of several tied headings a node was taken for.
type choice struct{ taken, of int }

func (m marker) follower(l *answer.List, steps []answer.Step) *follower {
	a, o := m.algorithm(), m.World.SearchOptions()
	return &follower{marker: m, list: l, steps: steps, isQueue: a.CountsMoves && !a.DepthFirst, isStack: a.DepthFirst, isTree: algorithm.IsTree(&o)}
}

// markOrder allows for a turn cost and a tree search, under which a step need not say which of a node's tied entries was meant.
// It tries the choices of each tie rule, and then others, the latest first, for a bounded time.
func (m marker) markOrder(l *answer.List, steps []answer.Step) *verdict {
	const spareExpansions = 200_000
	f := m.follower(l, steps)
	best := f.follow()
	if len(f.choices) == 0 && (!f.isTree || f.isQueue || f.isStack) {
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
	if e.Kind == pathfind.NewRound {
		f.lastRound = f.round
	}
	if f.round.number > 0 || e.Kind == pathfind.NewRound {
		f.round.observe(e)
	}
	if f.open == nil || e.Kind != pathfind.Pushed && e.Kind != pathfind.Expanded {
		return
	}
	others := slices.DeleteFunc(f.open[e.Entry.Node], func(n world.Entry) bool { return n.ID == e.Entry.ID || n.Heading == e.Entry.Heading && !f.isTree })
	if e.Kind == pathfind.Pushed {
		others = append(others, e.Entry)
	}
	f.open[e.Entry.Node] = others
	if len(others) == 0 {
		delete(f.open, e.Entry.Node)
	}
}

// rewind begins the search again.
func (f *follower) rewind(observer func(world.Event)) {
	o := f.World.SearchOptions().Resolved()
	f.ties, f.pushes, f.batches, f.made, f.round = o.Ties, 0, f.batches[:0], 0, round{}
	if o.TurnCost > 0 {
		f.open = map[world.Node][]world.Entry{}
	}
	firstRound := 0
	if f.assumed != nil && f.assumed.Kind == answer.LastRoundOnly {
		firstRound = len(f.find().Limits)
	}
	f.begin(observer)
	f.skipToRound(firstRound)
}

func (f *follower) follow() *verdict {
	f.rewind(f.observe)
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
		f.expand(chosen)
	}
}

func (f *follower) expand(e world.Entry) {
	if f.StrictTies || f.isQueue || f.isStack {
		f.batches = append(f.batches, f.pushes)
	}
	stopOn(f.search.Expand(e))
}

// end is for a search that has ended after so many steps. One that stops at a push may be said to take the goal out.
func (f *follower) end(steps int) *verdict {
	result := f.finish()
	if extra := f.steps[steps:]; len(extra) > 0 {
		if !f.World.SearchOptions().StopAtPush || !result.Found() || len(extra) > 1 || len(result.Path) == 1 || f.Reader.Node(extra[0].Place) != f.lastPushed.Node {
			return wrongAt(steps, Finding{Kind: GoesOn, Place: extra[0].Place, At: steps})
		}
		if fault := f.checkScores(f.list, extra[0], steps, f.lastPushed); fault != nil {
			return fault
		}
	}
	v := &verdict{Finding: Finding{Kind: FindsNoPath, At: steps}, result: result}
	switch result.Outcome {
	case pathfind.Found:
		v.Kind = ReachesGoal
	case pathfind.GaveUp:
		v.Kind = GivesUp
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
	if f.round.number > 0 && first.ParentID != best.ParentID {
		if fault := f.whyLeftOut(i, first.Node, best); fault != nil {
			return first, fault
		}
	}
	if f.open == nil {
		return first, f.check(i, first, best)
	}
	order := &pathfind.Options{Algorithm: f.algorithm().Algorithm, Ties: f.ties}
	entries := slices.SortedFunc(slices.Values(f.open[first.Node]), func(a, b world.Entry) int { return world.Compare(order, a, b) })
	if step.Heading != pathfind.NoDirection && first.Heading != pathfind.NoDirection {
		entries = slices.DeleteFunc(entries, func(n world.Entry) bool { return n.Heading != step.Heading })
	}
	if len(entries) == 0 {
		return first, wrongAt(i, Finding{Kind: WrongHeading, Node: first.Node})
	}
	first = entries[0]
	entries = slices.DeleteFunc(entries, func(n world.Entry) bool { return f.check(i, n, best) != nil })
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
	if node == world.Nowhere || world.IsBlocked(f.World, node) {
		return v
	}
	v.Kind, v.Node = NotReached, node
	if f.isTree {
		v.Kind = NotOpen
		return cmp.Or(f.whyLeftOut(i, node, best), v)
	}
	v.At = 1 + slices.IndexFunc(f.steps[:i], func(step answer.Step) bool { return step.Place == place })
	if v.At > 0 {
		v.Kind = Closed
	}
	return v
}

// check is nil if an open entry may come out at step i, and has the scores that are stated.
func (f *follower) check(i int, chosen, best world.Entry) *verdict {
	kind := AgainstTies
	switch {
	case f.isStack && chosen.ParentID != best.ParentID:
		kind = NotLastIn
	case !f.isStack && chosen.F != best.F:
		kind = NotLowest
	case chosen.ID == best.ID, !f.isQueue && !f.isStack && !f.StrictTies, !f.StrictOrder && f.mayLead(chosen, best):
		return cmp.Or(f.checkLimit(i, chosen), f.checkScores(f.list, f.steps[i], i, chosen))
	case f.isQueue && f.stepOf(chosen) != f.stepOf(best):
		kind = NotFirstIn
	case f.isQueue || f.isStack:
		kind = AgainstOrder
	}
	return wrongAt(i, Finding{Kind: kind, Node: chosen.Node, Other: best.Node, Value: chosen.F, Against: best.F, At: f.stepOf(chosen), OtherAt: f.stepOf(best)})
}

// mayLead reports whether another order of neighbours would have the tie rule take one entry before the best.
func (f *follower) mayLead(n, best world.Entry) bool {
	if f.isStack {
		return true
	}
	return f.stepOf(n) == f.stepOf(best) && f.ties != pathfind.Reading && f.ties != pathfind.ByName && (f.ties != pathfind.LowH || n.H == best.H)
}

// stepOf returns the step that pushed an entry.
func (f *follower) stepOf(n world.Entry) int { return sort.SearchInts(f.batches, n.ID+1) }
