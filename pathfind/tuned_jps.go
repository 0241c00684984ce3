package pathfind

import "math/bits"

// jumpPoints returns the next cell, in each direction worth following, at which a cheapest path may have
// to turn. Of all equally cheap paths, jump point search follows only the one that goes diagonally first.
func (s *Searcher) jumpPoints(_ *frontier, current *visit) []visit {
	worthwhile := s.legalAt(current.state)
	if current.parent != noParent {
		arrival := s.grid.point(current.parent).Toward(current.cell)
		worthwhile &= onward[arrival%8][s.grid.blocked[current.state]]
	}
	found := s.scratch[:0]
	for places := uint(s.inOrder(worthwhile)); places != 0; places &= places - 1 {
		d, moves := s.options.Order[bits.TrailingZeros(places)]%8, 0
		if d.isDiagonal() {
			moves = s.jumpDiagonally(current.cell, d)
		} else {
			moves = s.jumpStraight(current.cell, d)
		}
		if moves > 0 {
			found = found[:len(found)+1]
			next := &found[len(found)-1]
			next.cell = Point{current.cell.X + moves*steps[d].X, current.cell.Y + moves*steps[d].Y}
			next.g, next.state = current.g+cost(moves)*s.moves[d].length, current.state+int32(moves)*s.moves[d].offset
			next.parent, next.moves = current.state, current.moves+int32(moves)
		}
	}
	return found
}

// inOrder moves the bit of each direction to that direction's place in the order of the options.
func (s *Searcher) inOrder(set directionSet) (places directionSet) {
	if s.hasDefaultOrder {
		return set
	}
	for place, d := range s.options.Order {
		places |= set >> d & 1 << place
	}
	return places
}

// onward gives the directions worth following, by direction of arrival and blocked neighbours. After a
// diagonal they are the same diagonal and its two parts. After a straight move they are straight on, and
// round the end of a wall that has just been passed.
var onward = func() (table [8][256]directionSet) {
	var origin Point
	for _, arrival := range directions {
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

// jumpReach is how far a straight jump looks before it lands anyway. Without it, a short search on a huge
// empty map would scan the whole map.
func jumpReach(start, goal Point) int {
	long, _ := spans(start, goal)
	return max(256, 4*long)
}

// jumpStraight returns the number of moves to the next jump point, or 0 if a wall comes first.
func (s *Searcher) jumpStraight(cell Point, d Direction) (moves int) {
	view := &s.grid.walls.views[d%4]
	from, blocked := view.bit(cell), false
	for ; moves < s.reach; moves += window {
		if walls, stops := s.grid.walls.ahead(from+moves, view.stride); stops != 0 {
			moves, blocked = moves+bits.TrailingZeros64(stops), lowestBit(stops)&walls != 0
			break
		}
	}
	if toGoal := s.goalBits[d%4] - from; uint(toGoal-1) < uint(moves) {
		return toGoal
	}
	if blocked {
		moves = 0
	}
	return moves
}

// jumpDiagonally lands where one of the two straight jumps that it passes between would land.
// One word of the row and one of the column mostly settle that.
func (s *Searcher) jumpDiagonally(cell Point, d Direction) int {
	vertical, horizontal := d.parts()
	all, step := &s.grid.walls, steps[d%8]
	row, column := &all.views[horizontal%4], &all.views[vertical%4]
	inRow, inColumn := row.bit(cell), column.bit(cell)
	rowStep, columnStep := 1+step.Y*row.perY, 1+step.X*column.perX
	inLineWithGoal := min(uint((s.goal.X-cell.X)*step.X), uint((s.goal.Y-cell.Y)*step.Y))
	for moves := 1; ; moves++ {
		inRow, inColumn = inRow+rowStep, inColumn+columnStep
		rowWalls, rowStops := all.ahead(inRow, row.stride)
		columnWalls, columnStops := all.ahead(inColumn, column.stride)
		switch {
		case rowWalls&1 != 0:
			return 0
		case lowestBit(rowStops)&^rowWalls|lowestBit(columnStops)&^columnWalls != 0:
			return moves
		case rowStops == 0 || columnStops == 0 || uint(moves) == inLineWithGoal:
			at := Point{cell.X + moves*step.X, cell.Y + moves*step.Y}
			if at == s.goal || s.jumpStraight(at, horizontal)|s.jumpStraight(at, vertical) != 0 {
				return moves
			}
		}
		if (rowWalls|columnWalls)&2 != 0 { // the next move would cut a corner
			return 0
		}
	}
}
