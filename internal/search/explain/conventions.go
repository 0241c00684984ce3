package explain

import (
	"fmt"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Conventions says in words all that a person needs in order to run a world's search by hand.
func Conventions(w world.World) []string {
	o, own := w.SearchOptions().Resolved(), w.Conventions()
	_, noun := w.Nouns()
	closed := "A " + noun + " that has been taken out is closed, and is never opened again."
	if o.Reopen {
		closed = "A " + noun + " that has been taken out is opened again if a cheaper way to it turns up."
	}
	stop := "Stop when the goal is taken out, not when it is pushed."
	if o.StopAtPush {
		stop = "Stop as soon as the goal is pushed."
	} else if algorithm.Of(o.Algorithm).TwoSided {
		stop = "Stop when the lowest f of either side is no lower than the cheapest meeting."
	}
	return []string{
		own.Names, own.Costs, Scoring(w),
		fmt.Sprintf("Take out the open %s with the lowest %s; among equals, %s. A %[1]s whose g improves counts as put in anew.", noun, algorithm.Of(o.Algorithm).Key, algorithm.TieRule(o)),
		"Try the neighbours in the order " + own.Order + ".",
		closed + " " + stop,
	}
}

// Scoring says what g, h and f are.
func Scoring(w world.World) string {
	o := w.SearchOptions().Resolved()
	const g = "g is the cost from the start"
	f := "f = g + h"
	switch {
	case algorithm.Of(o.Algorithm).CountsMoves:
		return "g is the number of moves from the start; h = 0, and f = g."
	case o.Heuristic == pathfind.ZeroHeuristic && algorithm.Of(o.Algorithm).Key != algorithm.H:
		return g + "; h = 0, and f = g."
	case algorithm.Of(o.Algorithm).Key == algorithm.H:
		f = "f = h"
	case o.Dynamic:
		f = fmt.Sprintf("f = g + (1 + %s·max(0, 1 − d/N))·h, where d counts the moves so far and N those from S to G on an empty map", words.Full(*o.Weight-1))
	case *o.Weight != 1:
		f = "f = g + " + words.Full(*o.Weight) + "·h"
	}
	text := g + ", and " + f + ". " + w.Conventions().H
	if d := algorithm.Of(o.Algorithm); !d.IsBasic {
		text += " " + words.Sentence(d.About)
	}
	return text
}
