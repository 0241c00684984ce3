package mapgen

import (
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// graphWithEnds takes the nodes that are called so. Else it starts where the first edge does, and ends at the
// farthest node whose h is given as 0, or at the farthest of all.
func graphWithEnds(g *graph.Graph) *graph.Graph {
	start, goals := g.Start(), g.Goals()
	if len(g.Nodes()) == 0 || start != world.Nowhere && len(goals) > 0 {
		return g
	}
	if start == world.Nowhere {
		start = firstNamed(g, "S", "Start", "start", "s")
	}
	if start == world.Nowhere {
		start = 0
		if i := slices.IndexFunc(g.Arcs(), func(a graph.Arc) bool { return !slices.Contains(goals, a.From) }); i >= 0 {
			start = g.Arcs()[i].From
		}
	}
	if len(goals) == 0 {
		goals = []world.Node{likelyGoal(g, start)}
	}
	g, _ = g.WithEnds(g.Name(start), g.Names(goals)) // they are its own nodes
	return g
}

func firstNamed(g *graph.Graph, names ...string) world.Node {
	for _, name := range names {
		if n := g.Named(name); n != world.Nowhere {
			return n
		}
	}
	return world.Nowhere
}

func likelyGoal(g *graph.Graph, start world.Node) world.Node {
	if n := firstNamed(g, "G", "Goal", "goal", "g"); n != world.Nowhere {
		return n
	}
	reached, seen := []world.Node{start}, map[world.Node]bool{start: true}
	for i := 0; i < len(reached); i++ {
		for _, a := range g.Out(reached[i]) {
			if !seen[a.To] {
				seen[a.To], reached = true, append(reached, a.To)
			}
		}
	}
	for _, n := range slices.Backward(reached[1:]) {
		if g.Nodes()[n].HasH && g.Nodes()[n].H == 0 {
			return n
		}
	}
	return reached[len(reached)-1]
}
