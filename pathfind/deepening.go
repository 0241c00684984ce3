package pathfind

import "math"

// beginRound sets the limit on f: in the first round that of the start, and then the least that was cut off.
func (s *GraphSearch[N]) beginRound(start item[N]) {
	if s.pushes > 0 {
		start.f = s.nextLimit
	}
	s.result.Limits, s.nextLimit = append(s.result.Limits, start.f), math.Inf(1)
	start.id = s.pushes
	s.report(NewRound, &start)
}

// isCutOff reports whether an entry is past the limit of the round, and keeps its f for the next if it is the least.
func (s *GraphSearch[N]) isCutOff(e *item[N]) bool {
	if !s.deepens || e.f <= s.result.Limits[len(s.result.Limits)-1] {
		return false
	}
	s.nextLimit = min(s.nextLimit, e.f)
	return true
}

// backUpTo cuts the trail, which under deepening is the current path, to so many nodes.
func (s *GraphSearch[N]) backUpTo(length int32) {
	for _, left := range s.trail[length:] {
		delete(s.reached, left.node)
	}
	s.trail = s.trail[:length]
}
