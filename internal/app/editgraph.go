package app

import (
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
)

// SetGraph puts an edit of the present graph in its place.
func (e *Editor) SetGraph(g *graph.Graph) { e.update(func(s *scene.Scene) { s.Graph = g }) }

// MoveNode draws a node in another place. The searches go on as they are.
func (e *Editor) MoveNode(n world.Node, to graph.Point) {
	if g := e.scene.Graph; g.Places()[n] != to {
		e.remember()
		e.scene.Graph = g.Moved(n, to)
		e.moved()
	}
}

// AddNode adds one with a free name, and returns it.
func (e *Editor) AddNode(at graph.Point) (world.Node, error) {
	name := e.scene.Graph.FreeName()
	g, err := e.scene.Graph.WithNode(name, at)
	if err != nil {
		return world.Nowhere, err
	}
	e.SetGraph(g)
	return g.Named(name), nil
}

// SetArcs adds arcs, or gives them another cost.
func (e *Editor) SetArcs(arcs ...graph.Arc) error {
	g, err := e.scene.Graph.WithArcs(arcs...)
	if err == nil {
		e.SetGraph(g)
	}
	return err
}

// StartAt makes a node of the graph its start.
func (e *Editor) StartAt(n world.Node) {
	if g := e.scene.Graph; g.Start() != n {
		e.agent.Dismiss()
		e.SetGraph(g.WithStart(n))
	}
}

// EndAt makes a node of the graph its only goal.
func (e *Editor) EndAt(n world.Node) {
	if g := e.scene.Graph; !slices.Equal(g.Goals(), []world.Node{n}) {
		e.SetGraph(g.WithGoals(n))
	}
}
