// Package explain puts a run into words: the pseudocode, a sentence for each step, and the verdict.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/pathfind"
)

// Sentence is a short title and the reason behind it.
type Sentence struct{ Title, Detail string }

// AlgorithmName is the name that people know an algorithm by.
func AlgorithmName(a pathfind.Algorithm) string {
	return [...]string{"A*", "Dijkstra", "BFS", "Greedy", "Bidirectional", "JPS", "Theta*"}[a]
}

// HeuristicName is the name that people know a heuristic by.
func HeuristicName(h pathfind.Heuristic) string {
	return [...]string{"Auto", "Manhattan", "Euclidean", "Chebyshev", "Octile", "Zero"}[h]
}

// MovesName is a short name for a kind of move.
func MovesName(m pathfind.Moves) string {
	return [...]string{"Auto", "4-way", "8-way", "8-way unit"}[m]
}

// TiesName is a short name for a tie rule.
func TiesName(t pathfind.Ties) string {
	return [...]string{"Low h", "First in", "Last in", "Reading"}[t]
}

// TiesRule says which of the cells with the lowest f comes out first.
func TiesRule(t pathfind.Ties) string {
	return [...]string{
		"the smaller h, and then the one put in last", "the one put in first", "the one put in last",
		"the top row first, and then the leftmost",
	}[t]
}

// TieRuleOf is TiesRule for a search, in which the cells that tie may all have the same h.
func TieRuleOf(o pathfind.Options) string {
	if o = o.Resolved(); o.Ties == pathfind.LowH && (o.Algorithm == pathfind.Greedy || o.Heuristic == pathfind.ZeroHeuristic) {
		return TiesRule(pathfind.LIFO)
	}
	return TiesRule(o.Ties)
}

// CornersRule says which walls a diagonal move may pass.
func CornersRule(c pathfind.Corners) string {
	return [...]string{
		"a diagonal may not touch a wall", "a diagonal may touch one wall, but not pass between two",
		"a diagonal may even pass between two walls",
	}[c]
}

// directionName is a direction as it looks on the board.
func directionName(d pathfind.Direction) string {
	return [...]string{"down", "up", "right", "left", "down-right", "down-left", "up-right", "up-left", "nowhere yet"}[d]
}

// Label names a search by its algorithm, and by what else tells it from the plain form or from those beside it.
func Label(o pathfind.Options, beside ...pathfind.Options) string {
	label, resolved := AlgorithmName(o.Algorithm), o.Resolved()
	if o.Heuristic != pathfind.AutoHeuristic && Useless(o, "heuristic") == "" {
		label += ", " + HeuristicName(o.Heuristic)
	}
	if *resolved.Weight != 1 {
		label += fmt.Sprintf(", weight %v", *resolved.Weight)
	}
	if resolved.Dynamic {
		label += ", dynamic"
	}
	if o.Ties != pathfind.LowH && Useless(o, "ties") == "" {
		label += ", " + strings.ToLower(TiesName(o.Ties))
	}
	if o.TurnCost > 0 {
		label += fmt.Sprintf(", turn cost %v", o.TurnCost)
	}
	if slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Resolved().Moves != resolved.Moves }) {
		label += ", " + MovesName(resolved.Moves)
	}
	if slices.ContainsFunc(beside, func(other pathfind.Options) bool { return other.Corners != o.Corners }) {
		label += ", corners " + o.Corners.String()
	}
	if o.Reopen && Useless(o, "reopen") == "" {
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
