package main

import (
	"math"
	"runtime"
	"testing"
	"time"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"astarlab/internal/world"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

// BenchmarkRoads reports how many times faster than gonum's A* ours is, on a graph like a map of roads.
// The two take turns at the same queries, with the straight line as h, and must agree on each cost.
func BenchmarkRoads(b *testing.B) {
	const nodes, queries = 100_000, 20
	roads := oracle.Roads(nodes, 1)
	line := func(from, to world.Node) float64 {
		a, b := roads.Places()[from], roads.Places()[to]
		return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y))
	}
	theirs, edges := simple.NewWeightedUndirectedGraph(0, math.Inf(1)), make([][]pathfind.Edge[world.Node], nodes)
	for _, a := range roads.Arcs() {
		theirs.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(a.From), T: simple.Node(a.To), W: a.Cost.Float()})
		edges[a.From] = append(edges[a.From], pathfind.Edge[world.Node]{To: a.To, Cost: a.Cost.Float()})
	}
	ours := pathfind.Graph[world.Node]{Neighbors: func(n world.Node) []pathfind.Edge[world.Node] { return edges[n] }, Heuristic: line}
	searches := [2]func(start, goal world.Node) float64{
		func(start, goal world.Node) float64 {
			h := func(a, b gonum.Node) float64 { return line(world.Node(a.ID()), world.Node(b.ID())) }
			shortest, _ := path.AStar(simple.Node(start), simple.Node(goal), theirs, h)
			_, cost := shortest.To(int64(goal))
			return cost
		},
		func(start, goal world.Node) float64 { return must(pathfind.FindInGraph(ours, start, goal)).Cost },
	}
	var times [2]time.Duration
	for b.Loop() {
		for q := range world.Node(queries) {
			var costs [2]float64
			for i, search := range searches {
				runtime.GC() // so that neither pays for the garbage of the other
				began := time.Now()
				costs[i] = search(q*4999%nodes, (q*35_311+50_000)%nodes)
				times[i] += time.Since(began)
			}
			if !oracle.Near(costs[0], costs[1]) {
				b.Fatalf("query %d costs %v and %v", q, costs[0], costs[1])
			}
		}
	}
	b.ReportMetric(times[0].Seconds()/times[1].Seconds(), "times-faster")
	b.ReportMetric(times[1].Seconds()*1000/float64(b.N*queries), "ms/query")
}
