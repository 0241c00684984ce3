package explain

import (
	"fmt"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Why says, in a few words, why a step took its node out and no other.
func Why(run *timeline.Run, step int) string {
	current, key, ties := run.Expanded(step), run.Algorithm.Key, run.Options.Ties
	next, hasRival := run.RunnerUp(step)
	switch {
	case !hasRival && run.HasTwoSides():
		return "the only open cell of its side"
	case !hasRival:
		return "the only open cell"
	case current.F != next.F:
		mine, theirs := words.Apart(current.F, next.F)
		return fmt.Sprintf("lowest %s: %s, against %s for %s", key, mine, theirs, NodeName(run, next))
	}
	rule := "put in last"
	switch {
	case ties.Compare(current, next) > 0:
		rule = "chosen by hand"
	case ties == pathfind.LowH && current.H != next.H:
		mine, theirs := words.Apart(current.H, next.H)
		rule = fmt.Sprintf("lower h, %s against %s", mine, theirs)
	case ties == pathfind.LowH && key == algorithm.F:
		rule = "same h, and put in last"
	case ties == pathfind.FIFO:
		rule = "put in first"
	case ties == pathfind.Reading && current.Cell != next.Cell:
		rule = "first in reading order"
	}
	return fmt.Sprintf("tied with %s at %s = %s: %s", NodeName(run, next), key, words.Number(current.F), rule)
}

func whySentence(run *timeline.Run, step int) string {
	why := Why(run, step)
	if strings.HasPrefix(why, "lowest") {
		return "It had the " + why + "."
	}
	return "It was " + why + "."
}

func tookOut(run *timeline.Run, n pathfind.Node) string {
	name := NodeName(run, n)
	switch {
	case run.EndsAt(n):
		name = "the goal, " + name
	case run.HasTwoSides():
		name += "," + variant(run, n)
	}
	return "Took out " + name + ":  " + scores(run, n)
}

func scores(run *timeline.Run, n pathfind.Node) string {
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
	if run.EndsAt(current) {
		return Sentence{tookOut(run, current), sentences(append(parts, goalIsOut(run))...)}
	}
	all := timeline.Relaxations(run, step)
	var cells [timeline.NoCheaper + 1][]string
	var remarks []string
	for i := range all {
		t := &all[i]
		name := run.Scene.Name(t.Node.Cell)
		if t.Kind == timeline.Improved || t.Kind == timeline.Reopened {
			was, is := words.Apart(t.Old.G, t.Node.G)
			name += fmt.Sprintf(" (g %s → %s)", was, is)
		}
		cells[t.Kind] = append(cells[t.Kind], name)
		switch {
		case timeline.Meets(run, t):
			remarks = []string{meeting(run, t.After).Title}
		case t.Kind.IsPush() && t.Node.Cell == run.Scene.Goal && !run.HasTwoSides():
			remarks = []string{goalIsOpen(run)}
		}
	}
	for f, format := range kindFormats(run) {
		if len(cells[f]) > 0 {
			parts = append(parts, fmt.Sprintf(format, list(cells[f])))
		}
	}
	if len(all) == 0 {
		parts = append(parts, deadEnd(run))
	}
	return Sentence{tookOut(run, current), sentences(append(parts, remarks...)...)}
}

func kindFormats(run *timeline.Run) [timeline.NoCheaper + 1]string {
	formats := [...]string{
		timeline.Opened: "Opened %s, not reached before.", timeline.Improved: "Found a cheaper way to %s.", timeline.Reopened: "Reopened %s.",
		timeline.Wall: "Wall at %s.", timeline.Corner: "Corner in the way of %s.", timeline.AlreadyClosed: "Skipped %s, already closed.",
		timeline.NoCheaper: "No cheaper way to %s.",
	}
	switch a := run.Algorithm; {
	case a.Jumps:
		formats[timeline.Opened] = "Jumped to %s, where a path may have to turn."
	case a.AnyAngle:
		formats[timeline.Opened] = "Opened %s, by a straight line from the earliest cell in sight."
	case a.CountsMoves:
		formats[timeline.NoCheaper] = "Skipped %s, already in the queue."
	}
	return formats
}

// list avoids commas, which the cells have already.
func list(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], "; ") + " and " + items[last]
}

func deadEnd(run *timeline.Run) string {
	if run.Algorithm.Jumps {
		return "Every jump from it runs into a wall or the edge, with no turn to take on the way."
	}
	return "It has no neighbours."
}

func goalIsOpen(run *timeline.Run) string {
	switch _, promised := run.Options.Bound(run.Scene.Grid); {
	case run.Options.StopAtPush:
		return "The search stops here, too early: a cheaper way to the goal may still be open."
	case run.Algorithm.CountsMoves || !promised:
		return "The goal is only open: it counts when it comes out."
	}
	return "The goal is only open: a cheaper way to it may turn up before it comes out."
}

func goalIsOut(run *timeline.Run) string {
	if bound, _ := run.Options.Bound(run.Scene.Grid); bound == 1 {
		return "No open cell can lead to a cheaper path, so the search is done."
	}
	return "The search ends when the goal comes out, though these settings do not rule out a cheaper path."
}

func meeting(run *timeline.Run, m timeline.Moment) Sentence {
	pushed, other, _ := run.Meeting(m)
	return Sentence{
		fmt.Sprintf("The two sides meet at %s, in a path of %s + %s = %s.", run.Scene.Name(pushed.Cell), words.Number(pushed.G), words.Number(other.G), words.Number(pushed.G+other.G)),
		"That is the best so far, but a meeting need not be the cheapest. The search goes on while both sides have an f below it.",
	}
}

// Row is an expansion as a row of a table done by hand.
type Row struct {
	Step          int
	Cell, F, G, H string
	Pushes        []string // each cell with its f; or one phrase that says there is none
	Why           string
}

// Pushed is the pushes on one line.
func (r Row) Pushed() string { return strings.Join(r.Pushes, "  ") }

// RowOf returns the row of a step from 1 to the run's Expansions().
func RowOf(run *timeline.Run, step int) Row {
	n := run.Expanded(step)
	row := Row{Step: step, Cell: NodeName(run, n), F: words.Number(n.F), G: words.Number(n.G), H: words.Number(n.H), Why: Why(run, step)}
	if n.Backward {
		row.Cell += " (back)"
	}
	for _, child := range run.Pushed(step) {
		row.Pushes = append(row.Pushes, fmt.Sprintf("%s (f %s)", run.Scene.Name(child.Cell), words.Number(child.F)))
	}
	if run.EndsAt(n) {
		row.Pushes = []string{"none (the goal)"}
	} else if len(row.Pushes) == 0 {
		row.Pushes = []string{"none"}
	}
	return row
}
