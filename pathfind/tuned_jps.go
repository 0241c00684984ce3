package pathfind

import (
	"math/bits"
	"slices"
)

// jumpPoints returns the landings from current as successors, in the order of the options.
func (s *Searcher) jumpPoints(_ *frontier, current *visit) []visit {
	s.jumped = s.jumped[:0]
	for _, cell := range s.landingsFrom(current.cell, current.state, current.parent) {
		long, _ := spans(current.cell, cell)
		s.jumped = append(s.jumped, visit{cell, current.g + s.jumpCost(current.cell, cell), int32(s.grid.index(cell)), current.state, current.moves + int32(long)})
	}
	if !s.hasDefaultOrder {
		place := func(v visit) int { return slices.Index(s.options.Order, current.cell.Toward(v.cell)) }
		slices.SortStableFunc(s.jumped, func(a, b visit) int { return place(a) - place(b) })
	}
	return s.jumped
}

func (s *Searcher) jumpCost(from, to Point) cost {
	long, short := spans(from, to)
	return cost(long-short)*s.moves[South].length + cost(short)*s.moves[SouthEast].length
}

// landingsFrom returns the next cells, in each direction worth following, at which a cheapest path may have
// to turn. Of all equally cheap paths, jump point search follows only the one that goes diagonally first.
func (s *Searcher) landingsFrom(cell Point, state, parent int32) []Point {
	worthwhile := uint(s.legalAt(state))
	if parent != noParent {
		worthwhile &= uint(onward[arrival(s.grid.point(parent), cell)%8][s.grid.blocked[state]])
	}
	const straight = 1<<SouthEast - 1
	found := s.landings[:0]
	for set := worthwhile & straight; set != 0; set &= set - 1 {
		d := Direction(bits.TrailingZeros(set) & 3)
		found = land(found, cell, steps[d], s.jumpStraight(cell, d))
	}
	for set := worthwhile &^ straight; set != 0; set &= set - 1 {
		found = s.jumpDiagonally(found, cell, Direction(bits.TrailingZeros(set)&7))
	}
	s.landings = found
	return found
}

// land adds the cell that so many steps lead to, unless they are none.
func land(found []Point, from, step Point, moves int) []Point {
	if moves == 0 {
		return found
	}
	return append(found, Point{from.X + moves*step.X, from.Y + moves*step.Y})
}

// arrival is the direction of a jump's last move: a jump goes diagonally as far as it can, and then straight.
func arrival(from, to Point) Direction {
	dx, dy := to.X-from.X, to.Y-from.Y
	x, y := sign(dx), sign(dy)
	if abs(dx) < abs(dy) {
		x = 0
	}
	if abs(dy) < abs(dx) {
		y = 0
	}
	return directionOfSigns[y+1][x+1]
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
// The first word mostly settles that, so it is read outside the loop.
func (s *Searcher) jumpStraight(cell Point, d Direction) int {
	view := &s.grid.walls.views[d%4]
	from, moves := view.bit(cell), 0
	walls, stops := s.grid.walls.ahead(from, view.stride)
	for stops == 0 {
		moves += window
		if moves >= s.reach {
			walls, stops = 0, 1 // it lands here
			break
		}
		walls, stops = s.grid.walls.ahead(from+moves, view.stride)
	}
	stop := bits.TrailingZeros64(stops)
	moves += stop
	if toGoal := s.goalBits[d%4] - from; uint(toGoal-1) < uint(moves) {
		return toGoal
	}
	if walls>>(stop&63)&1 != 0 {
		moves = 0
	}
	return moves
}

// jumpDiagonally lands where one of the two straight jumps that it passes between would land. With pruning it takes those jumps at
// once and goes on, but not where it or they have come to the end of their reach: a short search would then open cells all over a huge map.
//
// One word of the row and one of the column mostly settle a move. The lane that is next is then the lane in hand, and then
// the lane behind, so each word is read once.
func (s *Searcher) jumpDiagonally(found []Point, cell Point, d Direction) []Point {
	vertical, horizontal := d.parts()
	all, step := s.grid.walls.bytes, steps[d%8]
	rows, columns := &s.grid.walls.views[horizontal%4], &s.grid.walls.views[vertical%4]
	inRow, inColumn := rows.bit(cell), columns.bit(cell)
	rowStep, columnStep := 1+step.Y*rows.perY, 1+step.X*columns.perX
	inLineWithGoal := min(uint((s.goal.X-cell.X)*step.X), uint((s.goal.Y-cell.Y)*step.Y))
	rowBehind, row := all.from(inRow)>>1, all.from(inRow+rowStep)
	columnBehind, column := all.from(inColumn)>>1, all.from(inColumn+columnStep)
	inRow, inColumn = inRow+rowStep-1, inColumn+columnStep-1
	for moves := 1; ; moves++ {
		inRow, inColumn = inRow+rowStep, inColumn+columnStep
		rowNext, columnNext := all.from(inRow), all.from(inColumn)
		rowClear, columnClear := beforeFirst(row), beforeFirst(column)
		across, down := (wallEnds(rowBehind)|wallEnds(rowNext))&rowClear, (wallEnds(columnBehind)|wallEnds(columnNext))&columnClear
		if (rowClear|columnClear)>>(window-1) != 0 || uint(moves) == inLineWithGoal || moves >= s.reach {
			at := Point{cell.X + moves*step.X, cell.Y + moves*step.Y}
			across, down := s.jumpStraight(at, horizontal), s.jumpStraight(at, vertical)
			if at == s.goal || across|down != 0 && (!s.options.Prune || max(moves, across, down) >= s.reach) {
				return append(found, at)
			}
			found = land(land(found, at, Point{0, step.Y}, down), at, Point{step.X, 0}, across)
		} else if across|down != 0 {
			at := Point{cell.X + moves*step.X, cell.Y + moves*step.Y}
			if !s.options.Prune {
				return append(found, at)
			}
			found = land(land(found, at, Point{0, step.Y}, bits.TrailingZeros64(down)%64), at, Point{step.X, 0}, bits.TrailingZeros64(across)%64)
		}
		if (row|column|rowNext)&2 != 0 { // the next move would enter a wall, or cut its corner
			return found
		}
		rowBehind, row, columnBehind, column = row>>1, rowNext>>1, column>>1, columnNext>>1
	}
}
