package pathfind

import "math"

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

	lastFirstMark = 1 << 30                // past this, a search clears the records and counts anew
	lastMark      = math.MaxUint32 - 1<<18 // past this, one more expansion could wrap. Only reopening gets so far.
)

// frontier is one direction of a search: its records and its open set.
type frontier struct {
	records     []record
	withMargin  []record // the same, with a row and a cell before and after, so that every cell has eight around it
	moves       []int32  // from the origin to each state; kept only for a dynamic weight
	target      Point
	targetRow   *landmarkRow // nil unless landmarks bound the way there
	backward    bool
	lastInFirst uint32 // all ones to reverse the order of entries that tie
	open        openSet
}

// visit is a way to reach a state.
type visit struct {
	cell          Point
	g             cost
	state, parent int32
	moves         int32
}

func (s *Searcher) isSeen(r *record) bool { return r.mark >= s.firstMark }

// isDearer is 1 if the state is unseen or has a higher g, and else 0. One of the two differences is then negative.
func (r *record) isDearer(g cost, firstMark uint32) uint {
	return uint(uint64((cost(r.mark)-cost(firstMark))|(g-r.g)) >> 63)
}

// improves reports whether v should enter the open set: its state is new, or v is a cheaper way to it.
func (s *Searcher) improves(side *frontier, v *visit) bool {
	r := &side.records[v.state]
	return !s.isSeen(r) || v.g < r.g && (r.mark&closedBit == 0 || s.options.Reopen)
}

// isCurrent reports whether an entry is its state's latest, and that state is still open.
func (f *frontier) isCurrent(e entry) bool { return f.records[e.state].mark == e.order^f.lastInFirst }

// hasPlainOrder reports whether a state is a cell, f is g plus a quick h, and ties go to the lower h.
func (s *Searcher) hasPlainOrder() bool {
	o := &s.options
	return !s.hasHeadings && !s.byHAlone && !o.Dynamic && *o.Weight == 1 && o.Ties == LowH && s.hasQuickH
}

// push puts v in the open set. An earlier entry for its state stays there, outdated, and is skipped later.
func (s *Searcher) push(side *frontier, v *visit) {
	mark := s.note(&side.records[v.state], v.g, v.parent)
	s.largestOpen = max(s.largestOpen, s.openCount)
	if s.isPlain {
		h := s.quickEstimate(side, v.cell, v.state)
		side.open.push(entry{v.g + h, h, ^mark, v.state})
	} else {
		side.open.push(s.entryOf(side, v, mark))
	}
	if s.observer != nil {
		s.report(Pushed, side, v)
	}
}

// note makes a record open, and returns its new mark.
func (s *Searcher) note(r *record, g cost, parent int32) uint32 {
	wasUnseen := uint32((uint64(r.mark) - uint64(s.firstMark)) >> 63)
	s.openCount += int(wasUnseen | r.mark&closedBit)
	*r = record{g, parent, s.nextMark}
	s.nextMark += 2
	return r.mark
}

func (s *Searcher) entryOf(side *frontier, v *visit, mark uint32) entry {
	var h cost
	if s.hasQuickH {
		h = s.quickEstimate(side, v.cell, int32(s.grid.index(v.cell)))
	} else {
		h = s.estimate(side, v.cell)
	}
	e := entry{f: s.priority(v.g, h, v.moves), order: mark ^ side.lastInFirst, state: v.state}
	switch s.options.Ties {
	case LowH:
		e.tie = h
	case Reading:
		e.tie = cost(s.grid.index(v.cell))
	}
	if s.options.Dynamic {
		side.moves[v.state] = v.moves
	}
	return e
}

// priority is f: what the open set is ordered by. moves is the number of moves from the start.
func (s *Searcher) priority(g, h cost, moves int32) cost {
	switch {
	case s.byHAlone:
		return h
	case s.weight == 1000:
		return g + h
	case s.options.Dynamic:
		whole := cost(max(1, s.movesOnEmptyGrid))
		return g + h + scale(h, (s.weight-1000)*max(0, whole-cost(moves)), 1000*whole)
	}
	return g + scale(h, s.weight, 1000)
}

// close counts an expansion, and returns the state until the next call. An entry that is left for it is outdated.
func (s *Searcher) close(side *frontier, state int32) *visit {
	r, current := &side.records[state], &s.current
	r.mark |= closedBit
	s.openCount--
	s.expanded++
	if s.isPlain {
		current.cell, current.g, current.state, current.parent = s.grid.point(state), r.g, state, r.parent
	} else {
		*current = s.visitOf(side, state)
	}
	if s.observer != nil {
		s.report(Expanded, side, current)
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
	case !heading.isMove():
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
