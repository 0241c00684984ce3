package explain

import (
	"cmp"
	"fmt"
	"math"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Say returns the sentence for a step.
func Say(run *timeline.Run, b timeline.Step) Sentence {
	switch {
	case run.Err() != nil:
		return Sentence{"These settings cannot search this " + place(run.World) + ".", words.Capital(Reason(run.Err())) + "."}
	case b.Sift != nil:
		return saySift(run, b.Sift)
	case b.Whole:
		return summary(run, b.Number)
	case b.Line == algorithm.LineBegin:
		return sayBegin(run)
	case b.Line == algorithm.LineRound:
		return sayRound(run, b.Moment)
	case b.Number > run.Expansions():
		return sayEnd(run, b)
	case b.Relaxation != nil:
		return sayTry(run, run.Expanded(b.Number), b)
	}
	return sayExpansion(run, run.Expanded(b.Number), b)
}

func sayBegin(run *timeline.Run) Sentence {
	if run.At(0).Pushes == 0 {
		return Sentence{"The search cannot begin.", words.Capital(NoPath(run.World, run.Result())) + "."}
	}
	start := run.Entry(0)
	if run.HasTwoSides() {
		return Sentence{
			fmt.Sprintf("Opened both ends: the start, %s, and the goal, %s.", run.Name(run.Start), run.Name(run.Goal)),
			"Two searches take turns, each aiming at the other's origin. best, the cheapest path through both, is still ∞.",
		}
	}
	why := sentences("g is the cost so far, and h a guess at the cost still to go:", WorkedH(run, start)+".", whyH(run, start))
	switch a := run.Algorithm; {
	case a.Deepens:
		why = Round(run, run.At(0)) + ", which is the start's own. Each round is a depth-first search that goes no further than its limit."
	case a.DepthFirst:
		why = a.Name + " knows nothing of where the goal is. It follows one way as far as that goes, and backs up only from a dead end."
	case isBlind(run):
		why = a.Name + " knows nothing of where the goal is, so it spreads evenly."
	}
	return Sentence{fmt.Sprintf("Opened the start, %s:  %s", run.Name(run.Start), scores(run, start)), why}
}

func sayExpansion(run *timeline.Run, current world.Entry, b timeline.Step) Sentence {
	name := NodeName(run, current)
	switch b.Line {
	case algorithm.LineLoop:
		return sayLoop(run, b)
	case algorithm.LineSide:
		return Sentence{"It is the turn of the search" + variant(run, current) + ".", "Its h aims at " + run.Name(target(run, current)) + ", and its g is the cost of its own part of the path."}
	case algorithm.LinePop:
		return Sentence{tookOut(run, current), whySentence(run, b.Number)}
	case algorithm.LineGoal:
		if run.EndsAt(current) {
			return Sentence{name + " is the goal.", goalIsOut(run)}
		}
		return Sentence{name + " is not the goal.", theGoal(run) + ", so the search goes on."}
	case algorithm.LineClose:
		if run.Algorithm.Deepens {
			return sayPath(run, current, b.Moment)
		}
		if run.Options.Reopen {
			return Sentence{"Closed " + name + ".", "It is opened again only if a way to it below g = " + words.Number(current.G) + " turns up."}
		}
		return Sentence{"Closed " + name + ".", "Its g = " + words.Number(current.G) + " is final: it will not be opened again."}
	}
	return Sentence{"Nothing to try from " + name + ".", deadEnd(run)}
}

func sayLoop(run *timeline.Run, b timeline.Step) Sentence {
	if pushed, other, met := run.Meeting(b.Moment); met {
		open := run.OpenSet(b.Moment)
		best, lowest := words.Apart(pushed.G+other.G, max(open[0].F, open[1].F))
		return Sentence{
			"The best meeting costs " + best + ", but the search goes on.",
			"Each side still has an open " + noun(run) + " with f at most " + lowest + ", so a cheaper path may exist.",
		}
	}
	next, why := run.Expanded(b.Number), "on top of the stack"
	if !run.Algorithm.DepthFirst {
		why = fmt.Sprintf("with %s = %s", run.Algorithm.Key, words.Number(next.F))
	}
	what := "Open " + noun(run) + "s are reached but not yet expanded."
	if run.IsTree {
		what = "Each is a path that is not yet followed further."
	}
	return Sentence{"The open set holds " + Entries(run, run.OpenCount(b.Moment)) + ", so the search goes on.", fmt.Sprintf("%s Next is %s, %s.", what, NodeName(run, next), why)}
}

func sayTry(run *timeline.Run, current world.Entry, b timeline.Step) Sentence {
	t := b.Relaxation
	name, from := run.Name(t.To.Node), run.Name(current.Node)
	switch b.Line {
	case algorithm.LineFor:
		return sayFor(run, current, t)
	case algorithm.LineSkip:
		return saySkip(run, t)
	case algorithm.LineSight:
		if t.To.Parent == current.Node {
			return Sentence{"p is " + from + " itself.", "No earlier " + noun(run) + " on its path is in sight of " + name + ", so the path bends here."}
		}
		return Sentence{fmt.Sprintf("%s can see %s, so it is p.", run.Name(t.To.Parent), name), "A straight line from there passes " + from + " by, and is never longer."}
	case algorithm.LineCost:
		return sayCost(run, current, t)
	case algorithm.LineCompare:
		return sayCompare(run, t)
	case algorithm.LineRecord:
		if run.IsTree {
			return Sentence{
				fmt.Sprintf("A new entry for %s, with g = %s and the parent %s.", name, words.Number(t.To.G), from),
				"It stands for this one path. Any other entry of " + name + " is left as it is.",
			}
		}
		if run.Algorithm.DepthFirst {
			return Sentence{
				fmt.Sprintf("Set g of %s to %s, and its parent to %s.", name, words.Number(t.To.G), from),
				"Depth first goes by the latest way to a " + noun(run) + ", not by the best.",
			}
		}
		return Sentence{
			fmt.Sprintf("Set g of %s to %s, and its parent to %s.", name, words.Number(t.To.G), run.Name(t.To.Parent)),
			"The parent is where the best way so far comes from. The " + noun(run) + "'s arrow will point to it.",
		}
	case algorithm.LineMeet:
		return meeting(run, t.After)
	case algorithm.LineEarlyStop:
		return Sentence{fmt.Sprintf("%s is the goal, at g = %s.", name, words.Number(t.To.G)), goalIsOpen(run)}
	}
	verb := [...]string{timeline.Opened: "Opened", timeline.Improved: "Improved", timeline.Reopened: "Reopened", timeline.MovedToTop: "Pushed again"}[t.Kind]
	title := fmt.Sprintf("%s %s from %s:  %s", verb, NodeName(run, t.To), run.Name(t.To.Parent), scores(run, t.To))
	if run.EndsAt(t.To) {
		return Sentence{title, goalIsOpen(run)}
	}
	return Sentence{title, drift(run, current, t.To)}
}

func sayFor(run *timeline.Run, current world.Entry, t *timeline.Relaxation) Sentence {
	name, from, way := run.Name(t.To.Node), run.Name(current.Node), words.Direction(t.Direction)
	if !run.Algorithm.Jumps {
		return Sentence{sentences("Next neighbour:", name+",", way, "from", from+"."), "They are tried in the order " + run.World.Conventions().Order + "."}
	}
	why := "A wall ends beside it, so a cheapest path may turn there."
	switch {
	case run.IsGoal(t.To.Node):
		why = "It is the goal."
	case t.IsBent:
	case t.MayBeCutShort:
		why = "A wall ends in line with it, or the way is clear for further than a jump looks."
	case t.Direction >= pathfind.SouthEast:
		why = "A straight line from it leads to the goal, or to the end of a wall."
	}
	if t.IsBent {
		bend := run.Name(t.Bend)
		return Sentence{
			fmt.Sprintf("A jump %s from %s, and then %s from %s, lands on %s.", way, from, words.Direction(t.Then), bend, name),
			why + " Pruning passes through " + bend + ", which only turns the diagonal into a straight line.",
		}
	}
	return Sentence{fmt.Sprintf("A jump %s from %s lands on %s.", way, from, name), why + " The cells in between need not be opened."}
}

func saySkip(run *timeline.Run, t *timeline.Relaxation) Sentence {
	name := run.Name(t.To.Node)
	switch {
	case t.Obstacle == world.Corner:
		return Sentence{"Skipped " + name + ": a corner is in the way.", "Under this corner rule " + algorithm.Corners.Of(run.Options.Corners).About + "." +
			words.If(run.Options.Unit > 1, " A cell with no room for the unit counts as a wall.")}
	case t.Obstacle != world.NoObstacle:
		return Sentence{"Skipped " + name + ": it " + t.Obstacle.Predicate() + ".", cmp.Or(run.World.WhyCost(t.To.Node), "No path goes through it.")}
	case t.Kind == timeline.OnPath:
		return Sentence{"Skipped " + name + ": it is on the current path.", "To enter it again would be to go round in a circle."}
	case t.Kind == timeline.AlreadyClosed:
		old, here := words.Apart(t.Old.G, t.To.G)
		if t.To.G < t.Old.G {
			return Sentence{"Skipped " + name + ": it is closed.", fmt.Sprintf("This way is cheaper, %s against %s, but a closed "+noun(run)+" is not opened again.", here, old)}
		}
		return Sentence{"Skipped " + name + ": it is closed.", fmt.Sprintf("It came out with g = %s, and this way would cost %s.", old, here)}
	}
	switch {
	case run.Algorithm.Deepens:
		return Sentence{name + " is not on the current path.", "So it is worth pricing the move, even if another path has been there."}
	case run.IsTree:
		return Sentence{name + " is not blocked.", "So it is worth pricing the move, even if it has come out before."}
	case run.Options.Reopen:
		return Sentence{name + " is not blocked.", "So it is worth pricing the move, even if it is closed."}
	case run.World.HasWalls():
		return Sentence{name + " is neither blocked nor closed.", "So it is worth pricing the move."}
	}
	return Sentence{name + " is not closed.", "So it is worth pricing the move."}
}

func sayCost(run *timeline.Run, current world.Entry, t *timeline.Relaxation) Sentence {
	o, parent := &run.Options, current
	if t.To.Parent != current.Node {
		parent = run.Entry(current.ParentID)
	}
	move := words.Sum(t.To.G, -parent.G)
	title := fmt.Sprintf("This way to %s costs %s + %s = %s.", run.Name(t.To.Node), words.Number(parent.G), words.Number(move), words.Number(t.To.G))
	if algorithm.Of(o.Algorithm).CountsMoves {
		return Sentence{title, run.Algorithm.Name + " counts each move as 1, whatever it really costs."}
	}
	if t.Direction == pathfind.NoDirection {
		return Sentence{title, "That is g of " + run.Name(parent.Node) + ", plus the cost of the edge."}
	}
	entered, turn := t.To.Node, ""
	if current.Backward {
		entered = current.Node
	}
	if current.Heading != pathfind.NoDirection && current.Heading != t.To.Heading {
		move, turn = move-o.TurnCost, ", plus "+words.Number(o.TurnCost)+" for the turn"
	}
	cost := run.World.Cost(entered)
	return Sentence{title, sentences(fmt.Sprintf("That is g of %s, plus a length of %s times the cost of entering %s, which is %s%s.",
		run.Name(parent.Node), words.Number(move/cost), run.Name(entered), words.Full(cost), turn), run.World.WhyCost(entered))}
}

func sayCompare(run *timeline.Run, t *timeline.Relaxation) Sentence {
	if run.Algorithm.Deepens {
		return sayLimit(run, t)
	}
	name := NodeName(run, t.To)
	here, old := words.Apart(t.To.G, t.Old.G)
	switch t.Kind {
	case timeline.Opened:
		return Sentence{name + " has not been reached before.", "Its g counts as ∞, so " + here + " is better."}
	case timeline.NoCheaper:
		return Sentence{fmt.Sprintf("Skipped %s: %s is not below its g of %s.", name, here, old), "It keeps its way through " + run.Name(t.Old.Parent) + "."}
	}
	return Sentence{fmt.Sprintf("A cheaper way to %s: %s is below its g of %s.", name, here, old), "Its way through " + run.Name(t.Old.Parent) + " is dropped."}
}

// drift says how a move changed the scores.
func drift(run *timeline.Run, from, to world.Entry) string {
	change := func(what string, was, is float64) string {
		switch by := words.Sum(is, -was); {
		case math.Abs(by) < 5e-7:
			return what + " stays the same"
		case by > 0:
			return what + " rises by " + words.Number(by)
		default:
			return what + " falls by " + words.Number(-by)
		}
	}
	switch a := run.Algorithm; {
	case a.DepthFirst:
		return "It goes on the stack, above all that earlier steps pushed. Of this step's, the first comes out first."
	case a.CountsMoves:
		return "It joins the back of the queue, behind every " + noun(run) + " that is fewer moves away."
	case a.Key == algorithm.G:
		return "It waits until every " + noun(run) + " with a lower g has come out."
	case a.Key == algorithm.H:
		return "Only h counts, whatever the way has cost: here " + change("h", from.H, to.H) + "."
	}
	return fmt.Sprintf("With this move %s and %s, so %s.", change("g", from.G, to.G), change("h", from.H, to.H), change("f", from.F, to.F))
}
