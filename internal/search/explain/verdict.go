package explain

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Verdict sets what a search delivered beside the best that there is.
type Verdict struct {
	Scene    scene.Scene
	Result   pathfind.Result
	Cheapest pathfind.Result // Dijkstra's
}

// Judge runs a search and Dijkstra's, neither of them recorded.
func Judge(s scene.Scene) (Verdict, error) { return JudgeWith(&pathfind.Searcher{}, s) }

// JudgeWith is Judge in the memory of a searcher.
func JudgeWith(searcher *pathfind.Searcher, s scene.Scene) (Verdict, error) {
	err := searcher.Reset(s.Grid, s.Options)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Scene: s}
	if v.Result, err = searcher.Find(s.Start, s.Goal); err != nil {
		return v, err
	}
	if err = searcher.Reset(s.Grid, s.Options.Exhaustive()); err != nil {
		return v, err
	}
	v.Cheapest, err = searcher.Find(s.Start, s.Goal)
	return v, err
}

// VerdictOf returns the verdict on a run, once Dijkstra's search has ended too.
func VerdictOf(run *timeline.Run) (v Verdict, known bool) {
	cheapest, known := run.Cheapest()
	return Verdict{run.Scene, run.Result(), cheapest}, known
}

// Gap is how much dearer than the cheapest the path is, in percent. Theta* can go below 0.
func (v Verdict) Gap() float64 {
	if !v.Result.Found() || v.Cheapest.Cost == 0 {
		return 0
	}
	gap := 100 * (v.Result.Cost/v.Cheapest.Cost - 1)
	if v.Scene.Options.Algorithm == pathfind.Theta && max(gap, -gap) < 1e-6 {
		return 0 // lines and moves are rounded differently
	}
	return gap
}

// GapText is the gap with its sign, and with enough decimals to show that there is one.
func (v Verdict) GapText() string {
	gap := v.Gap()
	size := words.Round(max(gap, -gap), 1)
	if size == "0" {
		size, _ = words.Apart(max(gap, -gap), 0)
	}
	switch {
	case gap > 0:
		return "+" + size + "%"
	case gap < 0:
		return "−" + size + "%"
	}
	return "0%"
}

// Headline says in a few words how the search did.
func (v Verdict) Headline() string {
	switch {
	case !v.Result.Found():
		return "No path"
	case v.Gap() > 0:
		return "Not the cheapest: cost " + words.Number(v.Result.Cost)
	case v.Gap() < 0:
		return "Shorter than the grid: cost " + words.Number(v.Result.Cost)
	}
	return "Cheapest path: cost " + words.Number(v.Result.Cost)
}

// Guarantee says what the settings promise on this map, and why.
func Guarantee(s scene.Scene) string {
	o := s.Options.Resolved()
	bound, promised := o.Bound(s.Grid)
	switch {
	case !promised:
		return "No guarantee: " + whyNoPromise(&o) + "."
	case bound > 1:
		return fmt.Sprintf("Guaranteed at most %v times the cheapest: %s, and the weight is %v.", bound, neverOver(&o), bound)
	case o.Algorithm == pathfind.Dijkstra:
		return "Guaranteed cheapest: Dijkstra takes cells out in order of their true cost."
	case o.Algorithm == pathfind.BFS:
		return "Guaranteed cheapest: BFS finds the fewest moves, and here all moves cost the same."
	case o.Algorithm == pathfind.Bidirectional:
		return "Guaranteed cheapest: " + neverOver(&o) + ", and the search goes on until no meeting can be cheaper."
	}
	return "Guaranteed cheapest: " + neverOver(&o) + "."
}

func neverOver(o *pathfind.Options) string {
	if o.Heuristic == pathfind.ZeroHeuristic {
		return "h = 0 never overestimates"
	}
	return fmt.Sprintf("%s never overestimates with %s moves", HeuristicName(o.Heuristic), MovesName(o.Moves))
}

func whyNoPromise(o *pathfind.Options) string {
	switch {
	case o.StopAtPush:
		return "the search stops when the goal is opened, before a cheaper way can turn up"
	case o.Algorithm == pathfind.Greedy:
		return "greedy search orders by h alone, and ignores what the way has cost"
	case o.Algorithm == pathfind.BFS:
		return "BFS finds the fewest moves, but here moves differ in cost"
	case o.Algorithm == pathfind.Theta:
		return "Theta* is mostly shorter than a path on the grid, but may miss the shortest at any angle"
	case o.Heuristic == pathfind.Manhattan:
		return "Manhattan can overestimate when diagonal moves are allowed"
	}
	return HeuristicName(o.Heuristic) + " can overestimate when a diagonal is shorter than √2 straight moves"
}
