package panel

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// BoardID has the keyboard while there is a cursor on the board.
const BoardID = "Board"

var arrows = [...]ui.Key{pathfind.South: "Down", pathfind.North: "Up", pathfind.East: "Right", pathfind.West: "Left"}

// steerCursor does with the keys what the mouse does on the board. It reports whether the board has the keyboard.
func (p *Board) steerCursor(r draw.Rect) bool {
	u, board := &p.UI, p.App.Boards.Selected()
	t := u.Sense(BoardID, draw.Rect{X: r.X, Y: r.Y})
	if !t.Focused || p.cursor == world.Nowhere {
		return false
	}
	p.UsesCursor = true
	u.Overlay(func() { u.FocusRing(t, p.Views[board].Shown()) })
	if t.Clicked {
		p.do(p.enter)
	}
	for d, key := range arrows {
		drags := u.Take("Shift+" + key)
		if drags || u.Take(key) {
			p.do(func() { p.step(board, pathfind.Direction(d), drags && p.isEditing() && p.Tool != WhyTool) })
		}
	}
	return true
}

// isEditing reports whether the board is the editor's, and not an exercise's or a marking's.
func (p *Board) isEditing() bool { return p.App.Exercise() == nil && p.App.Marked() == nil }

func (p *Board) enter() {
	switch {
	case !p.isEditing() || p.Tool == WhyTool:
		p.pick(p.cursor)
	case p.OnGraph():
		p.enterOnGraph()
	default:
		p.enterOnGrid()
	}
}

func (p *Board) step(board int, d pathfind.Direction, drags bool) {
	if p.OnGraph() {
		p.stepOnGraph(board, d, drags)
	} else {
		p.stepOnGrid(d, drags)
	}
	p.Camera.Reveal(p.Views[board], p.cursor)
}
