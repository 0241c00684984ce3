package draw

import (
	"math"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// Diagram says where all that is in view of a graph goes on the screen. It does not depend on a run.
type Diagram struct {
	Nodes []world.Node // in view, or nearly
	Links []Link       // none where they are too many to be told apart
	// Names are those that stand beside their tiles. One that finds no room is left out, and so is a link's cost.
	Names map[world.Node]Label

	shot
	tile      Vec
	extent    Rect // of all nodes, in cells
	nudges    map[world.Node]Vec
	linkOf    map[[2]world.Node]int
	isCrowded bool
	space     *space // nil where it is too far out for labels
	faults    []Label
	isJudged  bool // the faults have been looked for
}

// shot is all that a diagram depends on.
type shot struct {
	graph  *graph.Graph
	fit    fit
	area   Rect
	origin Vec
	zoom   float64 // points a cell
}

// Label is a line of text in its place. Its box is empty if it has none.
type Label struct {
	Text string
	Box  Rect
	Size float64
}

// With more than these in view, a graph has no labels, and then is a bitmap.
const (
	mostLabelledNodes = 700
	mostLabelledLinks = 1500
	mostTiles         = 2500
	mostLinks         = 5000
)

// offstage is how far outside the area things are still placed, so that they are settled when they come into view.
const offstage = 80

func (cam *Camera) diagramOf(c *Canvas, v View) *Diagram {
	s := shot{v.Graph, cam.fit, v.Area, v.Origin, v.CellSize}
	for _, d := range cam.diagrams {
		if d != nil && d.shot == s {
			return d
		}
	}
	copy(cam.diagrams[1:], cam.diagrams[:])
	cam.diagrams[0] = newDiagram(c, s)
	return cam.diagrams[0]
}

func newDiagram(c *Canvas, s shot) *Diagram {
	side := min(s.zoom, largestTile)
	d := &Diagram{shot: s, tile: Vec{side * s.fit.aspect, side}}
	if side >= smallestNamedTile {
		d.tile = Vec{math.Round(d.tile.X), math.Round(side)}
	}
	d.cull()
	if side >= smallestNamedTile && !d.isCrowded && len(d.Nodes) <= mostLabelledNodes && len(d.Links) <= mostLabelledLinks {
		d.space = newSpace(s.area)
		d.placeTiles()
	}
	for i := range d.Links {
		d.route(i)
	}
	if d.space != nil {
		d.placeLabels(c)
	}
	return d
}

// scale is the points for one of the graph's own units.
func (s *shot) scale() Vec { return s.fit.unit.times(s.zoom / s.fit.side) }

// projection returns where the graph's own places are on the screen.
func (s *shot) projection() projection { return projection{s.fit.middle, s.scale(), s.origin} }

type projection struct {
	middle        graph.Point
	scale, origin Vec
}

func (p *projection) of(at graph.Point) Vec {
	return Vec{p.origin.X + (at.X-p.middle.X)*p.scale.X, p.origin.Y + (at.Y-p.middle.Y)*p.scale.Y}
}

// ScreenOf returns where a place of a graph is on the screen.
func (v View) ScreenOf(at graph.Point) Vec {
	p := v.Diagram.projection()
	return p.of(at)
}

// PointAt is the reverse of ScreenOf.
func (v View) PointAt(at Vec) graph.Point {
	p := v.Diagram.projection()
	return graph.Point{X: p.middle.X + (at.X-p.origin.X)/p.scale.X, Y: p.middle.Y + (at.Y-p.origin.Y)/p.scale.Y}
}

// cull finds the nodes and the edges in view.
func (d *Diagram) cull() {
	places, p, stage := d.graph.Places(), d.projection(), d.area.Inset(-offstage, -offstage)
	bounds := boundsOf(places)
	inCells := func(x, y float64) Vec { return p.of(graph.Point{X: x, Y: y}).minus(d.origin).times(1 / d.zoom) }
	d.extent = spanning(inCells(bounds.X, bounds.Y), inCells(bounds.Right(), bounds.Bottom())).Inset(-2, -2)
	for n, at := range places {
		if stage.Contains(p.of(at)) {
			d.Nodes = append(d.Nodes, world.Node(n))
		}
	}
	var arcs []graph.Arc
	for _, a := range d.graph.Arcs() {
		if len(d.Nodes) > mostTiles || len(arcs) > 2*mostLinks {
			break
		}
		if stage.isCrossedBy(p.of(places[a.From]), p.of(places[a.To])) {
			arcs = append(arcs, a)
		}
	}
	if len(d.Nodes) <= mostTiles {
		d.link(arcs)
	}
	if len(d.Nodes) > mostTiles || len(d.Links) > mostLinks {
		d.Links, d.linkOf, d.isCrowded = nil, nil, true
	}
}

func (d *Diagram) centre(n world.Node) Vec {
	p := d.projection()
	return p.of(d.graph.Places()[n]).plus(d.nudges[n])
}

func (d *Diagram) tileOf(n world.Node) Rect { return Around(d.centre(n), d.tile.X, d.tile.Y) }

// Radius is that of the corners of a tile.
func (d *Diagram) Radius() float64 { return d.tile.Y * 0.2 }

// placeTiles moves each tile that would touch another to the nearest place that is free.
func (d *Diagram) placeTiles() {
	var late []world.Node
	for _, n := range d.Nodes {
		if d.space.isTaken(d.tileOf(n).Inset(-3, -3)) {
			late = append(late, n)
		} else {
			d.space.addBox(d.tileOf(n), n)
		}
	}
	d.nudges = make(map[world.Node]Vec, len(late))
	gap := d.tile.Y * 0.45
	for _, n := range late {
		const tries, goldenAngle = 200, 2.39996
		home := d.centre(n)
		for i := 1.0; i < tries; i++ {
			sin, cos := math.Sincos(i * goldenAngle)
			nudge := Vec{cos * d.tile.X, sin * d.tile.Y}.times(math.Pow(i, 0.75) / 12)
			box := Around(home.plus(nudge), d.tile.X, d.tile.Y)
			if !d.space.isTaken(box.Inset(-gap, -gap)) && d.staysInView(home, box) {
				d.nudges[n] = nudge
				break
			}
		}
		d.space.addBox(d.tileOf(n), n)
	}
}

// staysInView reports whether a box is wholly in view, if the place that it belongs to is.
func (d *Diagram) staysInView(home Vec, box Rect) bool {
	return !d.area.Contains(home) || box.KeptIn(d.area.Inset(2, 2)) == box
}
