package pathfind

// shortLine is the longest that is walked cell by cell without a look at the blocks.
const shortLine = 24

// sees is [Sees] on the ground of the search.
func (s *Searcher) sees(from, to Point) bool {
	long, _ := spans(from, to)
	if long <= shortLine || !s.blocks.areReady(s.grid, long) {
		return s.walks(lineOf(from, to), from, to)
	}
	return s.seesAlong(&sightLine{lineOf(from, to), from, to, long}, from, to)
}

// seesAlong tries the part of a line between two of its cells. It halves the part until the rectangle around it
// has no wall, so a line across open ground costs a few looks, however long it is.
func (s *Searcher) seesAlong(l *sightLine, first, last Point) bool {
	if s.blocks.areClear(first, last) {
		return true
	}
	if long, _ := spans(first, last); long <= shortLine {
		return s.walks(l.onFrom(first), first, last)
	}
	middle := l.between(first, last)
	return s.seesAlong(l, middle, last) && s.seesAlong(l, first, middle)
}

func (s *Searcher) walks(l line, first, last Point) bool {
	legal, blocked := s.legal, s.grid.blocked
	for at, end := s.grid.index(first), s.grid.index(last); at != end; {
		d := l.next() % 8
		if !legal[blocked[at]].has(d) {
			return false
		}
		at += int(s.moves[d].offset)
	}
	return true
}

// sightLine is a line that can be taken up at any of its cells.
type sightLine struct {
	line
	from, to Point
	long     int // the longer of its spans
}

// between returns a cell that the line enters about halfway between two others.
func (l *sightLine) between(a, b Point) Point {
	toA, _ := spans(l.from, a)
	toB, _ := spans(l.from, b)
	along := (toA + toB) / 2
	rounded := func(span int) int { return sign(span) * ((2*along*abs(span) + l.long) / (2 * l.long)) }
	return Point{l.from.X + rounded(l.to.X-l.from.X), l.from.Y + rounded(l.to.Y-l.from.Y)}
}

func (l *sightLine) onFrom(cell Point) line {
	rest := l.line
	rest.lead += abs(cell.Y-l.from.Y)*l.dx - abs(cell.X-l.from.X)*l.dy
	return rest
}

// wallBlocks is a summed-area table of the blocks of 8×8 cells that have a wall.
type wallBlocks struct {
	sums    []int32 // of the blocks above and to the left of each corner
	stride  int
	version version
	walked  int // cells of long lines, while it was out of date
}

// areReady reports whether the table is of the grid as it is. It makes it so once the lines since the last
// count have taken about as long as a count does, so that a short search after an edit does not pay for a huge map.
func (b *wallBlocks) areReady(grid *Grid, line int) bool {
	if b.version == grid.version() {
		return true
	}
	b.walked += line
	if b.walked < len(grid.terrain)/32 {
		return false
	}
	b.count(grid)
	return true
}

// count reads the walls a byte at a time.
func (b *wallBlocks) count(grid *Grid) {
	across, down := (grid.width+7)/8, (grid.height+7)/8
	b.version, b.stride, b.walked = grid.version(), across+1, 0
	b.sums = append(b.sums[:0], make([]int32, b.stride*(down+1))...)
	rows, inLast := &grid.walls.views[East], byte(0xff>>(8*across-grid.width))
	for y := range grid.height {
		sums := b.sums[(y/8+1)*b.stride+1:][:across]
		for x, walls := range grid.walls.bytes[rows.bit(Point{0, y})/8:][:across] {
			if walls != 0 && (x+1 < across || walls&inLast != 0) {
				sums[x] = 1
			}
		}
	}
	for y := 1; y <= down; y++ {
		for i := y*b.stride + 1; i < (y+1)*b.stride; i++ {
			b.sums[i] += b.sums[i-1] + b.sums[i-b.stride] - b.sums[i-b.stride-1]
		}
	}
}

// areClear reports whether the blocks that the rectangle between two cells touches have no wall.
func (b *wallBlocks) areClear(p, q Point) bool {
	left, right := min(p.X, q.X)>>3, max(p.X, q.X)>>3+1
	above, below := b.sums[min(p.Y, q.Y)>>3*b.stride:], b.sums[(max(p.Y, q.Y)>>3+1)*b.stride:]
	return below[right]-below[left] == above[right]-above[left]
}
