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

// sees reports whether the line between two centres enters no wall. Where it passes exactly through a
// corner, the corner rule decides, as it does for a diagonal move.
func (s *Searcher) sees(from, to Point) bool {
	dx, dy := abs(to.X-from.X), abs(to.Y-from.Y)
	horizontal, vertical := from.Toward(Point{to.X, from.Y}), from.Toward(Point{from.X, to.Y})
	diagonal := from.Toward(to)
	// lead is positive when the line crosses into the next column before the next row.
	for lead := dx - dy; from != to; {
		d := diagonal
		switch {
		case lead > 0:
			d, lead = horizontal, lead-2*dy
		case lead < 0:
			d, lead = vertical, lead+2*dx
		default:
			lead = 2*dx - 2*dy
		}
		if !s.legal[s.grid.blocked[s.grid.index(from)]].has(d) {
			return false
		}
		from = from.Step(d)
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
