package pathfind

// moveRules are all that decides which moves there are, and the least that each costs.
type moveRules struct {
	walker                   unit
	moves                    Moves
	corners                  Corners
	unit, straight, diagonal cost
}

// moveRules takes resolved options.
func (o *Options) moveRules() moveRules {
	p := newPrices(o)
	return moveRules{unitOf(o), o.Moves, o.Corners, p.unit, p.straight, p.diagonal}
}

// IsFresh reports whether the table was made for these moves and costs, on this grid or a clone of it, with no edit since.
func (l *Landmarks) IsFresh(grid *Grid, options Options) bool {
	options = options.Resolved()
	return l != nil && grid != nil && l.version == grid.version() && l.rules == options.moveRules()
}

// Holds reports whether a search under these options would use the table on the grid as it is now. New walls and dearer terrain
// keep it valid, though it knows nothing of them. An edit that opens a way, or makes one cheaper than it was for the table, does not.
// So make the table while the doors are open.
func (l *Landmarks) Holds(grid *Grid, options Options) bool {
	s, err := rulesOn(grid, options)
	return err == nil && l != nil && l.holdsFor(s, l.heldFor(s))
}

// heldFor returns the version of a grid on which the table is known to hold under a searcher's rules, if there is one.
func (l *Landmarks) heldFor(s *Searcher) version {
	if l.rules != s.options.moveRules() {
		return version{}
	}
	return l.version
}

// holdsFor tries whether the bound across each move is at most what the move costs. That makes h consistent, whatever the table
// was made for. Only the moves around the edits since it held need trying, if the grid can still tell those.
func (l *Landmarks) holdsFor(s *Searcher, held version) bool {
	source := s.source
	if l.width != source.width || len(l.rows) != len(source.terrain) {
		return false
	}
	edited, areKnown := source.editedSince(held.edits)
	if !areKnown || held.history != source.history {
		return l.holdsWithin(s, Point{}, Point{source.width, source.height})
	}
	for _, index := range edited {
		cell := source.point(index)
		if !l.holdsWithin(s, Point{cell.X - s.walker.side, cell.Y - s.walker.side}, Point{cell.X + 1, cell.Y + 1}) {
			return false
		}
	}
	return true
}

// holdsWithin tries the moves from each cell between two corners.
func (l *Landmarks) holdsWithin(s *Searcher, first, last Point) bool {
	grid := s.grid
	for y := max(0, first.Y); y <= min(last.Y, grid.height-1); y++ {
		for x := max(0, first.X); x <= min(last.X, grid.width-1); x++ {
			from := Point{x, y}
			if grid.At(from) == Wall {
				continue
			}
			row, legal := l.row(from), s.legalFrom(from)
			for _, d := range directions {
				if to := from.Step(d); legal.has(d) && (row.isOfOtherPart(l.row(to)) || l.between(row, l.row(to)) > s.entering(grid.At(to), d)) {
					return false
				}
			}
		}
	}
	return true
}
