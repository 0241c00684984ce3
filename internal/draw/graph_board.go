package draw

import (
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
)

// graphDrawing is the board of a graph being drawn.
type graphDrawing struct {
	*Canvas
	*Diagram
	BoardState
	board  *Board
	traced []world.Node
	fixed  map[world.Node]Colour // of the nodes whose status does not give it
	lit    map[*Link]Colour
}

func (b *Board) drawGraph(c *Canvas, v View, state BoardState) {
	d := graphDrawing{Canvas: c, Diagram: v.Diagram, BoardState: state, board: b, lit: map[*Link]Colour{}}
	first, end, _ := d.Run.Traced(d.Step.Moment)
	d.traced = d.Run.Trail()[first:end]
	d.chooseColours()
	showsFaults := d.space != nil && d.ShowsFaults()
	c.Within(v.Area, func() {
		if d.isCrowded {
			b.far.draw(&d)
		} else {
			c.Fill(v.Area, FloorColour)
		}
		if showsFaults {
			d.steepLinks()
		}
		d.links()
		d.cheapestLine()
		d.parentArrows()
		if d.UnderLabels != nil {
			d.UnderLabels(v)
		}
		d.costs()
		if len(d.Nodes) <= mostTiles {
			d.tiles()
		}
		if showsFaults {
			d.faultMarks()
		}
		if d.space == nil {
			farMarkers(c, v, d.Scene)
		}
		MarkNode(c, v, d.Step.Current, Ink)
		if d.Step.Tried != world.Nowhere {
			c.dashedOutline(markRect(v, d.Step.Tried).Inset(-2, -2), Ink)
		}
	})
}

func (d *graphDrawing) chooseColours() {
	d.fixed = map[world.Node]Colour{d.Step.Current: CurrentColour}
	if d.Overlay != NoOverlay {
		d.board.heat.sample(len(d.Nodes), func(i int) float64 { return d.value(d.Nodes[i]) })
	} else if len(d.Nodes) <= mostTiles {
		for _, n := range d.traced {
			d.fixed[n] = PathColour
		}
	}
	d.fixed[d.Run.Start] = StartColour
	for _, goal := range d.graph.Goals() {
		d.fixed[goal] = GoalColour
	}
}

// statusColour is that of the node that is ith in view, by its status or the overlay.
func (d *graphDrawing) statusColour(i int) (colour Colour, hasOne bool) {
	if d.Overlay != NoOverlay {
		colour = d.board.heat.colour(d.board.heat.values[i])
		return colour, colour.A > 0
	}
	switch d.board.ground.status(d.Nodes[i]) {
	case timeline.Unseen:
		return colour, false
	case timeline.Open:
		return OpenColour, true
	}
	return ClosedColour, true
}

func (d *graphDrawing) boldWidth() float64 { return min(max(d.tile.Y*0.085, 2), 4.5) }

// links draws the plain ones first, then those from parents, those being relaxed, and the path.
func (d *graphDrawing) links() {
	light := func(from, to world.Node, colour Colour) {
		if l := d.linkBetween(from, to); l != nil {
			d.lit[l] = colour
		}
	}
	for i := 0; i < len(d.Nodes) && !d.isCrowded; i++ {
		if best, reached := d.Best(d.Nodes[i]); reached && best.ParentID >= 0 {
			light(best.Parent, best.Node, parentColour)
		}
	}
	if d.Step.Whole {
		for _, e := range d.Run.Pushed(d.Step.Number) {
			if e.ParentID >= 0 {
				light(e.Parent, e.Node, CurrentColour)
			}
		}
	}
	light(d.Step.Current, d.Step.Tried, CurrentColour)
	for i := 1; i < len(d.traced); i++ {
		light(d.traced[i-1], d.traced[i], PathColour)
	}
	bold := d.boldWidth()
	for _, pen := range [...]struct {
		lit, colour Colour
		width       float64
	}{
		{Colour{}, edgeColour, max(1, bold*0.36)}, {parentColour, parentColour, bold * 0.8},
		{CurrentColour, CurrentColour, bold}, {PathColour, PathColour, bold * 1.25},
	} {
		for i := range d.Links {
			if l := &d.Links[i]; d.lit[l] == pen.lit {
				d.drawLink(d.Canvas, l, pen.width, pen.colour)
			}
		}
	}
	if d.space == nil {
		d.eachWay(d.traced, func(way curve) { d.stroke(way, 2.5, PathColour) })
	}
}

func (d *Diagram) drawLink(c *Canvas, l *Link, width float64, colour Colour) {
	if l.BothWays || d.tile.Y < smallestFilledCell {
		c.stroke(l.Line, width, colour)
	} else {
		c.arrow(l.Line, width, d.HeadLength()+max(0, width-2), colour)
	}
}

// parentArrows stand at the rim of each node that has no room for one inside, where its edge does not show the way.
func (d *graphDrawing) parentArrows() {
	if d.space == nil || d.tile.Y < smallestTileWithCosts || d.holdsParentArrows() {
		return
	}
	radius := min(max(d.tile.Y*0.12, 3.5), 6.5)
	for _, n := range d.Nodes {
		best, reached := d.Best(n)
		if !reached || best.ParentID < 0 {
			continue
		}
		if l := d.linkBetween(n, best.Parent); l != nil && l.BothWays {
			rest := d.way(n, best.Parent).from(radius * 0.9)
			d.Disc(rest[0], radius, d.lit[l])
			d.turnedIcon(ArrowIcon, rest[0], radius*1.5, rest[1].minus(rest[0]).angle(), White)
		}
	}
}

func (d *graphDrawing) cheapestLine() {
	path, width := d.cheaperPath(), max(2, d.boldWidth()*0.7)
	if d.space == nil {
		d.eachWay(path, func(way curve) { d.stroke(way, 2, Mix(CheapestColour, StartColour, 0.5)) })
		return
	}
	for i := 1; i < len(path); i++ {
		l := d.linkBetween(path[i-1], path[i])
		if l == nil {
			continue
		}
		way := curve(l.Line)
		if !l.BothWays {
			way = way.reversed().from(d.HeadLength())
		}
		d.stroke(way, width+2, Faded(White, 0.75))
		d.dashedStroke(way, width, 7, CheapestColour)
	}
}

func (d *graphDrawing) costs() {
	for i := range d.Links {
		l := &d.Links[i]
		if l.Label.Box.Empty() {
			continue
		}
		style, ground := Style{Regular, l.Label.Size, Ink}, FloorColour
		switch d.lit[l] {
		case CurrentColour:
			ground = CurrentColour
		case PathColour:
			ground, style.Colour = PathColour, White
		}
		d.Round(l.Label.Box.Inset(-0.5, -1), 4, ground)
		d.Text(l.Label.Text, l.Label.Box.Centre(), style, Centre)
	}
}
