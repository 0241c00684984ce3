package pathfind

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

func (g *ground) isCurrent() bool { return g.grid != nil && !g.isStale() }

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

// copyAll finds the dearest of each column under the unit, and then of those along the row. It writes only what differs.
func (g *ground) copyAll(changed func(Point)) {
	source, side := g.source, g.walker.side
	var dearer dearerOfTwo
	for a := range MaxTerrain + 1 {
		for b := range MaxTerrain + 1 {
			dearer[a<<4|b] = g.walker.dearestOf(a, []Terrain{b})
		}
	}
	places := make([]Terrain, source.width+side) // the columns past the edge stay walls
	for y := range source.height {
		if y+side > source.height {
			clear(places)
		} else {
			copy(places, source.row(y))
			for below := y + min(1, side-1); below < y+side; below++ { // one row alone meets itself, which finds the unit's own walls
				dearer.keep(places, source.row(below))
			}
			for covered := 1; covered < side; covered *= 2 {
				dearer.keep(places, places[min(covered, side-covered):])
			}
		}
		for x, t := range g.grid.row(y) {
			if t != places[x] {
				g.put(Point{x, y}, places[x], changed)
			}
		}
	}
}

// dearerOfTwo is a table of dearestOf, by the digits of two terrains.
type dearerOfTwo [256]Terrain

func (table *dearerOfTwo) keep(dearest, others []Terrain) {
	dearest = dearest[:len(others)]
	for x, t := range others {
		dearest[x] = table[dearest[x]<<4|t]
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
	if g.isCurrent() {
		return g.grid.At(cell)
	}
	return g.walker.terrainAt(g.source, cell)
}

// isClearNow reports whether the walls of the source, as it is now, let the unit move in a direction from a cell of it.
func (g *ground) isClearNow(from Point, d Direction, corners Corners) bool {
	if g.isCurrent() {
		return legalMoves[corners][g.grid.blocked[g.grid.index(from)]].has(d)
	}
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
