package oracle

import (
	"math"

	"astarlab/internal/world/graph"
)

// Drawing is how well a graph is drawn. Lengths are in the units of its places.
type Drawing struct {
	Width, Height float64
	Crossings     int
	NodeGap       float64 // the least from a node to another
	EdgeGap       float64 // the least from a node to an edge that is not its own
}

// Measure compares each node and each edge with each other.
func Measure(g *graph.Graph) Drawing {
	d, at := Drawing{NodeGap: math.Inf(1), EdgeGap: math.Inf(1)}, g.Places()
	for i, p := range at {
		for _, q := range at[:i] {
			d.Width, d.Height = max(d.Width, math.Abs(p.X-q.X)), max(d.Height, math.Abs(p.Y-q.Y))
			d.NodeGap = min(d.NodeGap, math.Hypot(p.X-q.X, p.Y-q.Y))
		}
	}
	var lines [][2]graph.Point
	for _, arc := range g.Arcs() {
		if _, goesBack := g.Cost(arc.To, arc.From); goesBack && arc.From >= arc.To {
			continue
		}
		a, b := at[arc.From], at[arc.To]
		for n, p := range at {
			if n != int(arc.From) && n != int(arc.To) {
				t := min(1, max(0, ((p.X-a.X)*(b.X-a.X)+(p.Y-a.Y)*(b.Y-a.Y))/((b.X-a.X)*(b.X-a.X)+(b.Y-a.Y)*(b.Y-a.Y))))
				d.EdgeGap = min(d.EdgeGap, math.Hypot(a.X+t*(b.X-a.X)-p.X, a.Y+t*(b.Y-a.Y)-p.Y))
			}
		}
		for _, other := range lines {
			if parts(a, b, other[0], other[1]) && parts(other[0], other[1], a, b) {
				d.Crossings++
			}
		}
		lines = append(lines, [2]graph.Point{a, b})
	}
	return d
}

// parts reports whether the line through a and b has p on one side and q on the other.
func parts(a, b, p, q graph.Point) bool {
	side := func(p graph.Point) float64 { return float64((b.X-a.X)*(p.Y-a.Y)) - float64((b.Y-a.Y)*(p.X-a.X)) }
	return side(p)*side(q) < 0
}
