package counterexample

import (
	"fmt"
	"slices"

	"astarlab/internal/search/explain"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// FindGraph returns a graph with an admissible h, and with the fewest nodes and edges, on which the options miss the cheapest path.
//
// A search can only miss where there are two paths, so the least is a triangle. That catches all but A* with a weight of up to 1,
// which errs only by closing a node too early. The node has to be on both paths and not be the goal, so it takes a fourth.
func FindGraph(options pathfind.Options) (scene.Scene, error) {
	sample := scene.OfGraph(kite(3)).WithBoards(options)
	if err := sample.World().Check(); err != nil {
		return sample, err
	}
	if o := options.Resolved(); o.Algorithm == pathfind.AStar && *o.Weight == 0 {
		sample.Options.Heuristic = pathfind.ZeroHeuristic
	}
	if bound, _ := sample.World().Bound(); bound == 1 {
		return sample, fmt.Errorf("%w exists. %s", ErrNone, explain.Guarantee(sample.World()))
	}
	if stopsWithinLimit(sample) {
		return sample, errWithinLimit
	}
	j := judge{options: options}
	for _, g := range smallGraphs() {
		if s := scene.OfGraph(g); j.misses(s) {
			return s.WithBoards(options), nil
		}
	}
	return sample, fmt.Errorf("%w was found among graphs of up to 4 nodes: on each the search finds the cheapest path, or gives up", ErrNone)
}

// smallGraphs are in order of size. The nearer a weight is to 1, or to 0, the farther off the goal has to be.
func smallGraphs() []*graph.Graph {
	var triangles, kites []*graph.Graph
	for far := 3; far < 4000; far *= 2 { // no weight of three decimals makes a tie of a multiple of 3
		triangles, kites = append(triangles, triangle("A", far, far+2, false)), append(kites, kite(far))
	}
	// A search that goes by the order of the edges or of the names, or that leaves the direct edge for last, needs another triangle.
	others := []*graph.Graph{triangle("A", 1, 3, true), triangle("X", 1, 3, false), triangle("A", 1, 1, false), triangle("A", 1, 1, true)}
	return slices.Concat(triangles, others, kites)
}

// triangle has a direct edge to the goal, and a way round.
func triangle(via string, far, direct int, isDirectFirst bool) *graph.Graph {
	edges := []graph.Edge{edge("S", via, 1), edge("S", "G", direct), edge(via, "G", far)}
	if isDirectFirst {
		edges[0], edges[1] = edges[1], edges[0]
	}
	return withH(via, far, edges...)
}

// kite has a triangle before the last edge. The h of A holds it back until B is closed.
func kite(far int) *graph.Graph {
	return withH("A", far, edge("S", "A", 1), edge("S", "B", 3), edge("A", "B", 1), edge("B", "G", far))
}

func edge(from, to string, cost int) graph.Edge {
	return graph.Edge{From: from, To: to, Cost: graph.Cost(cost) * graph.One}
}

// withH gives one node an h, and the others 0.
func withH(name string, h int, edges ...graph.Edge) *graph.Graph {
	l := graph.Listing{Start: "S", Goals: []string{"G"}, Edges: edges, Nodes: []graph.Node{{Name: name, H: graph.Cost(h) * graph.One, HasH: true}}}
	for _, e := range edges {
		for _, end := range []string{e.From, e.To} {
			if !slices.ContainsFunc(l.Nodes, func(n graph.Node) bool { return n.Name == end }) {
				l.Nodes = append(l.Nodes, graph.Node{Name: end, HasH: true})
			}
		}
	}
	g, err := graph.New(l)
	if err != nil {
		panic(err) // the names are ours
	}
	return g
}
