// Package explain puts a run into words: the pseudocode, a sentence for each step, and the verdict.
package explain

import (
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

// Sentence is a short title and the reason behind it.
type Sentence struct{ Title, Detail string }

// Label names a search by its algorithm, and by what else tells it from the plain form or from those beside it.
func Label(o pathfind.Options, beside ...pathfind.Options) string {
	label, resolved := algorithm.Of(o.Algorithm).Name, o.Resolved()
	if o.Heuristic != pathfind.AutoHeuristic && algorithm.Ignored(o, "heuristic") == "" {
		label += ", " + algorithm.Heuristics.Of(o.Heuristic).Name
	}
	if resolved.Prune {
		label += ", pruned"
	}
	if resolved.HeuristicFunc != nil {
		label += ", h = " + o.HeuristicName
	}
	if *resolved.Weight != 1 {
		label += fmt.Sprintf(", weight %v", *resolved.Weight)
	}
	if resolved.Dynamic {
		label += ", dynamic"
	}
	if o.Ties != pathfind.LowH && algorithm.Ignored(o, "ties") == "" {
		label += ", " + strings.ToLower(algorithm.Ties.Of(o.Ties).Name)
	}
	if o.TurnCost > 0 {
		label += fmt.Sprintf(", turn cost %v", o.TurnCost)
	}
	if o.Unit > 1 {
		label += fmt.Sprintf(", unit %d×%[1]d", o.Unit)
	}
	if o.Costs != (pathfind.Costs{}) && slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Costs != o.Costs }) {
		label += ", " + costsInWords(o.Costs)
	}
	if o.Smooth && slices.ContainsFunc(beside, func(other pathfind.Options) bool { return !other.Smooth }) {
		label += ", smoothed"
	}
	if slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Resolved().Moves != resolved.Moves }) {
		label += ", " + algorithm.Moves.Of(resolved.Moves).Name
	}
	if slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Corners != o.Corners }) {
		label += ", corners " + o.Corners.String()
	}
	if o.Reopen && algorithm.Ignored(o, "reopen") == "" {
		label += ", reopens"
	}
	if o.Tree && algorithm.Ignored(o, "tree") == "" {
		label += ", tree"
	}
	if o.StopAtPush {
		label += ", stops at push"
	}
	return label
}

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// noun is what the run's world calls a node.
func noun(run *timeline.Run) string {
	_, node := run.World.Nouns()
	return node
}

// entry is what the open set holds: in a tree search, a node may be in it many times.
func entry(run *timeline.Run) string {
	if run.IsTree {
		return "entry"
	}
	return noun(run)
}

// Entries counts those of an open set, as in "3 cells".
func Entries(run *timeline.Run, count int) string { return words.Count(count, entry(run)) }

// theGoal names it, or them.
func theGoal(run *timeline.Run) string {
	const mostNamed = 4
	switch {
	case len(run.Goals) > mostNamed:
		return "It is none of the " + words.Count(len(run.Goals), "goal")
	case len(run.Goals) == 1:
		return "The goal is " + run.Name(run.Goal)
	}
	var names []string
	for _, goal := range run.Goals {
		names = append(names, run.Name(goal))
	}
	return "The goals are " + list(names)
}

// place is what a person calls the world.
func place(w world.World) string {
	if w.HasWalls() {
		return "map"
	}
	name, _ := w.Nouns()
	return name
}

// costsInWords names the terrains that have a cost of their own, as in "2 costs 0.5, 9 is a wall".
func costsInWords(costs pathfind.Costs) string {
	var parts []string
	for terrain, cost := range costs {
		switch {
		case math.IsInf(cost, 1):
			parts = append(parts, fmt.Sprint(terrain, " is a wall"))
		case cost != 0:
			parts = append(parts, fmt.Sprint(terrain, " costs ", words.Full(cost)))
		}
	}
	return strings.Join(parts, ", ")
}
