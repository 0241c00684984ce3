// Package explain puts a run into words: the pseudocode, a sentence for each step, and the verdict.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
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
	if slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Resolved().Moves != resolved.Moves }) {
		label += ", " + algorithm.Moves.Of(resolved.Moves).Name
	}
	if slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Corners != o.Corners }) {
		label += ", corners " + o.Corners.String()
	}
	if o.Reopen && algorithm.Ignored(o, "reopen") == "" {
		label += ", reopens"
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
