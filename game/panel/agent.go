package panel

import (
	"cmp"
	"math"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/world/graph"
)

// placeOfAgent is the middle of the unit. It follows an edge as it is drawn, which need not be straight.
func (p *Board) placeOfAgent(v draw.View, agent app.Pose) (at draw.Vec, facing float64) {
	switch {
	case v.Graph == nil:
		return v.Place(agent.X, agent.Y, p.App.Boards.Search().Side()), agent.Facing
	case len(agent.Route) == 0 || agent.Route[0] == agent.Reached:
		return v.ScreenOf(graph.Point{X: agent.X, Y: agent.Y}), agent.Facing
	}
	from, to := v.Graph.Places()[agent.Reached], v.Graph.Places()[agent.Route[0]]
	gone, left := math.Hypot(agent.X-from.X, agent.Y-from.Y), math.Hypot(to.X-agent.X, to.Y-agent.Y)
	return v.Along(agent.Reached, agent.Route[0], gone/cmp.Or(gone+left, 1))
}

// drawAgent also outlines the scene's own start, while the boards search from elsewhere.
func (p *Board) drawAgent(board int) {
	u, v, agent := &p.UI, p.Views[board], p.App.Pose()
	if start, _ := p.App.Scene().World().Ends(); start != p.App.Run().Start {
		draw.MarkNode(&u.Canvas, v, start, draw.StartColour)
	}
	if agent.State == app.Away || board != p.App.Boards.Selected() {
		return
	}
	at, facing := p.placeOfAgent(v, agent)
	radius := v.AgentRadius(p.App.Boards.Search().Side())
	draw.Agent(&u.Canvas, at, radius, facing, agent.Walked)
	if agent.Says != "" {
		bubble := draw.Around(draw.Vec{X: at.X, Y: at.Y - max(radius*1.3, 9) - 16}, u.Width(agent.Says, u.Theme.Body())+20, 26)
		if bubble.Y < v.Area.Y {
			bubble.Y = 2*at.Y - bubble.Bottom()
		}
		bubble = bubble.KeptIn(v.Area)
		u.Float(bubble)
		u.Label(agent.Says, bubble, u.Theme.Body(), draw.Centre)
	}
}
