package explain

import (
	"fmt"

	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// HeadlineOfH is the verdict on h in a few words.
func HeadlineOfH(v *world.HVerdict) string {
	switch {
	case v.Consistent():
		return "h is admissible and consistent"
	case v.Admissible():
		return "h is admissible, but not consistent"
	}
	return "h is neither admissible nor consistent"
}

// Admissible says whether h is, and what that means.
func Admissible(w world.World, v *world.HVerdict) string {
	if v.Admissible() {
		return "Admissible: no h is above the true cost."
	}
	_, noun := w.Nouns()
	return "Not admissible: h is above the true cost at " + words.Count(v.OverestimateCount, noun) + "."
}

// Consistent says whether h is, and what that means.
func Consistent(w world.World, v *world.HVerdict) string {
	edge := "edge"
	if w.HasWalls() {
		edge = "move"
	}
	switch {
	case v.Consistent():
		return "Consistent: h is 0 at each goal, and falls along no " + edge + " by more than its cost."
	case v.DropCount == 0:
		return "Not consistent: h is not 0 at a goal."
	}
	return "Not consistent: h falls by more than the cost along " + words.Count(v.DropCount, edge) + "."
}

// Overestimate is the inequality of one, such as "h(A) = 7 > 4, its true cost".
func Overestimate(w world.World, o world.Overestimate) string {
	h, cost := apart(o.H, o.TrueCost)
	return fmt.Sprintf("h(%s) = %s > %s, its true cost", w.NodeName(o.Node), h, cost)
}

// Drop is the inequality of one, such as "h(A) − h(C) = 5 − 1 = 4 > 1, the cost of A → C".
func Drop(w world.World, d world.Drop) string {
	by, cost := apart(d.By, d.Cost)
	return fmt.Sprintf("h(%s) − h(%s) = %s − %s = %s > %s, the cost of %[1]s → %[2]s",
		w.NodeName(d.From), w.NodeName(d.To), words.Full(d.FromH), words.Full(d.ToH), by, cost)
}

// FirstWitness is the inequality of the graver fault. It is empty if there is none.
func FirstWitness(w world.World, v *world.HVerdict) string {
	switch {
	case v.Consistent():
		return ""
	case v.Admissible():
		return Drop(w, v.Drops[0])
	}
	return Overestimate(w, v.Overestimates[0])
}

// apart writes two scores in full, or with more decimals if that is what it takes to tell them apart.
func apart(a, b float64) (string, string) {
	if words.Full(a) == words.Full(b) {
		return words.Apart(a, b)
	}
	return words.Full(a), words.Full(b)
}
