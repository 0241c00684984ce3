package pathfind

// stepFromBothEnds expands a state of the side whose turn it is.
func (s *Searcher) stepFromBothEnds() {
	side, _ := s.sides()
	best, _ := side.pop() // the last step saw that there is one
	s.expandSide(best.state)
}

// sides returns the frontier whose turn it is, and the other. They take turns, the forward one first.
func (s *Searcher) sides() (side, other *frontier) {
	if s.fromBothEnds && s.expanded%2 == 1 {
		return &s.backward, &s.forward
	}
	return &s.forward, &s.backward
}

// expandSide expands a state, notes where the frontiers meet, and ends the search if it may.
//
// The first meeting need not be the cheapest. But every path not yet seen passes through an open state
// of each side, so it costs at least the lowest f of either: once one of those is no lower than the best
// meeting, that meeting is a cheapest path.
func (s *Searcher) expandSide(state int32) {
	side, other := s.sides()
	current := s.close(side, state)
	if s.start == s.goal {
		s.succeed(current.state)
		return
	}
	successors := s.promising(side, current)
	for i := range successors {
		if next := &successors[i]; s.improves(side, next) {
			s.push(side, next)
			s.meet(side, other, next)
		}
	}
	mine, iGoOn := side.first()
	theirs, theyGoOn := other.first()
	if iGoOn && theyGoOn && max(mine.f, theirs.f) < s.meetingCost {
		return
	}
	if s.end == noParent {
		s.fail(Unreachable)
		return
	}
	s.succeed(s.end)
}

func (s *Searcher) meet(side, other *frontier, v *visit) {
	theirs := &other.records[v.state]
	if !s.isSeen(theirs) || v.g+theirs.g >= s.meetingCost {
		return
	}
	s.end, s.meetingCost = v.state, v.g+theirs.g
	if s.observer != nil {
		s.report(Met, side, v)
	}
}
