package pathfind

import "math"

// CostsTo returns the cost of a cheapest path from every cell to a goal, under the moves and costs of the
// options. That of x,y is at y·width + x, and is +Inf where there is no path. One such field serves any
// number of units that have the same goal.
func CostsTo(grid *Grid, goal Point, options Options) ([]float64, error) {
	s, err := NewSearcher(grid, options.Exhaustive())
	if err != nil {
		return nil, err
	}
	if !grid.Contains(goal) {
		return nil, grid.offGrid("the goal", goal)
	}
	costs := make([]float64, grid.width*grid.height)
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	s.prepare(goal, goal)
	side := &s.forward
	side.backward = true
	if grid.At(goal) != Wall {
		s.pushOrigin(side, goal)
	}
	for best, found := side.pop(); found; best, found = side.pop() {
		current := s.close(side, best.state)
		cell := grid.index(current.cell)
		costs[cell] = min(costs[cell], s.toFloat(current.g))
		successors := s.promising(side, current)
		for i := range successors {
			if next := &successors[i]; s.improves(side, next) {
				s.push(side, next)
			}
		}
	}
	return costs, nil
}
