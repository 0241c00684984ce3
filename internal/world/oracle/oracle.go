// Package oracle is what the tests check the product against: a plain Dijkstra in floating point, which
// shares no code with the search, and seeded random maps and settings to try it on.
package oracle

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"astarlab/pathfind"
)

// Rules are the moves of a search, with nothing left to choose.
type Rules struct {
	Grid               *pathfind.Grid
	Diagonals          bool
	Straight, Diagonal float64
	WallsBeside        int // how many walls a diagonal may pass
	Turn               float64
	Terrains           [10]float64 // what each costs, where that is not its digit
	Unit               int
	Step               func(from, to pathfind.Point, usual float64) float64
}

// RulesOf reads the moves out of a search's options.
func RulesOf(grid *pathfind.Grid, o pathfind.Options) Rules {
	r := Rules{Grid: grid, Straight: 1, Diagonal: math.Sqrt2, WallsBeside: int(o.Corners), Turn: o.TurnCost, Terrains: o.Costs, Unit: o.Unit, Step: o.StepCost}
	r.Diagonals = o.Moves > pathfind.FourWay ||
		o.Moves == pathfind.AutoMoves && (o.Algorithm == pathfind.JPS || o.Algorithm == pathfind.Theta)
	if o.Lengths.Straight > 0 {
		r.Straight, r.Diagonal = o.Lengths.Straight, o.Lengths.Diagonal
	}
	if o.Moves == pathfind.EightWayUnit {
		r.Diagonal = r.Straight
	}
	return r
}

// Ground is the cost of the dearest terrain under the unit on a cell, or +Inf where it does not fit.
func (r Rules) Ground(cell pathfind.Point) (dearest float64) {
	side := max(1, r.Unit)
	for i := range side * side {
		terrain := r.Grid.At(pathfind.Point{X: cell.X + i%side, Y: cell.Y + i/side})
		if terrain == pathfind.Wall {
			return math.Inf(1)
		}
		dearest = max(dearest, cmp.Or(r.Terrains[terrain], float64(terrain)))
	}
	return dearest
}

// Fits reports whether the unit can stand on a cell.
func (r Rules) Fits(cell pathfind.Point) bool { return !math.IsInf(r.Ground(cell), 1) }

func (r Rules) wall(x, y int) int {
	if r.Fits(pathfind.Point{X: x, Y: y}) {
		return 0
	}
	return 1
}

// Move returns the cost of one move, turns aside, and whether it is legal.
func (r Rules) Move(from, to pathfind.Point) (cost float64, legal bool) {
	switch dx, dy := to.X-from.X, to.Y-from.Y; dx*dx + dy*dy {
	case 1:
		cost, legal = r.Straight*r.Ground(to), r.Fits(to)
	case 2:
		cost, legal = r.Diagonal*r.Ground(to), r.Fits(to) && r.Diagonals && r.wall(from.X, to.Y)+r.wall(to.X, from.Y) <= r.WallsBeside
	}
	if legal && r.Step != nil {
		cost = r.Step(from, to, cost)
	}
	return cost, legal && !math.IsInf(cost, 1)
}

// Walk returns the cost of a path, or an error at its first illegal move.
func (r Rules) Walk(path []pathfind.Point) (total float64, err error) {
	for i := 1; i < len(path); i++ {
		cost, legal := r.Move(path[i-1], path[i])
		if !legal {
			return 0, fmt.Errorf("the move from %v to %v is illegal", path[i-1], path[i])
		}
		total += cost
		if i > 1 && (path[i].X+path[i-2].X != 2*path[i-1].X || path[i].Y+path[i-2].Y != 2*path[i-1].Y) {
			total += r.Turn
		}
	}
	return total, nil
}

// Costs returns the cheapest cost from start to each cell that can be reached.
func (r Rules) Costs(start pathfind.Point) map[pathfind.Point]float64 {
	type state struct{ cell, heading pathfind.Point }
	costs, done := map[pathfind.Point]float64{}, map[state]bool{}
	open := map[state]float64{}
	if r.Fits(start) {
		open[state{cell: start}] = 0
	}
	for len(open) > 0 {
		current, g := state{}, math.Inf(1)
		for s, cost := range open {
			if cost < g {
				current, g = s, cost
			}
		}
		delete(open, current)
		done[current] = true
		if _, known := costs[current.cell]; !known {
			costs[current.cell] = g
		}
		for i := range 9 {
			step := pathfind.Point{X: i%3 - 1, Y: i/3 - 1}
			next := state{cell: pathfind.Point{X: current.cell.X + step.X, Y: current.cell.Y + step.Y}}
			cost, legal := r.Move(current.cell, next.cell)
			if r.Turn > 0 {
				next.heading = step
			}
			if current.heading != (pathfind.Point{}) && current.heading != step {
				cost += r.Turn
			}
			if old, isOpen := open[next]; legal && !done[next] && (!isOpen || g+cost < old) {
				open[next] = g + cost
			}
		}
	}
	return costs
}

// Crossed returns the cells that the line between two centres enters, and those of which it only touches a corner. The first is left out.
func Crossed(a, b pathfind.Point) (entered, touched []pathfind.Point) {
	dx, dy := b.X-a.X, b.Y-a.Y
	reach := max(dx, -dx) + max(dy, -dy)
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			cell, away := pathfind.Point{X: x, Y: y}, 2*(dx*(y-a.Y)-dy*(x-a.X))
			if away = max(away, -away); cell != a && away < reach {
				entered = append(entered, cell)
			} else if cell != a && away == reach {
				touched = append(touched, cell)
			}
		}
	}
	return entered, touched
}

// Sees reports whether the line between two centres enters no wall, and passes at each corner no more walls than a diagonal may.
func (r Rules) Sees(a, b pathfind.Point) bool {
	entered, touched := Crossed(a, b)
	for _, p := range touched {
		for _, q := range touched {
			isOtherSide := (p.X-q.X)*(p.X-q.X) == 1 && (p.X-q.X)*(p.Y-q.Y)*(b.X-a.X)*(b.Y-a.Y) < 0 && (p.Y-q.Y)*(p.Y-q.Y) == 1
			if isOtherSide && r.wall(p.X, p.Y)+r.wall(q.X, q.Y) > r.WallsBeside {
				return false
			}
		}
	}
	return r.Fits(a) && !slices.ContainsFunc(entered, func(p pathfind.Point) bool { return !r.Fits(p) })
}

// Near reports whether two costs agree to one part in a million.
func Near(a, b float64) bool { return math.Abs(a-b) <= 1e-6*max(math.Abs(a), math.Abs(b)) }
