package pathfind

// Landmarks is the table behind [LandmarkHeuristic]: the true costs between each cell and a few cells at the edges of a map. No path from
// a to b costs less than cost(a, L) − cost(b, L), or than cost(L, b) − cost(L, a), and unlike a distance those bounds know of the walls.
//
// A table never changes, so any number of searchers and goroutines may share one: see Options.Landmarks. It takes 32 bytes a cell.
// That is room for eight landmarks or, where terrain makes a path and its reverse differ, for four with both of their costs.
// Each region has its own, unless it is less than a 255th of the floor.
type Landmarks struct {
	rows        []landmarkRow // by cell
	isSymmetric bool          // a path and its reverse cost the same
	quantum     cost          // what 1 in a row stands for
	isRounded   bool
	cells       [][]Point // by part

	// These are what it was made for.
	width   int
	version version
	rules   moveRules
}

// landmarkRow holds a cell's cost to each landmark. Unless those are symmetric, the odd columns hold farthest less its cost from
// the landmark of the column before. Either way, no column falls along a move by more than the move costs.
//
// The top bits of the columns spell the number of the cell's part: its region, or 0 if that has no landmarks. Within a part they cancel.
type landmarkRow [8]uint32

const (
	partShift = 31
	farthest  = 1<<partShift - 1
	mostParts = 1<<len(landmarkRow{}) - 1
)

func (r *landmarkRow) part() (part uint32) {
	for i, column := range r {
		part |= column >> partShift << i
	}
	return part
}

func (r *landmarkRow) isOfOtherPart(other *landmarkRow) bool {
	var differ uint32
	for i, column := range r {
		differ |= column ^ other[i]
	}
	return differ>>partShift != 0
}

// Of returns the landmarks of the region that a cell lay in when the table was made.
func (l *Landmarks) Of(cell Point) []Point {
	part := l.partOf(cell)
	if part == 0 {
		return nil
	}
	return append([]Point(nil), l.cells[part-1]...)
}

// LandmarkBound is what one landmark tells of a path: it costs at least Far − Near.
type LandmarkBound struct {
	Landmark Point
	// Far and Near are the costs to the landmark from the path's start and from its end.
	// If it IsBehind the start, they are the costs from the landmark to the end and to the start.
	Far, Near float64
	IsBehind  bool
	// IsRounded is set where the true costs are too large for the table, so that Far and Near may be a little below them.
	IsRounded bool
}

// Bound returns the highest that the table has for a path between two cells. It reports false where none is above 0.
func (l *Landmarks) Bound(from, to Point) (best LandmarkBound, found bool) {
	part := l.partOf(from)
	if part == 0 || part != l.partOf(to) {
		return best, false
	}
	a, b, most := l.row(from), l.row(to), cost(0)
	landmarks, columns := l.cells[part-1], l.columnsEach()
	for i := range len(landmarks) * columns {
		far, near, isBehind := cost(a[i]&farthest), cost(b[i]&farthest), false
		switch {
		case l.isSymmetric && near > far:
			far, near, isBehind = near, far, true
		case i%columns == 1:
			far, near, isBehind = farthest-near, farthest-far, true
		}
		if far-near > most {
			unit := float64(l.rules.unit)
			most, best = far-near, LandmarkBound{landmarks[i/columns], float64(far*l.quantum) / unit, float64(near*l.quantum) / unit, isBehind, l.isRounded}
		}
	}
	return best, most > 0
}

func (l *Landmarks) columnsEach() int {
	if l.isSymmetric {
		return 1
	}
	return 2
}

func (l *Landmarks) row(cell Point) *landmarkRow { return &l.rows[cell.Y*l.width+cell.X] }

func (l *Landmarks) partOf(cell Point) uint32 {
	if l == nil || uint(cell.X) >= uint(l.width) || uint(cell.Y) >= uint(len(l.rows)/l.width) {
		return 0
	}
	return l.row(cell).part()
}

// between is the bound from one row to another of the same part.
func (l *Landmarks) between(a, b *landmarkRow) cost {
	var most, least int32
	for i, column := range a {
		fall := int32(column - b[i])
		most, least = max(most, fall), min(least, fall)
	}
	if l.isSymmetric {
		most = max(most, -least)
	}
	return cost(most) * l.quantum
}
