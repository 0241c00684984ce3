package mapgen

import (
	"testing"

	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
)

func TestAGraphWithNoEndsGetsLikelyOnes(t *testing.T) {
	chain := func(names ...string) (edges []graph.Edge) {
		for i := 1; i < len(names); i++ {
			edges = append(edges, graph.Edge{From: names[i-1], To: names[i]})
		}
		return edges
	}
	for want, l := range map[string]graph.Listing{
		"SG": {Edges: chain("A", "S", "G", "B")},
		"XA": {Edges: chain("X", "B", "A")},
		"XB": {Edges: chain("X", "B", "A"), Nodes: []graph.Node{{Name: "B", HasH: true}}},
		"BX": {Edges: chain("X", "B", "X"), Goals: []string{"X"}},
		"BA": {Edges: chain("X", "B", "A"), Start: "B"},
		"":   {},
	} {
		g, err := graph.New(l)
		if err != nil {
			t.Fatal(err)
		}
		w := WithEnds(scene.OfGraph(g)).World()
		if start, goal := w.Ends(); w.NodeName(start)+w.NodeName(goal) != want {
			t.Errorf("%v: from %q to %q, want %s", l, w.NodeName(start), w.NodeName(goal), want)
		}
	}
}
