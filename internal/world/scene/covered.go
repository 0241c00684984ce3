package scene

import (
	"slices"

	"astarlab/pathfind"
)

// Covered is the terrain that lies under the walls of one grid, and changes with it. Nil holds none, and keeps none.
type Covered struct {
	rows  [][]pathfind.Terrain // each is nil until it is needed. 0 stands for floor, or for no wall
	count int
}

// Count is the number of walls that cover anything but floor.
func (c *Covered) Count() int {
	if c == nil {
		return 0
	}
	return c.count
}

func (c *Covered) clone() *Covered {
	if c.Count() == 0 {
		return &Covered{}
	}
	own := &Covered{make([][]pathfind.Terrain, len(c.rows)), c.count}
	for y, row := range c.rows {
		own.rows[y] = slices.Clone(row)
	}
	return own
}

func (c *Covered) at(cell pathfind.Point) pathfind.Terrain {
	if c.Count() == 0 || c.rows[cell.Y] == nil {
		return 0
	}
	return c.rows[cell.Y][cell.X]
}

func (c *Covered) put(grid *pathfind.Grid, cell pathfind.Point, terrain pathfind.Terrain) {
	old := grid.At(cell)
	if err := grid.Set(cell, terrain); err != nil {
		panic(err)
	}
	switch {
	case c == nil || terrain == old:
	case old == pathfind.Wall && c.at(cell) != 0:
		c.rows[cell.Y][cell.X] = 0
		c.count--
	case old > pathfind.Floor && terrain == pathfind.Wall:
		if c.rows == nil {
			c.rows = make([][]pathfind.Terrain, grid.Height())
		}
		if c.rows[cell.Y] == nil {
			c.rows[cell.Y] = make([]pathfind.Terrain, grid.Width())
		}
		c.rows[cell.Y][cell.X] = old
		c.count++
	}
}

func (c *Covered) ground(grid *pathfind.Grid, cell pathfind.Point) pathfind.Terrain {
	return max(grid.At(cell), c.at(cell), pathfind.Floor)
}

// Ground is the terrain of a cell on the map or, if that is a wall, what lies under it.
func (s Scene) Ground(cell pathfind.Point) pathfind.Terrain {
	return s.Covered.ground(s.Grid, cell)
}

// PutGround sets what Ground gives, with or without a wall on it.
func (s Scene) PutGround(cell pathfind.Point, ground pathfind.Terrain, isWall bool) {
	s.Put(cell, ground)
	if isWall {
		s.Put(cell, pathfind.Wall)
	}
}
