package app

import (
	"fmt"
	"image"
	"math"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// This file is all that the agent knows of grids and graphs.

// placeOf is where the agent stands when it is on a node.
func placeOf(s scene.Scene, n world.Node) graph.Point {
	if s.Graph != nil {
		return s.Graph.Places()[n]
	}
	cell := s.Cell(n)
	return graph.Point{X: float64(cell.X), Y: float64(cell.Y)}
}

func lengthOf(s scene.Scene, path []world.Node) (length float64) {
	for i := 1; i < len(path); i++ {
		from, to := placeOf(s, path[i-1]), placeOf(s, path[i])
		length += math.Hypot(to.X-from.X, to.Y-from.Y)
	}
	return length
}

// paceOf is the length of one of the agent's paces: a cell, or a third of an edge of its path.
func paceOf(s scene.Scene, path []world.Node) float64 {
	if length := lengthOf(s, path); s.Graph != nil && length > 0 {
		return length / float64(3*(len(path)-1))
	}
	return 1
}

// startingAt is a scene with another start, unless that is world.Nowhere.
func startingAt(s scene.Scene, n world.Node) scene.Scene {
	switch {
	case n == world.Nowhere:
	case s.Graph != nil:
		s.Graph = s.Graph.WithStart(n)
	default:
		s.Start = s.Cell(n)
	}
	return s
}

// goalNames tells goals apart through the edits of a graph, which number its nodes anew.
func goalNames(s scene.Scene) []string {
	if s.Graph != nil {
		return s.Graph.Names(s.Graph.Goals())
	}
	return []string{fmt.Sprint(s.Goals())}
}

func (a *Agent) cell() pathfind.Point {
	return pathfind.Point{X: int(math.Round(a.X)), Y: int(math.Round(a.Y))}
}

// footing is the cell that the agent is in. On an edge of a graph, and on the very corner of a wall, it is what the agent heads for.
func (a *Agent) footing() world.Node {
	s := a.scene
	switch {
	case s.Graph != nil && len(a.Route) > 0:
		return a.Route[0]
	case s.Graph != nil:
		return a.Reached
	case len(a.Route) > 0 && !s.Fits(a.cell()):
		to := a.next()
		nudge := 1e-6 / math.Hypot(to.X-a.X, to.Y-a.Y)
		return s.Node(pathfind.Point{X: int(math.Round(a.X + (to.X-a.X)*nudge)), Y: int(math.Round(a.Y + (to.Y-a.Y)*nudge))})
	}
	return s.Node(a.cell())
}

// footingIn is that node after an edit, or world.Nowhere if it is gone.
func (a *Agent) footingIn(edited scene.Scene) world.Node {
	old, n := a.scene, a.footing()
	switch {
	case edited.Grid != old.Grid, edited.Grid != nil && world.IsBlocked(edited.World(), n):
		return world.Nowhere
	case edited.Grid != nil:
		return n
	}
	same := edited.Graph.Named(old.Graph.Name(n))
	if same == world.Nowhere || placeOf(edited, same) != placeOf(old, n) {
		return world.Nowhere
	}
	return same
}

// covers returns the cells that no wall may be put on. It has none while it is away, or has arrived.
func (a *Agent) covers() image.Rectangle {
	if a.State == Away || a.State == Arrived {
		return image.Rectangle{}
	}
	return a.scene.Footprint(a.scene.Cell(a.footing()))
}
