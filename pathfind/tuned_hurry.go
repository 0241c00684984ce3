package pathfind

import "math/bits"

// canHurry reports whether the search is of the commonest kind: unobserved, on even ground, in the plain order, and with
// an h under which no closed cell is ever reached more cheaply.
func (s *Searcher) canHurry() bool {
	return s.isConsistent && s.isPlain && (s.isEvenGround || s.jumps && s.hasDefaultOrder) && s.observer == nil &&
		!s.fromBothEnds && !s.options.StopAtPush
}

// hurry is so many calls of step for such a search, with the same result, and returns how many it made. It builds no visits,
// asks nothing that canHurry has settled, and calls as little as it can. That spares a quarter of A*'s time, and a tenth of JPS's.
func (s *Searcher) hurry(most int) (made int) {
	side := &s.forward
	for ; made < most && s.phase == searching && s.nextMark <= lastMark; made++ {
		best, found := side.pop()
		if !found {
			s.fail(Unreachable)
			continue
		}
		state, cell, g := best.state, s.grid.point(best.state), best.f-best.tie
		side.records[state].mark |= closedBit
		s.openCount--
		s.expanded++
		switch {
		case cell == s.goal:
			s.succeed(state)
		case s.jumps:
			s.openLandings(cell, state, g)
		default:
			if side.targetRow != nil {
				s.guide.prefetch(int(state), s.grid.width)
			}
			for cheaper := s.cheaperAround(side, state, g); cheaper != 0; cheaper &= cheaper - 1 {
				d := bits.TrailingZeros(cheaper) & 7
				next, g := state+s.moves[d].offset, g+s.moves[d].length
				h := s.linearEstimate(Point{cell.X + steps[d].X, cell.Y + steps[d].Y}, s.goal)
				if side.targetRow != nil {
					h = max(h, s.guide.table.between(&s.guide.table.rows[next], side.targetRow))
				}
				side.open.push(entry{g + h, h, ^s.note(&side.records[next], g, state), next})
			}
		}
		s.largestOpen = max(s.largestOpen, s.openCount)
	}
	return made
}

func (s *Searcher) openLandings(cell Point, state int32, g cost) {
	side := &s.forward
	for _, landing := range s.landingsFrom(cell, state, side.records[state].parent) {
		next, g := int32(s.grid.index(landing)), g+s.jumpCost(cell, landing)
		r := &side.records[next]
		if r.isDearer(g, s.firstMark) == 0 {
			continue
		}
		h := s.linearEstimate(landing, s.goal)
		if side.targetRow != nil {
			h = max(h, s.guide.table.between(&s.guide.table.rows[next], side.targetRow))
		}
		side.open.push(entry{g + h, h, ^s.note(r, g, state), next})
	}
}
