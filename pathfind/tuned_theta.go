package pathfind

// straightened joins each neighbour straight to the parent of current, where that parent can see it.
func (s *Searcher) straightened(side *frontier, current *visit) []visit {
	neighbors := s.neighbors(side, current)
	var parent visit
	if current.parent != noParent {
		cell := s.cellOf(current.parent)
		parent = visit{cell: cell, state: current.parent, g: current.g - s.lineCost(cell, current.cell)}
	}
	for i := range neighbors {
		next, from := &neighbors[i], current
		if current.parent != noParent && s.sees(parent.cell, next.cell) {
			from = &parent
		}
		next.parent, next.g = from.state, from.g+s.lineCost(from.cell, next.cell)
	}
	return neighbors
}

// sees is [Sees] on the ground of the search.
func (s *Searcher) sees(from, to Point) bool {
	legal, blocked, l := s.legal, s.grid.blocked, lineOf(from, to)
	for at, end := s.grid.index(from), s.grid.index(to); at != end; {
		d := l.next() % 8
		if !legal[blocked[at]].has(d) {
			return false
		}
		at += int(s.moves[d].offset)
	}
	return true
}

// turningPoints drops, in place, each point at which the path goes straight on.
func turningPoints(path []Point) []Point {
	kept := path[:1]
	for i := 1; i < len(path); i++ {
		if i+1 < len(path) {
			a, b, c := kept[len(kept)-1], path[i], path[i+1]
			if (b.X-a.X)*(c.Y-b.Y) == (b.Y-a.Y)*(c.X-b.X) && a.Toward(b) == b.Toward(c) {
				continue
			}
		}
		kept = append(kept, path[i])
	}
	return kept
}
