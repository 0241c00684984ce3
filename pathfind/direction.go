package pathfind

// Direction is one of the eight ways to a neighbour. North is up.
type Direction uint8

// The directions, in the order in which a search tries them unless [Options.Order] gives another.
const (
	South Direction = iota
	North
	East
	West
	SouthEast
	SouthWest
	NorthEast
	NorthWest
	NoDirection
)

var (
	directions     = [...]Direction{South, North, East, West, SouthEast, SouthWest, NorthEast, NorthWest}
	directionNames = []string{South: "S", North: "N", East: "E", West: "W", SouthEast: "SE", SouthWest: "SW", NorthEast: "NE", NorthWest: "NW"}
	steps          = [...]Point{
		South: {0, 1}, North: {0, -1}, East: {1, 0}, West: {-1, 0},
		SouthEast: {1, 1}, SouthWest: {-1, 1}, NorthEast: {1, -1}, NorthWest: {-1, -1},
	}
)

func (d Direction) String() string { return nameOf(d, directionNames) }

// MarshalText gives the name that String does.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a name in either letter case.
func (d *Direction) UnmarshalText(text []byte) error { return parseName(d, text, directionNames) }

// Step returns the neighbour of p in direction d, or p itself for NoDirection.
func (p Point) Step(d Direction) Point {
	if !d.isMove() {
		return p
	}
	return Point{p.X + steps[d].X, p.Y + steps[d].Y}
}

// Toward returns the direction whose two parts have the signs of the way from p to q.
func (p Point) Toward(q Point) Direction {
	return directionOfSigns[sign(q.Y-p.Y)+1][sign(q.X-p.X)+1]
}

var directionOfSigns = [3][3]Direction{
	{NorthWest, North, NorthEast},
	{West, NoDirection, East},
	{SouthWest, South, SouthEast},
}

func (d Direction) isMove() bool { return int(d) < len(steps) }

func (d Direction) isDiagonal() bool { return d >= SouthEast }

// parts returns the two straight directions that a diagonal passes between.
func (d Direction) parts() (vertical, horizontal Direction) { return d >> 1 & 1, East + d&1 }

// directionSet has a bit for each direction.
type directionSet uint8

func (s directionSet) has(d Direction) bool { return s>>d&1 != 0 }

// legalMoves gives the directions in which one may leave a cell, by corner rule and blocked neighbours.
var legalMoves = func() [][256]directionSet {
	table := make([][256]directionSet, len(cornersNames))
	for corners := range table {
		for i := range table[corners] {
			blocked := directionSet(i)
			legal := ^blocked
			for _, d := range directions {
				vertical, horizontal := d.parts()
				wallsBeside := blocked>>vertical&1 + blocked>>horizontal&1
				if d.isDiagonal() && int(wallsBeside) > corners {
					legal &^= 1 << d
				}
			}
			table[corners][i] = legal
		}
	}
	return table
}()

func sign(n int) int { return min(max(n, -1), 1) }

func abs(n int) int { return max(n, -n) }

// spans returns the longer and the shorter side of the rectangle from p to q.
func spans(p, q Point) (long, short int) {
	dx, dy := abs(p.X-q.X), abs(p.Y-q.Y)
	return max(dx, dy), min(dx, dy)
}
