package graph

import "math"

func (g *Graph) layOut() []Point {
	places := make([]Point, len(g.nodes))
	for i, n := range g.nodes {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(g.nodes)))
		places[i] = Point{300 * cos, 200 * sin}
		if n.IsPlaced {
			places[i] = n.At
		}
	}
	return places
}
