package marking

import (
	"slices"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// underEachTieRule returns what the algorithm finds.
func (m marker) underEachTieRule() (results []pathfind.Result) {
	for _, m.Scene.Options.Ties = range tieRules {
		begin(&m.searcher, m.Scene, nil)
		results = append(results, finish(&m.searcher))
	}
	return results
}

// isReturned reports whether the algorithm returns a path that is not the cheapest: after the answer's own
// order, under a tie rule, or when ties favour the path's cells.
func (m marker) isReturned(path []pathfind.Point) bool {
	o := m.Scene.Options
	if bound, promised := o.Bound(m.Scene.Grid); promised && bound == 1 {
		return false
	}
	if algorithm.Of(o.Algorithm).CountsMoves && m.cheapest().Found() { // a queue can favour any path of the fewest moves
		begin(&m.searcher, m.Scene, nil)
		return len(finish(&m.searcher).Path) == len(path)
	}
	isPath := func(found []pathfind.Point) bool { return slices.Equal(corners(found), corners(path)) }
	if slices.ContainsFunc(m.returned, isPath) || slices.ContainsFunc(m.underEachTieRule(), func(r pathfind.Result) bool { return isPath(r.Path) }) {
		return true
	}
	for _, m.Scene.Options.Ties = range tieRules {
		if isPath(m.favouring(path)) {
			return true
		}
	}
	return false
}

// corners drops the points at which a path goes straight on.
func corners(path []pathfind.Point) (kept []pathfind.Point) {
	for i, b := range path {
		if i > 0 && i+1 < len(path) {
			a, c := path[i-1], path[i+1]
			if (b.X-a.X)*(c.Y-b.Y) == (b.Y-a.Y)*(c.X-b.X) && a.Toward(b) == b.Toward(c) {
				continue
			}
		}
		kept = append(kept, b)
	}
	return kept
}

// favouring searches, and among tied cells takes the one that is earliest on a path.
func (m marker) favouring(path []pathfind.Point) []pathfind.Point {
	place := make(map[pathfind.Point]int, len(path))
	for i, cell := range path {
		place[cell] = i
	}
	var open []pathfind.Node
	begin(&m.searcher, m.Scene, func(e pathfind.Event) {
		i, isOnPath := place[e.Node.Cell]
		if !isOnPath || e.Node.Heading != pathfind.NoDirection && e.Node.Heading != path[max(0, i-1)].Toward(path[i]) {
			return
		}
		open = slices.DeleteFunc(open, func(n pathfind.Node) bool { return n.Cell == e.Node.Cell })
		if e.Kind == pathfind.Pushed {
			open = append(open, e.Node)
		}
	})
	for best, goesOn := m.searcher.Peek(); goesOn; best, goesOn = m.searcher.Peek() {
		earliest := len(path)
		for _, n := range open {
			if n.F == best.F && n.Backward == best.Backward && place[n.Cell] < earliest {
				best, earliest = n, place[n.Cell]
			}
		}
		if err := m.searcher.ExpandNode(best); err != nil {
			panic(err) // it is open
		}
	}
	return finish(&m.searcher).Path
}
