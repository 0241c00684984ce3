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
	if m.algorithm().CountsMoves && m.cheapest().Found() { // a queue can favour any path of the fewest moves
		return len(m.find().Path) == len(path)
	}
	isPath := func(found []world.Node) bool { return m.Reader.IsSamePath(found, path) }
	return slices.ContainsFunc(m.returned, isPath) ||
		slices.ContainsFunc(algorithm.TieRules(m.World), func(ties pathfind.Ties) bool { return isPath(m.withTies(ties).find().Path) }) ||
		slices.ContainsFunc(algorithm.TieRules(m.World), func(ties pathfind.Ties) bool { return isPath(m.withTies(ties).favouring(path)) })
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
