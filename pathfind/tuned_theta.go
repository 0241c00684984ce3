package pathfind

// straightened joins each neighbour straight to the parent of current, where that parent can see it.
func (s *Searcher) straightened(side *frontier, current *visit) []visit {
	return s.straighten(current, s.neighbors(side, current))
}

// promisingLines is straightened, less the neighbours that neither line could improve. That is most of them, and spares their lines of sight.
func (s *Searcher) promisingLines(side *frontier, current *visit) []visit {
	neighbors, parent := s.neighbors(side, current), s.parentOf(current)
	hopeful := neighbors[:0]
	for _, next := range neighbors {
		next.g = 0
		if !s.improves(side, &next) { // closed for good, which needs no square roots
			continue
		}
		next.g = min(current.g+s.lineCost(current.cell, next.cell), parent.g+s.lineCost(parent.cell, next.cell))
		if s.improves(side, &next) {
			hopeful = append(hopeful, next)
		}
	}
	return s.straighten(current, hopeful)
}

func (s *Searcher) straighten(current *visit, neighbors []visit) []visit {
	parent := s.parentOf(current)
	for i := range neighbors {
		next, from := &neighbors[i], current
		if current.parent != noParent && s.sees(parent.cell, next.cell) {
			from = &parent
		}
		next.parent, next.g = from.state, from.g+s.lineCost(from.cell, next.cell)
	}
	return neighbors
}

// parentOf is the origin itself for the origin.
func (s *Searcher) parentOf(v *visit) visit {
	if v.parent == noParent {
		return *v
	}
	cell := s.cellOf(v.parent)
	return visit{cell: cell, state: v.parent, g: v.g - s.lineCost(cell, v.cell)}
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
