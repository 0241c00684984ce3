package draw

import (
	"math"

	"astarlab/internal/world"
)

// PartKind says what a Part is.
type PartKind uint8

// The kinds of part.
const (
	NoPart PartKind = iota
	NodePart
	NamePart
	HPart
	EdgePart
	CostPart
)

// Part is something of a graph that can be pointed at. The zero value is nothing.
type Part struct {
	Kind     PartKind
	Node, To world.Node // an edge leads from Node to To
	BothWays bool
}

// IsOfNode reports whether it is a node, its name or its h.
func (p Part) IsOfNode() bool { return p.Kind == NodePart || p.Kind == NamePart || p.Kind == HPart }

// PartAt returns what is under a place on the screen.
func (v View) PartAt(at Vec) Part {
	const slack = 6
	d := v.Diagram
	if d == nil || !v.Area.Contains(at) {
		return Part{}
	}
	if n := d.tileAt(at); n != world.Nowhere {
		for _, kind := range [...]PartKind{HPart, NamePart} {
			if part := (Part{Kind: kind, Node: n}); d.space != nil && v.PartRect(part).Contains(at) {
				return part
			}
		}
		return Part{Kind: NodePart, Node: n}
	}
	for n, name := range d.Names {
		if name.Box.Contains(at) {
			return Part{Kind: NamePart, Node: n}
		}
	}
	part, nearest := Part{}, float64(slack)
	for _, l := range d.Links {
		if !l.Label.Box.Empty() && l.Label.Box.Inset(-1, -1).Contains(at) {
			return Part{CostPart, l.From, l.To, l.BothWays}
		}
		if distance := curve(l.Line).distanceTo(at); distance < nearest {
			part, nearest = Part{EdgePart, l.From, l.To, l.BothWays}, distance
		}
	}
	return part
}

// tileAt returns the nearest of the nodes whose tile is at a place. A tiny one is taken to be larger.
func (d *Diagram) tileAt(at Vec) world.Node {
	node, nearest := world.Nowhere, math.Inf(1)
	reach, places, p := Around(at, max(d.tile.X, 10), max(d.tile.Y, 10)), d.graph.Places(), d.projection()
	for _, n := range d.Nodes {
		centre := p.of(places[n]).plus(d.nudges[n])
		if reach.Contains(centre) && centre.minus(at).length() < nearest {
			node, nearest = n, centre.minus(at).length()
		}
	}
	return node
}

// PartRect returns the place of a part. That of an edge is that of its cost. It is empty for one that is not in view.
func (v View) PartRect(p Part) Rect {
	d := v.Diagram
	if p.Kind == NoPart {
		return Rect{}
	}
	if p.IsOfNode() && int(p.Node) < len(d.graph.Nodes()) {
		tile := v.NodeRect(p.Node)
		switch name, isBeside := d.Names[p.Node]; {
		case p.Kind == HPart:
			return Rect{tile.Centre().X, tile.Y + tile.H*0.66, tile.W / 2, tile.H * 0.34}
		case p.Kind == NamePart && isBeside:
			return name.Box
		case p.Kind == NamePart && d.fit.holdsNames:
			return Around(tile.Centre(), tile.W*0.7, tile.H*0.32)
		case p.Kind == NamePart:
			return Around(tile.Centre(), 0, 0)
		}
		return tile
	}
	switch l := d.linkBetween(p.Node, p.To); {
	case l == nil:
		return Rect{}
	case l.Label.Box.Empty():
		middle, _ := curve(l.Line).at(0.5)
		return Around(middle, 12, 12)
	default:
		return l.Label.Box
	}
}

// MarkPart picks a part out.
func MarkPart(c *Canvas, v View, p Part, colour Colour) {
	box := v.PartRect(p)
	switch {
	case box.Empty():
	case p.Kind == NodePart:
		MarkNode(c, v, p.Node, colour)
	case p.Kind == EdgePart:
		c.stroke(v.Diagram.way(p.Node, p.To), 9, Faded(colour, 0.35))
	default:
		c.Outline(box.Inset(-1.5, -1.5), 4, 1.5, colour)
	}
}

// DraggedEdge draws an edge that is being made, from a node to the pointer or to the node under that.
func DraggedEdge(c *Canvas, v View, from world.Node, to Vec, bothWays bool) {
	if from == world.Nowhere {
		return
	}
	target, end := v.NodeAt(to), Around(to, 0, 0)
	if target == from {
		return
	}
	if target != world.Nowhere {
		end = v.NodeRect(target)
		MarkNode(c, v, target, PathColour)
	}
	line := curve{v.NodeCentre(from), end.Centre()}.between(v.NodeRect(from), end)
	v.Diagram.drawLink(c, &Link{Line: line, BothWays: bothWays}, 2.5, PathColour)
}
