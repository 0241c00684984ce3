package explain

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// GapText is the gap with its sign, and with enough decimals to show that there is one.
func GapText(v timeline.Verdict) string {
	gap := v.Gap()
	size := words.Round(max(gap, -gap), 1)
	if size == "0" {
		size, _ = words.Apart(max(gap, -gap), 0)
	}
	switch {
	case math.IsInf(gap, 1):
		return "+∞"
	case gap > 0:
		return "+" + size + "%"
	case gap < 0:
		return "−" + size + "%"
	}
	return "0%"
}

// Headline says in a few words how the search did.
func Headline(v timeline.Verdict) string {
	where, _ := v.World.Nouns()
	switch cost := words.Number(v.Result.Cost); v.Kind() {
	case timeline.NoPath:
		if v.Result.Outcome == pathfind.GaveUp {
			return "Gave up"
		}
		return "No path"
	case timeline.Dearer:
		return "Not the cheapest: cost " + cost
	case timeline.Shorter:
		return "Shorter than the " + where + ": cost " + cost
	default:
		return "Cheapest path: cost " + cost
	}
}

// Guarantee says what the settings promise in this world, and why.
func Guarantee(w world.World) string {
	o, admissibility := w.SearchOptions(), w.Admissibility()
	a := algorithm.Of(o.Algorithm)
	_, noun := w.Nouns()
	switch bound, promised := w.Bound(); {
	case o.StopAtPush:
		return "No guarantee: the search stops when the goal is opened, before a cheaper way can turn up."
	case !promised:
		return "No guarantee: " + cmp.Or(a.NoPromise, admissibility) + "."
	case bound > 1:
		return fmt.Sprintf("Guaranteed at most %v times the cheapest: %s, and the weight is %v.", bound, admissibility, bound)
	}
	return "Guaranteed cheapest: " + strings.NewReplacer("{h}", admissibility, "{node}", noun).Replace(cmp.Or(a.Promise, "{h}")) + "."
}
