package explain

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// target is the cell that a node's heuristic aims at.
func target(run *timeline.Run, n pathfind.Node) pathfind.Point {
	if n.Backward {
		return run.Scene.Start
	}
	return run.Scene.Goal
}

// WorkedH shows how the h of a node comes about, such as "|18−18| + |1−10| = 9".
func WorkedH(run *timeline.Run, n pathfind.Node) string {
	o := &run.Options
	from, to := run.Scene.Written(n.Cell), run.Scene.Written(target(run, n))
	first, second := fmt.Sprintf("%d−%d", from.X, to.X), fmt.Sprintf("%d−%d", from.Y, to.Y)
	factor, straight, diagonal := heuristicFactors(run.Scene, o)
	var sum string
	switch o.Heuristic {
	case pathfind.Manhattan:
		sum = fmt.Sprintf("|%s| + |%s|", first, second)
	case pathfind.Euclidean:
		sum = fmt.Sprintf("√((%s)² + (%s)²)", first, second)
	case pathfind.Chebyshev:
		sum = fmt.Sprintf("max(|%s|, |%s|)", first, second)
	case pathfind.Octile:
		dx, dy := max(from.X-to.X, to.X-from.X), max(from.Y-to.Y, to.Y-from.Y)
		sum = fmt.Sprintf("%s(%d−%d) + %s·%d", straight, max(dx, dy), min(dx, dy), diagonal, min(dx, dy))
	default:
		return "0"
	}
	return scaled(factor, sum) + " = " + words.Full(n.H)
}

// heuristicFactors returns what the whole heuristic is multiplied by, and what octile writes before its two parts.
func heuristicFactors(s scene.Scene, o *pathfind.Options) (factor float64, straight, diagonal string) {
	lowest, _ := s.Grid.CostRange()
	switch lengths := o.Lengths; {
	case lengths.Straight == 0:
		return float64(lowest), "", "√2"
	case o.Heuristic == pathfind.Octile:
		return float64(lowest), words.Full(lengths.Straight) + "·", words.Full(lengths.Diagonal)
	}
	return float64(lowest) * o.Lengths.Straight, "", ""
}

func scaled(factor float64, sum string) string {
	if factor == 1 {
		return sum
	}
	return fmt.Sprintf("%s·(%s)", words.Full(factor), sum)
}

// WorkedF shows how the f of a node comes about, such as "19 + 9 = 28", with numbers written by write.
func WorkedF(run *timeline.Run, n pathfind.Node, write func(float64) string) string {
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

// NodeName is a node's cell, with its heading where that is part of the state.
func NodeName(run *timeline.Run, n pathfind.Node) string {
	if n.Heading == pathfind.NoDirection {
		return run.Scene.Name(n.Cell)
	}
	return run.Scene.Name(n.Cell) + " heading " + directionName(n.Heading)
}

// Card describes a cell at a moment, in a title and a few short lines.
func Card(run *timeline.Run, cell pathfind.Point, m timeline.Moment) (title string, lines []string) {
	s := run.Scene
	title = s.Name(cell)
	switch terrain := s.Grid.At(cell); {
	case terrain == pathfind.Wall:
		return title + " · wall", nil
	case terrain > pathfind.Floor:
		title += fmt.Sprintf(" · costs %d to enter", terrain)
	}
	switch cell {
	case s.Start:
		title += " · start"
	case s.Goal:
		title += " · goal"
	}
	if run.Err() != nil {
		return title, nil
	}
	entries := run.Entries(cell, m)
	if len(entries) == 0 {
		return title + " · not reached", []string{"h = " + WorkedH(run, run.Score(pathfind.Node{Cell: cell}))}
	}
	best := entries[0]
	lines = []string{
		"f = " + WorkedF(run, best.Node, words.Full),
		"g = " + words.Full(best.G) + origin(run, best.Node),
		"h = " + WorkedH(run, best.Node),
		history(run, best),
	}
	for _, other := range entries[1:] {
		lines = append(lines, fmt.Sprintf("Also%s: g = %s, f = %s, %s", variant(run, other.Node), words.Full(other.G), words.Full(other.F), standing(other)))
	}
	return title + " · " + standing(best) + variant(run, best.Node), lines
}

func standing(e timeline.Entry) string {
	if e.Closed {
		return "closed"
	}
	return "open"
}

func variant(run *timeline.Run, n pathfind.Node) string {
	switch {
	case n.Backward:
		return " from the goal"
	case run.HasTwoSides():
		return " from the start"
	case n.Heading != pathfind.NoDirection:
		return " heading " + directionName(n.Heading)
	}
	return ""
}

func origin(run *timeline.Run, n pathfind.Node) string {
	if n.ParentID < 0 {
		return ""
	}
	return ", by way of " + run.Scene.Name(n.Parent)
}

func history(run *timeline.Run, e timeline.Entry) string {
	first, latest := run.OpenedAt(e.ID), run.StepOf(e.ID)
	text := fmt.Sprintf("Opened at step %d", first)
	if latest != first {
		text += fmt.Sprintf(", improved at %d", latest)
	}
	if step, _ := run.ClosedAt(e.ID); e.Closed {
		text += fmt.Sprintf(", closed at step %d", step)
	}
	return text
}
