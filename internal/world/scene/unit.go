package scene

import (
	"image"
	"math"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// This file is the grid as the unit of the first board meets it. For another board, ask WithBoards(options).

// CostAt is what the length of a move into a cell is multiplied by, or +Inf where the unit does not fit.
func (s Scene) CostAt(cell pathfind.Point) float64 { return pathfind.CostAt(s.Grid, cell, s.Options) }

// Fits reports whether the unit can stand with its top left corner on a cell.
func (s Scene) Fits(cell pathfind.Point) bool { return !math.IsInf(s.CostAt(cell), 1) }

// Obstacle says why the unit does not fit on a cell, if it does not.
func (s Scene) Obstacle(cell pathfind.Point) world.Obstacle {
	switch terrain := s.Grid.At(cell); {
	case terrain == pathfind.Wall:
		return world.Wall
	case s.stops(terrain):
		return world.OwnWall
	case !s.Fits(cell):
		return world.NoRoom
	}
	return world.NoObstacle
}

func (s *Scene) stops(t pathfind.Terrain) bool { return math.IsInf(s.Options.Costs.Of(t), 1) }

// Side is the width of the unit in cells.
func (s Scene) Side() int { return min(max(1, s.Options.Unit), pathfind.MaxUnit) }

// Footprint is the cells that the unit covers with its top left corner on one.
func (s Scene) Footprint(cell pathfind.Point) image.Rectangle {
	return image.Rect(cell.X, cell.Y, cell.X+s.Side(), cell.Y+s.Side())
}

// HasOwnWalls reports whether the unit may be kept from a cell that is no wall.
func (s Scene) HasOwnWalls() bool {
	for t := pathfind.Floor; t <= pathfind.MaxTerrain && s.Grid != nil; t++ {
		if s.Grid.Count(t) > 0 && (s.Side() > 1 || s.stops(t)) {
			return true
		}
	}
	return false
}

// WhyNotTerrain says why no cell can be given a terrain, if none can: some board needs all ground to cost its unit the same.
func (s Scene) WhyNotTerrain(t pathfind.Terrain) string {
	for _, o := range s.Boards() {
		board, a := s.WithBoards(o), algorithm.Of(o.Algorithm)
		if lowest, _ := board.CostRange(); o.Costs.Of(t) != lowest && !board.stops(t) && a.NeedsUniformTerrain() {
			return a.Name + " needs uniform terrain"
		}
	}
	return ""
}

// EachMisfit tells of each of some cells on the map that is no wall and yet does not fit the unit, and why. Its time does not grow with the unit.
func (s Scene) EachMisfit(cells image.Rectangle, do func(pathfind.Point, world.Obstacle)) {
	var stops [pathfind.MaxTerrain + 1]bool
	for t := range stops {
		stops[t] = s.stops(pathfind.Terrain(t))
	}
	side := s.Side()
	right, bottom := min(cells.Max.X+side-1, s.Grid.Width()), min(cells.Max.Y+side-1, s.Grid.Height())
	// A cell's square is the side of the largest free one that has its top left corner there.
	squares, below := make([]int, right+1), make([]int, right+1)
	var row []pathfind.Terrain
	for y := bottom - 1; y >= cells.Min.Y; y-- {
		row, squares, below = s.Grid.AppendRow(row[:0], y), below, squares
		for x := right - 1; x >= cells.Min.X; x-- {
			obstacle := world.NoRoom
			squares[x] = 1 + min(squares[x+1], below[x], below[x+1])
			if stops[row[x]] {
				squares[x], obstacle = 0, world.OwnWall
			}
			if squares[x] < side && row[x] != pathfind.Wall && x < cells.Max.X && y < cells.Max.Y {
				do(pathfind.Point{X: x, Y: y}, obstacle)
			}
		}
	}
}

// Places returns a grid to read, whose walls are the cells on which the unit does not fit.
func (s Scene) Places() *pathfind.Grid {
	if !s.HasOwnWalls() {
		return s.Grid
	}
	places := Of(s.Grid.Clone())
	s.EachMisfit(image.Rect(0, 0, s.Grid.Width(), s.Grid.Height()), func(cell pathfind.Point, _ world.Obstacle) { places.Put(cell, pathfind.Wall) })
	return places.Grid
}

// Length is that of straight lines from each cell of a path to the next, in cells.
func (s Scene) Length(path []world.Node) (length float64) {
	for i := 1; i < len(path); i++ {
		from, to := s.Cell(path[i-1]), s.Cell(path[i])
		length += math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))
	}
	return length
}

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

// Ease is the share of its speed that a walker has on a cell. It stays within what can be watched, whatever the costs.
func (s Scene) Ease(cell pathfind.Point) float64 {
	if s.Grid == nil {
		return 1
	}
	cost := s.CostAt(cell)
	if cost <= 1 {
		return min(1/cost, 2)
	}
	lowest, _ := s.CostRange()
	return max(max(1, lowest)/cost, 1.0/9)
}
