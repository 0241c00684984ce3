package pathfind

// record is what a search knows of a state. A state is a cell or, with a turn cost, a cell and a heading.
type record struct {
	g      cost
	parent int32
	// mark is twice the serial number of the state's latest push, plus closedBit. Serial numbers go on
	// rising from search to search, so the records never need clearing.
	mark uint32
}

const (
	closedBit = 1
	noParent  = -1
)

// frontier is one direction of a search: its records and its open set.
type frontier struct {
	records  []record
	moves    []int32 // from the origin to each state; kept only for a dynamic weight
	open     heap
	target   Point
	backward bool
}

// visit is a way to reach a state.
type visit struct {
	cell          Point
	g             cost
	state, parent int32
	moves         int32
}

func (s *Searcher) isSeen(r *record) bool { return r.mark >= s.firstMark }

// improves reports whether v should enter the open set: its state is new, or v is a cheaper way to it.
func (s *Searcher) improves(side *frontier, v *visit) bool {
	r := &side.records[v.state]
	return !s.isSeen(r) || v.g < r.g && (r.mark&closedBit == 0 || s.options.Reopen)
}

// push puts v in the open set. An earlier entry for its state stays there, outdated, and is skipped later.
func (s *Searcher) push(side *frontier, v *visit) {
	r := &side.records[v.state]
	if !s.isSeen(r) || r.mark&closedBit != 0 {
		s.openCount++
		s.largestOpen = max(s.largestOpen, s.openCount)
	}
	*r = record{g: v.g, parent: v.parent, mark: s.nextMark}
	s.nextMark += 2
	if s.options.Dynamic {
		side.moves[v.state] = v.moves
	}
	side.open.push(s.entryOf(side, v, r.mark))
	if s.observer != nil {
		s.report(Pushed, side, v)
	}
}

func (s *Searcher) entryOf(side *frontier, v *visit, mark uint32) entry {
	h := s.estimate(v.cell, side.target)
	e := entry{f: s.priority(v.g, h, v.moves), order: mark ^ s.lastInFirst, state: v.state}
	switch s.options.Ties {
	case LowH:
		e.tie = h
	case Reading:
		e.tie = cost(s.grid.index(v.cell))
	}
	return e
}

// first returns the entry that comes out next, or nil if the open set is empty.
func (s *Searcher) first(side *frontier) *entry {
	for len(side.open) > 0 {
		if e := &side.open[0]; side.records[e.state].mark == e.order^s.lastInFirst {
			return e
		}
		side.open.dropFirst()
	}
	return nil
}

// close takes a state out of the open set, and counts an expansion. Its entry becomes outdated.
func (s *Searcher) close(side *frontier, state int32) visit {
	side.records[state].mark |= closedBit
	s.openCount--
	s.expanded++
	current := s.visitOf(side, state)
	if s.observer != nil {
		s.report(Expanded, side, &current)
	}
	return current
}

func (s *Searcher) visitOf(side *frontier, state int32) visit {
	r := &side.records[state]
	v := visit{cell: s.cellOf(state), g: r.g, state: state, parent: r.parent}
	if s.options.Dynamic {
		v.moves = side.moves[state]
	}
	return v
}

// stateOf numbers the states. With headings, the start before its first move has a number of its own.
func (s *Searcher) stateOf(cell Point, heading Direction) int32 {
	switch {
	case !s.hasHeadings:
		return int32(s.grid.index(cell))
	case heading >= NoDirection:
		return s.stateCount() - 1
	}
	return int32(s.grid.index(cell))*8 + int32(heading)
}

func (s *Searcher) stateCount() int32 {
	if s.hasHeadings {
		return int32(len(s.grid.terrain))*8 + 1
	}
	return int32(len(s.grid.terrain))
}

func (s *Searcher) cellOf(state int32) Point {
	switch {
	case !s.hasHeadings:
		return s.grid.point(state)
	case state == s.stateCount()-1:
		return s.start
	}
	return s.grid.point(state / 8)
}

func (s *Searcher) headingOf(state int32) Direction {
	if !s.hasHeadings || state == s.stateCount()-1 {
		return NoDirection
	}
	return Direction(state % 8)
}
