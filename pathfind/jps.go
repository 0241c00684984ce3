package pathfind

// jumpPoints returns the next cell, in each direction worth following, at which a cheapest path may have
// to turn. Of all equally cheap paths, jump point search follows only the one that goes diagonally first.
func (s *Searcher) jumpPoints(current *visit) []visit {
	worthwhile := s.legalFrom(current.cell)
	if current.parent != noParent {
		arrival := s.cellOf(current.parent).Toward(current.cell)
		worthwhile &= onward[arrival][s.grid.blocked[current.state]]
	}
	found := s.scratch[:0]
	for _, d := range s.options.Order {
		if !worthwhile.has(d) {
			continue
		}
		if moves := s.jump(current.cell, d); moves > 0 {
			cell := Point{current.cell.X + moves*steps[d].X, current.cell.Y + moves*steps[d].Y}
			g := current.g + cost(moves)*s.length(d)*s.lowestTerrain
			found = append(found, visit{cell, g, int32(s.grid.index(cell)), current.state, current.moves + int32(moves)})
		}
	}
	return found
}

// onward gives the directions worth following, by direction of arrival and blocked neighbours. After a
// diagonal they are the same diagonal and its two parts. After a straight move they are straight on, and
// round the end of a wall that has just been passed.
var onward = func() (table [8][256]directionSet) {
	var origin Point
	for arrival := range NoDirection {
		for blocked := range table[arrival] {
			set := directionSet(1) << arrival
			if arrival.isDiagonal() {
				vertical, horizontal := arrival.parts()
				table[arrival][blocked] = set | 1<<vertical | 1<<horizontal
				continue
			}
			ahead := steps[arrival]
			for _, side := range []Point{{ahead.Y, ahead.X}, {-ahead.Y, -ahead.X}} {
				if directionSet(blocked).has(ahead.Toward(side)) {
					set |= 1<<origin.Toward(side) | 1<<origin.Toward(side.Step(arrival))
				}
			}
			table[arrival][blocked] = set
		}
	}
	return table
}()

// jump returns the number of moves to the next jump point in direction d, or 0 if a wall comes first.
func (s *Searcher) jump(from Point, d Direction) int {
	if !d.isDiagonal() {
		return s.jumpStraight(from, d)
	}
	vertical, horizontal := d.parts()
	for moves := 1; s.legalFrom(from).has(d); moves++ {
		from = from.Step(d)
		if from == s.goal || s.jumpStraight(from, horizontal) > 0 || s.jumpStraight(from, vertical) > 0 {
			return moves
		}
	}
	return 0
}

func (s *Searcher) jumpStraight(from Point, d Direction) int {
	walls, lane, place, goalLane, goalPlace := &s.grid.rows, from.Y, from.X, s.goal.Y, s.goal.X
	if d == South || d == North {
		walls, lane, place, goalLane, goalPlace = &s.grid.columns, from.X, from.Y, s.goal.X, s.goal.Y
	}
	var moves, toGoal int
	var blocked bool
	if d == South || d == East {
		moves, blocked = walls.scanUp(lane, place)
		moves, toGoal = moves-place, goalPlace-place
	} else {
		moves, blocked = walls.scanDown(lane, place)
		moves, toGoal = place-moves, place-goalPlace
	}
	switch {
	case lane == goalLane && toGoal > 0 && toGoal <= moves:
		return toGoal
	case blocked:
		return 0
	}
	return moves
}

// appendJump adds each cell from the end of the path to a cell in line with it.
func appendJump(path []Point, to Point) []Point {
	cell := path[len(path)-1]
	for d := cell.Toward(to); cell != to; {
		cell = cell.Step(d)
		path = append(path, cell)
	}
	return path
}
