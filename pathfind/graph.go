package pathfind

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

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

// Found reports whether there is a path.
func (r GraphResult[N]) Found() bool { return len(r.Path) > 0 }

// GraphEvent is one thing that a [GraphSearch] did.
type GraphEvent[N comparable] struct {
	Kind EventKind // Pushed or Expanded
	// Parent is the node that Node was reached from. The start is its own parent.
	Node, Parent N
	// G is the cost so far, H the estimate, and F their sum.
	G, H, F float64
}

// FindInGraph runs A* on a graph. The path is a cheapest one if the heuristic never overestimates. It need
// not be consistent: a node that is reached more cheaply is opened again. On an endless graph, a search
// for a goal that cannot be reached never returns.
//
// Among equal f the lower h comes first, and then the last in. Costs are summed as float64, so 0.1 + 0.2
// does not tie with 0.3, and a path whose cost overflows is an error.
func FindInGraph[N comparable](graph Graph[N], start, goal N) (GraphResult[N], error) {
	s := GraphSearch[N]{Graph: graph}
	err := s.Begin(start, goal)
	for goesOn := err == nil; goesOn; {
		goesOn = s.Step()
	}
	return s.Result()
}

// Result returns what the search has found so far, or the error that stopped it.
func (s *GraphSearch[N]) Result() (GraphResult[N], error) {
	switch {
	case s.err != nil:
		return GraphResult[N]{}, s.err
	case s.costSoFar == nil:
		return GraphResult[N]{}, errNotBegun
	}
	return s.result, nil
}

// arrive follows a push of the goal back to the start.
func (s *GraphSearch[N]) arrive(id int) error {
	s.result.Cost = s.pushes[id].g
	if !isCost(s.result.Cost) {
		return fmt.Errorf("the cost of the path to %v overflows a float64", s.goal)
	}
	for ; id != noParent; id = s.pushes[id].cameFrom {
		s.result.Path = append(s.result.Path, s.pushes[id].node)
	}
	slices.Reverse(s.result.Path)
	return nil
}

func (s *GraphSearch[N]) report(kind EventKind, it item) {
	if s.Observer != nil {
		p := s.pushes[it.id]
		parent := s.pushes[max(p.cameFrom, 0)]
		s.Observer(GraphEvent[N]{Kind: kind, Node: p.node, Parent: parent.node, G: p.g, H: it.h, F: it.f})
	}
}

func (g *Graph[N]) estimate(node, goal N) (float64, error) {
	if g.Heuristic == nil {
		return 0, nil
	}
	h := g.Heuristic(node, goal)
	if h >= 0 {
		return h, nil
	}
	return 0, badEstimate(node, h)
}

var errNoNeighbors = errors.New("the graph has no Neighbors function")

func isCost(n float64) bool { return n >= 0 && n <= math.MaxFloat64 }

func badEdge[N comparable](from N, edge Edge[N]) error {
	return fmt.Errorf("the edge from %v to %v costs %v: a cost must be finite and not negative", from, edge.To, edge.Cost)
}

func badEstimate[N comparable](node N, h float64) error {
	return fmt.Errorf("the heuristic gave %v for %v: it must not be negative or NaN", h, node)
}
