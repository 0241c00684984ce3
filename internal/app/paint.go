package app

import (
	"image"
	"iter"
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Eraser is painted like a terrain. It takes a wall off what lies under it, and makes all else floor.
const Eraser = pathfind.MaxTerrain + 1

// mostCellsInATick is the largest shape that is painted at once. A larger one is a job, and makes a new grid.
const mostCellsInATick = 1 << 19

// BeginStroke lets the eraser go on to the terrain that it has uncovered so far.
func (e *Editor) BeginStroke() { e.uncovered = nil }

// Paint draws the brush's shape from one cell to another, which may be off the map. Nothing that stops a unit
// covers the start, a goal or the walking agent, and no terrain but floor covers a wall.
func (e *Editor) Paint(from, to pathfind.Point, terrain pathfind.Terrain) {
	blocks := e.Brush.Blocks(e.scene.Grid, from, to)
	if e.Brush.Shape != Freehand {
		e.BeginStroke()
	}
	if e.Brush.Shape != Freehand && isLarge(blocks) {
		e.paintInJob(from, to, terrain)
		return
	}
	var undo *change
	p, walker := painterOf(e.scene, terrain), e.agent.covers().Union(e.fog.covers())
	for cell := range cellsOf(blocks) {
		old, next := p.scene.Grid.At(cell), p.next(cell)
		if next == old || p.stops && image.Point(cell).In(walker) || terrain == Eraser && old != pathfind.Wall && e.uncovered[cell] {
			continue
		}
		if undo == nil {
			undo = e.remember()
		}
		if old == pathfind.Wall && e.Brush.Shape == Freehand {
			e.markUncovered(cell)
		}
		undo.cells = append(undo.cells, e.cellAsItIs(cell))
		e.scene.Put(cell, next)
	}
	if undo != nil {
		e.tellOfEditedCells()
		e.changed()
	}
}

func (e *Editor) markUncovered(cell pathfind.Point) {
	if e.uncovered == nil {
		e.uncovered = map[pathfind.Point]bool{}
	}
	e.uncovered[cell] = true
}

func isLarge(blocks iter.Seq[image.Rectangle]) bool {
	cells := 0
	for block := range blocks {
		if cells += block.Dx() * block.Dy(); cells > mostCellsInATick {
			return true
		}
	}
	return false
}

func (e *Editor) paintInJob(from, to pathfind.Point, terrain pathfind.Terrain) {
	s, brush := e.Snapshot(), e.Brush
	e.jobs.Start(&Job{Title: "painting", Replaces: true, Work: func(progress world.Progress) func() {
		p, done, isChanged := painterOf(s, terrain), 0, false
		for cell := range cellsOf(brush.Blocks(s.Grid, from, to)) {
			if done++; done%(1<<16) == 0 && progress.Report(done, s.Grid.Width()*s.Grid.Height()) != nil {
				return func() {}
			}
			if next := p.next(cell); next != s.Grid.At(cell) {
				s.Put(cell, next)
				isChanged = true
			}
		}
		return func() {
			if isChanged {
				e.Replace(s)
			}
		}
	}})
}

// painter knows what a terrain does to each cell of a scene.
type painter struct {
	scene   scene.Scene
	terrain pathfind.Terrain
	stops   bool              // the terrain is a wall to the unit of some board
	ends    []image.Rectangle // the cells of the widest unit at the start and at each goal
	row     int
	inRow   []image.Rectangle // the ends that reach into that row
}

func painterOf(s scene.Scene, terrain pathfind.Terrain) *painter {
	p, unit := &painter{scene: s, terrain: terrain, row: -1}, max(1, s.WidestUnit().Unit)
	for _, o := range s.Boards() {
		p.stops = p.stops || terrain != Eraser && math.IsInf(o.Costs.Of(terrain), 1)
	}
	for _, end := range append(s.Goals(), s.Start) {
		p.ends = append(p.ends, square(end, unit))
	}
	return p
}

// next is the terrain that a cell has once it is painted.
func (p *painter) next(cell pathfind.Point) pathfind.Terrain {
	switch old := p.scene.Grid.At(cell); {
	case p.terrain == Eraser && old == pathfind.Wall:
		return p.scene.Ground(cell)
	case p.terrain == Eraser:
		return pathfind.Floor
	case p.terrain > pathfind.Floor && old == pathfind.Wall, p.stops && p.isEnd(cell):
		return old
	}
	return p.terrain
}

func (p *painter) isEnd(cell pathfind.Point) bool {
	if cell.Y != p.row {
		p.row, p.inRow = cell.Y, p.inRow[:0]
		for _, end := range p.ends {
			if end.Min.Y <= cell.Y && cell.Y < end.Max.Y {
				p.inRow = append(p.inRow, end)
			}
		}
	}
	return slices.ContainsFunc(p.inRow, image.Point(cell).In)
}
