package pathfind

import (
	"cmp"
	"fmt"
	"math"
)

// The limits of a unit.
const (
	MaxUnit = 16   // of Options.Unit
	MaxCost = 1000 // of each of its Costs
)

// Costs says what each terrain costs one kind of unit: from 0.001 to MaxCost with at most three decimals,
// or +Inf for a terrain that is a wall to it. A terrain that is left at 0 costs its digit.
type Costs [MaxTerrain + 1]float64

// Of returns what a terrain costs, which is +Inf for a wall.
func (c Costs) Of(t Terrain) float64 {
	if t == Wall || t > MaxTerrain {
		return math.Inf(1)
	}
	return cmp.Or(c[t], float64(t))
}

func (c *Costs) check() error {
	if c[Wall] != 0 && !math.IsInf(c[Wall], 1) {
		return &OptionError{"costs", "a wall has no cost: the terrains are 1 to 9"}
	}
	for _, n := range c {
		if n != 0 && !math.IsInf(n, 1) && (n < 0.001 || !isThousandths(n, MaxCost)) {
			return &OptionError{"costs", fmt.Sprintf("a cost is from 0.001 to 1,000, with at most three decimals, not %v", n)}
		}
	}
	return nil
}

// CostAt returns what the length of a move into a cell is multiplied by, under the Costs and the Unit of the options:
// the cost of the dearest terrain that the unit then covers. It is +Inf where the unit does not fit.
// Under options that [Options.Check] refuses, its answer means nothing.
func CostAt(grid *Grid, cell Point, options Options) float64 {
	if grid == nil {
		return math.Inf(1)
	}
	if options.Unit <= 1 { // a crowd asks this of each member in each frame
		return options.Costs.Of(grid.At(cell))
	}
	u := unitOf(&options)
	return options.Costs.Of(u.terrainAt(grid, cell))
}

// unit is who walks: how wide it is, and what each terrain costs it.
type unit struct {
	side        int
	thousandths [MaxTerrain + 1]cost
}

// impassable is the cost of a wall, and of a step that is forbidden.
const impassable cost = math.MaxInt64

func unitOf(o *Options) unit {
	u := unit{side: min(max(1, o.Unit), MaxUnit)}
	for t := range u.thousandths {
		u.thousandths[t] = impassable
		if n := o.Costs.Of(Terrain(t)); n <= MaxCost {
			u.thousandths[t] = cost(math.Round(n * 1000))
		}
	}
	return u
}

// terrainAt is the dearest that the unit covers with its top left corner on a cell, or Wall if it does not fit there.
func (u *unit) terrainAt(grid *Grid, cell Point) Terrain {
	if !grid.Contains(cell) || cell.X+u.side > grid.width || cell.Y+u.side > grid.height {
		return Wall
	}
	dearest := grid.At(cell)
	for y := cell.Y; y < cell.Y+u.side; y++ {
		dearest = u.dearestOf(dearest, grid.row(y)[cell.X:][:u.side])
	}
	return dearest
}

// dearestOf gives Wall for any terrain that is one to the unit.
func (u *unit) dearestOf(dearest Terrain, others []Terrain) Terrain {
	for _, t := range others {
		if u.thousandths[t] > u.thousandths[dearest] {
			dearest = t
		}
	}
	if u.thousandths[dearest] == impassable {
		return Wall
	}
	return dearest
}

// hasOwnWalls reports whether it can be kept from a cell that is no wall.
func (u *unit) hasOwnWalls() bool {
	return u.side > 1 || u.dearestOf(Floor, []Terrain{2, 3, 4, 5, 6, 7, 8, 9}) == Wall
}

// costRange is of the terrain on a grid that a unit can enter, in thousandths.
type costRange struct{ lowest, commonest, highest cost }

// costsOn takes a grid on which the unit can enter nothing for floor.
func (u *unit) costsOn(grid *Grid) costRange {
	r, most := costRange{1000, 1000, 1000}, 0
	for t, cells := range grid.count {
		price := u.thousandths[t]
		if cells == 0 || price == impassable {
			continue
		}
		if most == 0 {
			r.lowest, r.highest = price, price
		}
		r.lowest, r.highest = min(r.lowest, price), max(r.highest, price)
		if cells > most {
			r.commonest, most = price, cells
		}
	}
	return r
}

func (r costRange) isUniform() bool { return r.lowest == r.highest }

func (o *Options) costsOn(grid *Grid) costRange {
	u := unitOf(o)
	return u.costsOn(grid)
}
