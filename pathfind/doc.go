// Package pathfind finds paths on grids with A* and its relatives, and on any graph with A*.
//
// [Find] answers one query. A [Searcher] keeps its memory between queries, and can spread one over
// several frames. [FindInGraph] searches a graph of your own.
//
// A move costs its length times the terrain cost of the cell that it enters. Costs are summed as whole
// numbers, so sums that are equal in exact arithmetic tie exactly, and a search expands the same cells
// in the same order on every system.
package pathfind
