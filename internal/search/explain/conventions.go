package explain

import (
	"fmt"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Conventions says in words all that a person needs in order to run the scene's search by hand.
func Conventions(s scene.Scene) []string {
	o := s.Options.Resolved()
	cells := fmt.Sprintf([...]string{
		scene.XY:     "A cell is written x,y: column, then row, from %d,%[1]d at the top left.",
		scene.RowCol: "A cell is written row,column, from %d,%[1]d at the top left.",
		scene.XYUp:   "A cell is written x,y: column, then row, from %d,%[1]d at the bottom left.",
	}[s.Coords], s.First) + " Dark cells are walls."
	closed := "A cell that has been taken out is closed, and is never opened again."
	if o.Reopen {
		closed = "A cell that has been taken out is opened again if a cheaper way to it turns up."
	}
	stop := "Stop when the goal is taken out, not when it is pushed."
	if o.StopAtPush {
		stop = "Stop as soon as the goal is pushed."
	} else if algorithm.Of(o.Algorithm).TwoSided {
		stop = "Stop when the lowest f of either side is no lower than the cheapest meeting."
	}
	return []string{
		cells, moveConvention(s, &o), scoreConvention(s, &o),
		fmt.Sprintf("Take out the open cell with the lowest %s; among equals, %s. A cell whose g improves counts as put in anew.", algorithm.Of(o.Algorithm).Key, algorithm.TieRule(o)),
		"Try the neighbours in the order " + orderInWords(o.Order) + ".",
		closed + " " + stop,
	}
}

func lengthsOf(o *pathfind.Options) (straight, diagonal string) {
	switch {
	case o.Lengths.Straight > 0:
		return words.Full(o.Lengths.Straight), words.Full(o.Lengths.Diagonal)
	case o.Moves == pathfind.EightWayUnit:
		return "1", "1"
	}
	return "1", "√2 ≈ 1.41"
}

func moveConvention(s scene.Scene, o *pathfind.Options) string {
	straight, diagonal := lengthsOf(o)
	text := "A move up, down, left or right costs " + straight + ". There are no diagonal moves."
	if o.Moves != pathfind.FourWay {
		text = fmt.Sprintf("A straight move costs %s, and a diagonal %s; %s.", straight, diagonal, algorithm.Corners.Of(o.Corners).About)
	}
	if _, highest := s.Grid.CostRange(); highest > pathfind.Floor {
		text += " A move into a cell marked ×n costs n times as much."
	}
	if o.TurnCost > 0 {
		text += " Each change of direction adds " + words.Full(o.TurnCost) + ", so a cell is open or closed for each heading apart."
	}
	return text
}

func scoreConvention(s scene.Scene, o *pathfind.Options) string {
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
	text := fmt.Sprintf("%s, and %s. With dx columns and dy rows to the goal, h = %s (%s).", g, f, formula(s, o), algorithm.Heuristics.Of(o.Heuristic).Name)
	if d := algorithm.Of(o.Algorithm); !d.IsBasic {
		text += " " + words.Sentence(d.About)
	}
	return text
}

func formula(s scene.Scene, o *pathfind.Options) string {
	factor, straight, diagonal := heuristicFactors(s, o)
	sum := [...]string{
		pathfind.Manhattan: "dx + dy", pathfind.Euclidean: "√(dx² + dy²)", pathfind.Chebyshev: "max(dx, dy)",
		pathfind.Octile: straight + "|dx − dy| + " + diagonal + "·min(dx, dy)", pathfind.ZeroHeuristic: "0",
	}[o.Heuristic]
	return scaled(factor, sum)
}
