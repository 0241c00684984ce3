package app

import (
	"errors"
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// MoveStart puts the start on a cell, unless that is a goal or the unit does not fit there.
func (e *Editor) MoveStart(cell pathfind.Point) {
	if e.isFree(cell) {
		e.agent.Dismiss()
		e.update(func(s *scene.Scene) { s.Start = cell })
	}
}

// MoveGoal puts one of the goals, counted from 0, on a cell, unless that is the start or a goal, or the unit does not fit there.
func (e *Editor) MoveGoal(which int, cell pathfind.Point) {
	if goals := e.scene.Goals(); which >= 0 && which < len(goals) && e.isFree(cell) {
		goals[which] = cell
		e.setGoals(goals)
	}
}

// Send puts the only goal where the unit stands on a cell, as nearly with its middle as it fits. That may be the start, which the agent has left.
func (e *Editor) Send(cell pathfind.Point) error {
	s := e.boards.selectedIn(e.scene)
	best, least := scene.Nowhere, math.MaxInt
	for i := range s.Side() * s.Side() {
		dx, dy := i%s.Side(), i/s.Side()
		offX, offY := 2*dx+1-s.Side(), 2*dy+1-s.Side()
		if place, off := (pathfind.Point{X: cell.X - dx, Y: cell.Y - dy}), offX*offX+offY*offY; off < least && s.Fits(place) {
			best, least = place, off
		}
	}
	if best == scene.Nowhere {
		return errors.New("the unit cannot stand there")
	}
	if !slices.Equal(s.Goals(), []pathfind.Point{best}) {
		e.setGoals([]pathfind.Point{best})
	}
	return nil
}

// ToggleGoal makes a node or a cell one more goal, or one less. The last goal stays.
func (e *Editor) ToggleGoal(n world.Node) error {
	goals := slices.Clone(e.scene.World().Goals())
	switch i := slices.Index(goals, n); {
	case i < 0:
		goals = append(goals, n)
	case len(goals) == 1:
		return errors.New("that is the only goal: add another first")
	default:
		goals = slices.Delete(goals, i, i+1)
	}
	if g := e.scene.Graph; g != nil {
		e.SetGraph(g.WithGoals(goals...))
		return nil
	}
	if cell := e.scene.Cell(n); !e.scene.IsGoal(cell) && !e.isFree(cell) {
		return errors.New("a goal cannot be on a wall or on the start" + words.If(e.scene.Grid.At(cell) != pathfind.Wall && cell != e.scene.Start, ", or where the unit does not fit"))
	}
	if len(goals) > scene.MaxGoals {
		return errors.New("the limit of a grid is " + words.Count(scene.MaxGoals, "goal"))
	}
	e.setGoals(e.scene.Cells(goals))
	return nil
}

func (e *Editor) setGoals(cells []pathfind.Point) {
	e.update(func(s *scene.Scene) { s.Goal, s.OtherGoals = cells[0], append([]pathfind.Point(nil), cells[1:]...) })
}

func (e *Editor) isFree(cell pathfind.Point) bool {
	return fits(e.scene.Grid, cell, e.boards.Options()) && cell != e.scene.Start && !e.scene.IsGoal(cell)
}

func fits(grid *pathfind.Grid, cell pathfind.Point, unit pathfind.Options) bool {
	return !math.IsInf(pathfind.CostAt(grid, cell, unit), 1)
}

// tellOfEditedCells is for those that cannot see it, since the grid is the same one.
func (e *Editor) tellOfEditedCells() {
	e.agent.cellsEdited = true
	e.boards.landmarks.giveUp()
}

// update makes an edit that leaves the cells of the present grid alone.
func (e *Editor) update(edit func(*scene.Scene)) {
	e.remember()
	edit(&e.scene)
	e.changed()
}

// Replace puts another scene on the board. Its grid, if it has one, is its own, and has a start and a goal.
func (e *Editor) Replace(s scene.Scene) {
	e.gestureSaved = false // the cells of an entry belong to one grid
	e.agent.Dismiss()
	e.update(func(old *scene.Scene) { *old, e.mapNumber = s, e.revision })
	e.gestureSaved = false
}

// Clear makes every cell floor, or leaves a blank graph.
func (e *Editor) Clear() {
	s := e.scene
	if s.Graph != nil {
		s.Graph = graph.Blank()
	} else {
		s.Grid, _ = pathfind.NewGrid(s.Grid.Width(), s.Grid.Height()) // it has that size already
		s.Covered = nil
	}
	e.Replace(s)
}

// SetOptions changes the settings of the selected board.
func (e *Editor) SetOptions(options pathfind.Options) {
	if !algorithm.Same(options, e.boards.Options()) {
		boards := e.scene.Boards()
		boards[e.boards.selected] = options
		e.SetBoards(boards...)
	}
}

// SetBoards shows these searches side by side, or the one alone.
func (e *Editor) SetBoards(boards ...pathfind.Options) {
	e.update(func(s *scene.Scene) { *s = s.WithBoards(boards...) })
}

// SetTerrains names the terrains, and says what they cost the selected board's unit.
func (e *Editor) SetTerrains(names scene.TerrainNames, costs pathfind.Costs) {
	if boards := e.scene.Boards(); e.scene.Grid != nil && (names != e.scene.TerrainNames || costs != boards[e.boards.selected].Costs) {
		boards[e.boards.selected].Costs = costs
		e.update(func(s *scene.Scene) { *s = s.WithBoards(boards...); s.TerrainNames = names })
	}
}

// SetNotation changes how cells are written.
func (e *Editor) SetNotation(notation scene.Notation) {
	if notation != e.scene.Notation {
		e.update(func(s *scene.Scene) { s.Notation = notation })
	}
}

// Snapshot returns the scene with a grid of its own, for a job.
func (e *Editor) Snapshot() scene.Scene { return e.scene.Snapshot() }
