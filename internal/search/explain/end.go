package explain

import (
	"errors"
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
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
func NoPath(s scene.Scene, result pathfind.Result) string {
	switch result.Outcome {
	case pathfind.StartOnWall:
		return "the start, " + s.Name(s.Start) + ", is on a wall"
	case pathfind.GoalOnWall:
		return "the goal, " + s.Name(s.Goal) + ", is on a wall"
	}
	return fmt.Sprintf("the goal is walled off from the start: the open set ran empty after %s", words.Count(result.Expanded, "expansion"))
}

// Nearest says where the path of a search that failed leads instead. It is empty if there is none.
func Nearest(s scene.Scene, result pathfind.Result) string {
	if result.Found() || len(result.Path) == 0 {
		return ""
	}
	return fmt.Sprintf("The nearest cell that can be reached is %s, at cost %s.", s.Name(result.Path[len(result.Path)-1]), words.Full(result.Cost))
}

// Moves counts the moves of a path, or for Theta* its lines.
func Moves(o pathfind.Options, result pathfind.Result) string {
	if algorithm.Of(o.Algorithm).AnyAngle {
		return words.Count(len(result.Path)-1, "straight line")
	}
	return words.Count(len(result.Path)-1, "move")
}

func sayEnd(run *timeline.Run, b timeline.Step) Sentence {
	s, result := run.Scene, run.Result()
	switch b.Line {
	case algorithm.LineNoPath:
		return Sentence{"There is no path.", sentences(words.Capital(NoPath(s, result))+".", Nearest(s, result))}
	case algorithm.LineReturn:
		return Sentence{
			fmt.Sprintf("The path is whole: %s, at cost %s.", Moves(run.Options, result), words.Full(result.Cost)),
			fmt.Sprintf("The parent arrows join %s to %s. The search expanded %s to find it.", s.Name(s.Start), s.Name(s.Goal), words.Count(result.Expanded, "cell")),
		}
	case algorithm.LineTrace:
		if run.HasTwoSides() {
			return Sentence{"The path begins at the best meeting, " + s.Name(b.Tried) + ".", whyBothStop(run, b.Moment)}
		}
		return Sentence{"The path begins at its end: the goal, " + s.Name(b.Tried) + ".", "Each cell remembers its parent, so the arrows lead back to the start."}
	}
	part, newest := run.Traced(b.Moment)
	child := part[1]
	if b.Tried != part[0] {
		child = run.Trail()[newest-1]
	}
	return Sentence{
		fmt.Sprintf("The parent of %s is %s.", s.Name(child), s.Name(b.Tried)),
		fmt.Sprintf("It joins the path, with %s still to follow.", words.Count(len(run.Trail())-len(part), "arrow")),
	}
}

func whyBothStop(run *timeline.Run, m timeline.Moment) string {
	open := run.OpenSet(m)
	if len(open) < 2 || open[0].Backward == open[1].Backward {
		return "One side has no open cell left, so there is no other path to try."
	}
	stopper := open[0]
	if open[1].F > stopper.F {
		stopper = open[1]
	}
	return fmt.Sprintf("The lowest f%s is now %s. Any other path passes an open cell of that side, so none can beat %s.",
		variant(run, stopper), words.Number(stopper.F), words.Number(run.Result().Cost))
}
