package game

import (
	"math"

	"astarlab/internal/app/workbench"
	"astarlab/internal/draw/look"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func (w *window) showings() (all []look.Showing) {
	for board, run := range w.bench.Runs() {
		showing := look.Showing{Run: run, Beat: w.bench.Beat(board), Overlay: w.overlay, HideGhost: w.hidden}
		if w.overlay == look.ErrorOverlay && w.movesAsSelected(run) {
			showing.TrueCosts = w.bench.TrueCosts()
		}
		if e := w.bench.Exercise(); w.bench.IsAsking() {
			showing.Overlay, showing.HideF, showing.Unscored = look.NoOverlay, e.Hard, e.Unscored
		}
		all = append(all, showing)
	}
	return all
}

// movesAsSelected reports whether a run has the true costs of the selected one.
func (w *window) movesAsSelected(run *timeline.Run) bool {
	a, b := &run.Options, &w.bench.Run().Options
	return a.Moves == b.Moves && a.Corners == b.Corners && a.TurnCost == b.TurnCost && a.Lengths == b.Lengths
}

// boardArea draws each board, and gives the mouse to the one that it is over.
func (w *window) boardArea(r look.Rect) {
	u, s := &w.ui, w.bench.Scene()
	showings := w.showings()
	slots := w.boardSlots(r, len(showings))
	w.views = w.views[:0]
	for _, slot := range slots {
		area := slot.board
		area.CutLeft(look.RulerRoom(s).X)
		area.CutTop(look.RulerRoom(s).Y)
		w.views = append(w.views, w.camera.View(area, s.Grid, u.Scale))
	}
	over, hovered := w.pointAtBoards(w.fitButton())
	if w.steerCursor(r) {
		over, hovered = w.bench.Selected(), w.cursor
	}
	w.hovered = hovered
	for i, v := range w.views {
		showings[i].UnderLabels = func(v look.View) { w.ways(i, v, showings[i], hovered) }
		u.Unmagnified(v, float64(w.percent())/100, func(v look.View) { w.boards[i].Draw(&u.Canvas, v, showings[i]) })
		look.Rulers(&u.Canvas, v, s, hovered)
		u.Within(v.Area.Inset(-4, -4), func() { w.marks(i, hovered) })
		if len(slots) > 1 {
			w.boardCaption(i, slots[i])
		}
	}
	if hovered != scene.Nowhere && w.drag.kind == notDragging && !w.bench.IsAsking() {
		u.Overlay(func() { w.tileCard(showings[over], w.views[over], hovered) })
	}
}

// ways draws the path to what the person points at, and the route of an agent that has planned again.
func (w *window) ways(board int, v look.View, showing look.Showing, hovered pathfind.Point) {
	c := &w.ui.Canvas
	for _, cell := range []pathfind.Point{hovered, w.marked} {
		if entry, reached := showing.Run.Best(cell, showing.Beat.Moment); reached && w.drag.kind == notDragging {
			path := showing.Run.PathTo(entry.Node, showing.Beat.Moment)
			look.Polyline(c, v, path, max(2.5, v.Tile*0.1), look.Faded(look.GoalColour, 0.5))
		}
	}
	agent := w.bench.Agent()
	if !agent.Rerouted || board != w.bench.Selected() {
		return
	}
	if v.Tile < 8 {
		look.Polyline(c, v, agent.Route, 2, look.CurrentColour)
		return
	}
	from := v.Place(agent.X, agent.Y)
	for _, cell := range agent.Route {
		c.Dashes(v.CentreOf(cell), from, max(2, v.Tile*0.1), v.Tile*0.25, look.CurrentColour)
		from = v.CentreOf(cell)
	}
}

// marks draws what the person points at, and the agent.
func (w *window) marks(board int, hovered pathfind.Point) {
	c, v := &w.ui.Canvas, w.views[board]
	look.MarkTile(c, v, hovered, look.GoalColour)
	look.MarkTile(c, v, w.marked, look.GoalColour)
	if w.pane == whyPane && w.bench.Exercise() == nil {
		look.MarkTile(c, v, w.asked, look.GhostColour)
	}
	if marked := w.bench.Marked(); marked != nil && board == w.bench.Selected() {
		w.drawAnswer(v, marked)
	}
	if agent := w.bench.Agent(); agent.State != workbench.Away && board == w.bench.Selected() {
		w.agent(v, agent)
	}
}

func (w *window) agent(v look.View, agent workbench.Pose) {
	u := &w.ui
	at := v.Place(agent.X, agent.Y)
	look.Agent(&u.Canvas, v, at, agent.Facing, agent.Walked)
	if agent.Says != "" {
		bubble := look.Around(look.Vec{X: at.X, Y: at.Y - max(v.Tile*0.4, 9) - 16}, u.Width(agent.Says, u.Theme.Body())+20, 26)
		if bubble.Y < v.Area.Y {
			bubble.Y = 2*at.Y - bubble.Bottom()
		}
		bubble = bubble.KeptIn(v.Area)
		u.Float(bubble)
		u.Label(agent.Says, bubble, u.Theme.Body(), look.Centre)
	}
}

// tileCard explains a tile, on the side of it that leaves the way back to the start in sight.
func (w *window) tileCard(showing look.Showing, v look.View, cell pathfind.Point) {
	u := &w.ui
	title, lines := explain.Tile(showing.Run, cell, showing.Beat.Moment)
	heading, body := w.cardTitle(), u.Theme.Body()
	width := u.Width(title, heading)
	for _, line := range lines {
		width = max(width, u.Width(line, body))
	}
	tile := look.Around(v.CentreOf(cell), max(v.Tile, 16), max(v.Tile, 16))
	box := look.Rect{X: tile.Right() + 8, Y: tile.Bottom() + 4, W: math.Ceil(width) + 22, H: float64(len(lines)+1)*body.Leading() + 14}
	if box.Right() > u.Bounds.W {
		box.X = tile.X - 8 - box.W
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
func (w *window) fitButton() (place look.Rect) {
	u := &w.ui
	if !w.camera.Fitted() {
		fit, area := w.actions[fitAction].Item, w.views[0].Area.Inset(8, 8)
		place = look.Rect{X: area.Right() - u.ButtonWidth(fit, 10), Y: area.Y, W: u.ButtonWidth(fit, 10), H: ui.RowHeight}
		u.Overlay(func() { u.Float(place.Inset(-2, -2)); u.Button(place, fit) })
	}
	return place
}
