package explain

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Reason is an error's text without the name of a flag.
func Reason(err error) string {
	if refusal, ok := errors.AsType[*pathfind.OptionError](err); ok {
		return refusal.Reason
	}
	return err.Error()
}

// NoPath says why a search found no path.
func NoPath(w world.World, result world.Result) string {
	start, goal := w.Ends()
	switch result.Outcome {
	case pathfind.StartOnWall:
		return "the start, " + w.NodeName(start) + ", " + WhyNoEnd(w, start)
	case pathfind.GoalOnWall:
		return "the goal, " + w.NodeName(goal) + ", " + WhyNoEnd(w, goal)
	case pathfind.GaveUp:
		return "the search gave up after " + words.Count(result.Expanded, "expansion") + ", before it came to the goal"
	}
	cut := "cut off"
	if w.HasWalls() {
		cut = "walled off"
	}
	which := "the goal"
	if len(w.Goals()) > 1 {
		which = "each goal"
	}
	o := w.SearchOptions()
	whom := words.If(o.Unit > 1 || slices.Contains(o.Costs[:], math.Inf(1)), " for this unit")
	return fmt.Sprintf("%s is %s from the start%s: the open set ran empty after %s%s", which, cut, whom, words.Count(result.Expanded, "expansion"),
		words.If(len(result.Limits) > 0, ", with nothing past the limit"))
}

// WhyNoEnd is what a sentence says of a start or a goal on which the unit cannot be.
func WhyNoEnd(w world.World, n world.Node) string {
	return strings.Replace(w.ObstacleAt(n).Predicate(), "is a wall", "is on a wall", 1)
}

// Nearest says where the path of a search that failed leads instead. It is empty if there is none.
func Nearest(w world.World, result world.Result) string {
	if result.Found() || len(result.Path) == 0 {
		return ""
	}
	_, noun := w.Nouns()
	return fmt.Sprintf("The nearest %s that can be reached is %s, at cost %s.", noun, w.NodeName(result.Path[len(result.Path)-1]), words.Full(result.Cost)) +
		words.If(result.Outcome == pathfind.GoalOnWall, " A search of its own, which has no steps here, found it in "+words.Count(result.Expanded, "expansion")+".")
}

// Smoothed says how many waypoints a path has, and how long the walk is. It is empty if there are none.
func Smoothed(w world.World, result world.Result) string {
	if len(result.Waypoints) == 0 {
		return ""
	}
	return fmt.Sprintf("%s, and a length of %s against the path's %s",
		words.Count(len(result.Waypoints), "waypoint"), w.Figures(result.Waypoints)["length"], w.Figures(result.Path)["length"])
}

// Moves counts the moves of a path, or for Theta* its lines.
func Moves(o pathfind.Options, result world.Result) string {
	if algorithm.Of(o.Algorithm).AnyAngle {
		return words.Count(len(result.Path)-1, "straight line")
	}
	return words.Count(len(result.Path)-1, "move")
}

func sayEnd(run *timeline.Run, b timeline.Step) Sentence {
	w, result := run.World, run.Result()
	switch b.Line {
	case algorithm.LineNoPath:
		if result.Outcome == pathfind.GaveUp {
			why := "With reopening"
			if run.IsTree {
				why = "With no closed set"
			}
			return Sentence{"No path was found.", words.Sentence(NoPath(w, result)) + " " + why + ", a search may come to the same " + noun(run) + "s again and again."}
		}
		return Sentence{"There is no path.", sentences(words.Capital(NoPath(w, result))+".", Nearest(w, result))}
	case algorithm.LineReturn:
		return Sentence{
			fmt.Sprintf("The path is whole: %s, at cost %s.", Moves(run.Options, result), words.Full(result.Cost)),
			fmt.Sprintf("The parent arrows join %s to %s. The search expanded %s to find it.", run.Name(run.Start), run.Name(result.Path[len(result.Path)-1]), words.Count(result.Expanded, noun(run))),
		}
	case algorithm.LineTrace:
		if run.HasTwoSides() {
			return Sentence{"The path begins at the best meeting, " + run.Name(b.Tried) + ".", whyBothStop(run, b.Moment)}
		}
		return Sentence{"The path begins at its end: the goal, " + run.Name(b.Tried) + ".", "Each " + entry(run) + " remembers its parent, so the arrows lead back to the start."}
	}
	first, end, newest := run.Traced(b.Moment)
	child := run.Trail()[first+1]
	if b.Tried != run.Trail()[first] {
		child = run.Trail()[newest-1]
	}
	return Sentence{
		fmt.Sprintf("The parent of %s is %s.", run.Name(child), run.Name(b.Tried)),
		fmt.Sprintf("It joins the path, with %s still to follow.", words.Count(len(run.Trail())-(end-first), "arrow")),
	}
}

func whyBothStop(run *timeline.Run, m timeline.Moment) string {
	open := run.OpenSet(m)
	if len(open) < 2 || open[0].Backward == open[1].Backward {
		return "One side has no open " + noun(run) + " left, so there is no other path to try."
	}
	stopper := open[0]
	if open[1].F > stopper.F {
		stopper = open[1]
	}
	return fmt.Sprintf("The lowest f%s is now %s. Any other path passes an open "+noun(run)+" of that side, so none can beat %s.",
		variant(run, stopper), words.Number(stopper.F), words.Number(run.Result().Cost))
}
