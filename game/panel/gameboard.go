package panel

import (
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// drawBoard draws the search of one board, or what a game has in its place.
func (p *Board) drawBoard(board int, v draw.View, state draw.BoardState) {
	c, g := &p.UI.Canvas, &p.App.Game
	switch g.Kind {
	case app.FogGame:
		p.boards[board].DrawFog(c, v, state, g.Fog.Walker)
	case app.CrowdGame, app.RangeGame:
		field := draw.Field{Field: g.Flow.Field, Heat: g.Kind == app.RangeGame, Arrows: p.Arrows, Asked: scene.Nowhere}
		if p.Hovered != world.Nowhere && !p.Dragging() {
			field.Asked = state.Scene.Cell(p.Hovered)
		}
		p.boards[board].DrawField(c, v, state, field)
		c.Within(v.Area, func() { draw.Crowd(c, v, state.Scene, g.Crowd.Members, p.App.Boards.Search().Side()) })
	default:
		state.UnderLabels = func(v draw.View) { p.ways(board, v, state) }
		p.boards[board].Draw(c, v, state)
	}
}

// gameKeys are those of a game that has no search.
func (p *Board) gameKeys(state draw.BoardState) []draw.Key {
	if p.App.Game.Kind == app.FogGame {
		return draw.FogKeys()
	}
	return draw.FieldKeys(state, p.App.Game.Kind == app.RangeGame)
}

// explainField gives the cost and the next step of the hovered cell, if it has them.
func (p *Board) explainField(v draw.View) {
	s, field := p.App.Scene(), p.App.Game.Flow.Field
	if field == nil || p.Hovered == world.Nowhere {
		return
	}
	cell := s.Cell(p.Hovered)
	cost, _ := field.Cost(cell)
	next, hasNext := field.Next(cell)
	lines := []string{"It costs " + words.Number(cost) + " to the nearest goal.", "The next step is to " + s.Name(next) + "."}
	if field.Outward {
		lines = []string{"It costs " + words.Number(cost) + " from the start.", "The last step is from " + s.Name(next) + "."}
	}
	if hasNext {
		p.tip(v.NodeRect(p.Hovered), s.Name(cell), lines)
	}
}
