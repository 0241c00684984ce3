package game

import (
	"math"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func (w *window) states() (all []draw.BoardState) {
	for board, run := range w.app.Boards.Runs() {
		state := draw.BoardState{Scene: w.app.Scene(), Run: run, Step: w.app.Player.Shown(board), Overlay: w.overlay, HideCheapest: w.hidden}
		if w.overlay == draw.ErrorOverlay && w.movesAsSelected(run) {
			state.TrueCosts = w.app.TrueCosts()
		}
		if e := w.app.Exercise(); w.app.IsAsking() {
			state.Overlay, state.HideF, state.Unscored = draw.NoOverlay, e.Hard, e.Unscored
		}
		all = append(all, state)
	}
	return all
}

// movesAsSelected reports whether a run has the true costs of the selected one.
func (w *window) movesAsSelected(run *timeline.Run) bool {
	a, b := &run.Options, &w.app.Run().Options
	return a.Moves == b.Moves && a.Corners == b.Corners && a.TurnCost == b.TurnCost && a.Lengths == b.Lengths
}

// boardArea draws each board, and gives the mouse to the one that it is over.
func (w *window) boardArea(r draw.Rect) {
	u, s := &w.ui, w.app.Scene()
	states := w.states()
	slots := w.boardSlots(r, len(states))
	w.views = w.views[:0]
	for _, slot := range slots {
		area := slot.board
		area.CutLeft(draw.RulerRoom(s).X)
		area.CutTop(draw.RulerRoom(s).Y)
		w.views = append(w.views, w.camera.View(area, s.Grid, u.Scale))
	}
	over, hovered := w.pointAtBoards(w.fitButton())
	if w.steerCursor(r) {
		over, hovered = w.app.Boards.Selected(), w.cursor
	}
	w.hovered = hovered
	for i, v := range w.views {
		states[i].UnderLabels = func(v draw.View) { w.ways(i, v, states[i], hovered) }
		u.Unmagnified(v, float64(w.percent())/100, func(v draw.View) { w.boards[i].Draw(&u.Canvas, v, states[i]) })
		draw.Rulers(&u.Canvas, v, s, hovered)
		u.Within(v.Area.Inset(-4, -4), func() { w.drawMarks(i, hovered) })
		if len(slots) > 1 {
			w.boardCaption(i, slots[i])
		}
	}
	if hovered != scene.Nowhere && w.drag.kind == notDragging && !w.app.IsAsking() {
		u.Overlay(func() { w.cellCard(states[over], w.views[over], hovered) })
	}
}

// ways draws the path to what the person points at, and the route of an agent that has planned again.
func (w *window) ways(board int, v draw.View, state draw.BoardState, hovered pathfind.Point) {
	c := &w.ui.Canvas
	for _, cell := range []pathfind.Point{hovered, w.marked} {
		if entry, reached := state.Best(cell); reached && w.drag.kind == notDragging {
			path := state.Scene.Cells(state.Run.PathTo(entry.Entry, state.Step.Moment))
			draw.Polyline(c, v, path, max(2.5, v.CellSize*0.1), draw.Faded(draw.GoalColour, 0.5))
		}
	}
	agent := w.app.Agent.Pose
	if !agent.Rerouted || board != w.app.Boards.Selected() {
		return
	}
	if v.CellSize < 8 {
		draw.Polyline(c, v, agent.Route, 2, draw.CurrentColour)
		return
	}
	from := v.Place(agent.X, agent.Y)
	for _, cell := range agent.Route {
		c.Dashes(v.CentreOf(cell), from, max(2, v.CellSize*0.1), v.CellSize*0.25, draw.CurrentColour)
		from = v.CentreOf(cell)
	}
}

// drawMarks draws what the person points at, and the agent.
func (w *window) drawMarks(board int, hovered pathfind.Point) {
	c, v := &w.ui.Canvas, w.views[board]
	draw.MarkCell(c, v, hovered, draw.GoalColour)
	draw.MarkCell(c, v, w.marked, draw.GoalColour)
	if w.pane == whyPane && w.app.Exercise() == nil {
		draw.MarkCell(c, v, w.asked, draw.CheapestColour)
	}
	if marked := w.app.Marked(); marked != nil && board == w.app.Boards.Selected() {
		w.drawAnswer(v, marked)
	}
	if agent := w.app.Agent.Pose; agent.State != app.Away && board == w.app.Boards.Selected() {
		w.agent(v, agent)
	}
}

func (w *window) agent(v draw.View, agent app.Pose) {
	u := &w.ui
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
func (w *window) cellCard(state draw.BoardState, v draw.View, cell pathfind.Point) {
	u := &w.ui
	title, lines := explain.Card(state.Run, state.Scene.Node(cell), state.Step.Moment)
	heading, body := w.cardTitle(), u.Theme.Body()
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
func (w *window) fitButton() (place draw.Rect) {
	u := &w.ui
	if !w.camera.Fitted() {
		fit, area := w.actions[fitAction].Item, w.views[0].Area.Inset(8, 8)
		place = draw.Rect{X: area.Right() - u.ButtonWidth(fit, 10), Y: area.Y, W: u.ButtonWidth(fit, 10), H: ui.RowHeight}
		u.Overlay(func() { u.Float(place.Inset(-2, -2)); u.Button(place, fit) })
	}
	return place
}
