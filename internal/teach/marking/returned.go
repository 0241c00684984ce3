package marking

import (
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// isReturned reports whether the algorithm returns a path that is not the cheapest: after the answer's own
// order, under a tie rule, or when ties favour the path's nodes.
func (m marker) isReturned(path []world.Node) bool {
	if m.isExact() {
		return false
	}
	isPath := func(found []world.Node) bool { return m.Reader.IsSamePath(found, path) }
	a, o, favouring := m.algorithm(), m.World.SearchOptions(), marker.favouring
	switch {
	case slices.ContainsFunc(m.returned, isPath):
		return true
	case a.DepthFirst && len(m.returned) > 0: // it could return almost any, but has to agree with its own order
		return false
	case m.StrictOrder && (a.DepthFirst || algorithm.TakesNeighboursByName(o)):
		return isPath(m.find().Path)
	case a.CountsMoves && !a.DepthFirst && m.cheapest().Found(): // a queue can favour any path of the fewest moves
		return len(m.with(func(o *pathfind.Options) { o.Tree = false }).find().Path) == len(path)
	case a.DepthFirst || o.Tree:
		favouring = marker.following
	}
	return slices.ContainsFunc(m.tieRules(), func(ties pathfind.Ties) bool { return isPath(m.withTies(ties).find().Path) }) ||
		slices.ContainsFunc(m.tieRules(), func(ties pathfind.Ties) bool { return isPath(favouring(m.withTies(ties), path)) })
}

// following is favouring where an entry stands for a path: it takes the one that goes on along this path, whenever that may come out.
func (m marker) following(path []world.Node) []world.Node {
	var tip, next world.Entry // the last entry along the path that came out, and the one after it
	length, isOpen, isStack := 0, false, m.algorithm().DepthFirst
	m.begin(func(e world.Event) {
		switch {
		case e.Kind == pathfind.Pushed && e.Entry.ParentID < 0:
			next, length, isOpen = e.Entry, 0, true
		case e.Kind == pathfind.Pushed && e.Entry.ParentID == tip.ID && length < len(path) && e.Entry.Node == path[length]:
			next, isOpen = e.Entry, true
		case e.Kind == pathfind.Expanded && e.Entry.ID == next.ID:
			tip, length, isOpen = next, length+1, false
		}
	})
	for best, goesOn := m.search.Peek(); goesOn; best, goesOn = m.search.Peek() {
		m.tick()
		if isOpen && (isStack && next.ParentID == best.ParentID || !isStack && next.F == best.F) {
			best = next
		}
		stopOn(m.search.Expand(best))
	}
	return m.finish().Path
}

// favouring searches, and among tied nodes takes the one that is earliest on a path.
func (m marker) favouring(path []world.Node) []world.Node {
	place := make(map[world.Node]int, len(path))
	for i, n := range path {
		m.tick()
		place[n] = i
	}
	var open []world.Entry
	m.begin(func(e world.Event) {
		i, isOnPath := place[e.Entry.Node]
		if !isOnPath || e.Entry.Heading != pathfind.NoDirection && e.Entry.Parent != path[max(0, i-1)] {
			return
		}
		open = slices.DeleteFunc(open, func(n world.Entry) bool { return n.Node == e.Entry.Node })
		if e.Kind == pathfind.Pushed {
			open = append(open, e.Entry)
		}
	})
	for best, goesOn := m.search.Peek(); goesOn; best, goesOn = m.search.Peek() {
		m.tick()
		earliest := len(path)
		for _, n := range open {
			if n.F == best.F && n.Backward == best.Backward && place[n.Node] < earliest {
				best, earliest = n, place[n.Node]
			}
		}
		stopOn(m.search.Expand(best))
	}
	return m.finish().Path
}
