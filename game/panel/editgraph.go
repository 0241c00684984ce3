package panel

import (
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/pathfind"
)

// pressGraph begins an edit. With any tool a drag from a node moves it, but for the edge tool, and any other drag pans.
// A click on free ground that closes a card does no more.
func (p *Board) pressGraph(board int, at draw.Vec, isRight, closesCard bool) stroke {
	v := p.Views[board]
	part, s := v.PartAt(at), p.panning()
	switch {
	case isRight:
		return stroke{click: func() { p.erase(part) }}
	case part.IsOfNode() && p.Tool == EdgeTool:
		s = p.joining(board, part.Node)
	case part.IsOfNode():
		s = p.movingNode(v, part.Node, at)
	}
	s.click = func() {
		if part.Kind != draw.NoPart {
			p.useToolOnPart(board, part)
		} else if p.Tool == NodeTool && !closesCard {
			p.addNode(v, at)
		}
	}
	return s
}

func (p *Board) useToolOnPart(board int, part draw.Part) {
	p.Camera.Hold()
	switch {
	case p.Tool == EraseTool:
		p.erase(part)
	case part.IsOfNode() && p.Tool == StartTool:
		p.App.Editor.StartAt(part.Node)
	case part.IsOfNode() && p.Tool == GoalTool:
		p.App.Editor.EndAt(part.Node)
	case part.IsOfNode() && p.Tool == AddGoalTool:
		p.toggleGoal(part.Node)
	default:
		p.openCard(board, part)
	}
}

func (p *Board) erase(part draw.Part) {
	p.Camera.Hold()
	switch g := p.App.Scene().Graph; {
	case part.IsOfNode():
		p.App.Editor.SetGraph(g.WithoutNode(part.Node))
	case part.Kind != draw.NoPart:
		p.App.Editor.SetGraph(g.WithoutArcs(arcsOf(graph.Arc{From: part.Node, To: part.To}, part.BothWays)...))
	}
}

// addNode returns it, or world.Nowhere at the limit.
func (p *Board) addNode(v draw.View, at draw.Vec) world.Node {
	p.Camera.Hold()
	n, err := p.App.Editor.AddNode(placeAt(v, at))
	p.refuse(err)
	return n
}

// placeAt keeps a node wholly in view, and its place to the digits that half a point on the screen takes.
func placeAt(v draw.View, at draw.Vec) graph.Point {
	at = draw.Around(at, v.CellSize, v.CellSize).KeptIn(v.Area).Centre()
	place := v.PointAt(at)
	halfAPoint := v.PointAt(draw.Vec{X: at.X + 0.5, Y: at.Y}).X - place.X
	if times := math.Pow(10, -math.Floor(math.Log10(min(1, halfAPoint)))); !math.IsInf(times, 0) {
		place = graph.Point{X: math.Round(place.X*times) / times, Y: math.Round(place.Y*times) / times}
	}
	return place
}

func (p *Board) movingNode(v draw.View, n world.Node, heldAt draw.Vec) stroke {
	centre := v.ScreenOf(v.Graph.Places()[n])
	return stroke{move: func(v draw.View, _, to draw.Vec) {
		p.Camera.Hold()
		p.App.Editor.MoveNode(n, placeAt(v, draw.Vec{X: to.X + centre.X - heldAt.X, Y: to.Y + centre.Y - heldAt.Y}))
	}}
}

// joining draws an edge to another node or, on free ground, to a new one.
func (p *Board) joining(board int, from world.Node) stroke {
	return stroke{
		draw: func(v draw.View, at draw.Vec) { draw.DraggedEdge(&p.UI.Canvas, v, from, at, p.BothWays) },
		release: func(v draw.View, at draw.Vec) {
			if v.Area.Contains(at) && v.NodeAt(at) != from {
				p.join(board, from, v.NodeAt(at), at)
			}
		},
	}
}

// join adds an edge, unless it is there, at the cost of the way back or else 1, and asks for its cost.
// To world.Nowhere it adds a node first.
func (p *Board) join(board int, from, to world.Node, at draw.Vec) {
	p.Camera.Hold()
	p.App.Editor.BeginGesture()
	if to == world.Nowhere {
		name := p.App.Scene().Graph.Name(from)
		to = p.addNode(p.Views[board], at)
		from = p.App.Scene().Graph.Named(name)
	}
	if to == world.Nowhere {
		return
	}
	g := p.App.Scene().Graph
	arc := graph.Arc{From: from, To: to, Cost: graph.One}
	cost, isThere := g.Cost(from, to)
	if back, isBack := g.Cost(to, from); isThere {
		arc.Cost = cost
	} else if isBack {
		arc.Cost = back
	}
	if !isThere || p.BothWays && !g.GoesBothWays(arc) {
		p.refuse(p.App.Editor.SetArcs(arcsOf(arc, p.BothWays)...))
	}
	p.openCard(board, draw.Part{Kind: draw.CostPart, Node: from, To: to, BothWays: p.BothWays || isThere && g.GoesBothWays(arc)})
}

// openCard gives the keyboard to the field of the part.
func (p *Board) openCard(board int, part draw.Part) {
	g := p.App.Scene().Graph
	c, field := &card{Frame: p.Frame, board: board, graph: g, node: part.Node}, nameField
	if p.UsesCursor {
		c.then = BoardID
	}
	if part.Kind == draw.HPart {
		field = hField
	}
	if !part.IsOfNode() {
		cost, isThere := g.Cost(part.Node, part.To)
		if !isThere {
			return
		}
		c.node, c.arc, c.bothWays, field = world.Nowhere, graph.Arc{From: part.Node, To: part.To, Cost: cost}, part.BothWays, costField
	}
	p.card = c
	p.UI.Focus(field)
}

// drawCard comes after all else on the board. What was typed in one that closes is still kept.
func (p *Board) drawCard(bounds draw.Rect) {
	c, in := p.card, &p.UI.In
	if !c.isOpen() {
		return
	}
	if c.board >= len(p.Views) || !p.isEditing() || in.AnyPressed() && !c.place.Contains(in.Pointer) {
		c.isOver = true
		return
	}
	v, part := p.Views[c.board], draw.Part{Kind: draw.NodePart, Node: c.node}
	if c.node == world.Nowhere {
		part = draw.Part{Kind: draw.EdgePart, Node: c.arc.From, To: c.arc.To}
	}
	p.UI.Within(v.Area, func() { draw.MarkPart(&p.UI.Canvas, v, part, draw.PathColour) })
	about := v.PartRect(part)
	if about.Empty() {
		about = v.NodeRect(part.Node)
	}
	c.draw(about, bounds)
}

// enterOnGraph is a click on the node at the cursor.
func (p *Board) enterOnGraph() {
	p.useToolOnPart(p.App.Boards.Selected(), draw.Part{Kind: draw.NodePart, Node: p.cursor})
}

// stepOnGraph takes the cursor to the next node in a direction. A drag moves the node instead or, with the edge tool,
// joins it to that next node, or to a new one.
func (p *Board) stepOnGraph(board int, d pathfind.Direction, drags bool) {
	v, way := p.Views[board], pathfind.Point{}.Step(d)
	centre, next := v.ScreenOf(v.Graph.Places()[p.cursor]), nextNode(v.Graph, p.cursor, way)
	ahead := func(points float64) draw.Vec {
		return draw.Vec{X: centre.X + points*float64(way.X), Y: centre.Y + points*float64(way.Y)}
	}
	switch {
	case drags && p.Tool == EdgeTool:
		p.join(board, p.cursor, next, ahead(3*v.CellSize))
	case drags && p.Tool == EraseTool:
		if cost, isThere := v.Graph.Cost(p.cursor, next); isThere {
			p.erase(draw.Part{Kind: draw.EdgePart, Node: p.cursor, To: next, BothWays: v.Graph.GoesBothWays(graph.Arc{From: p.cursor, To: next, Cost: cost})})
		}
	case drags:
		p.Camera.Hold()
		p.App.Editor.MoveNode(p.cursor, placeAt(v, ahead(20)))
	case next != world.Nowhere:
		p.cursor = next
	}
}

// nextNode is the nearest that lies some way from a node, where a step aside counts as two ahead.
func nextNode(g *graph.Graph, from world.Node, way pathfind.Point) world.Node {
	next, least, origin := world.Nowhere, math.Inf(1), g.Places()[from]
	for n, at := range g.Places() {
		dx, dy := at.X-origin.X, at.Y-origin.Y
		ahead, aside := dx*float64(way.X)+dy*float64(way.Y), math.Abs(dx*float64(way.Y)-dy*float64(way.X))
		if distance := ahead + 2*aside; ahead > 0 && distance < least {
			next, least = world.Node(n), distance
		}
	}
	return next
}
