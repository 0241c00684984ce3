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

// FindInGraph runs A* on a graph. The path is a cheapest one if the heuristic never overestimates. It need
// not be consistent: a node that is reached more cheaply is opened again. On an endless graph, a search
// for a goal that cannot be reached never returns.
func FindInGraph[N comparable](graph Graph[N], start, goal N) (GraphResult[N], error) {
	if graph.Neighbors == nil {
		return GraphResult[N]{}, errors.New("the graph has no Neighbors function")
	}
	s := graphSearch[N]{graph: graph, goal: goal, latest: map[N]int32{}}
	if err := s.push(start, 0, noParent); err != nil {
		return GraphResult[N]{}, err
	}
	var result GraphResult[N]
	for len(s.open) > 0 {
		id := s.open[0].state
		s.open.dropFirst()
		current := s.pushes[id]
		if s.latest[current.node] != id {
			continue
		}
		result.Expanded++
		if current.node == goal {
			result.Path, result.Cost = s.pathTo(id), current.g
			break
		}
		for _, edge := range graph.Neighbors(current.node) {
			if !(edge.Cost >= 0) || math.IsInf(edge.Cost, 1) {
				return GraphResult[N]{}, fmt.Errorf("the edge from %v to %v costs %v: a cost must be finite and not negative", current.node, edge.To, edge.Cost)
			}
			g := current.g + edge.Cost
			if earlier, seen := s.latest[edge.To]; seen && g >= s.pushes[earlier].g {
				continue
			}
			if err := s.push(edge.To, g, id); err != nil {
				return GraphResult[N]{}, err
			}
		}
	}
	return result, nil
}

type graphSearch[N comparable] struct {
	graph  Graph[N]
	goal   N
	pushes []graphPush[N]
	latest map[N]int32 // each node's place in pushes
	open   heap
}

type graphPush[N comparable] struct {
	node   N
	g      float64
	parent int32
}

func (s *graphSearch[N]) push(node N, g float64, parent int32) error {
	var h float64
	if s.graph.Heuristic != nil {
		if h = s.graph.Heuristic(node, s.goal); !(h >= 0) {
			return fmt.Errorf("the heuristic gave %v for %v: it must not be negative or NaN", h, node)
		}
	}
	id := int32(len(s.pushes))
	s.pushes, s.latest[node] = append(s.pushes, graphPush[N]{node, g, parent}), id
	// Floats that are not negative are in the same order as their bits.
	key := func(n float64) cost { return cost(math.Float64bits(math.Abs(n))) }
	s.open.push(entry{f: key(g + h), tie: key(h), order: ^uint32(id), state: id})
	return nil
}

func (s *graphSearch[N]) pathTo(id int32) (path []N) {
	for ; id != noParent; id = s.pushes[id].parent {
		path = append(path, s.pushes[id].node)
	}
	slices.Reverse(path)
	return path
}
