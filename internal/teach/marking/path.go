package marking

import (
	"cmp"
	"slices"
	"sort"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// markPath takes a legal path for right if it is a cheapest one, or the one that the algorithm returns.
func (m marker) markPath(l *answer.List, steps []answer.Step) (v *verdict) {
	switch start, _ := m.World.Ends(); {
	case len(steps) == 0:
		return wrongAt(0, Finding{Kind: EmptyPath})
	case m.Reader.Node(steps[0].Place) != start:
		return wrongAt(0, Finding{Kind: WrongStart, Place: steps[0].Place, Other: start})
	}
	search := answer.Search{Options: m.World.SearchOptions(), Returned: m.underEachTieRule, CostsTo: m.costsTo, Tick: m.tick}
	for path := range m.Reader.Paths(l.Form, steps, search) {
		switch next := m.markWalk(l, path); {
		case v == nil || !v.isRight():
			v, next.steps = next, path
		case next.isRight():
			v.others = append(v.others, next.result)
		}
		if v.isRight() && len(m.World.Goals()) == 1 { // else a drawing may end at another too
			break
		}
	}
	return v
}

// slack is by how many times a cost may be above an equal one that was summed another way.
const slack = 1 + 1e-9

func (m marker) markWalk(l *answer.List, steps []answer.Step) *verdict {
	m.begin(nil)
	path := make([]world.Node, len(steps))
	for i, step := range steps {
		m.tick()
		path[i] = m.Reader.Node(step.Place)
		move := path[max(0, i-1) : i+1]
		if _, isLegal := m.search.PathCost(move); !isLegal {
			return wrongAt(i, Finding{Kind: IllegalMove, Place: step.Place, Other: move[0]})
		}
	}
	cost := m.costOf(path)
	goals := m.World.Goals()
	end, best := path[len(path)-1], m.cheapest()
	switch isToNearest := !best.Found() && len(best.Path) > 0; {
	case isToNearest && m.Reader.IsNearer(best.Path[len(best.Path)-1], end):
		return wrongAt(len(path), Finding{Kind: NotNearest, Node: end, Other: best.Path[len(best.Path)-1]})
	case !isToNearest && !slices.Contains(goals, end):
		return wrongAt(len(path), Finding{Kind: EndsShort, Node: end, Other: goals[0]})
	}
	v := &verdict{Finding: Finding{Kind: CheapestPath, Value: cost, Against: best.Cost}, result: world.Result{Path: path, Cost: cost}}
	if cost > best.Cost*slack {
		v.Kind = ReturnedPath
		if !m.isReturned(path) {
			return m.tooDear(path, cost, best)
		}
	}
	return cmp.Or(m.checkPathScores(l, steps, path), v)
}

// costOf is 0 for a path that is not legal in the search in hand.
func (m marker) costOf(path []world.Node) float64 {
	cost, _ := m.search.PathCost(path)
	return cost
}

// tooDear finds the first node from which even the cheapest way on costs too much.
func (m marker) tooDear(path []world.Node, cost float64, best world.Result) *verdict {
	kind, lost, ends := TooDear, 0, m.World.Goals()
	if !best.Found() {
		kind, ends = TooDearToNearest, path[len(path)-1:]
	}
	if m.assumed == nil { // else only whether it is right counts
		onward := m.costsToNearest(ends)
		m.begin(nil)
		lost = sort.Search(len(path)-1, func(i int) bool {
			m.report()
			return m.costOf(path[:i+1])+onward[path[i]] > best.Cost*slack
		})
	}
	return wrongAt(lost, Finding{Kind: kind, Node: path[lost], Value: cost, Against: best.Cost})
}

// checkPathScores gives each node the g of the way so far. That of BFS may be its moves too.
func (m marker) checkPathScores(l *answer.List, steps []answer.Step, path []world.Node) *verdict {
	if !slices.ContainsFunc(steps, func(step answer.Step) bool { return len(l.Scores(step)) > 0 }) {
		return nil
	}
	m.begin(nil)
	g := 0.0
	for i, step := range steps {
		m.tick()
		from := max(0, i-2) // a turn takes three nodes
		g += m.costOf(path[from:i+1]) - m.costOf(path[from:i])
		n := world.Entry{Node: path[i], Parent: path[max(0, i-1)], Heading: pathfind.NoDirection, Moves: i, G: g}
		fault := m.checkScores(l, step, i, m.search.Score(n))
		n.G = float64(i)
		if fault != nil && m.algorithm().CountsMoves {
			fault = m.checkScores(l, step, i, m.search.Score(n))
		}
		if fault != nil {
			return fault
		}
	}
	return nil
}
