package app

import (
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// keptRegions are those of one board. They follow the edits of its grid by themselves.
type keptRegions struct {
	*pathfind.Regions
	grid    *pathfind.Grid
	options pathfind.Options
}

// Regions returns those of a board's unit, or nil on a graph and under settings that are refused.
func (b *Boards) Regions(board int) *pathfind.Regions {
	kept, grid, o := &b.regions[board], b.scene.Grid, b.scene.WithBoards(b.scene.Boards()[board]).MovesAndCosts()
	if kept.grid != grid || !algorithm.Same(kept.options, o) {
		kept.Regions, _ = pathfind.NewRegions(grid, o) // the board says why they are refused
		kept.grid, kept.options = grid, o
	}
	return kept.Regions
}
