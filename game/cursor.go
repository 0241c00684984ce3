package game

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/pathfind"
)

const boardID = "Board"

var arrows = [...]ui.Key{pathfind.South: "Down", pathfind.North: "Up", pathfind.East: "Right", pathfind.West: "Left"}

// steerCursor does with the keys what the mouse does on the board. It reports whether the board has the keyboard.
func (w *window) steerCursor(r draw.Rect) bool {
	u, v := &w.ui, w.views[w.app.Boards.Selected()]
	t := u.Sense(boardID, draw.Rect{X: r.X, Y: r.Y})
	if !t.Focused {
		return false
	}
	w.usesCursor = true
	u.Overlay(func() { u.FocusRing(t, v.Shown()) })
	if t.Clicked {
		w.applyDrag(w.dragOfTool(w.cursor), w.cursor, w.cursor)
	}
	for d, key := range arrows {
		from, to := w.cursor, w.cursor.Step(pathfind.Direction(d))
		drags := u.Take("Shift+" + key)
		if !drags && !u.Take(key) || !v.Grid.Contains(to) {
			continue
		}
		if drags {
			w.applyDrag(w.dragOfKeys(from), from, to)
		}
		u.Do(func() { w.cursor = to; w.camera.Reveal(v, to) })
	}
	return true
}

// dragOfKeys is what Shift and an arrow do from a cell. The wall tool then never erases, so that a line can go on.
func (w *window) dragOfKeys(from pathfind.Point) drag {
	switch s := w.app.Scene(); {
	case w.app.Exercise() != nil, w.app.Marked() != nil:
		return drag{}
	case from == s.Goal:
		return drag{kind: movingGoal}
	case from == s.Start:
		return drag{kind: movingStart}
	case w.tool == wallTool:
		return drag{kind: painting, terrain: pathfind.Wall}
	}
	return w.dragOfTool(from)
}
