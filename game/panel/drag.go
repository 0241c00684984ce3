package panel

import (
	"math"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Tool is what a drag on the board does.
type Tool uint8

// The tools.
const (
	WallTool Tool = iota
	EraseTool
	TerrainTool
	StartTool
	GoalTool
	WhyTool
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

// Dragging reports whether a button that was pressed on a board is still down.
func (p *Board) Dragging() bool { return p.drag.kind != notDragging }

// pointAtBoards handles the mouse, and returns the board and the cell that it is over.
func (p *Board) pointAtBoards(covered draw.Rect) (board int, cell pathfind.Point) {
	u, in := &p.UI, &p.UI.In
	if p.drag.kind != notDragging {
		board = min(p.drag.board, len(p.Views)-1)
		p.continueDrag(p.Views[board])
	} else {
		board = slices.IndexFunc(p.Views, func(v draw.View) bool { return u.Hovers(v.Area) })
		if board < 0 || u.Hovers(covered) {
			return 0, scene.Nowhere
		}
		if in.AnyPressed() {
			p.beginDrag(board)
		}
	}
	v, at := p.Views[board], in.Pointer
	if notches := in.Wheel; notches != 0 {
		u.Do(func() { p.Camera.Zoom(v, at, math.Pow(1.25, notches)) })
	}
	if !v.Shown().Contains(at) || !v.Grid.Contains(v.CellAt(at)) {
		return board, scene.Nowhere
	}
	return board, v.CellAt(at)
}

func (p *Board) beginDrag(board int) {
	in, v := &p.UI.In, p.Views[board]
	s, cell := p.App.Scene(), v.CellAt(in.Pointer)
	// Far out, the start and the goal are held by their markers.
	holds := func(end pathfind.Point) bool {
		return cell == end || v.CellSize < 14 && draw.Around(v.CentreOf(end), 16, 16).Contains(in.Pointer)
	}
	switch {
	case in.Middle.Pressed || in.Shift:
		p.drag = drag{kind: panning}
	case p.App.Exercise() != nil || p.Tool == WhyTool && in.Left.Pressed:
		p.drag = p.dragOfTool(cell)
	case p.App.Marked() != nil && in.Right.Pressed:
		p.drag = drag{kind: unanswering}
	case p.App.Marked() != nil:
		p.drag = p.dragOfTool(cell)
	case in.Right.Pressed:
		p.drag = drag{kind: painting, terrain: pathfind.Floor}
	case holds(s.Goal):
		p.drag = drag{kind: movingGoal}
	case holds(s.Start):
		p.drag = drag{kind: movingStart}
	default:
		p.drag = p.dragOfTool(cell)
	}
	p.drag.board, p.drag.last = board, in.Pointer
	if (p.drag.kind == movingStart || p.drag.kind == movingGoal) && (holds(s.Goal) || holds(s.Start)) && in.AnyDown() {
		return // it stays where it is until the pointer moves
	}
	p.applyDrag(p.drag, cell, cell)
	if !in.AnyDown() {
		p.drag = drag{}
	}
}

// dragOfTool is what the present tool does when it begins on a cell.
func (p *Board) dragOfTool(cell pathfind.Point) drag {
	switch {
	case p.App.Exercise() != nil:
		return drag{kind: choosing}
	case p.Tool == WhyTool:
		return drag{kind: asking}
	case p.App.Marked() != nil:
		return drag{kind: answering}
	case p.Tool == StartTool:
		return drag{kind: movingStart}
	case p.Tool == GoalTool:
		return drag{kind: movingGoal}
	case p.Tool == TerrainTool:
		return drag{kind: painting, terrain: p.Brush}
	case p.Tool == EraseTool, p.App.Scene().Grid.Contains(cell) && p.App.Scene().Grid.At(cell) == pathfind.Wall:
		return drag{kind: painting, terrain: pathfind.Floor}
	}
	return drag{kind: painting, terrain: pathfind.Wall}
}

func (p *Board) continueDrag(v draw.View) {
	d, at := p.drag, p.UI.In.Pointer
	p.drag.last = at
	if !p.UI.In.AnyDown() {
		p.drag = drag{}
	}
	inView := func(place draw.Vec) pathfind.Point { // so that nothing changes out of sight
		return v.CellAt(draw.Vec{X: min(max(place.X, v.Area.X), v.Area.Right()-0.01), Y: min(max(place.Y, v.Area.Y), v.Area.Bottom()-0.01)})
	}
	switch {
	case at == d.last, d.kind == choosing, d.kind == answering, d.kind == unanswering:
	case d.kind == panning:
		p.UI.Do(func() { p.Camera.Pan(v, draw.Vec{X: at.X - d.last.X, Y: at.Y - d.last.Y}) })
	case d.kind != painting:
		p.applyDrag(d, inView(at), inView(at))
	case v.Area.Contains(at) || v.Area.Contains(d.last):
		p.applyDrag(d, inView(d.last), inView(at))
	}
}

func (p *Board) applyDrag(d drag, from, to pathfind.Point) {
	p.UI.Do(func() {
		switch d.kind {
		case painting:
			p.App.Editor.Paint(from, to, d.terrain)
		case movingStart:
			p.App.Editor.MoveStart(to)
		case movingGoal:
			p.App.Editor.MoveGoal(0, to)
		case asking:
			p.Ask(to)
		case choosing:
			p.App.Choose(p.App.Scene().Node(to))
		case answering:
			p.App.AddToAnswer(p.App.Scene().Node(to))
		case unanswering:
			p.App.TakeFromAnswer()
		}
	})
}
