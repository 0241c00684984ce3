// Package panel holds the parts of the window. Each owns its state, and is handed what it shows.
package panel

import (
	"cmp"
	"math"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Board is the grid with the searches on it, and the editor that the mouse and the keys work.
type Board struct {
	*frame.Frame
	Tool    Tool
	Brush   pathfind.Terrain
	Overlay draw.Overlay
	Camera  draw.Camera
	Ask     func(pathfind.Point) // hears of the cell that WhyTool picks

	Views      []draw.View    // one a board, as they were last drawn
	Hovered    pathfind.Point // the cell under the pointer or the cursor
	UsesCursor bool           // the keys, not the mouse, were the last to work it

	boards [scene.MaxBoards]draw.Board
	drag   drag
	cursor pathfind.Point
	marks  Marks
	shown  shownMap
}

// Marks are the cells that other panels are about, or scene.Nowhere.
type Marks struct{ Pointed, Asked pathfind.Point }

// shownMap is what the view has been set for.
type shownMap struct {
	size     string
	openings int
	page     *lesson.Page
}

// Follow sets the view for a new map, or a new page of a lesson, and reports whether there is one.
func (p *Board) Follow() (isNew bool) {
	s, before := p.App.Scene(), p.shown
	p.shown = shownMap{s.Size(), p.App.Openings, p.Page()}
	if p.shown.page != before.page {
		p.Overlay = cmp.Or(p.shown.page, &lesson.Page{}).Overlay
	}
	if p.shown != before {
		p.Camera, p.cursor = draw.Camera{}, s.Start
	}
	return p.shown != before
}

// States are what each board shows.
func (p *Board) States() (all []draw.BoardState) {
	for board, run := range p.App.Boards.Runs() {
		state := draw.BoardState{Scene: p.App.Scene(), Run: run, Step: p.App.Player.Shown(board), Overlay: p.Overlay, HideCheapest: p.Hidden}
		if p.Overlay == draw.ErrorOverlay && p.movesAsSelected(run) {
			state.TrueCosts = p.App.TrueCosts()
		}
		if e := p.App.Exercise(); p.App.IsAsking() {
			state.Overlay, state.HideF, state.Unscored = draw.NoOverlay, e.Hard, e.Unscored
		}
		all = append(all, state)
	}
	return all
}

// movesAsSelected reports whether a run has the true costs of the selected one.
func (p *Board) movesAsSelected(run *timeline.Run) bool {
	a, b := &run.Options, &p.App.Run().Options
	return a.Moves == b.Moves && a.Corners == b.Corners && a.TurnCost == b.TurnCost && a.Lengths == b.Lengths
}

// Draw draws each board, and gives the mouse to the one that it is over.
func (p *Board) Draw(r draw.Rect, marks Marks) {
	p.marks = marks
	u, s := &p.UI, p.App.Scene()
	states := p.States()
	slots := p.boardSlots(r, len(states))
	p.Views = p.Views[:0]
	for _, slot := range slots {
		area := slot.board
		area.CutLeft(draw.RulerRoom(s).X)
		area.CutTop(draw.RulerRoom(s).Y)
		p.Views = append(p.Views, p.Camera.View(&u.Canvas, area, s))
	}
	over, hovered := p.pointAtBoards(p.fitButton())
	if p.steerCursor(r) {
		over, hovered = p.App.Boards.Selected(), p.cursor
	}
	p.Hovered = hovered
	for i, v := range p.Views {
		states[i].UnderLabels = func(v draw.View) { p.ways(i, v, states[i], hovered) }
		u.Unmagnified(v, float64(p.Percent())/100, func(v draw.View) { p.boards[i].Draw(&u.Canvas, v, states[i]) })
		draw.Rulers(&u.Canvas, v, s, s.Node(hovered))
		u.Within(v.Area.Inset(-4, -4), func() { p.drawMarks(i, hovered) })
		if len(slots) > 1 {
			p.boardCaption(i, slots[i])
		}
	}
	if hovered != scene.Nowhere && p.drag.kind == notDragging && !p.App.IsAsking() {
		u.Overlay(func() { p.cellCard(states[over], p.Views[over], hovered) })
	}
}

// ways draws the path to what the person points at, and the route of an agent that has planned again.
func (p *Board) ways(board int, v draw.View, state draw.BoardState, hovered pathfind.Point) {
	c := &p.UI.Canvas
	for _, cell := range []pathfind.Point{hovered, p.marks.Pointed} {
		if entry, reached := state.Best(state.Scene.Node(cell)); reached && p.drag.kind == notDragging {
			path := state.Run.PathTo(entry.Entry, state.Step.Moment)
			draw.Polyline(c, v, path, max(2.5, v.CellSize*0.1), draw.Faded(draw.GoalColour, 0.5))
		}
	}
	agent := p.App.Agent.Pose
	if !agent.Rerouted || board != p.App.Boards.Selected() {
		return
	}
	if v.CellSize < 8 {
		draw.Polyline(c, v, agent.Route, 2, draw.CurrentColour)
		return
	}
	from := v.Place(agent.X, agent.Y)
	for _, cell := range state.Scene.Cells(agent.Route) {
		c.Dashes(v.CentreOf(cell), from, max(2, v.CellSize*0.1), v.CellSize*0.25, draw.CurrentColour)
		from = v.CentreOf(cell)
	}
}

// drawMarks draws what the person points at, and the agent.
func (p *Board) drawMarks(board int, hovered pathfind.Point) {
	c, v := &p.UI.Canvas, p.Views[board]
	draw.MarkCell(c, v, hovered, draw.GoalColour)
	draw.MarkCell(c, v, p.marks.Pointed, draw.GoalColour)
	draw.MarkCell(c, v, p.marks.Asked, draw.CheapestColour)
	if marked := p.App.Marked(); marked != nil && board == p.App.Boards.Selected() {
		p.drawAnswer(v, marked)
	}
	if agent := p.App.Agent.Pose; agent.State != app.Away && board == p.App.Boards.Selected() {
		p.agent(v, agent)
	}
}

func (p *Board) agent(v draw.View, agent app.Pose) {
	u := &p.UI
	at := v.Place(agent.X, agent.Y)
	draw.Agent(&u.Canvas, v, at, agent.Facing, agent.Walked)
	if agent.Says != "" {
		bubble := draw.Around(draw.Vec{X: at.X, Y: at.Y - max(v.CellSize*0.4, 9) - 16}, u.Width(agent.Says, u.Theme.Body())+20, 26)
		if bubble.Y < v.Area.Y {
			bubble.Y = 2*at.Y - bubble.Bottom()
		}
		bubble = bubble.KeptIn(v.Area)
		u.Float(bubble)
		u.Label(agent.Says, bubble, u.Theme.Body(), draw.Centre)
	}
}

// cellCard explains a cell, on the side of it that leaves the way back to the start in sight.
func (p *Board) cellCard(state draw.BoardState, v draw.View, cell pathfind.Point) {
	u := &p.UI
	title, lines := explain.Card(state.Run, state.Scene.Node(cell), state.Step.Moment)
	heading, body := p.UI.Theme.Title(), u.Theme.Body()
	width := u.Width(title, heading)
	for _, line := range lines {
		width = max(width, u.Width(line, body))
	}
	square := draw.Around(v.CentreOf(cell), max(v.CellSize, 16), max(v.CellSize, 16))
	box := draw.Rect{X: square.Right() + 8, Y: square.Bottom() + 4, W: math.Ceil(width) + 22, H: float64(len(lines)+1)*body.Leading() + 14}
	if box.Right() > u.Bounds.W {
		box.X = square.X - 8 - box.W
	}
	box = box.KeptIn(u.Bounds)
	u.Float(box)
	inner := box.Inset(10, 7)
	u.Paragraph(title, &inner, heading)
	for _, line := range lines {
		u.Paragraph(line, &inner, body)
	}
}

// fitButton lies on top of the boards while the map is not fitted. It returns the place that it covers.
func (p *Board) fitButton() (place draw.Rect) {
	u := &p.UI
	if !p.Camera.Fitted() {
		fit, area := p.Actions.Item(frame.Fit), p.Views[0].Area.Inset(8, 8)
		place = draw.Rect{X: area.Right() - u.ButtonWidth(fit, 10), Y: area.Y, W: u.ButtonWidth(fit, 10), H: ui.RowHeight}
		u.Overlay(func() { u.Float(place.Inset(-2, -2)); u.Button(place, fit) })
	}
	return place
}

// drawAnswer shows the person's path, and crosses out their first wrong cell.
func (p *Board) drawAnswer(v draw.View, m *app.Marked) {
	c := &p.UI.Canvas
	if m.IsPath {
		var onMap []world.Node
		for i := 0; i < len(m.Steps) && v.Grid.Contains(m.Steps[i].Cell()); i++ {
			onMap = append(onMap, p.App.Scene().Node(m.Steps[i].Cell()))
		}
		draw.Polyline(c, v, onMap, max(2.5, v.CellSize*0.08), draw.CurrentColour)
	}
	if !m.Right && m.Step >= 1 && m.Step <= len(m.Steps) && v.Grid.Contains(m.Steps[m.Step-1].Cell()) {
		wrong := m.Steps[m.Step-1].Cell()
		draw.MarkCell(c, v, wrong, draw.Light.Bad)
		c.Icon(draw.CrossIcon, v.CentreOf(wrong), max(10, v.CellSize*0.34), draw.Light.Bad)
	}
}
