package graph

import (
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// prices are the costs as the library is given them: as whole numbers, of the last decimal that any cost or h has.
// A float64 sums those exactly, up to 2⁵³.
type prices struct {
	grain     Cost
	unit      float64                     // what a cost of 1 comes to
	edges     []pathfind.Edge[world.Node] // one for each of out.arcs
	costAlike bool
}

func (p *prices) of(c Cost) float64 { return float64(c / p.grain) }

func (g *Graph) prices() *prices {
	return g.known.prices.get(func() *prices {
		p := &prices{grain: One, edges: make([]pathfind.Edge[world.Node], len(g.arcs)), costAlike: true}
		fit := func(c Cost) {
			for c%p.grain != 0 {
				p.grain /= 10
			}
		}
		for _, n := range g.nodes {
			fit(n.H)
		}
		for _, a := range g.arcs {
			fit(a.Cost)
			p.costAlike = p.costAlike && a.Cost == g.arcs[0].Cost
		}
		p.unit = p.of(One)
		for i, a := range g.out.arcs {
			p.edges[i] = pathfind.Edge[world.Node]{To: a.To, Cost: p.of(a.Cost)}
		}
		return p
	})
}

// search is the library's plain loop, with its scores turned back into the graph's own.
type search struct {
	graph  *Graph
	loop   pathfind.GraphSearch[world.Node]
	unit   float64 // of g, h and f
	isGoal []bool
}

func (s *search) begin(w World, observer func(world.Event)) error {
	g, p := w.Graph, w.Graph.prices()
	s.graph, s.unit, s.isGoal = g, p.unit, make([]bool, len(g.nodes))
	if algorithm.Of(w.Options.Algorithm).CountsMoves {
		s.unit = 1
	}
	for _, goal := range g.goals {
		s.isGoal[goal] = true
	}
	s.loop.Options, s.loop.Observer = w.Options, nil
	s.loop.Graph = pathfind.Graph[world.Node]{
		Neighbors: func(n world.Node) []pathfind.Edge[world.Node] { return p.edges[g.out.first[n]:g.out.first[n+1]] },
		Heuristic: func(n, _ world.Node) float64 { return p.of(g.nodes[n].H) },
	}
	s.loop.IsGoal = func(n world.Node) bool { return s.isGoal[n] }
	s.loop.Compare = func(a, b world.Node) int { return int(a - b) }
	if observer != nil {
		s.loop.Observer = func(e pathfind.GraphEvent[world.Node]) {
			observer(world.Event{Kind: e.Kind, Entry: s.entryOf(e.GraphNode), RunnerUp: e.RunnerUp})
		}
	}
	return s.loop.Begin(w.Ends())
}

func (s *search) entryOf(n pathfind.GraphNode[world.Node]) world.Entry {
	return world.Entry{
		Node: n.Node, Parent: n.Parent, Heading: pathfind.NoDirection, ID: n.ID, ParentID: n.ParentID,
		G: n.G / s.unit, H: n.H / s.unit, F: n.F / s.unit,
	}
}

func (s *search) nodeOf(e *world.Entry) pathfind.GraphNode[world.Node] {
	return pathfind.GraphNode[world.Node]{Node: e.Node, ID: e.ID, G: math.Round(e.G * s.unit)}
}

func (s *search) Run(expansions int) bool {
	_, goesOn := s.loop.Peek()
	for ; goesOn && expansions > 0; expansions-- {
		goesOn = s.loop.Step()
	}
	return !goesOn
}

func (s *search) Result() (world.Result, error) {
	found, err := s.loop.Result()
	result := world.Result{Outcome: found.Outcome, Path: found.Path, Expanded: found.Expanded, LargestOpen: found.LargestOpen, Limits: slices.Clone(found.Limits)}
	result.Cost = found.Cost / s.graph.prices().unit
	for i := range result.Limits {
		result.Limits[i] /= s.unit
	}
	return result, err
}

func (s *search) Peek() (world.Entry, bool) {
	next, goesOn := s.loop.Peek()
	return s.entryOf(next), goesOn
}

func (s *search) Open(n world.Node) (world.Entry, bool) {
	open, isOpen := s.loop.Open(n)
	return s.entryOf(open), isOpen
}

func (s *search) Expand(e world.Entry) error { return s.loop.Expand(e.Node) }

func (s *search) Score(e world.Entry) world.Entry {
	scored := s.entryOf(s.loop.Score(s.nodeOf(&e)))
	e.H, e.F = scored.H, scored.F
	return e
}

func (s *search) Edges(e world.Entry) (edges []world.Edge) {
	for _, n := range s.loop.Successors(s.nodeOf(&e)) {
		edges = append(edges, world.Edge{To: s.entryOf(n), Direction: pathfind.NoDirection})
	}
	return edges
}

func (s *search) PathCost(path []world.Node) (float64, bool) {
	p, total := s.graph.prices(), 0.0
	for i := 1; i < len(path); i++ {
		cost, isArc := s.graph.Cost(path[i-1], path[i])
		if !isArc {
			return 0, false
		}
		total += p.of(cost)
	}
	return total / p.unit, !slices.Contains(path, world.Nowhere)
}
