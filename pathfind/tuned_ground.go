package pathfind

import "slices"

// ground is a grid as one unit meets it. For a unit with walls of its own it keeps a copy in which each cell
// is what the unit covers there, so that the search itself never asks who walks. A search that outlasts edits has a copy too.
type ground struct {
	source *Grid
	walker unit

	// These are as the source was at the last update.
	grid    *Grid // the source itself, or the copy
	costs   costRange
	editsAt uint64
}

// lay keeps the copy if it is still of use.
func (g *ground) lay(source *Grid, o *Options) {
	walker := unitOf(o)
	needsCopy := o.OutlastEdits || walker.hasOwnWalls()
	if g.source != source || g.walker != walker || needsCopy != (g.grid != source) {
		*g = ground{source: source, walker: walker, grid: source, editsAt: source.edits}
		if needsCopy {
			g.grid = source.Clone()
		}
		if walker.hasOwnWalls() {
			g.copyAll(nil)
		}
	}
	g.update(nil)
}

func (g *ground) isStale() bool { return g.editsAt != g.source.edits }

// update catches up with the edits of the source. It tells of each cell of the copy that has changed, if changed is not nil.
func (g *ground) update(changed func(Point)) {
	edited, areKnown := g.source.editedSince(g.editsAt)
	g.costs, g.editsAt = g.walker.costsOn(g.source), g.source.edits
	switch {
	case g.grid == g.source:
	case !areKnown:
		g.copyAll(changed)
	default:
		for _, index := range edited {
			g.copyAround(g.source.point(index), changed)
		}
	}
}

// copyAround renews each place at which the unit covers a cell.
func (g *ground) copyAround(cell Point, changed func(Point)) {
	for y := max(0, cell.Y-g.walker.side+1); y <= cell.Y; y++ {
		for x := max(0, cell.X-g.walker.side+1); x <= cell.X; x++ {
			g.put(Point{x, y}, g.walker.terrainAt(g.source, Point{x, y}), changed)
		}
	}
}

// copyAll goes down the columns first and then along the row, which looks at 2n cells for each place, not n².
func (g *ground) copyAll(changed func(Point)) {
	source, u := g.source, &g.walker
	columns, isPlain := make([]Terrain, source.width+u.side), !u.hasOwnWalls() // the columns past the edge stay walls
	for y := range source.height {
		if isPlain && slices.Equal(source.row(y), g.grid.row(y)) {
			continue
		}
		copy(columns, source.row(y))
		if y+u.side > source.height {
			clear(columns)
		}
		for below := y + 1; below < min(y+u.side, source.height); below++ {
			for x, t := range source.row(below) {
				if u.thousandths[t] > u.thousandths[columns[x]] {
					columns[x] = t
				}
			}
		}
		for x := range source.width {
			g.put(Point{x, y}, u.dearestOf(columns[x], columns[x+1:x+u.side]), changed)
		}
	}
}

func (g *ground) put(cell Point, t Terrain, changed func(Point)) {
	if g.grid.terrain[g.grid.index(cell)] == t {
		return
	}
	g.grid.set(cell, t)
	if changed != nil {
		changed(cell)
	}
}

// terrainNow is what the unit meets in a cell of the source as it is now.
func (g *ground) terrainNow(cell Point) Terrain {
	if g.grid == nil || g.isStale() {
		return g.walker.terrainAt(g.source, cell)
	}
	return g.grid.At(cell)
}

// isClearNow reports whether the walls of the source, as it is now, let the unit move in a direction.
func (g *ground) isClearNow(from Point, d Direction, corners Corners) bool {
	wallsBeside := 0
	if vertical, horizontal := d.parts(); d.isDiagonal() {
		for _, beside := range [...]Direction{vertical, horizontal} {
			if g.terrainNow(from.Step(beside)) == Wall {
				wallsBeside++
			}
		}
	}
	return wallsBeside <= int(corners) && g.terrainNow(from.Step(d)) != Wall
}
