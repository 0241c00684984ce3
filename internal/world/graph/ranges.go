package graph

import (
	"math"

	"astarlab/internal/world"
	"astarlab/pathfind"
)

// RangeOfH is a node's h, and what it could be and still be consistent with its neighbours' as they are.
// Most is +Inf where no edge leaves the node. It is below Least where no h would do.
type RangeOfH struct{ H, Least, Most float64 }

// RangesOfH returns that of each node.
func (w World) RangesOfH() []RangeOfH {
	g, ranges := w.Graph, make([]RangeOfH, w.Nodes())
	h := func(n world.Node) Cost {
		if w.Options.Heuristic == pathfind.ZeroHeuristic {
			return 0
		}
		return g.nodes[n].H
	}
	for n := range ranges {
		ranges[n] = RangeOfH{H: h(world.Node(n)).Float(), Most: math.Inf(1)}
	}
	for _, goal := range g.goals {
		ranges[goal].Most = 0
	}
	for _, a := range g.arcs {
		if a.From != a.To {
			ranges[a.From].Most = min(ranges[a.From].Most, (a.Cost + h(a.To)).Float())
			ranges[a.To].Least = max(ranges[a.To].Least, (h(a.From) - a.Cost).Float())
		}
	}
	return ranges
}
