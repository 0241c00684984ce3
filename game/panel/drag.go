package panel

import (
	"errors"
	"math"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// Tool is what a drag on the board does.
type Tool uint8

// The tools. Wall and terrain are a grid's, and node and edge a graph's.
const (
	WallTool Tool = iota
	TerrainTool
	NodeTool
	EdgeTool
	EraseTool
	StartTool
	GoalTool
	AddGoalTool
	WhyTool
)

// paints reports whether, on a grid, the tool draws with the brush.
func (t Tool) paints() bool { return t == WallTool || t == TerrainTool || t == EraseTool }

// firstTool is the one to begin with in the world on the board.
func (p *Board) firstTool() Tool {
	if p.OnGraph() {
		return NodeTool
	}
	return WallTool
}

// hasTool reports whether the world on the board has a tool.
func (p *Board) hasTool(t Tool) bool {
	if p.OnGraph() {
		return t != WallTool && t != TerrainTool
	}
	return t != NodeTool && t != EdgeTool && (t != WhyTool || !p.IsPlainGame())
}

// stroke is what the rest of a drag does, after its press. Any part may be nil.
type stroke struct {
	move    func(v draw.View, from, to draw.Vec)
	release func(v draw.View, at draw.Vec) // only after a move
	click   func()                         // in place of both, if the pointer stays where it was pressed
	draw    func(v draw.View, at draw.Vec)
}

// drag lasts from a press on a board until all buttons are up, wherever the pointer goes meanwhile.
type drag struct {
	stroke
	board    int
	scene    scene.Scene // whose nodes the stroke speaks of
	last     draw.Vec
	hasMoved bool
}

// Dragging reports whether a button that was pressed on a board is still down.
func (p *Board) Dragging() bool { return p.drag != nil }

// sameNodes reports whether each number stands for the same node in two scenes.
func sameNodes(a, b scene.Scene) bool {
	if a.Graph == nil || b.Graph == nil {
		return a.Graph == b.Graph && a.Size() == b.Size()
	}
	return a.Graph.NumberedAs(b.Graph)
}

// do queues an action on the nodes that this frame shows. It is dropped if one that is ahead of it changes those.
func (p *Board) do(action func()) {
	shown := p.App.Scene()
	p.UI.Do(func() {
		if sameNodes(shown, p.App.Scene()) {
			action()
		}
	})
}

// pointAtBoards handles the mouse, and returns the board that it is over, if any.
func (p *Board) pointAtBoards(covered ...draw.Rect) (board int, isOver bool) {
	u, in := &p.UI, &p.UI.In
	if p.drag != nil {
		board = min(p.drag.board, len(p.Views)-1)
	} else {
		board = slices.IndexFunc(p.Views, func(v draw.View) bool { return u.Hovers(v.Area) })
		if board < 0 || slices.ContainsFunc(covered, u.Hovers) {
			return 0, false
		}
		if in.AnyPressed() {
			p.beginDrag(board)
		}
	}
	v, at := p.Views[board], in.Pointer
	if p.drag != nil {
		p.continueDrag(v)
	}
	if notches := in.Wheel; notches != 0 {
		u.Do(func() { p.Camera.Zoom(v, at, math.Pow(1.25, notches)) })
		in.Wheel = 0 // the page does not scroll as well
	}
	return board, true
}

func (p *Board) beginDrag(board int) {
	in, v := p.UI.In, p.Views[board]
	d, closesCard := &drag{board: board, scene: p.App.Scene(), last: in.Pointer}, p.card.isOpen()
	p.drag = d
	p.do(func() {
		p.App.Editor.BeginGesture()
		switch {
		case in.Middle.Pressed || in.Shift:
			d.stroke = p.panning()
		case p.App.Marked() != nil && in.Right.Pressed:
			p.App.TakeFromAnswer()
		case p.App.Exercise() != nil || p.App.Marked() != nil || p.Tool == WhyTool && in.Left.Pressed:
			d.stroke = p.pick(v.NodeAt(in.Pointer))
		case p.OnGraph():
			d.stroke = p.pressGraph(board, in.Pointer, in.Right.Pressed, closesCard)
		default:
			d.stroke = p.pressGrid(v, in.Pointer, in.Right.Pressed)
		}
	})
}

func (p *Board) continueDrag(v draw.View) {
	const slip = 4 // points by which a click may move
	d, at, isReleased := p.drag, p.UI.In.Pointer, !p.UI.In.AnyDown()
	if isReleased {
		p.drag = nil
	}
	p.UI.Do(func() {
		if !sameNodes(d.scene, p.App.Scene()) {
			d.stroke = stroke{}
		}
		d.hasMoved = d.hasMoved || d.click == nil || math.Hypot(at.X-d.last.X, at.Y-d.last.Y) > slip
		if d.hasMoved && at != d.last && d.move != nil {
			d.move(v, d.last, at)
		}
		if d.hasMoved {
			d.last = at
		}
		switch {
		case isReleased && !d.hasMoved:
			d.click()
		case isReleased && d.release != nil:
			d.release(v, at)
		}
	})
}

func (p *Board) panning() stroke {
	return stroke{move: func(v draw.View, from, to draw.Vec) { p.Camera.Pan(v, draw.Vec{X: to.X - from.X, Y: to.Y - from.Y}) }}
}

// pick is what a click on a node does when it edits nothing. A drag from a graph's free ground pans.
func (p *Board) pick(n world.Node) stroke {
	switch {
	case n == world.Nowhere && p.OnGraph():
		return p.panning()
	case p.App.Exercise() != nil:
		p.App.Choose(n)
	case p.Tool == WhyTool:
		p.Ask(n)
		return stroke{move: func(v draw.View, _, to draw.Vec) { p.Ask(v.NodeAt(inView(v, to))) }}
	default:
		p.App.AddToAnswer(n)
	}
	return stroke{}
}

// inView is the nearest place in a view, so that nothing changes out of sight.
func inView(v draw.View, at draw.Vec) draw.Vec {
	return draw.Vec{X: min(max(at.X, v.Area.X), v.Area.Right()-0.01), Y: min(max(at.Y, v.Area.Y), v.Area.Bottom()-0.01)}
}

func (p *Board) toggleGoal(n world.Node) {
	if n != world.Nowhere {
		p.refuse(p.App.Editor.ToggleGoal(n))
	}
}

// refuse says why an edit was not made, if it was not.
func (p *Board) refuse(err error) {
	if err != nil {
		p.App.Fail(errors.New(words.Sentence(err.Error())))
	}
}
