package main

import (
	"math"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"astarlab/pathfind"
)

// gonumGrid works its edges out when it is asked for them.
type gonumGrid struct{ *floor }

func (g gonumGrid) node(p point) graph.Node { return simple.Node(p.Y*g.stride + p.X) }
func (g gonumGrid) cell(id int64) point     { return point{X: int(id) % g.stride, Y: int(id) / g.stride} }

func (g gonumGrid) From(id int64) graph.Nodes {
	from, nodes := g.cell(id), make([]graph.Node, 0, len(steps))
	for _, step := range steps {
		if g.allows(from.X, from.Y, step) {
			nodes = append(nodes, g.node(point{X: from.X + step.X, Y: from.Y + step.Y}))
		}
	}
	return iterator.NewOrderedNodes(nodes)
}

func (g gonumGrid) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (g gonumGrid) Weight(from, to int64) (float64, bool) {
	return octile(g.cell(from), g.cell(to)), true
}

func gonumAStar(grid *pathfind.Grid) search {
	g := gonumGrid{floorOf(grid)}
	return func(start, goal point) float64 {
		shortest, _ := path.AStar(g.node(start), g.node(goal), g, func(a, b graph.Node) float64 { return octile(g.cell(a.ID()), g.cell(b.ID())) })
		if nodes, cost := shortest.To(g.node(goal).ID()); nodes != nil {
			return cost
		}
		return 0
	}
}

// gruidGrid has whole-number costs, as gruid needs.
type gruidGrid struct {
	*floor
	neighbors []gruid.Point
}

func (g *gruidGrid) Neighbors(p gruid.Point) []gruid.Point {
	g.neighbors = g.neighbors[:0]
	for _, step := range steps {
		if g.allows(p.X, p.Y, step) {
			g.neighbors = append(g.neighbors, p.Add(gruid.Point(step)))
		}
	}
	return g.neighbors
}

func (g *gruidGrid) Cost(a, b gruid.Point) int { return g.Estimation(a, b) }

func (g *gruidGrid) Estimation(a, b gruid.Point) int {
	const straight, diagonal = 2378, 3363
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return straight*max(dx, dy) + (diagonal-straight)*min(dx, dy)
}

func gruidAStar(grid *pathfind.Grid) search {
	g, area := &gruidGrid{floor: floorOf(grid)}, paths.NewPathRange(gruid.NewRange(0, 0, grid.Width(), grid.Height()))
	return func(start, goal point) (cost float64) {
		found := area.AstarPath(g, gruid.Point(start), gruid.Point(goal))
		for i := 1; i < len(found); i++ {
			cost += math.Hypot(float64(found[i].X-found[i-1].X), float64(found[i].Y-found[i-1].Y))
		}
		return cost
	}
}
