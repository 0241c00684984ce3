package graph

import (
	"math"
	"slices"

	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// Drop returns by how much h falls along an arc. A consistent h falls by no more than the arc's cost.
func (g *Graph) Drop(a Arc) Cost { return g.nodes[a.From].H - g.nodes[a.To].H }

// Inconsistency reports whether h falls along an arc by more than its cost, with the figures.
func (g *Graph) Inconsistency(a Arc) (_ world.Drop, isSteep bool) {
	if g.Drop(a) <= a.Cost {
		return world.Drop{}, false
	}
	return world.Drop{From: a.From, To: a.To, FromH: g.nodes[a.From].H.Float(), ToH: g.nodes[a.To].H.Float(), Cost: a.Cost.Float(), By: g.Drop(a).Float()}, true
}

// Overestimate reports whether the h of a node is above its true cost, with the figures.
func (g *Graph) Overestimate(n world.Node) (o world.Overestimate, isOver bool) {
	o = world.Overestimate{Node: n, H: g.nodes[n].H.Float(), TrueCost: g.TrueCosts()[n]}
	return o, o.H > o.TrueCost
}

func (g *Graph) judgeH() *world.HVerdict {
	v := &world.HVerdict{}
	for _, a := range g.arcs {
		if drop, isSteep := g.Inconsistency(a); isSteep {
			v.AddDrop(drop)
		}
	}
	if v.DropCount == 0 && !slices.ContainsFunc(g.goals, func(goal world.Node) bool { return g.nodes[goal].H > 0 }) {
		return v // what is consistent is admissible
	}
	for n := range world.Node(len(g.nodes)) {
		if o, isOver := g.Overestimate(n); isOver {
			v.AddOverestimate(o)
		}
	}
	return v
}

// costsTo is Dijkstra's search along the arcs in reverse, from a node of its own that leads to each goal for nothing.
func (g *Graph) costsTo(goals []world.Node) []float64 {
	p, costs := g.prices(), slices.Repeat([]float64{math.Inf(1)}, len(g.nodes))
	var edges []pathfind.Edge[world.Node]
	search := pathfind.GraphSearch[world.Node]{Observer: func(e pathfind.GraphEvent[world.Node]) {
		if e.Node != world.Nowhere {
			costs[e.Node] = e.G / p.unit
		}
	}}
	search.Graph.Neighbors = func(n world.Node) []pathfind.Edge[world.Node] {
		host.YieldAt(int(n))
		edges = edges[:0]
		if n == world.Nowhere {
			for _, goal := range goals {
				edges = append(edges, pathfind.Edge[world.Node]{To: goal})
			}
			return edges
		}
		for _, a := range g.In(n) {
			edges = append(edges, pathfind.Edge[world.Node]{To: a.From, Cost: p.of(a.Cost)})
		}
		return edges
	}
	for goesOn := search.Begin(world.Nowhere, world.Node(len(g.nodes))) == nil; goesOn; {
		goesOn = search.Step()
	}
	return costs
}
