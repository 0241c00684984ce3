package app

import (
	"math"
	"reflect"
	"slices"

	"astarlab/internal/files/store"
	"astarlab/internal/world/mapgen"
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
func (w *App) Paint(from, to pathfind.Point, terrain pathfind.Terrain) {
	s := w.scene
	cells := slices.DeleteFunc(Line(from, to), func(cell pathfind.Point) bool {
		isTaken := cell == s.Start || cell == s.Goal || w.agent.standsOn(cell)
		return !s.Grid.Contains(cell) || s.Grid.At(cell) == terrain ||
			terrain == pathfind.Wall && isTaken || terrain > pathfind.Floor && s.Grid.At(cell) == pathfind.Wall
	})
	if len(cells) == 0 {
		return
	}
	undo := w.remember()
	for _, cell := range cells {
		undo.cells = append(undo.cells, cellChange{int16(cell.X), int16(cell.Y), s.Grid.At(cell)})
		w.put(cell, terrain)
	}
	w.searchAgain()
}

// put is the one way in which a cell of the present grid changes.
func (w *App) put(cell pathfind.Point, terrain pathfind.Terrain) {
	w.scene.Put(cell, terrain)
	w.agent.cellsEdited = true
}

// MoveStart puts the start on a cell, unless that is a wall or the goal.
func (w *App) MoveStart(cell pathfind.Point) {
	if w.isFree(cell) {
		w.agent.dismiss()
		w.update(func(s *scene.Scene) { s.Start = cell })
	}
}

// MoveGoal puts the goal on a cell, unless that is a wall or the start.
func (w *App) MoveGoal(cell pathfind.Point) {
	if w.isFree(cell) {
		w.update(func(s *scene.Scene) { s.Goal = cell })
	}
}

func (w *App) isFree(cell pathfind.Point) bool {
	return w.scene.Grid.At(cell) != pathfind.Wall && cell != w.scene.Start && cell != w.scene.Goal
}

// update makes an edit that leaves the cells of the present grid alone.
func (w *App) update(edit func(*scene.Scene)) {
	w.remember()
	edit(&w.scene)
	w.searchAgain()
}

// Replace puts another scene on the board. It has a start and a goal, and a grid of its own.
func (w *App) Replace(s scene.Scene) {
	w.gestureSaved = false // the cells of an entry belong to one grid
	w.agent.dismiss()
	w.update(func(old *scene.Scene) { *old = s })
	w.gestureSaved = false
}

// NewMap begins a new piece of work on the map of s, with the present settings.
func (w *App) NewMap(s scene.Scene) {
	s.Notation = w.scene.Notation
	s = s.WithBoards(w.scene.Boards()...)
	w.Leave()
	w.autosaveNow()
	w.Replace(s)
	w.origin = &origin{saved: w.revision, slot: &store.Slot{}}
}

// RandomWalls scatters walls, and leaves the start and the goal connected.
func (w *App) RandomWalls(seed uint64) { w.Replace(mapgen.RandomWalls(w.scene, seed)) }

// Clear makes every cell floor.
func (w *App) Clear() {
	empty, err := mapgen.Empty(w.scene.Grid.Width(), w.scene.Grid.Height())
	if !w.Fail(err) {
		s := w.scene
		s.Grid = empty.Grid
		w.Replace(s)
	}
}

// SetOptions changes the settings of the selected board.
func (w *App) SetOptions(options pathfind.Options) {
	if !reflect.DeepEqual(options, w.Options()) {
		boards := w.scene.Boards()
		boards[w.selected] = options
		w.SetBoards(boards...)
	}
}

// SetBoards shows these searches side by side, or the one alone.
func (w *App) SetBoards(boards ...pathfind.Options) {
	w.update(func(s *scene.Scene) { *s = s.WithBoards(boards...) })
}

// SetNotation changes how cells are written.
func (w *App) SetNotation(notation scene.Notation) {
	if notation != w.scene.Notation {
		w.update(func(s *scene.Scene) { s.Notation = notation })
	}
}
