package game

import (
	"math"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

type tool uint8

const (
	wallTool tool = iota
	eraseTool
	terrainTool
	startTool
	goalTool
	whyTool
)

type dragKind uint8

const (
	notDragging dragKind = iota
	painting
	movingStart
	movingGoal
	panning
	asking
	choosing
	answering
	unanswering
)

// drag lasts from a press on a board until all buttons are up, wherever the pointer goes meanwhile.
type drag struct {
	kind    dragKind
	board   int
	terrain pathfind.Terrain
	last    draw.Vec
}

// pointAtBoards handles the mouse, and returns the board and the cell that it is over.
func (w *window) pointAtBoards(covered draw.Rect) (board int, cell pathfind.Point) {
	u, in := &w.ui, &w.ui.In
	if w.drag.kind != notDragging {
		board = min(w.drag.board, len(w.views)-1)
		w.continueDrag(w.views[board])
	} else {
		board = slices.IndexFunc(w.views, func(v draw.View) bool { return u.Hovers(v.Area) })
		if board < 0 || u.Hovers(covered) {
			return 0, scene.Nowhere
		}
		if in.AnyPressed() {
			w.beginDrag(board)
		}
	}
	v, at := w.views[board], in.Pointer
	if notches := in.Wheel; notches != 0 {
		u.Do(func() { w.camera.Zoom(v, at, math.Pow(1.25, notches)) })
	}
	if !v.Shown().Contains(at) || !v.Grid.Contains(v.CellAt(at)) {
		return board, scene.Nowhere
	}
	return board, v.CellAt(at)
}

func (w *window) beginDrag(board int) {
	in, v := &w.ui.In, w.views[board]
	s, cell := w.app.Scene(), v.CellAt(in.Pointer)
	// Far out, the start and the goal are held by their markers.
	holds := func(end pathfind.Point) bool {
		return cell == end || v.CellSize < 14 && draw.Around(v.CentreOf(end), 16, 16).Contains(in.Pointer)
	}
	switch {
	case in.Middle.Pressed || in.Shift:
		w.drag = drag{kind: panning}
	case w.app.Exercise() != nil || w.tool == whyTool && in.Left.Pressed:
		w.drag = w.dragOfTool(cell)
	case w.app.Marked() != nil && in.Right.Pressed:
		w.drag = drag{kind: unanswering}
	case w.app.Marked() != nil:
		w.drag = w.dragOfTool(cell)
	case in.Right.Pressed:
		w.drag = drag{kind: painting, terrain: pathfind.Floor}
	case holds(s.Goal):
		w.drag = drag{kind: movingGoal}
	case holds(s.Start):
		w.drag = drag{kind: movingStart}
	default:
		w.drag = w.dragOfTool(cell)
	}
	w.drag.board, w.drag.last = board, in.Pointer
	if (w.drag.kind == movingStart || w.drag.kind == movingGoal) && (holds(s.Goal) || holds(s.Start)) && in.AnyDown() {
		return // it stays where it is until the pointer moves
	}
	w.applyDrag(w.drag, cell, cell)
	if !in.AnyDown() {
		w.drag = drag{}
	}
}

// dragOfTool is what the present tool does when it begins on a cell.
func (w *window) dragOfTool(cell pathfind.Point) drag {
	switch {
	case w.app.Exercise() != nil:
		return drag{kind: choosing}
	case w.tool == whyTool:
		return drag{kind: asking}
	case w.app.Marked() != nil:
		return drag{kind: answering}
	case w.tool == startTool:
		return drag{kind: movingStart}
	case w.tool == goalTool:
		return drag{kind: movingGoal}
	case w.tool == terrainTool:
		return drag{kind: painting, terrain: w.brush}
	case w.tool == eraseTool, w.app.Scene().Grid.Contains(cell) && w.app.Scene().Grid.At(cell) == pathfind.Wall:
		return drag{kind: painting, terrain: pathfind.Floor}
	}
	return drag{kind: painting, terrain: pathfind.Wall}
}

func (w *window) continueDrag(v draw.View) {
	d, at := w.drag, w.ui.In.Pointer
	w.drag.last = at
	if !w.ui.In.AnyDown() {
		w.drag = drag{}
	}
	inView := func(place draw.Vec) pathfind.Point { // so that nothing changes out of sight
		return v.CellAt(draw.Vec{X: min(max(place.X, v.Area.X), v.Area.Right()-0.01), Y: min(max(place.Y, v.Area.Y), v.Area.Bottom()-0.01)})
	}
	switch {
	case at == d.last, d.kind == choosing, d.kind == answering, d.kind == unanswering:
	case d.kind == panning:
		w.ui.Do(func() { w.camera.Pan(v, draw.Vec{X: at.X - d.last.X, Y: at.Y - d.last.Y}) })
	case d.kind != painting:
		w.applyDrag(d, inView(at), inView(at))
	case v.Area.Contains(at) || v.Area.Contains(d.last):
		w.applyDrag(d, inView(d.last), inView(at))
	}
}

func (w *window) applyDrag(d drag, from, to pathfind.Point) {
	w.ui.Do(func() {
		switch d.kind {
		case painting:
			w.app.Editor.Paint(from, to, d.terrain)
		case movingStart:
			w.app.Editor.MoveStart(to)
		case movingGoal:
			w.app.Editor.MoveGoal(to)
		case asking:
			w.askWhy(to)
		case choosing:
			w.app.Choose(to)
		case answering:
			w.app.AddToAnswer(to)
		case unanswering:
			w.app.TakeFromAnswer()
		}
	})
}
