package timeline

import (
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Verdict sets what a search delivered beside the best that there is.
type Verdict struct {
	World    world.World
	Result   world.Result
	Cheapest world.Result // Dijkstra's
}

// VerdictKind is how a search did.
type VerdictKind uint8

// The kinds.
const (
	NoPath VerdictKind = iota
	Cheapest
	Dearer
	Shorter // than any path along the edges
)

// Kind goes by the gap.
func (v Verdict) Kind() VerdictKind {
	switch {
	case !v.Result.Found():
		return NoPath
	case v.Gap() > 0:
		return Dearer
	case v.Gap() < 0:
		return Shorter
	}
	return Cheapest
}

// Gap is how much dearer than the cheapest the path is, in percent. It is +Inf where only the cheapest is free.
func (v Verdict) Gap() float64 {
	if !v.Result.Found() || v.Result.Cost == v.Cheapest.Cost {
		return 0
	}
	gap := 100 * (v.Result.Cost/v.Cheapest.Cost - 1)
	if algorithm.Of(v.World.SearchOptions().Algorithm).AnyAngle && max(gap, -gap) < 1e-6 {
		return 0 // lines and moves are rounded differently
	}
	return gap
}

// Judge gives verdicts on searches that are not recorded, and keeps its memory between them.
type Judge struct {
	// Watch, if set, hears now and then how many expansions the two searches have made.
	Watch func(expanded int)

	search   world.Search
	expanded int
}

// Verdict runs a world's search, and Dijkstra's.
func (j *Judge) Verdict(w world.World) (v Verdict, err error) {
	v.World, j.expanded = w, 0
	v.Result, err = j.find(w)
	if err == nil {
		v.Cheapest, err = j.find(world.Reference(w))
	}
	return v, err
}

func (j *Judge) find(w world.World) (result world.Result, err error) {
	j.search, err = w.Begin(j.search, nil)
	if err != nil {
		return result, err
	}
	for j.Watch != nil && !j.search.Run(batch) {
		j.expanded += batch
		j.Watch(j.expanded)
	}
	return world.Finish(j.search)
}

// Reach is the best way from the start to a node, whether or not a search takes it.
type Reach struct {
	Exists bool
	G      float64
	Moves  int
}

// ReachOf searches for it, in the measure that the world's search has for g. What is refused is not reached.
func ReachOf(w world.World, n world.Node) Reach {
	a, options := algorithm.Of(w.SearchOptions().Algorithm), w.SearchOptions().Exhaustive()
	if a.CountsMoves {
		options.Algorithm = pathfind.BFS
	}
	search, err := w.WithOptions(options).BeginTo(n)
	if err != nil {
		return Reach{}
	}
	result, _ := world.Finish(search)
	reach := Reach{result.Found(), result.Cost, len(result.Path) - 1}
	if a.CountsMoves {
		reach.G = float64(reach.Moves)
	}
	return reach
}
