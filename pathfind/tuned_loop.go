package pathfind

// step is [GraphSearch.Step] for a grid. Dijkstra, BFS, greedy and weighted A* are this loop with
// another f; JPS and Theta* are this loop with other successors.
func (s *Searcher) step() {
	best, found := s.forward.pop()
	if !found {
		s.fail(Unreachable)
		return
	}
	s.expand(best.state)
}

// expand closes a state, and opens each successor that it is the first or a cheaper way to.
func (s *Searcher) expand(state int32) {
	side := &s.forward
	current := s.close(side, state)
	if s.isGoal(current.cell) {
		s.succeed(current.state)
		return
	}
	successors := s.promising(side, current)
	for i := range successors {
		next := &successors[i]
		if !s.improves(side, next) {
			continue
		}
		s.push(side, next)
		if s.options.StopAtPush && s.isGoal(next.cell) {
			s.succeed(next.state)
			return
		}
	}
}

// promising is successors, less some that cannot improve anything.
func (s *Searcher) promising(side *frontier, current *visit) []visit {
	switch {
	case s.isEvenGround:
		return s.cheaperNeighbors(side, current)
	case s.movesArePlain:
		return s.cheaperOnTerrain(side, current)
	case s.anyAngle:
		return s.promisingLines(side, current)
	}
	return s.successors(side, current)
}

// successors returns the ways on from current, in the order of the options. They last until the next call.
func (s *Searcher) successors(side *frontier, current *visit) []visit {
	if s.ownSuccessors != nil {
		return s.ownSuccessors(s, side, current)
	}
	return s.neighbors(side, current)
}
