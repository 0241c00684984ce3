package explain

import (
	"cmp"
	"fmt"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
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
	if algorithm.Of(v.Scene.Options.Algorithm).AnyAngle && max(gap, -gap) < 1e-6 {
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
	o, a := s.Options.Resolved(), algorithm.Of(s.Options.Algorithm)
	switch bound, promised := o.Bound(s.Grid); {
	case o.StopAtPush:
		return "No guarantee: the search stops when the goal is opened, before a cheaper way can turn up."
	case !promised:
		return "No guarantee: " + cmp.Or(a.NoPromise, admissibility(&o)) + "."
	case bound > 1:
		return fmt.Sprintf("Guaranteed at most %v times the cheapest: %s, and the weight is %v.", bound, admissibility(&o), bound)
	}
	return "Guaranteed cheapest: " + strings.ReplaceAll(cmp.Or(a.Promise, "{h}"), "{h}", admissibility(&o)) + "."
}

// admissibility says whether h can overestimate, and why.
func admissibility(o *pathfind.Options) string {
	switch name := algorithm.Heuristics.Of(o.Heuristic).Name; {
	case o.Heuristic == pathfind.ZeroHeuristic:
		return "h = 0 never overestimates"
	case !o.CanOverestimate():
		return fmt.Sprintf("%s never overestimates with %s moves", name, algorithm.Moves.Of(o.Moves).Name)
	case o.Heuristic == pathfind.Manhattan:
		return "Manhattan can overestimate when diagonal moves are allowed"
	default:
		return name + " can overestimate when a diagonal is shorter than √2 straight moves"
	}
}
