package panel

import (
	"image"
	"slices"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// cellEdit is what a drag does on its way from one cell to another.
type cellEdit func(from, to pathfind.Point)

// pressGrid begins an edit. The start and the goals can be dragged with any tool.
func (p *Board) pressGrid(v draw.View, at draw.Vec, isRight bool) stroke {
	s, cell := p.App.Scene(), v.CellAt(at)
	// Far out, the start and the goals are held by their markers.
	holds := func(end pathfind.Point) bool {
		return p.covers(end, cell) || v.CellSize < 14 && draw.Around(v.CentreOf(end), 16, 16).Contains(at)
	}
	p.App.Editor.BeginStroke()
	p.span = nil
	goal := slices.IndexFunc(s.Goals(), holds)
	switch {
	case goal >= 0 && len(s.OtherGoals) > 0 && isRight:
		p.toggleGoal(s.Node(s.Goals()[goal]))
		return stroke{}
	case isRight:
		return p.pressBrush(cell, true)
	case goal >= 0 && (cell != s.Start || s.IsGoal(cell)):
		held := cellStroke(p.heldAt(s.Goals()[goal], cell, p.movingGoal(goal)))
		if p.Tool == AddGoalTool || p.Tool == EraseTool && len(s.OtherGoals) > 0 {
			held.click = func() { p.toggleGoal(s.Node(s.Goals()[goal])) }
		}
		return held
	case holds(s.Start):
		held := cellStroke(p.heldAt(s.Start, cell, p.movingStart))
		if p.sends() {
			held.click = func() { p.refuse(p.App.Editor.Send(cell)) }
		}
		return held
	case p.Tool.paints():
		return p.pressBrush(cell, false)
	}
	edit := p.placing(cell)
	edit(cell, cell)
	return cellStroke(edit)
}

// covers reports whether the selected board's unit has a cell under it when it stands at an end.
func (p *Board) covers(end, cell pathfind.Point) bool {
	side := max(1, p.App.Boards.Options().Unit)
	return image.Point(cell).In(image.Rect(end.X, end.Y, end.X+side, end.Y+side))
}

// heldAt moves an end so that the cell of it that was picked up stays under the pointer.
func (p *Board) heldAt(end, cell pathfind.Point, move cellEdit) cellEdit {
	if !p.covers(end, cell) {
		return move
	}
	return func(from, to pathfind.Point) {
		move(from, pathfind.Point{X: to.X + end.X - cell.X, Y: to.Y + end.Y - cell.Y})
	}
}

func cellStroke(edit cellEdit) stroke {
	return stroke{move: func(v draw.View, from, to draw.Vec) {
		if v.Area.Contains(from) || v.Area.Contains(to) {
			edit(v.CellAt(inView(v, from)), v.CellAt(inView(v, to)))
		}
	}}
}

// sends reports whether a click sends the agent of a game somewhere.
func (p *Board) sends() bool { return p.Tool == GoalTool && p.App.Game.Kind == app.AgentGame }

// placing returns what a tool that does not paint does when it begins on a cell. A goal that it adds or removes, it does at once.
func (p *Board) placing(cell pathfind.Point) cellEdit {
	switch {
	case p.Tool == StartTool:
		return p.movingStart
	case p.sends():
		if p.App.Notice = (app.Notice{}); p.App.Scene().Grid.Contains(cell) {
			p.refuse(p.App.Editor.Send(cell))
		}
		return func(_, to pathfind.Point) { _ = p.App.Editor.Send(to) } // a drag passes over walls
	case p.Tool == GoalTool:
		return p.movingGoal(0)
	default:
		p.toggleGoal(p.App.Scene().Node(cell))
		return p.movingGoal(slices.Index(p.App.Scene().Goals(), cell))
	}
}

func (p *Board) movingStart(_, to pathfind.Point) { p.App.Editor.MoveStart(to) }

func (p *Board) movingGoal(which int) cellEdit {
	return func(_, to pathfind.Point) { p.App.Editor.MoveGoal(which, to) }
}

// enterOnGrid is a click at the cursor. Of a line or a rectangle it marks one end, and then the other.
func (p *Board) enterOnGrid() {
	s := p.App.Scene()
	switch cell := s.Cell(p.cursor); {
	case p.span != nil:
		p.finishSpan()
	case !p.Tool.paints():
		p.placing(cell)(cell, cell)
	case p.Tool == EraseTool && s.IsGoal(cell) && len(s.OtherGoals) > 0:
		p.toggleGoal(p.cursor)
	default:
		p.App.Editor.BeginStroke()
		p.pressBrush(cell, false)
	}
}

// stepOnGrid moves the cursor, and may drag. The wall tool then never erases, so that a line can go on.
func (p *Board) stepOnGrid(d pathfind.Direction, drags bool) {
	s := p.App.Scene()
	from := s.Cell(p.cursor)
	to := from.Step(d)
	if s.Node(to) == world.Nowhere {
		return
	}
	p.cursor = s.Node(to)
	goal := slices.IndexFunc(s.Goals(), func(goal pathfind.Point) bool { return p.covers(goal, from) })
	switch shape := p.App.Editor.Brush.Shape; {
	case p.span != nil:
		p.span.to = to
	case !drags:
		p.App.Editor.BeginStroke()
	case goal >= 0 && (from != s.Start || s.IsGoal(from)):
		p.heldAt(s.Goals()[goal], from, p.movingGoal(goal))(from, to)
	case p.covers(s.Start, from):
		p.heldAt(s.Start, from, p.movingStart)(from, to)
	case !p.Tool.paints():
		p.placing(from)(from, to)
	case shape.IsSpanned():
		p.span = &span{from: from, to: to}
	case shape == app.Freehand:
		p.App.Editor.Paint(from, to, p.paint(false))
	}
}
