package practice

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// isQueue reports whether the open set is first in, first out.
func isQueue(a *algorithm.Description) bool { return a.Algorithm == pathfind.BFS }

// Rule says which choices are right under an algorithm. The noun is "cell" or "node".
func Rule(a *algorithm.Description, noun string) string {
	const anyOfThem = " Of those put in at the same step, any is right."
	lowest := fmt.Sprintf("the open %s with the lowest %s. Where several tie, any is right.", noun, a.Key)
	switch {
	case a.Deepens:
		return fmt.Sprintf("%s goes in rounds from the start, each up to a limit on %s, and takes out the %s that was put in last.", a.Name, a.Key, noun) + anyOfThem
	case a.DepthFirst:
		return a.Name + " takes out the open " + noun + " that was put in last." + anyOfThem
	case isQueue(a):
		return a.Name + " takes out the open " + noun + " that was put in first." + anyOfThem
	case a.TwoSided:
		return "The search from the start and the one from the goal take turns. Each takes out " + lowest
	}
	return a.Name + " takes out " + lowest
}

// Opening says what is open before the first choice.
func Opening(run *timeline.Run) string {
	if run.HasTwoSides() {
		return "The start and the goal are open, and the start's side begins."
	}
	return "Only the start is open so far."
}

// Scores names those that the harder level asks for.
func Scores(a *algorithm.Description) string {
	if a.UsesH() {
		return "g and h"
	}
	return "g"
}

// whatGGains is what to add to the g of a parent.
func whatGGains(a *algorithm.Description) string {
	switch {
	case a.CountsMoves:
		return "1: here g counts the moves"
	case a.Jumps:
		return "the cost of the whole jump"
	case a.AnyAngle:
		return "the cost of the straight line from there"
	}
	return "the cost of the move"
}
