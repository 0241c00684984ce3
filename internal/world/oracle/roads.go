package oracle

import (
	"math"
	"math/rand/v2"
	"strconv"

	"astarlab/internal/world/graph"
)

// Roads is a connected, planar graph like a map of roads, with about three at a crossing. A road is up to 40% longer than
// the straight line, and h is that line to the goal, in the corner opposite the start. A seed always gives the same.
func Roads(nodes, seed int) *graph.Graph {
	random := rand.New(rand.NewPCG(uint64(seed), 3))
	columns := int(math.Sqrt(float64(nodes*8/5))) + 1
	l := graph.Listing{Nodes: make([]graph.Node, nodes)}
	for i := range l.Nodes {
		at := graph.Point{X: float64(i%columns*100 + random.IntN(50)), Y: float64(i/columns*100 + random.IntN(50))}
		l.Nodes[i] = graph.Node{Name: "n" + strconv.Itoa(i), At: at, HasH: true, IsPlaced: true}
	}
	straight := func(a, b int) float64 {
		dx, dy := l.Nodes[a].At.X-l.Nodes[b].At.X, l.Nodes[a].At.Y-l.Nodes[b].At.Y
		return math.Sqrt(dx*dx + dy*dy) // of whole numbers, so exact up to the root
	}
	road := func(from, to int) {
		cost := graph.Cost(math.Ceil(straight(from, to))) * graph.Cost(100+random.IntN(41)) / 100
		l.Edges = append(l.Edges, graph.Edge{From: l.Nodes[from].Name, To: l.Nodes[to].Name, Cost: cost * graph.One, BothWays: true})
	}
	goal := max(nodes/columns*columns, min(nodes, columns)) - 1
	for i := range l.Nodes {
		l.Nodes[i].H = graph.Cost(straight(i, goal)) * graph.One
		hasLeft, hasAbove, choice := i%columns > 0, i >= columns, random.IntN(4)
		if hasLeft && (choice != 0 || !hasAbove) {
			road(i-1, i)
		}
		if hasAbove && (choice != 1 || !hasLeft) {
			road(i-columns, i)
		}
	}
	l.Start, l.Goals = l.Nodes[0].Name, []string{l.Nodes[goal].Name}
	return must(graph.New(l))
}
