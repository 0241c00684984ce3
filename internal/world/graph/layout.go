package graph

import (
	"image"
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/layout"
)

// layOut keeps the places that nodes were given, and has the layout work in their scale.
func (g *Graph) layOut() []Point {
	places, placed := make([]Point, len(g.nodes)), []int(nil)
	for n, node := range g.nodes {
		if node.IsPlaced {
			places[n], placed = node.At, append(placed, n)
		}
	}
	if len(placed) == len(places) {
		return places
	}
	shape := g.shape()
	scale, origin, laid := scaleOf(shape, places, placed), Point{}, []image.Point(nil)
	if len(placed) > 0 {
		origin = places[placed[0]]
	}
	if scale > 0 {
		fixed := map[int]image.Point{}
		for _, n := range placed {
			fixed[n] = image.Pt(int((places[n].X-origin.X)/scale), int((places[n].Y-origin.Y)/scale))
		}
		laid = layout.Among(shape, fixed)
	} else {
		scale, laid = 1, layout.Places(shape)
	}
	for n, at := range laid {
		if len(placed) > 0 {
			at = at.Sub(laid[placed[0]])
		}
		if !g.nodes[n].IsPlaced { // the conversions keep a processor from fusing the product with the sum
			places[n] = Point{origin.X + float64(scale*float64(at.X)), origin.Y + float64(scale*float64(at.Y))}
		}
	}
	return places
}

// shape is the graph without its costs, directions and loops.
func (g *Graph) shape() layout.Graph {
	shape := layout.Graph{Neighbours: make([][]int, len(g.nodes)), Start: int(g.start)}
	for _, goal := range g.goals {
		shape.Goals = append(shape.Goals, int(goal))
	}
	lastSeenFrom := slices.Repeat([]world.Node{world.Nowhere}, len(g.nodes))
	for n := range world.Node(len(g.nodes)) {
		lastSeenFrom[n] = n
		for _, a := range slices.Concat(g.Out(n), g.In(n)) {
			if other := a.From + a.To - n; lastSeenFrom[other] != n {
				lastSeenFrom[other], shape.Neighbours[n] = n, append(shape.Neighbours[n], int(other))
			}
		}
	}
	return shape
}

// scaleOf is the length of one of the layout's steps, by how far apart the placed nodes are for their hops. It is 0 if they do not tell.
func scaleOf(shape layout.Graph, places []Point, placed []int) float64 {
	if len(placed) < 2 {
		return 0
	}
	first, hops := places[placed[0]], layout.Hops(shape, placed[0])
	distance, steps := 0.0, 0
	for _, n := range placed {
		distance += max(math.Abs(places[n].X-first.X), math.Abs(places[n].Y-first.Y))
		steps += hops[n] * layout.Unit
	}
	if !(distance < math.MaxFloat32) {
		return 0
	}
	return distance / float64(steps)
}
