package graph

import (
	"errors"
	"fmt"
	"strings"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// World is a graph under the settings of a search.
type World struct {
	Graph   *Graph
	Options pathfind.Options
}

var _ world.World = World{}

// Nodes counts them.
func (w World) Nodes() int { return len(w.Graph.nodes) }

// Ends returns the start and the first goal.
func (w World) Ends() (start, goal world.Node) {
	if len(w.Graph.goals) == 0 {
		return w.Graph.start, world.Nowhere
	}
	return w.Graph.start, w.Graph.goals[0]
}

// Goals returns all of them.
func (w World) Goals() []world.Node { return w.Graph.goals }

// Cost is 1 everywhere: an edge has its own.
func (World) Cost(world.Node) float64 { return 1 }

// ObstacleAt finds none.
func (World) ObstacleAt(world.Node) world.Obstacle { return world.NoObstacle }

// WhyCost has nothing to tell.
func (World) WhyCost(world.Node) string { return "" }

// WhyH has nothing to tell.
func (World) WhyH(_, _ world.Node) string { return "" }

// Prepare has nothing to do.
func (World) Prepare(world.Progress) error { return nil }

// Landmarks are a grid's.
func (World) Landmarks() []world.Node { return nil }

// SearchOptions are as they were set.
func (w World) SearchOptions() pathfind.Options { return w.Options }

// WithOptions is the same graph under others.
func (w World) WithOptions(o pathfind.Options) world.World { return World{w.Graph, o} }

// Check refuses the settings that need a grid.
func (w World) Check() error { return w.Options.CheckForGraph() }

// Bound goes by the table of h.
func (w World) Bound() (times float64, promised bool) {
	if w.Check() != nil {
		return 0, false
	}
	return algorithm.Bound(w.Options, w.Graph.JudgeH, w.Graph.prices().costAlike)
}

// JudgeH cannot be stopped, as CostsTo cannot.
func (w World) JudgeH(world.Progress) (*world.HVerdict, error) {
	if w.Options.Heuristic == pathfind.ZeroHeuristic {
		return &world.HVerdict{}, nil
	}
	return w.Graph.JudgeH(), nil
}

// Snapshot is the world itself, since a graph never changes.
func (w World) Snapshot() world.World { return w }

// Begin starts the library's plain loop.
func (w World) Begin(earlier world.Search, observer func(world.Event)) (world.Search, error) {
	s, isReused := earlier.(*search)
	if !isReused {
		s = &search{}
	}
	switch start, goal := w.Ends(); {
	case start == world.Nowhere:
		return s, errors.New("the graph has no start")
	case goal == world.Nowhere:
		return s, errors.New("the graph has no goal")
	}
	return s, s.begin(w, observer)
}

// BeginTo starts a search for another goal.
func (w World) BeginTo(goal world.Node) (world.Search, error) {
	other := *w.Graph
	other.goals, other.known = []world.Node{goal}, &known{}
	other.known.prices.get(w.Graph.prices)
	return World{&other, w.Options}.Begin(nil, nil)
}

// CostsTo cannot be stopped, and needs not be: at the limits it takes a fraction of a second.
func (w World) CostsTo(goal world.Node, _ world.Progress) ([]float64, error) {
	return w.Graph.costsTo([]world.Node{goal}), nil
}

// Nouns are those of a graph.
func (World) Nouns() (string, string) { return "graph", "node" }

// HasWalls is false.
func (World) HasWalls() bool { return false }

// NodeName is its own.
func (w World) NodeName(n world.Node) string { return w.Graph.Name(n) }

// NodeNamed takes a name as it is, or without the spaces around it.
func (w World) NodeNamed(name string) (world.Node, error) {
	return max(w.Graph.Named(name), w.Graph.Named(strings.TrimSpace(name))), nil
}

// WorkH is empty, since h is a table.
func (World) WorkH(_, _ world.Node) string { return "" }

// Conventions say how to read the drawing.
func (w World) Conventions() world.Conventions {
	order := "in which their edges are listed"
	if algorithm.TakesNeighboursByName(w.Options) {
		order = "of their names"
	}
	return world.Conventions{
		Names: "A node is written by its name.",
		Costs: "An edge costs the number on it. One with an arrow goes only that way.",
		H:     "Each node is given its h.",
		Order: order,
	}
}

// Admissibility goes by the table of h.
func (w World) Admissibility() string { return algorithm.Admissibility(w, w.Graph.JudgeH) }

// Figures are the size.
func (w World) Figures([]world.Node) map[string]string {
	return map[string]string{"size": w.Graph.Size()}
}

// Size counts the nodes and the edges, of which one that goes both ways is one.
func (g *Graph) Size() string {
	return fmt.Sprintf("%s, %s", words.Count(len(g.nodes), "node"), words.Count(g.edges(), "edge"))
}

func (g *Graph) edges() (count int) {
	for i := 0; i < len(g.arcs); i += g.arcsOfEdge(i) {
		count++
	}
	return count
}
