package panel

import (
	"slices"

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
		return cell == end || v.CellSize < 14 && draw.Around(v.CentreOf(end), 16, 16).Contains(at)
	}
	goal := slices.IndexFunc(s.Goals(), holds)
	switch {
	case goal >= 0 && len(s.OtherGoals) > 0 && isRight:
		p.toggleGoal(s.Node(s.Goals()[goal]))
		return stroke{}
	case isRight:
		return p.strokeFrom(cell, p.painting(pathfind.Floor))
	case goal >= 0:
		held := cellStroke(p.movingGoal(goal))
		if p.Tool == AddGoalTool || p.Tool == EraseTool && len(s.OtherGoals) > 0 {
			held.click = func() { p.toggleGoal(s.Node(s.Goals()[goal])) }
		}
		return held
	case holds(s.Start):
		return cellStroke(p.movingStart)
	}
	return p.strokeFrom(cell, p.useToolOn(cell))
}

func (p *Board) strokeFrom(cell pathfind.Point, edit cellEdit) stroke {
	edit(cell, cell)
	return cellStroke(edit)
}

func cellStroke(edit cellEdit) stroke {
	return stroke{move: func(v draw.View, from, to draw.Vec) {
		if v.Area.Contains(from) || v.Area.Contains(to) {
			edit(v.CellAt(inView(v, from)), v.CellAt(inView(v, to)))
		}
	}}
}

// useToolOn returns what the present tool does when it begins on a cell. A goal that it adds or removes, it does at once.
func (p *Board) useToolOn(cell pathfind.Point) cellEdit {
	switch s := p.App.Scene(); {
	case p.Tool == StartTool:
		return p.movingStart
	case p.Tool == GoalTool:
		return p.movingGoal(0)
	case p.Tool == AddGoalTool, p.Tool == EraseTool && s.IsGoal(cell) && len(s.OtherGoals) > 0:
		p.toggleGoal(s.Node(cell))
		return p.movingGoal(slices.Index(p.App.Scene().Goals(), cell))
	case p.Tool == TerrainTool:
		return p.painting(p.Brush)
	case p.Tool == EraseTool, s.Grid.Contains(cell) && s.Grid.At(cell) == pathfind.Wall:
		return p.painting(pathfind.Floor)
	}
	return p.painting(pathfind.Wall)
}

func (p *Board) painting(terrain pathfind.Terrain) cellEdit {
	return func(from, to pathfind.Point) { p.App.Editor.Paint(from, to, terrain) }
}

func (p *Board) movingStart(_, to pathfind.Point) { p.App.Editor.MoveStart(to) }

func (p *Board) movingGoal(which int) cellEdit {
	return func(_, to pathfind.Point) { p.App.Editor.MoveGoal(which, to) }
}

// enterOnGrid is a click at the cursor.
func (p *Board) enterOnGrid() {
	cell := p.App.Scene().Cell(p.cursor)
	p.useToolOn(cell)(cell, cell)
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
	switch {
	case !drags:
	case s.IsGoal(from):
		p.App.Editor.MoveGoal(slices.Index(s.Goals(), from), to)
	case from == s.Start:
		p.App.Editor.MoveStart(to)
	case p.Tool == WallTool:
		p.App.Editor.Paint(from, to, pathfind.Wall)
	default:
		p.useToolOn(from)(from, to)
	}
}
