// Package pathfind finds paths with A* and its relatives, on grids and on any graph.
//
// [Find] answers one query. A [Searcher] keeps its memory between queries, and can spread one over
// several frames. [FindInGraph] searches a graph of your own, and a [GraphSearch] does so a step at a time.
//
// For a game, the [Options] say who walks: its [Costs], how wide it is, and whether its paths are smoothed. Units that differ
// share one [Grid]. A [Field] steers a crowd or gives a unit's range, a [Replanner] mends one unit's plan as the grid is
// edited, and [Sees] is line of sight. [Regions] tell at once whether there is a path, and [Landmarks] spend memory on a better h.
//
// On a grid, a move costs its length times what the terrain that it enters costs the unit. Those costs are
// summed as whole numbers, so sums that are equal in exact arithmetic tie exactly, and a search expands
// the same cells in the same order on every system. On a graph, costs are summed as float64: whole
// numbers tie exactly up to 2⁵³, but 0.1 + 0.2 does not tie with 0.3.
//
// To read the source, begin with astar.go and heap.go. The files named tuned_*.go do the same on grids, faster.
package pathfind
