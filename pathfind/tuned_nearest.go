package pathfind

import "math"

// seekNearest starts the search that Options.Nearest asks for. Whatever the algorithm, it is an exact A* toward the cells nearest
// to the goal that are no wall. If it reaches none of them, it has visited every reachable cell by a cheapest path. It is not observed.
// The search that has failed needs its records no more, so the two share them, and count their pushes together.
func (s *Searcher) seekNearest() {
	if s.flood == nil {
		options := s.options.Exhaustive()
		options.Algorithm, options.Ties = AStar, LowH
		s.flood = &Searcher{ground: s.ground}
		s.flood.fitTo(&options)
		s.flood.forward.records, s.flood.forward.withMargin = s.forward.records, s.forward.withMargin
		s.flood.makeRoom()
	}
	s.phase, s.flood.ground, s.flood.nextMark = seekingNearest, s.ground, s.nextMark
	s.flood.prepare(s.start, s.nearestFloor()...)
	s.flood.pushOrigin(&s.flood.forward, s.start)
	s.nextMark = max(s.nextMark, s.flood.nextMark)
}

// nearestFloor returns the cells that are no wall, and nearer to a goal than any other. It looks in squares around each goal.
func (s *Searcher) nearestFloor() (cells []Point) {
	least := s.distanceToGoal(s.start)
	for _, goal := range append([]Point{s.goal}, s.otherGoals...) {
		for r := 0; r*r <= least; r++ {
			for y := max(0, goal.Y-r); y <= min(goal.Y+r, s.grid.height-1); y++ {
				by := 2 * r // only the square's two sides, but for its top and bottom
				if abs(y-goal.Y) == r {
					by = 1
				}
				for cell := (Point{goal.X - r, y}); cell.X <= goal.X+r; cell.X += by {
					switch distance := squaredDistance(cell, goal); {
					case distance > least || s.grid.At(cell) == Wall:
					case distance < least:
						least, cells = distance, append(cells[:0], cell)
					default:
						cells = append(cells, cell)
					}
				}
			}
		}
	}
	return cells
}

// distanceToGoal is squared, and to the nearest.
func (s *Searcher) distanceToGoal(cell Point) int {
	return leastOverGoals(s, s.goal, func(goal Point) int { return squaredDistance(cell, goal) })
}

// stepToNearest expands one state, and keeps it as the flood's end if it is the nearest yet, or as near and cheaper.
func (s *Searcher) stepToNearest() {
	flood, side := s.flood, &s.flood.forward
	best, found := side.pop()
	if !found {
		s.phase = ended
		return
	}
	distance, least := s.distanceToGoal(flood.cellOf(best.state)), math.MaxInt
	if flood.end != noParent {
		least = s.distanceToGoal(flood.cellOf(flood.end))
	}
	if distance < least || distance == least && side.records[best.state].g < side.records[flood.end].g {
		flood.end = best.state
	}
	flood.expand(best.state)
	s.err, s.nextMark = flood.err, max(s.nextMark, flood.nextMark)
	if s.outcome == GoalOnWall { // else these cells have been counted already
		s.expanded, s.largestOpen = flood.expanded, flood.largestOpen
	}
	if flood.phase == ended {
		s.phase = ended
	}
}

// pathToNearest is the flood's path. For Theta it skips each cell that a straight line can pass by.
func (s *Searcher) pathToNearest() []Point {
	path := s.flood.path()
	if !s.anyAngle {
		return path
	}
	kept := path[:1]
	for i := 1; i < len(path); i++ {
		if i+1 == len(path) || !s.sees(kept[len(kept)-1], path[i+1]) {
			kept = append(kept, path[i])
		}
	}
	return kept
}
