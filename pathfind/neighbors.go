package pathfind

// legalFrom returns the directions in which the walls and the corner rule let one leave a cell.
func (s *Searcher) legalFrom(cell Point) directionSet {
	return legalMoves[s.options.Corners][s.grid.blocked[s.grid.index(cell)]]
}

// neighbors returns the cells one move from current.
func (s *Searcher) neighbors(side *frontier, current *visit) []visit {
	legal, heading := s.legalFrom(current.cell), s.headingOf(current.state)
	found := s.scratch[:0]
	for _, d := range s.options.Order {
		if !legal.has(d) {
			continue
		}
		cell := current.cell.Step(d)
		price := s.moveCost(cell, heading, d)
		switch {
		case s.options.Algorithm == BFS:
			price = s.unit
		case side.backward: // the path will make this move the other way, into current
			price = s.moveCost(current.cell, heading, d)
		}
		found = append(found, visit{cell, current.g + price, s.stateOf(cell, d), current.state, current.moves + 1})
	}
	return found
}

// moveCost is the cost of entering a cell in direction d, after a move in direction heading.
func (s *Searcher) moveCost(entered Point, heading, d Direction) cost {
	price := s.length(d) * cost(s.grid.terrain[s.grid.index(entered)])
	if heading != d && heading != NoDirection {
		price += s.turn
	}
	return price
}
