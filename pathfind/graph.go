package pathfind

// Edge is a way out of a node of a graph. Its cost is finite and not negative.
type Edge[N comparable] struct {
	To   N
	Cost float64
}

// Graph is a graph of the caller's own, with nodes of any comparable type.
type Graph[N comparable] struct {
	// Neighbors returns the edges out of a node. The search does not keep the slice.
	Neighbors func(node N) []Edge[N]
	// Heuristic estimates the cost from a node to the goal. Nil means zero, which makes A* Dijkstra's.
	Heuristic func(node, goal N) float64
}

// GraphResult is what [FindInGraph] found.
type GraphResult[N comparable] struct {
	Path     []N // the start and the goal included; empty if there is none
	Cost     float64
	Expanded int
}

// GraphSummary is what a [GraphSearch] found, and how it ended. See [Result] for its fields.
type GraphSummary[N comparable] struct {
	GraphResult[N]
	Outcome     Outcome
	LargestOpen int
	Limits      []float64
}

// Found reports whether there is a path.
func (r GraphResult[N]) Found() bool { return len(r.Path) > 0 }

// FindInGraph runs A* on a graph. The path is a cheapest one if the heuristic never overestimates. It need
// not be consistent: a node that is reached more cheaply is opened again. On an endless graph, a search
// for a goal that cannot be reached never returns.
//
// Among equal f the lower h comes first, and then the last in. Costs are summed as float64, so 0.1 + 0.2
// does not tie with 0.3, and a path whose cost overflows is an error.
func FindInGraph[N comparable](graph Graph[N], start, goal N) (GraphResult[N], error) {
	s := GraphSearch[N]{Graph: graph, Options: Options{Reopen: true}}
	err := s.Begin(start, goal)
	s.followsLatest = false // the path is the way by which the goal was pushed
	for goesOn := err == nil; goesOn; {
		goesOn = s.Step()
	}
	summary, err := s.Result()
	return summary.GraphResult, err
}
