package scene

import (
	"math"

	"astarlab/pathfind"
)

// This file is the grid as the unit of the first board meets it. For another board, ask WithBoards(options).

// CostAt is what the length of a move into a cell is multiplied by, or +Inf where the unit does not fit.
func (s Scene) CostAt(cell pathfind.Point) float64 { return pathfind.CostAt(s.Grid, cell, s.Options) }

// Fits reports whether the unit can stand with its top left corner on a cell.
func (s Scene) Fits(cell pathfind.Point) bool { return !math.IsInf(s.CostAt(cell), 1) }

// CostRange returns the lowest and the highest cost of the terrain on the map that is no wall to the unit. h is scaled by the lowest.
// A graph, and a map with no such terrain, count as floor.
func (s Scene) CostRange() (lowest, highest float64) {
	lowest = math.Inf(1)
	for t := pathfind.Floor; t <= pathfind.MaxTerrain && s.Grid != nil; t++ {
		if cost := s.Options.Costs.Of(t); s.Grid.Count(t) > 0 && !math.IsInf(cost, 1) {
			lowest, highest = min(lowest, cost), max(highest, cost)
		}
	}
	if highest == 0 {
		return 1, 1
	}
	return lowest, highest
}
