package explain

import (
	"cmp"
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// target is the node that an entry's heuristic aims at.
func target(run *timeline.Run, n world.Entry) world.Node {
	if n.Backward {
		return run.Start
	}
	return run.Goal
}

// SumOfH shows how the h of a node comes about, such as "|18−18| + |1−10|". Where no sum gives it, it is the number.
func SumOfH(run *timeline.Run, n world.Entry) string {
	return cmp.Or(run.World.WorkH(n.Node, target(run, n)), words.Full(n.H))
}

// WorkedH is SumOfH with its value.
func WorkedH(run *timeline.Run, n world.Entry) string {
	if sum := run.World.WorkH(n.Node, target(run, n)); sum != "" {
		return sum + " = " + words.Full(n.H)
	}
	return words.Full(n.H)
}

func whyH(run *timeline.Run, n world.Entry) string { return run.World.WhyH(n.Node, target(run, n)) }

// linesOfH are those of a card.
func linesOfH(run *timeline.Run, n world.Entry) []string {
	lines := []string{"h = " + WorkedH(run, n)}
	if why := whyH(run, n); why != "" {
		lines = append(lines, why)
	}
	return lines
}

// WorkedF shows how the f of a node comes about, such as "19 + 9 = 28", with numbers written by write.
func WorkedF(run *timeline.Run, n world.Entry, write func(float64) string) string {
	switch o := &run.Options; {
	case algorithm.Of(o.Algorithm).Key == algorithm.H:
		return "h = " + write(n.F)
	case isBlind(run):
		return "g = " + write(n.F)
	case *o.Weight == 1 || n.H == 0:
		return fmt.Sprintf("%s + %s = %s", write(n.G), write(n.H), write(n.F))
	}
	return fmt.Sprintf("%s + %s·%s = %s", write(n.G), words.Round((n.F-n.G)/n.H, 3), write(n.H), write(n.F))
}

func isBlind(run *timeline.Run) bool {
	return run.Algorithm.Key == algorithm.G
}

// NodeName is that of an entry's node, with its heading where that is part of the state.
func NodeName(run *timeline.Run, n world.Entry) string {
	if n.Heading == pathfind.NoDirection {
		return run.Name(n.Node)
	}
	return run.Name(n.Node) + " heading " + words.Direction(n.Heading)
}

// Card describes a node at a moment, in a title and a few short lines.
func Card(run *timeline.Run, node world.Node, m timeline.Moment) (title string, lines []string) {
	title = run.Name(node)
	switch run.World.ObstacleAt(node) {
	case world.Wall:
		return title + " · wall", nil
	case world.OwnWall:
		return title + " · a wall to this unit", nil
	case world.NoRoom:
		return title + " · no room", []string{run.World.WhyCost(node)}
	}
	if cost := run.World.Cost(node); cost != 1 {
		title += " · costs " + words.Full(cost) + " to enter"
	}
	switch {
	case node == run.Start:
		title += " · start"
	case run.IsGoal(node):
		title += " · goal"
	}
	if run.Err() != nil {
		return title, nil
	}
	entries := run.States(node, m)
	if len(entries) == 0 {
		return title + " · not reached", linesOfH(run, run.Score(world.Entry{Node: node}))
	}
	best := entries[0]
	lines = []string{"f = " + WorkedF(run, best.Entry, words.Full), "g = " + words.Full(best.G) + origin(run, best.Entry)}
	lines = append(append(lines, linesOfH(run, best.Entry)...), history(run, best))
	const mostInTree = 3
	if run.IsTree && len(entries) > mostInTree {
		entries = entries[:mostInTree]
	}
	for _, other := range entries[1:] {
		way := variant(run, other.Entry) + words.If(run.IsTree, " by way of "+run.Name(other.Parent))
		lines = append(lines, fmt.Sprintf("Also%s: g = %s, f = %s, %s", way, words.Full(other.G), words.Full(other.F), standing(run, other)))
	}
	if open := run.OpenEntries(node, m); open >= mostInTree {
		lines = append(lines, words.Count(open, "open entry")+" in all")
	}
	return title + " · " + standing(run, best) + variant(run, best.Entry), lines
}

func standing(run *timeline.Run, e timeline.State) string {
	switch {
	case !e.Closed:
		return "open"
	case run.IsTree:
		return "expanded"
	}
	return "closed"
}

func variant(run *timeline.Run, n world.Entry) string {
	switch {
	case n.Backward:
		return " from the goal"
	case run.HasTwoSides():
		return " from the start"
	case n.Heading != pathfind.NoDirection:
		return " heading " + words.Direction(n.Heading)
	}
	return ""
}

func origin(run *timeline.Run, n world.Entry) string {
	if n.ParentID < 0 {
		return ""
	}
	return ", by way of " + run.Name(n.Parent)
}

func history(run *timeline.Run, e timeline.State) string {
	first, latest := run.OpenedAt(e.ID), run.StepOf(e.ID)
	text := fmt.Sprintf("Opened at step %d", first)
	if latest != first {
		how := "improved"
		if run.Algorithm.DepthFirst {
			how = "pushed again"
		}
		text += fmt.Sprintf(", %s at %d", how, latest)
	}
	if step, _ := run.ClosedAt(e.ID); e.Closed {
		text += fmt.Sprintf(", %s at step %d", standing(run, e), step)
	}
	return text
}
