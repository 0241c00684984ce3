package algorithm

import (
	"fmt"

	"astarlab/internal/world"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Bound is World.Bound where h is a table or a formula, which is judged on the map in hand, if that matters.
func Bound(o pathfind.Options, judge func() *world.HVerdict, movesCostAlike bool) (times float64, promised bool) {
	o = o.Resolved()
	_, isBounded := pathfind.Options{Algorithm: o.Algorithm, StopAtPush: o.StopAtPush}.Bound(evenGround)
	if !isBounded || Of(o.Algorithm).CountsMoves && !movesCostAlike {
		return 0, false
	}
	if o.Heuristic != pathfind.ZeroHeuristic && !judge().Consistent() && (!judge().Admissible() || !triesEveryWay(&o)) {
		return 0, false
	}
	return max(1, *o.Weight), true
}

var evenGround, _, _ = pathfind.ParseGrid("..")

// triesEveryWay reports whether a cheaper way to a node counts even after the node has come out.
func triesEveryWay(o *pathfind.Options) bool { return o.Reopen || IsTree(o) }

// Admissibility is the reason for what Bound says of such an h.
func Admissibility(w world.World, judge func() *world.HVerdict) string {
	o := w.SearchOptions().Resolved()
	_, noun := w.Nouns()
	if o.Heuristic == pathfind.ZeroHeuristic {
		return "h = 0 never overestimates"
	}
	switch v := judge(); {
	case v.Consistent():
		return "h is consistent"
	case !v.Admissible():
		first := v.Overestimates[0]
		h, cost := words.Apart(first.H, first.TrueCost)
		return fmt.Sprintf("h overestimates at %s, with %s where the true cost is %s", w.NodeName(first.Node), h, cost)
	case o.Reopen:
		return "h is admissible, and a closed " + noun + " is opened again"
	case o.Tree:
		return "h is admissible, and a tree search closes nothing"
	case triesEveryWay(&o):
		return "h is admissible"
	}
	return "h is admissible but not consistent, and a closed " + noun + " is not opened again"
}

// TieRules are those that a world takes.
func TieRules(w world.World) (rules []pathfind.Ties) {
	for _, ties := range Ties {
		if w.WithOptions(pathfind.Options{Ties: ties.Value}).Check() == nil {
			rules = append(rules, ties.Value)
		}
	}
	return rules
}
