package oracle

import (
	"errors"
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Graph is a second world, as plain as can be: named nodes, edges one way, and a table of h, which must be consistent.
type Graph struct {
	Names       []string
	H           []float64
	Edges       [][]pathfind.Edge[world.Node]
	Start, Goal world.Node
	Options     pathfind.Options
}

// World returns the graph behind the seam.
func (g Graph) World() world.World { return graph{g} }

type graph struct{ Graph }

func (g graph) Nodes() int                                  { return len(g.Names) }
func (g graph) Ends() (start, goal world.Node)              { return g.Start, g.Goal }
func (g graph) Terrain(world.Node) pathfind.Terrain         { return pathfind.Floor }
func (g graph) SearchOptions() pathfind.Options             { return g.Options }
func (g graph) WithOptions(o pathfind.Options) world.World  { g.Options = o; return g }
func (g graph) BeginTo(to world.Node) (world.Search, error) { g.Goal = to; return g.Begin(nil, nil) }
func (g graph) Nouns() (string, string)                     { return "graph", "node" }
func (g graph) HasWalls() bool                              { return false }
func (g graph) NodeName(n world.Node) string                { return g.Names[n] }
func (g graph) WorkH(_, _ world.Node) string                { return "" }
func (g graph) Figures([]world.Node) map[string]string      { return map[string]string{} }

func (g graph) NodeNamed(name string) (world.Node, error) {
	return world.Node(slices.Index(g.Names, name)), nil
}

func (g graph) Conventions() world.Conventions {
	return world.Conventions{Names: "Nodes have names.", Costs: "Edges have costs.", H: "h is in the table.", Order: "as listed", Admissibility: "h is consistent"}
}

func (g graph) Bound() (float64, bool) {
	if a := g.Options.Algorithm; g.Options.StopAtPush || a != pathfind.AStar && a != pathfind.Dijkstra {
		return 0, false
	}
	return 1, true
}

// CostsTo is Bellman and Ford's.
func (g graph) CostsTo(goal world.Node, _ world.Progress) ([]float64, error) {
	costs := slices.Repeat([]float64{math.Inf(1)}, g.Nodes())
	costs[goal] = 0
	for i := range g.Nodes() * g.Nodes() {
		from := i % g.Nodes()
		for _, edge := range g.Edges[from] {
			costs[from] = min(costs[from], edge.Cost+costs[edge.To])
		}
	}
	return costs, nil
}

func (g graph) Begin(_ world.Search, observer func(world.Event)) (world.Search, error) {
	s := &graphSearch{graph: g, observer: observer, latest: map[world.Node]world.Entry{}}
	s.Options = g.Options.Resolved()
	if !algorithm.Of(s.Options.Algorithm).IsBasic || *s.Options.Weight != 1 {
		return s, errors.New("these settings are not for this graph")
	}
	s.push(s.Score(world.Entry{Node: g.Start, Parent: g.Start, Heading: pathfind.NoDirection, ParentID: -1}))
	return s, nil
}

type graphSearch struct {
	graph
	observer func(world.Event)
	open     []world.Entry // sorted
	latest   map[world.Node]world.Entry
	pushes   int
	result   world.Result
}

func (s *graphSearch) report(e world.Event) {
	if s.observer != nil {
		s.observer(e)
	}
}

func (s *graphSearch) remove(n world.Node) {
	s.open = slices.DeleteFunc(s.open, func(e world.Entry) bool { return e.Node == n })
}

func (s *graphSearch) push(e world.Entry) {
	e.ID, s.pushes = s.pushes, s.pushes+1
	s.remove(e.Node)
	s.open, s.latest[e.Node] = append(s.open, e), e
	slices.SortFunc(s.open, func(a, b world.Entry) int { return world.Compare(s.Options.Ties, a, b) })
	s.report(world.Event{Kind: pathfind.Pushed, Entry: e, RunnerUp: -1})
}

func (s *graphSearch) Expand(e world.Entry) error {
	s.remove(e.Node)
	s.result.Expanded++
	next, _ := s.Peek()
	s.report(world.Event{Kind: pathfind.Expanded, Entry: e, RunnerUp: next.ID})
	isFound := e.Node == s.Goal
	for _, edge := range s.Edges(e) {
		old, isReached := s.latest[edge.To.Node]
		if _, isOpen := s.Open(edge.To.Node); !isFound && (!isReached || edge.To.G < old.G && (isOpen || s.Options.Reopen)) {
			s.push(edge.To)
			isFound = s.Options.StopAtPush && edge.To.Node == s.Goal
		}
	}
	if isFound {
		s.open, s.result.Outcome = nil, pathfind.Found
	}
	return nil
}

func (s *graphSearch) Run(expansions int) bool {
	for ; expansions > 0 && len(s.open) > 0; expansions-- {
		_ = s.Expand(s.open[0]) // it is open
	}
	return len(s.open) == 0
}

func (s *graphSearch) Result() (world.Result, error) {
	r := s.result
	if !r.Found() {
		r.Outcome = pathfind.Unreachable
		return r, nil
	}
	for r.Path = []world.Node{s.Goal}; r.Path[0] != s.Start; {
		r.Path = slices.Insert(r.Path, 0, s.latest[r.Path[0]].Parent)
	}
	r.Cost, _ = s.PathCost(r.Path)
	return r, nil
}

func (s *graphSearch) Peek() (world.Entry, bool) {
	if len(s.open) == 0 {
		return world.Entry{ID: -1}, false
	}
	return s.open[0], true
}

func (s *graphSearch) Open(n world.Node) (world.Entry, bool) {
	return s.latest[n], slices.ContainsFunc(s.open, func(e world.Entry) bool { return e.Node == n })
}

func (s *graphSearch) Score(e world.Entry) world.Entry {
	key := algorithm.Of(s.Options.Algorithm).Key
	if key != algorithm.G {
		e.H = s.H[e.Node]
	}
	e.F = e.G + e.H
	if key == algorithm.H {
		e.F = e.H
	}
	return e
}

func (s *graphSearch) Edges(e world.Entry) (edges []world.Edge) {
	for _, edge := range s.Graph.Edges[e.Node] {
		if algorithm.Of(s.Options.Algorithm).CountsMoves {
			edge.Cost = 1
		}
		to := world.Entry{Node: edge.To, Parent: e.Node, Heading: pathfind.NoDirection, ParentID: e.ID, G: e.G + edge.Cost}
		edges = append(edges, world.Edge{To: s.Score(to), Direction: pathfind.NoDirection})
	}
	return edges
}

func (s *graphSearch) PathCost(path []world.Node) (cost float64, isLegal bool) {
	for i := 1; i < len(path); i++ {
		edges := s.Graph.Edges[path[i-1]]
		j := slices.IndexFunc(edges, func(e pathfind.Edge[world.Node]) bool { return e.To == path[i] })
		if j < 0 {
			return 0, false
		}
		cost += edges[j].Cost
	}
	return cost, !slices.Contains(path, world.Nowhere)
}
