package mapgen

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

func checkConsistentAndPlanar(t *testing.T, g *graph.Graph, nodes int) {
	t.Helper()
	if len(g.Nodes()) != nodes || math.IsInf(slices.Max(oracle.TrueCosts(g)), 1) || g.Nodes()[g.Goals()[0]].H != 0 {
		t.Fatalf("not %d connected nodes: %v", nodes, g.Listing())
	}
	for _, a := range g.Arcs() {
		if g.Nodes()[a.From].H > a.Cost+g.Nodes()[a.To].H {
			t.Fatalf("h is inconsistent along %v: %v", a, g.Listing())
		}
	}
	if d := oracle.Measure(g); d.Crossings > 0 || d.NodeGap < 50 || d.EdgeGap < 30 {
		t.Fatalf("%+v: %v", d, g.Listing())
	}
}

func TestAGraphIsAPlanarExerciseThatNeedsASearch(t *testing.T) {
	for seed := range 400 {
		nodes := FewestNodes + seed%40
		g, err := Graph(nodes, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		checkConsistentAndPlanar(t, g, nodes)
		if slices.ContainsFunc(g.Arcs(), func(a graph.Arc) bool { return a.Cost%graph.One != 0 || a.Cost < graph.One || a.Cost > 9*graph.One }) {
			t.Fatalf("a cost is no digit: %v", g.Listing())
		}
		for _, ties := range algorithm.TieRules(graph.World{Graph: g}) {
			search, _ := graph.World{Graph: g, Options: pathfind.Options{Ties: ties}}.Begin(nil, nil)
			if r, _ := world.Finish(search); len(r.Path) < 3 || r.Expanded <= len(r.Path) || nodes >= 7 && r.Expanded == nodes {
				t.Fatalf("%d nodes, seed %d, %v: %+v", nodes, seed, ties, r)
			}
		}
	}
}

func TestRoadsAreConnectedAndTheirStraightLineIsConsistent(t *testing.T) {
	for nodes := 1; nodes < 120; nodes++ {
		checkConsistentAndPlanar(t, oracle.Roads(nodes, nodes), nodes)
	}
}

func TestASeedAlwaysGivesTheSameGraph(t *testing.T) {
	g, _ := Graph(6, 7)
	var parts []string
	for _, n := range g.Nodes() {
		parts = append(parts, fmt.Sprintf("%s=%v@%v,%v", n.Name, n.H, n.At.X, n.At.Y))
	}
	for _, e := range g.Listing().Edges {
		parts = append(parts, fmt.Sprintf("%s-%s:%v", e.From, e.To, e.Cost))
	}
	if got := strings.Join(parts, " "); got != "A=2@111,21 B=2@125,104 C=1@227,1 D=1@227,110 G=0@342,65 S=5@4,63 S-A:5 S-B:5 A-B:2 A-C:2 B-C:3 B-D:6 C-D:6 C-G:2 D-G:3" {
		t.Error(got)
	}
}

func TestAGraphOfTooFewOrTooManyNodesIsRefused(t *testing.T) {
	for _, nodes := range []int{-1, FewestNodes - 1, graph.MaxNodes + 1} {
		if _, err := Graph(nodes, 1); err == nil || !strings.Contains(err.Error(), "4 to 100,000 nodes") {
			t.Errorf("%d: %v", nodes, err)
		}
	}
}

func BenchmarkLargestGraph(b *testing.B) {
	for b.Loop() {
		if _, err := Graph(graph.MaxNodes, 1); err != nil {
			b.Fatal(err)
		}
	}
}
