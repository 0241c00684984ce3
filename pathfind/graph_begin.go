package pathfind

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// graphRun is all else that a [GraphSearch] knows of the search in hand.
type graphRun[N comparable] struct {
	start, goal N
	options     Options // resolved
	method
	ownF          func(g, h float64, moves int32) float64 // in place of g + h
	isTree        bool                                    // each path to a node is an entry of its own
	followsLatest bool                                    // the path goes by each node's latest parent
	sortsEdges    bool

	pushes, openCount int
	nextLimit         float64 // the least f that this round has cut off
	result            GraphSummary[N]
	err               error
}

var errNoNeighbors = errors.New("the graph has no Neighbors function")

// Begin drops the search in hand, and opens the start. It refuses what [Options.CheckForGraph] does.
func (s *GraphSearch[N]) Begin(start, goal N) error {
	err := s.Options.CheckForGraph()
	switch {
	case s.Graph.Neighbors == nil:
		err = errNoNeighbors
	case err == nil && s.Options.Ties == ByName && s.Compare == nil:
		err = &OptionError{"ties", "to break ties by name, the search needs a Compare function"}
	}
	if err != nil {
		s.graphRun = graphRun[N]{err: err}
		return err
	}
	options := s.Options.Resolved()
	s.begin(start, goal, options, weightedF(&options))
	return s.err
}

// begin keeps the memory of the last search.
func (s *GraphSearch[N]) begin(start, goal N, resolved Options, ownF func(g, h float64, moves int32) float64) {
	d := resolved.Algorithm.describe()
	s.graphRun = graphRun[N]{
		start: start, goal: goal, options: resolved, method: d.method, ownF: ownF, isTree: resolved.Tree || d.deepens,
		followsLatest: resolved.Reopen, sortsEdges: d.ignores.ties && s.Options.Ties == ByName,
	}
	if s.reached == nil {
		s.reached = map[N]reach{}
	}
	clear(s.reached)
	s.frontier, s.trail = Heap[item[N]]{Tree: s.frontier.Tree[:0], Before: s.order()}, s.trail[:0]
	s.openStart()
}

// openStart begins the search, or a round of it.
func (s *GraphSearch[N]) openStart() {
	start := item[N]{node: s.start, cameFrom: noParent}
	s.score(&start)
	if s.err != nil {
		return
	}
	if s.deepens {
		s.beginRound(start)
	}
	s.open(&start)
}

// weightedF is nil where f is g + h. A weight counts in thousandths, so that whole costs still tie exactly.
func weightedF(o *Options) func(g, h float64, moves int32) float64 {
	switch weight := math.Round(*o.Weight * 1000); {
	case o.Algorithm.describe().byHAlone:
		return func(_, h float64, _ int32) float64 { return h }
	case weight == 0:
		return func(g, _ float64, _ int32) float64 { return g }
	case weight != 1000:
		return func(g, h float64, _ int32) float64 { return (float64(1000*g) + float64(weight*h)) / 1000 }
	}
	return nil
}

// order is that of the open set: the lowest f, and then the tie rule. Depth first takes the children of the latest expansion, as listed.
func (s *GraphSearch[N]) order() (before func(a, b *item[N]) bool) {
	switch {
	case s.depthFirst:
		return func(a, b *item[N]) bool { return a.cameFrom > b.cameFrom || a.cameFrom == b.cameFrom && a.id < b.id }
	case s.options.Ties == FIFO:
		return func(a, b *item[N]) bool { return a.f < b.f || a.f == b.f && a.id < b.id }
	case s.options.Ties == LIFO:
		return func(a, b *item[N]) bool { return a.f < b.f || a.f == b.f && a.id > b.id }
	case s.options.Ties == ByName:
		return func(a, b *item[N]) bool {
			return a.f < b.f || a.f == b.f && cmp.Or(s.Compare(a.node, b.node), a.id-b.id) < 0
		}
	case s.options.Ties == Reading:
		return func(a, b *item[N]) bool {
			return a.f < b.f || a.f == b.f && cmp.Or(s.Compare(a.node, b.node), b.id-a.id) < 0
		}
	}
	return func(a, b *item[N]) bool { return a.f < b.f || a.f == b.f && (a.h < b.h || a.h == b.h && a.id > b.id) }
}

func (s *GraphSearch[N]) isGoal(node N) bool {
	return node == s.goal || s.IsGoal != nil && s.IsGoal(node)
}

// edges returns those out of a node, in the order in which they are tried. A bad one stops the search.
func (s *GraphSearch[N]) edges(from N) []Edge[N] {
	edges := s.Graph.Neighbors(from)
	for _, edge := range edges {
		if !isCost(edge.Cost) {
			s.err = fmt.Errorf("the edge from %v to %v costs %v: a cost must be finite and not negative", from, edge.To, edge.Cost)
			return nil
		}
	}
	if s.sortsEdges {
		return slices.SortedStableFunc(slices.Values(edges), func(a, b Edge[N]) int { return s.Compare(a.To, b.To) })
	}
	return edges
}

// estimate is h. A bad one stops the search.
func (s *GraphSearch[N]) estimate(node N) float64 {
	if s.Graph.Heuristic == nil || s.options.Heuristic == ZeroHeuristic {
		return 0
	}
	h := s.Graph.Heuristic(node, s.goal)
	if h >= 0 {
		return h
	}
	s.err = badEstimate(node, h)
	return 0
}

func isCost(n float64) bool { return n >= 0 && n <= math.MaxFloat64 }

func badEstimate[N comparable](node N, h float64) error {
	return fmt.Errorf("the heuristic gave %v for %v: it must not be negative or NaN", h, node)
}
