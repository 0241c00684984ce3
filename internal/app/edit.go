package app

import (
	"math"
	"reflect"
	"slices"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Line returns the cells from one to another, each a 4-way move from the last, so that no path slips through.
func Line(from, to pathfind.Point) []pathfind.Point {
	dx, dy := math.Abs(float64(to.X-from.X)), math.Abs(float64(to.Y-from.Y))
	line := []pathfind.Point{from}
	for cell, lead := from, dx-dy; cell != to; line = append(line, cell) {
		if lead > 0 || cell.Y == to.Y {
			cell, lead = cell.Step(cell.Toward(pathfind.Point{X: to.X, Y: cell.Y})), lead-2*dy
		} else {
			cell, lead = cell.Step(cell.Toward(pathfind.Point{X: cell.X, Y: to.Y})), lead+2*dx
		}
	}
	return line
}

// Paint sets the terrain along a line, whose ends may be off the map. A wall never covers the start, the
// goal or the walking agent, and dearer terrain never covers a wall.
func (e *Editor) Paint(from, to pathfind.Point, terrain pathfind.Terrain) {
	s := e.scene
	cells := slices.DeleteFunc(Line(from, to), func(cell pathfind.Point) bool {
		isTaken := cell == s.Start || cell == s.Goal || e.agent.standsOn(cell)
		return !s.Grid.Contains(cell) || s.Grid.At(cell) == terrain ||
			terrain == pathfind.Wall && isTaken || terrain > pathfind.Floor && s.Grid.At(cell) == pathfind.Wall
	})
	if len(cells) == 0 {
		return
	}
	undo := e.remember()
	for _, cell := range cells {
		undo.cells = append(undo.cells, cellChange{int16(cell.X), int16(cell.Y), s.Grid.At(cell)})
		e.put(cell, terrain)
	}
	e.changed()
}

// put is the one way in which a cell of the present grid changes.
func (e *Editor) put(cell pathfind.Point, terrain pathfind.Terrain) {
	e.scene.Put(cell, terrain)
	e.agent.cellsEdited = true
}

// MoveStart puts the start on a cell, unless that is a wall or the goal.
func (e *Editor) MoveStart(cell pathfind.Point) {
	if e.isFree(cell) {
		e.agent.Dismiss()
		e.update(func(s *scene.Scene) { s.Start = cell })
	}
}

// MoveGoal puts the goal on a cell, unless that is a wall or the start.
func (e *Editor) MoveGoal(cell pathfind.Point) {
	if e.isFree(cell) {
		e.update(func(s *scene.Scene) { s.Goal = cell })
	}
}

func (e *Editor) isFree(cell pathfind.Point) bool {
	return e.scene.Grid.At(cell) != pathfind.Wall && cell != e.scene.Start && cell != e.scene.Goal
}

// update makes an edit that leaves the cells of the present grid alone.
func (e *Editor) update(edit func(*scene.Scene)) {
	e.remember()
	edit(&e.scene)
	e.changed()
}

// Replace puts another scene on the board. It has a start and a goal, and a grid of its own.
func (e *Editor) Replace(s scene.Scene) {
	e.gestureSaved = false // the cells of an entry belong to one grid
	e.agent.Dismiss()
	e.update(func(old *scene.Scene) { *old = s })
	e.gestureSaved = false
}

// Clear makes every cell floor.
func (e *Editor) Clear() {
	s := e.scene
	s.Grid, _ = pathfind.NewGrid(s.Grid.Width(), s.Grid.Height()) // it has that size already
	e.Replace(s)
}

// SetOptions changes the settings of the selected board.
func (e *Editor) SetOptions(options pathfind.Options) {
	if !reflect.DeepEqual(options, e.boards.Options()) {
		boards := e.scene.Boards()
		boards[e.boards.selected] = options
		e.SetBoards(boards...)
	}
}

// SetBoards shows these searches side by side, or the one alone.
func (e *Editor) SetBoards(boards ...pathfind.Options) {
	e.update(func(s *scene.Scene) { *s = s.WithBoards(boards...) })
}

// SetNotation changes how cells are written.
func (e *Editor) SetNotation(notation scene.Notation) {
	if notation != e.scene.Notation {
		e.update(func(s *scene.Scene) { s.Notation = notation })
	}
}

// Snapshot returns the scene with a grid of its own, for a job.
func (e *Editor) Snapshot() scene.Scene { return e.scene.Snapshot() }
