package panel

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/pathfind"
)

// BoardID has the keyboard while there is a cursor on the board.
const BoardID = "Board"

var arrows = [...]ui.Key{pathfind.South: "Down", pathfind.North: "Up", pathfind.East: "Right", pathfind.West: "Left"}

// steerCursor does with the keys what the mouse does on the board. It reports whether the board has the keyboard.
func (p *Board) steerCursor(r draw.Rect) bool {
	u, v := &p.UI, p.Views[p.App.Boards.Selected()]
	t := u.Sense(BoardID, draw.Rect{X: r.X, Y: r.Y})
	if !t.Focused {
		return false
	}
	p.UsesCursor = true
	u.Overlay(func() { u.FocusRing(t, v.Shown()) })
	if t.Clicked {
		p.applyDrag(p.dragOfTool(p.cursor), p.cursor, p.cursor)
	}
	for d, key := range arrows {
		from, to := p.cursor, p.cursor.Step(pathfind.Direction(d))
		drags := u.Take("Shift+" + key)
		if !drags && !u.Take(key) || !v.Grid.Contains(to) {
			continue
		}
		if drags {
			p.applyDrag(p.dragOfKeys(from), from, to)
		}
		u.Do(func() { p.cursor = to; p.Camera.Reveal(v, p.App.Scene().Node(to)) })
	}
	return true
}

// dragOfKeys is what Shift and an arrow do from a cell. The wall tool then never erases, so that a line can go on.
func (p *Board) dragOfKeys(from pathfind.Point) drag {
	switch s := p.App.Scene(); {
	case p.App.Exercise() != nil, p.App.Marked() != nil:
		return drag{}
	case from == s.Goal:
		return drag{kind: movingGoal}
	case from == s.Start:
		return drag{kind: movingStart}
	case p.Tool == WallTool:
		return drag{kind: painting, terrain: pathfind.Wall}
	}
	return p.dragOfTool(from)
}
