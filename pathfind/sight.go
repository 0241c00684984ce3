package pathfind

import "iter"

// Sees reports whether the line between the centres of two cells enters no wall. Where it passes exactly through a corner,
// Options.Corners decides, as it does for a diagonal move. The walls are those of the options' Costs and Unit:
// with none set it tells what can be seen, and with a unit's what it can walk straight to.
func Sees(grid *Grid, from, to Point, options Options) bool {
	if grid == nil {
		return false
	}
	g := ground{source: grid, walker: unitOf(&options)}
	return g.seesNow(from, to, options.Corners)
}

func (g *ground) seesNow(from, to Point, corners Corners) bool {
	if g.terrainNow(from) == Wall || g.terrainNow(to) == Wall {
		return false
	}
	for cell, d := range line(from, to) {
		if !g.isClearNow(cell, d, corners) {
			return false
		}
	}
	return true
}

// line gives the moves through the cells that the line between two centres enters, each with the cell that it leaves.
// A move is a diagonal only where the line passes exactly through a corner.
func line(from, to Point) iter.Seq2[Point, Direction] {
	return func(yield func(Point, Direction) bool) {
		dx, dy := abs(to.X-from.X), abs(to.Y-from.Y)
		horizontal, vertical := from.Toward(Point{to.X, from.Y}), from.Toward(Point{from.X, to.Y})
		diagonal := from.Toward(to)
		// lead is positive when the line crosses into the next column before the next row.
		for cell, lead := from, dx-dy; cell != to; {
			d := diagonal
			switch {
			case lead > 0:
				d, lead = horizontal, lead-2*dy
			case lead < 0:
				d, lead = vertical, lead+2*dx
			default:
				lead = 2*dx - 2*dy
			}
			if !yield(cell, d) {
				return
			}
			cell = cell.Step(d)
		}
	}
}
