package pathfind

// seekNearest starts the search that Options.Nearest asks for. It is Dijkstra's whatever the algorithm,
// since no other visits every reachable cell by a cheapest path. It is neither observed nor counted.
func (s *Searcher) seekNearest() {
	if s.flood == nil {
		flood, err := NewSearcher(s.grid, s.options.Exhaustive())
		if err != nil {
			s.err = err
			return
		}
		s.flood = flood
	}
	s.phase = seekingNearest
	s.flood.prepare(s.start, s.goal)
	s.flood.pushOrigin(&s.flood.forward, s.start)
}

// stepToNearest expands one state. They come cheapest first, so of two that are as near, the first stays.
func (s *Searcher) stepToNearest() {
	flood := s.flood
	best, found := flood.forward.pop()
	if !found {
		s.phase = ended
		return
	}
	distance := func(state int32) int {
		return leastOverGoals(s, s.goal, func(goal Point) int { return squaredDistance(flood.cellOf(state), goal) })
	}
	if flood.end == noParent || distance(best.state) < distance(flood.end) {
		flood.end = best.state
	}
	flood.expand(best.state)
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
