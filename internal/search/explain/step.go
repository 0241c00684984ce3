package explain

import (
	"fmt"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// Why says, in a few words, why a step took its node out and no other.
func Why(run *timeline.Run, c timeline.Choice) string {
	rule := tieRules[c.Kind]
	switch c.Kind {
	case timeline.OnlyOpen:
		if run.HasTwoSides() {
			return "the only open " + noun(run) + " of its side"
		}
		return "the only open " + entry(run)
	case timeline.OnTop:
		return "on top of the stack, above " + NodeName(run, c.RunnerUp)
	case timeline.FirstNeighbour:
		return fmt.Sprintf("a neighbour of %s that comes before %s", run.Name(c.Taken.Parent), NodeName(run, c.RunnerUp))
	case timeline.ByHand:
		if run.Algorithm.DepthFirst {
			return rule + " before " + NodeName(run, c.RunnerUp)
		}
	case timeline.Lowest:
		mine, theirs := words.Apart(c.Taken.F, c.RunnerUp.F)
		return fmt.Sprintf("lowest %s: %s, against %s for %s", run.Algorithm.Key, mine, theirs, NodeName(run, c.RunnerUp))
	case timeline.LowerH:
		mine, theirs := words.Apart(c.Taken.H, c.RunnerUp.H)
		rule = fmt.Sprintf("lower h, %s against %s", mine, theirs)
	}
	return fmt.Sprintf("tied with %s at %s = %s: %s", NodeName(run, c.RunnerUp), run.Algorithm.Key, words.Number(c.Taken.F), rule)
}

var tieRules = map[timeline.ChoiceKind]string{
	timeline.ByHand: "chosen by hand", timeline.SameH: "same h, and put in last", timeline.FirstIn: "put in first",
	timeline.LastIn: "put in last", timeline.FirstInReadingOrder: "first in reading order", timeline.FirstByName: "first by name",
}

func whySentence(run *timeline.Run, step int) string {
	c := run.Choice(step)
	if c.Kind == timeline.Lowest {
		return "It had the " + Why(run, c) + "."
	}
	return "It was " + Why(run, c) + "."
}

func tookOut(run *timeline.Run, n world.Entry) string {
	name := NodeName(run, n)
	switch {
	case run.EndsAt(n):
		name = "the goal, " + name
	case run.HasTwoSides():
		name += "," + variant(run, n)
	}
	return "Took out " + name + ":  " + scores(run, n)
}

func scores(run *timeline.Run, n world.Entry) string {
	switch {
	case run.Algorithm.CountsMoves:
		return words.Count(int(n.G), "move") + " from the start."
	case isBlind(run):
		return "g = " + words.Number(n.G) + "."
	}
	return fmt.Sprintf("g = %s,  h = %s,  so f = %s.", words.Number(n.G), words.Number(n.H), WorkedF(run, n, words.Number))
}

// summary is the sentence for a whole expansion.
func summary(run *timeline.Run, step int) Sentence {
	current := run.Expanded(step)
	parts := []string{whySentence(run, step)}
	if _, begins := run.RoundBegunBy(step); begins {
		parts = []string{Round(run, run.At(step)) + ", the least that the last round cut off."}
	}
	if run.EndsAt(current) {
		return Sentence{tookOut(run, current), sentences(append(parts, goalIsOut(run))...)}
	}
	all := timeline.Relaxations(run, step)
	names := map[group][]string{}
	var remarks []string
	for i := range all {
		t := &all[i]
		name := run.Name(t.To.Node)
		if t.Kind == timeline.Improved || t.Kind == timeline.Reopened {
			was, is := words.Apart(t.Old.G, t.To.G)
			name += fmt.Sprintf(" (g %s → %s)", was, is)
		}
		if t.Kind == timeline.CutOff {
			score, _ := words.Apart(t.To.F, run.RoundAt(t.After).Limit)
			name += fmt.Sprintf(" (%s %s)", limited(run), score)
		}
		g := group{t.Kind, t.Obstacle}
		names[g] = append(names[g], name)
		switch {
		case timeline.Meets(run, t):
			remarks = []string{meeting(run, t.After).Title}
		case t.Kind.IsPush() && run.EndsAt(t.To):
			remarks = []string{goalIsOpen(run)}
		}
	}
	for _, g := range groups {
		if len(names[g]) > 0 {
			parts = append(parts, fmt.Sprintf(g.format(run), list(names[g])))
		}
	}
	if len(all) == 0 {
		parts = append(parts, deadEnd(run))
	}
	return Sentence{tookOut(run, current), sentences(append(parts, remarks...)...)}
}

// group is the neighbours that one sentence of a summary is about.
type group struct {
	kind     timeline.RelaxationKind
	obstacle world.Obstacle
}

var groups = []group{
	{kind: timeline.Opened}, {kind: timeline.Improved}, {kind: timeline.Reopened}, {kind: timeline.MovedToTop}, {kind: timeline.CutOff},
	{timeline.Blocked, world.Wall}, {timeline.Blocked, world.OwnWall}, {timeline.Blocked, world.NoRoom}, {timeline.Blocked, world.Corner},
	{kind: timeline.AlreadyClosed}, {kind: timeline.NoCheaper}, {kind: timeline.OnPath},
}

func (g group) format(run *timeline.Run) string {
	switch a := run.Algorithm; {
	case g.kind == timeline.Opened && a.Jumps:
		return "Jumped to %s, where a path may have to turn."
	case g.kind == timeline.Opened && a.AnyAngle:
		return "Opened %s, by a straight line from the earliest " + noun(run) + " in sight."
	case g.kind == timeline.Opened && run.IsTree:
		return "Opened %s."
	case g.kind == timeline.NoCheaper && a.CountsMoves:
		return "Skipped %s, already in the queue."
	case g.obstacle == world.Corner:
		return "Corner in the way of %s."
	case g.obstacle == world.OwnWall:
		return "Wall to this unit at %s."
	case g.obstacle == world.NoRoom:
		return "No room for the unit at %s."
	}
	return map[timeline.RelaxationKind]string{
		timeline.Opened: "Opened %s, not reached before.", timeline.Improved: "Found a cheaper way to %s.", timeline.Reopened: "Reopened %s.",
		timeline.Blocked: "Wall at %s.", timeline.AlreadyClosed: "Skipped %s, already closed.", timeline.NoCheaper: "No cheaper way to %s.",
		timeline.MovedToTop: "Moved %s to the top of the stack.", timeline.CutOff: "Cut off %s, past the limit.", timeline.OnPath: "Skipped %s, on the current path.",
	}[g.kind]
}

// list uses semicolons where the names have commas, as those of cells do.
func list(items []string) string {
	const mostListed = 8 // all the neighbours of a cell
	if len(items) > mostListed {
		items = append(items[:mostListed-1:mostListed-1], words.Thousands(len(items)-mostListed+1)+" more")
	}
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	separator := ", "
	if strings.Contains(strings.Join(items, ""), ",") {
		separator = "; "
	}
	return strings.Join(items[:last], separator) + " and " + items[last]
}

func deadEnd(run *timeline.Run) string {
	if run.Algorithm.Jumps {
		return "Every jump from it runs into a wall or the edge, with no turn to take on the way."
	}
	if !run.World.HasWalls() {
		return "No edge leads on from it."
	}
	return "It has no neighbours."
}

func goalIsOpen(run *timeline.Run) string {
	switch _, promised := run.World.Bound(); {
	case run.Options.StopAtPush:
		return "The search stops here, too early: a cheaper way to the goal may still be open."
	case run.Algorithm.CountsMoves || run.Algorithm.DepthFirst || !promised:
		return "The goal is only open: it counts when it comes out."
	}
	return "The goal is only open: a cheaper way to it may turn up before it comes out."
}

func goalIsOut(run *timeline.Run) string {
	switch bound, _ := run.World.Bound(); {
	case bound == 1 && run.Algorithm.Deepens:
		return "A cheaper path would have been found in an earlier round, so the search is done."
	case bound == 1:
		return "No open " + noun(run) + " can lead to a cheaper path, so the search is done."
	}
	return "The search ends when the goal comes out, though these settings do not rule out a cheaper path."
}

func meeting(run *timeline.Run, m timeline.Moment) Sentence {
	pushed, other, _ := run.Meeting(m)
	return Sentence{
		fmt.Sprintf("The two sides meet at %s, in a path of %s + %s = %s.", run.Name(pushed.Node), words.Number(pushed.G), words.Number(other.G), words.Number(words.Sum(pushed.G, other.G))),
		"That is the best so far, but a meeting need not be the cheapest. The search goes on while both sides have an f below it.",
	}
}
