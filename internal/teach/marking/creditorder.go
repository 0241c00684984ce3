package marking

import (
	"cmp"
	"maps"
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// grader is a follower that goes on past each mistake, from where the person then stood.
type grader struct {
	*follower
	tally
	beliefs
	nodes    []world.Node
	lastStep map[world.Node]int         // at which the answer has each node
	waiting  map[world.Node]world.Entry // the open set
	leftOut  map[int]leftOut            // by ID
	isOwed   bool                       // the last mistake named a node that is not open, perhaps in place of one that is missing
	isWalk   bool                       // the answer is a path, and shows no search
}

// leftOut is an entry that came out of the search, and that the answer lacks.
type leftOut struct {
	id, parent int
	isCharged  bool
}

// tallyOrder also returns the path that the person's own order finds.
func (m marker) tallyOrder(l *answer.List, steps []answer.Step) (tally, []world.Node) {
	g := &grader{
		follower: m.follower(l, steps), nodes: m.nodesOf(steps), beliefs: beliefs{map[world.Node]float64{}, map[world.Node]bool{}},
		lastStep: map[world.Node]int{}, waiting: map[world.Node]world.Entry{}, leftOut: map[int]leftOut{},
	}
	for i, node := range g.nodes {
		g.lastStep[node] = i
	}
	g.rewind(g.observe)
	_, g.isWalk = g.search.PathCost(g.nodes)
	i := 0
	for best, goesOn := g.search.Peek(); goesOn; best, goesOn = g.search.Peek() {
		g.tick()
		if i == len(steps) {
			g.supply(best, true)
		} else if g.take(i, g.firstInView(best)) {
			i++
		}
	}
	end := g.end(i)
	if !end.isRight() {
		g.wrong += len(steps) - i
	}
	return g.tally, end.result.Path
}

func (g *grader) observe(e world.Event) {
	g.follower.observe(e)
	switch e.Kind {
	case pathfind.Pushed:
		g.waiting[e.Entry.Node] = e.Entry
	case pathfind.Expanded:
		delete(g.waiting, e.Entry.Node)
	}
}

// take marks step i, unless it finds that the mistake lies before it.
func (g *grader) take(i int, best world.Entry) (isMarked bool) {
	chosen, isDue := g.due(i, best)
	if isDue {
		g.expandDue(i, chosen)
		return true
	}
	_, isOpen := g.search.Open(g.nodes[i])
	if parent, found := g.missingParent(i, best); found && !isOpen {
		g.supply(parent, true)
		return false
	}
	_, nextIsDue := g.due(i+1, best)
	switch {
	case nextIsDue || !g.mayComeOut(i):
	case !g.isToCome(best.Node, i):
		_, followsLeftOut := g.leftOut[best.ParentID] // then the person may never have seen it
		g.supply(best, !followsLeftOut || g.isWalk)
		return false
	case isOpen && g.isOverlooked(i, chosen, best):
		g.wrong, g.overlooked[best.Node] = g.wrong+1, true
		return false
	}
	g.wrong, g.isOwed = g.wrong+1, !isOpen
	if isOpen && (g.round.number == 0 || chosen.ParentID == best.ParentID) { // deepening cannot leave its path
		g.expandAs(chosen, g.stated(i, answer.G, chosen.G))
	}
	return true
}

// due returns the entry of step i, and whether that may come out now, whatever its scores.
func (g *grader) due(i int, best world.Entry) (world.Entry, bool) {
	if i == len(g.steps) {
		return best, false
	}
	chosen, fault := g.choose(i, best)
	if fault == nil || slices.Contains([]Kind{NotPushed, WrongScore, WrongLimit, unnamedNumber}, fault.Kind) {
		return chosen, true
	}
	_, isOpen := g.waiting[g.nodes[i]]
	return chosen, isOpen && (g.overlooked[chosen.Node] || fault.Kind == NotLowest && g.seemsLowest(i, chosen))
}

// isToCome reports whether the answer has a node after step i. In a tree search a later one is another entry.
func (g *grader) isToCome(node world.Node, i int) bool {
	if g.isTree {
		return i+1 < len(g.nodes) && g.nodes[i+1] == node
	}
	return g.lastStep[node] > i
}

// mayComeOut reports whether the node of step i could be right at some later step.
func (g *grader) mayComeOut(i int) bool {
	node := g.nodes[i]
	return node != world.Nowhere && !world.IsBlocked(g.World, node) && (g.isTree || g.World.SearchOptions().Reopen || !slices.Contains(g.nodes[:i], node))
}

// missingParent returns an entry that may come out now, that the answer lacks, and that leads to the node of step i.
func (g *grader) missingParent(i int, best world.Entry) (world.Entry, bool) {
	if !g.mayComeOut(i) {
		return best, false
	}
	leadsThere := func(e world.Edge) bool { return e.To.Node == g.nodes[i] && e.Obstacle == world.NoObstacle }
	for _, e := range slices.SortedFunc(maps.Values(g.waiting), func(a, b world.Entry) int { return cmp.Compare(a.ID, b.ID) }) {
		isTied := e.F == best.F && e.Backward == best.Backward && (!g.isStack || e.ParentID == best.ParentID)
		if isTied && !g.isToCome(e.Node, i) && slices.ContainsFunc(g.search.Edges(e), leadsThere) {
			return e, true
		}
	}
	return best, false
}

// supply expands an entry that the answer lacks.
func (g *grader) supply(e world.Entry, isCharged bool) {
	if isCharged && !g.isOwed {
		g.wrong++
	}
	g.leftOut[e.ID], g.isOwed = leftOut{e.ID, e.ParentID, isCharged}, g.isOwed && !isCharged
	g.expand(e)
}

// expandDue marks the scores of a node that has come out in its turn. Those left out on the way to it were seen after all.
func (g *grader) expandDue(i int, e world.Entry) {
	for above, found := g.leftOut[e.ParentID]; found; above, found = g.leftOut[above.parent] {
		if !above.isCharged {
			g.wrong++
		}
		delete(g.leftOut, above.id)
	}
	step, believed := g.steps[i], g.believed(e)
	switch {
	case g.overlooked[e.Node]: // it has been charged
	case g.checkLimit(i, e) == nil && (g.checkScores(g.list, step, i, e) == nil || g.checkScores(g.list, step, i, believed) == nil):
		g.right++
	default:
		g.wrong++
	}
	g.expandAs(e, g.stated(i, answer.G, believed.G))
}
