package algorithm

import (
	"slices"

	"astarlab/pathfind"
)

// Choice is a value of a setting, with the name that people know it by, and a line on what it does.
type Choice[T comparable] struct {
	Value       T
	Name, About string
}

// Choices are the values of a setting, in the order in which they are offered. The first is the default.
type Choices[T comparable] []Choice[T]

// Of describes one of the values.
func (all Choices[T]) Of(value T) Choice[T] {
	return all[slices.IndexFunc(all, func(c Choice[T]) bool { return c.Value == value })]
}

// Algorithms are All, as choices.
var Algorithms = func() (all Choices[pathfind.Algorithm]) {
	for _, d := range All {
		all = append(all, Choice[pathfind.Algorithm]{d.Algorithm, d.Name, d.About})
	}
	return all
}()

// Heuristics are those of a grid.
var Heuristics = Choices[pathfind.Heuristic]{
	{pathfind.AutoHeuristic, "Auto", "the tightest guess that never overestimates with these moves"},
	{pathfind.Manhattan, "Manhattan", "columns plus rows to go. Exact on an empty map with 4-way moves"},
	{pathfind.Euclidean, "Euclidean", "the length of the straight line"},
	{pathfind.Chebyshev, "Chebyshev", "columns or rows to go, whichever is more. Exact on an empty map where a diagonal costs 1"},
	{pathfind.Octile, "Octile", "diagonals of √2 as far as they help, and then straight on. Exact on an empty map with 8-way moves"},
	{pathfind.ZeroHeuristic, "Zero", "no guess at all, which makes A* Dijkstra"},
	{pathfind.LandmarkHeuristic, "Landmarks", "a bound from the true costs to a few cells, worked out once a map. It knows of the walls, and never overestimates"},
}

// Moves are those that options can resolve to.
var Moves = Choices[pathfind.Moves]{
	{pathfind.FourWay, "4-way", "up, down, left and right"},
	{pathfind.EightWay, "8-way", "diagonals too, of length √2"},
	{pathfind.EightWayUnit, "8-way unit", "diagonals too, of length 1"},
}

// Corners say which walls a diagonal move may pass, the strictest first.
var Corners = Choices[pathfind.Corners]{
	{pathfind.CutNever, "Never", "a diagonal may not touch a wall"},
	{pathfind.CutOne, "One", "a diagonal may touch one wall, but not pass between two"},
	{pathfind.CutAlways, "Always", "a diagonal may even pass between two walls"},
}

// Ties say which of the nodes with the lowest f comes out first.
var Ties = Choices[pathfind.Ties]{
	{pathfind.LowH, "Low h", "the smaller h, and then the one put in last"},
	{pathfind.FIFO, "First in", "the one put in first"},
	{pathfind.LIFO, "Last in", "the one put in last"},
	{pathfind.Reading, "Reading", "the top row first, and then the leftmost"},
	{pathfind.ByName, "Name", "the name that sorts first"},
}

// TieRule says which node a tie goes to in a search, in which those that tie may all have the same h.
func TieRule(o pathfind.Options) string {
	o = o.Resolved()
	if o.Ties == pathfind.LowH && (Of(o.Algorithm).Key == H || o.Heuristic == pathfind.ZeroHeuristic) {
		o.Ties = pathfind.LIFO
	}
	return Ties.Of(o.Ties).About
}
