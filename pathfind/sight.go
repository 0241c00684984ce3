package pathfind

// Sees reports whether the line between the centres of two cells enters no wall. Where it passes exactly through a corner,
// Options.Corners decides, as it does for a diagonal move. The walls are those of the options' Costs and Unit:
// with none set it tells what can be seen, and with a unit's what it can walk straight to. It reads no other option.
// A wall sees nothing and is not seen. Under options that [Options.Check] refuses, its answer means nothing.
func Sees(grid *Grid, from, to Point, options Options) bool {
	if grid == nil {
		return false
	}
	g := ground{source: grid, walker: unitOf(&options), editsAt: grid.edits}
	if !g.walker.hasOwnWalls() {
		g.grid = grid
	}
	return g.seesNow(from, to, min(options.Corners, CutAlways))
}

func (g *ground) seesNow(from, to Point, corners Corners) bool {
	if g.terrainNow(from) == Wall || g.terrainNow(to) == Wall {
		return false
	}
	for l := lineOf(from, to); from != to; {
		d := l.next()
		if !g.isClearNow(from, d, corners) {
			return false
		}
		from = from.Step(d)
	}
	return true
}

// line gives the moves through the cells that the line between two centres enters.
type line struct {
	dx, dy                         int // twice the spans
	lead                           int // positive when the line crosses into the next column before the next row
	horizontal, vertical, diagonal Direction
}

func lineOf(from, to Point) line {
	dx, dy := abs(to.X-from.X), abs(to.Y-from.Y)
	return line{2 * dx, 2 * dy, dx - dy, from.Toward(Point{to.X, from.Y}), from.Toward(Point{from.X, to.Y}), from.Toward(to)}
}

// next is a diagonal only where the line passes exactly through a corner.
func (l *line) next() Direction {
	switch {
	case l.lead > 0:
		l.lead -= l.dy
		return l.horizontal
	case l.lead < 0:
		l.lead += l.dx
		return l.vertical
	}
	l.lead = l.dx - l.dy
	return l.diagonal
}
