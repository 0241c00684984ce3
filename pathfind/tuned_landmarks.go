package pathfind

// guide is the table of landmarks that a searcher goes by.
type guide struct {
	table     *Landmarks
	holds     bool
	heldAt    version // the last version of the grid on which it did
	checkedAt version
	fetched   uint32 // keeps the compiler from dropping the reads of prefetch
}

// prefetch reads the table above and below a cell, so that the wait for memory overlaps the work on its neighbours.
func (g *guide) prefetch(index, width int) {
	rows := g.table.rows
	g.fetched += rows[max(0, index-width)][0] + rows[min(len(rows)-1, index+width)][0]
}

func (o *Options) usesLandmarks() bool {
	return o.Heuristic == LandmarkHeuristic && o.HeuristicFunc == nil
}

// takeLandmarks takes the table of the options, or else makes one, unless the last is as a new one would be.
func (s *Searcher) takeLandmarks() {
	last := s.guide.table
	s.guide = guide{}
	switch given := s.options.Landmarks; {
	case !s.options.usesLandmarks():
	case given != nil:
		s.guide = guide{table: given, heldAt: given.heldFor(s)}
	case last.IsFresh(s.source, s.options):
		s.guide = guide{table: last, heldAt: last.version}
	default:
		s.makeLandmarks()
	}
}

func (s *Searcher) makeLandmarks() {
	s.guide = guide{}               // the old table's memory can go meanwhile
	table, _ := s.newLandmarks(nil) // only its progress can stop it
	s.guide = guide{table: table, holds: true, heldAt: table.version, checkedAt: table.version}
}

// checkLandmarks finds out whether the table has outlasted the edits. A table of the searcher's own is made anew if not.
func (s *Searcher) checkLandmarks() {
	g, now := &s.guide, s.source.version()
	if g.table == nil || g.checkedAt == now {
		return
	}
	g.holds, g.checkedAt = g.table.holdsFor(s, g.heldAt), now
	if g.holds {
		g.heldAt = now
	} else if s.options.Landmarks == nil {
		s.makeLandmarks()
	}
}

// landmarkEstimate is the table's bound, or 0 where it has none.
func (s *Searcher) landmarkEstimate(from, to Point) cost {
	table := s.guide.table
	if !s.grid.Contains(from) || !s.grid.Contains(to) || table.row(from).isOfOtherPart(table.row(to)) {
		return 0
	}
	return table.between(table.row(from), table.row(to))
}
