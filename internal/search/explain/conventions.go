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
	goal := "the goal"
	if len(w.Goals()) > 1 {
		goal = "any goal"
	}
	stop := "Stop when " + goal + " is taken out, not when it is pushed."
	if o.StopAtPush {
		stop = "Stop as soon as " + goal + " is pushed."
	} else if algorithm.Of(o.Algorithm).TwoSided {
		stop = "Stop when the lowest f of either side is no lower than the cheapest meeting."
	}
	order, again := byHand(w)
	return []string{own.Names, own.Costs, Scoring(w), order, "Try the neighbours in the order " + own.Order + ".", again + " " + stop}
}

// byHand says in which order to take nodes out, and what becomes of one that is reached again.
func byHand(w world.World) (order, again string) {
	o := w.SearchOptions().Resolved()
	a := algorithm.Of(o.Algorithm)
	_, noun := w.Nouns()
	order = fmt.Sprintf("Take out the open %s with the lowest %s; among equals, %s.", noun, a.Key, algorithm.TieRule(o))
	improved := " A " + noun + " whose g improves counts as put in anew."
	if a.DepthFirst {
		order = "The open set is a stack: push a " + noun + "'s neighbours so that the first is on top, and take out the top."
		improved = " An open " + noun + " that is reached again moves to the top, with its new parent."
	}
	switch {
	case a.Deepens:
		return order + fmt.Sprintf(" Push only what has its %[1]s within the round's limit. The first limit is the start's %[1]s, and the next is the least that was cut off.", a.Key),
			"Nothing is closed, but a " + noun + " on the current path is not entered again."
	case o.Tree:
		return order, "Nothing is closed: each path to a " + noun + " is an entry of its own."
	case o.Reopen:
		return order + improved, "A " + noun + " that has been taken out is opened again if a cheaper way to it turns up."
	}
	return order + improved, "A " + noun + " that has been taken out is closed, and is never opened again."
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
	if d := algorithm.Of(o.Algorithm); !d.IsBasic && !d.DepthFirst {
		text += " " + words.Sentence(d.About)
	}
	return text
}
