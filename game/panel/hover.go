package panel

import (
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// explain gives the scores of the hovered node in full. Of a node or an edge it gives the inequality that h breaks there,
// since the board has no room for them all.
func (p *Board) explain(state draw.BoardState, v draw.View, part draw.Part) {
	w := state.Run.World
	switch n := p.Hovered; {
	case !p.App.Game.HasSearch():
		p.explainField(v)
	case p.IsPlainGame(): // a tip would hide where the agent is sent
	case n != world.Nowhere:
		title, lines := explain.Card(state.Run, n, state.Step.Moment)
		if state.ShowsFaults() {
			if o, isOver := v.Graph.Overestimate(n); isOver {
				lines = append(lines, explain.Overestimate(w, o))
			}
		}
		p.tip(v.NodeRect(n), title, lines)
	case part.Kind != draw.NoPart && state.ShowsFaults():
		cost, _ := v.Graph.Cost(part.Node, part.To)
		for _, a := range arcsOf(graph.Arc{From: part.Node, To: part.To, Cost: cost}, part.BothWays) {
			if drop, isSteep := v.Graph.Inconsistency(a); isSteep {
				p.tip(v.PartRect(part), "h is inconsistent here", []string{explain.Drop(w, drop)})
			}
		}
	}
}

// tip goes on the side of a place that leaves the way back to the start in sight.
func (p *Board) tip(about draw.Rect, title string, lines []string) {
	u := &p.UI
	heading, body := u.Theme.Title(), u.Theme.Body()
	width := u.Width(title, heading)
	for _, line := range lines {
		width = max(width, u.Width(line, body))
	}
	about = draw.Around(about.Centre(), max(about.W, 16), max(about.H, 16))
	box := draw.Rect{X: about.Right() + 8, Y: about.Bottom() + 4, W: min(math.Ceil(width)+22, u.Bounds.W)}
	text := func(r *draw.Rect) {
		u.Paragraph(title, r, heading)
		for _, line := range lines {
			u.Paragraph(line, r, body)
		}
	}
	box.H = u.Measure(box.W-20, text) + 14
	if box.Right() > u.Bounds.W {
		box.X = about.X - 8 - box.W
	}
	if above := about.Y - 16 - box.H; u.ForFingers && above >= 0 { // the hand covers what is below
		box.Y = above
	}
	box = u.MovedClear(box.KeptIn(u.Bounds), about)
	u.Overlay(func() {
		u.Float(box)
		text(new(box.Inset(10, 7)))
	})
}
