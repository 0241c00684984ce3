package explain

import (
	"fmt"
	"slices"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Reach is the best way from the start to a cell, whether or not a search takes it.
type Reach struct {
	Exists bool
	G      float64
	Moves  int
}

// ReachOf searches for it, in the measure that the scene's search has for g.
func ReachOf(s scene.Scene, cell pathfind.Point) Reach {
	options := s.Options.Exhaustive()
	if algorithm.Of(s.Options.Algorithm).CountsMoves {
		options.Algorithm = pathfind.BFS
	}
	result, _ := pathfind.Find(s.Grid, s.Start, cell, options) // what is refused is not reached
	reach := Reach{result.Found(), result.Cost, len(result.Path) - 1}
	if algorithm.Of(options.Algorithm).CountsMoves {
		reach.G = float64(reach.Moves)
	}
	return reach
}

// WhyNode says how a cell stands at a moment of a finished run, and why it comes out when it does, or never.
func WhyNode(run *timeline.Run, cell pathfind.Point, m timeline.Moment, reach Reach) (title string, paragraphs []string) {
	name, end := run.Scene.Name(cell), run.At(run.Expansions())
	if run.Scene.Grid.At(cell) == pathfind.Wall {
		return name + " is a wall", []string{"No move enters it, so it is never opened."}
	}
	outAt, out := run.FirstOut(cell)
	now, isReached := run.Best(cell, m)
	last, isEverReached := run.Best(cell, end)
	if out && outAt <= m.Expansions {
		return fmt.Sprintf("%s came out at step %d", name, outAt), []string{"It had  " + scores(run, run.Expanded(outAt)), whySentence(run, outAt)}
	}
	switch {
	case isReached && m.Expansions < run.Expansions():
		paragraphs = append(paragraphs, whatIsAhead(run, now.Node, m))
	case isEverReached && !isReached:
		opened := run.OpenedAt(last.ID)
		paragraphs = append(paragraphs, fmt.Sprintf("It is not open yet. Step %d opens it, when %s comes out.", opened, NodeName(run, run.Expanded(max(1, opened)))))
	}
	switch {
	case out:
		return name + " has not come out yet", append(paragraphs, fmt.Sprintf("Its turn comes at step %d:  %s", outAt, scores(run, run.Expanded(outAt))))
	case isEverReached:
		return name + " never comes out", append(paragraphs, "It stays open to the end:  "+scores(run, last.Node), whyPassedOver(run, last.Node))
	case !reach.Exists:
		return name + " is never reached", []string{"Nothing reaches it: no moves lead to it from the start, so it is never opened."}
	}
	best := run.Score(pathfind.Node{Cell: cell, G: reach.G, Moves: reach.Moves})
	return name + " is never opened", []string{"By its cheapest way on the grid it would have  " + scores(run, best), whyNeverOpened(run, best)}
}

func whatIsAhead(run *timeline.Run, n pathfind.Node, m timeline.Moment) string {
	open, key := run.OpenSet(m), run.Algorithm.Key
	ahead := open[:max(0, slices.IndexFunc(open, func(other pathfind.Node) bool { return other.Cell == n.Cell }))]
	text := fmt.Sprintf("It is open, with %s = %s", key, words.Number(n.F))
	if len(ahead) == 0 {
		return text + ", and is first in line."
	}
	var names []string
	tied := 0
	for i, other := range ahead {
		if other.F == n.F {
			tied++
		}
		if i < 3 {
			names = append(names, fmt.Sprintf("%s (%s)", NodeName(run, other), words.Number(other.F)))
		}
	}
	if more := len(ahead) - len(names); more > 0 {
		names = append(names, words.Thousands(more)+" more")
	}
	text += ". Ahead of it: " + list(names) + "."
	if tied > 0 {
		text += fmt.Sprintf(" Its %s ties with %d of those, and a tie goes to %s.", key, tied, algorithm.TieRule(run.Options))
	}
	return text
}

// whyPassedOver compares a node with the goal as it came out.
func whyPassedOver(run *timeline.Run, n pathfind.Node) string {
	switch {
	case !run.Result().Found():
		return "The search ends before its turn: " + NoPath(run.Scene, run.Result()) + "."
	case run.Options.StopAtPush:
		return "The search stops before its turn, as soon as the goal is opened."
	case run.Algorithm.Key == algorithm.H:
		return "Greedy search always has an open cell with an h as low or lower, until the goal comes out."
	}
	goal, what := run.Result().Cost, "the path's cost"
	if run.Algorithm.CountsMoves {
		goal, what = float64(len(run.Result().Path)-1), "the goal's"
	}
	mine, theirs := words.Apart(n.F, goal)
	key := run.Algorithm.Key
	switch {
	case n.F > goal:
		return fmt.Sprintf("Its %s, %s, is above %s, %s. So the goal comes out first, and that ends the search.", key, mine, what, theirs)
	case run.HasTwoSides():
		return "The two sides have found a meeting that cannot be beaten before its turn comes."
	case n.F == goal:
		return fmt.Sprintf("Its %s equals %s, %s, so it is a tie. A tie goes to %s, and that brings the goal out first.", key, what, theirs, algorithm.TieRule(run.Options))
	}
	return "The cells on the way to it score too high to come out before the goal does."
}

func whyNeverOpened(run *timeline.Run, best pathfind.Node) string {
	if run.Algorithm.Jumps && run.Result().Found() && best.F <= run.Result().Cost {
		return "Jump point search opens only the cells where a path may have to turn, and no jump lands here."
	}
	return whyPassedOver(run, best)
}
