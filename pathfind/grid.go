package pathfind

import (
	"fmt"
	"slices"
	"sync/atomic"
)

// The limits of a grid.
const (
	MaxSide  = 8192
	MaxCells = 1 << 24
)

// Terrain is the cost of entering a cell, from Floor to MaxTerrain, or Wall.
type Terrain uint8

// The kinds of terrain that have a name.
const (
	Wall       Terrain = 0
	Floor      Terrain = 1
	MaxTerrain Terrain = 9
)

// Point is a cell: column X and row Y, from 0,0 at the top left.
type Point struct{ X, Y int }

// String gives the cell as "x,y".
func (p Point) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// Grid is a rectangle of terrain. Any number of goroutines may search one grid while none edits it.
type Grid struct {
	width, height int
	terrain       []Terrain
	blocked       []directionSet // the neighbours of each cell that are walls or off the grid
	walls         wallBits
	count         [MaxTerrain + 1]int
	edits         uint64
	history       uint64 // names the series of edits. A clone shares it until it has an edit of its own
	sharesHistory bool
	journal       []int32 // the cells of the latest edits, from which a copy catches up
}

// version stands for what a grid held at some time: two that are equal held the same.
type version struct{ history, edits uint64 }

var histories atomic.Uint64

func (g *Grid) version() version { return version{g.history, g.edits} }

// CheckSize says why a grid cannot have this size, or returns nil.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("a map of %d×%d has no cells", width, height)
	case width > MaxSide || height > MaxSide:
		return fmt.Errorf("a map of %d×%d is past the limit of 8,192 cells a side", width, height)
	case width*height > MaxCells:
		return fmt.Errorf("a map of %d×%d is past the limit of 16,777,216 cells", width, height)
	}
	return nil
}

// NewGrid returns a grid that is all floor.
func NewGrid(width, height int) (*Grid, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	g := &Grid{
		width:   width,
		height:  height,
		terrain: slices.Repeat([]Terrain{Floor}, width*height),
		blocked: make([]directionSet, width*height),
		walls:   newWallBits(width, height),
		history: histories.Add(1),
	}
	g.count[Floor] = width * height
	for x := -1; x <= width; x++ {
		g.tellNeighbors(Point{x, -1})
		g.tellNeighbors(Point{x, height})
	}
	for y := range height {
		g.tellNeighbors(Point{-1, y})
		g.tellNeighbors(Point{width, y})
	}
	return g, nil
}

// Width is the number of columns.
func (g *Grid) Width() int { return g.width }

// Height is the number of rows.
func (g *Grid) Height() int { return g.height }

// Contains reports whether p is on the grid.
func (g *Grid) Contains(p Point) bool {
	return uint(p.X) < uint(g.width) && uint(p.Y) < uint(g.height)
}

// At returns the terrain of p. All that is off the grid is Wall.
func (g *Grid) At(p Point) Terrain {
	if !g.Contains(p) {
		return Wall
	}
	return g.terrain[g.index(p)]
}

// AppendRow appends the terrain of row y to row. A row off the grid has none.
func (g *Grid) AppendRow(row []Terrain, y int) []Terrain {
	if y < 0 || y >= g.height {
		return row
	}
	return append(row, g.row(y)...)
}

// Set changes the terrain of p, in constant time.
func (g *Grid) Set(p Point, t Terrain) error {
	if !g.Contains(p) {
		return g.offGrid("the cell", p)
	}
	if t > MaxTerrain {
		return fmt.Errorf("a terrain cost is at most %d, not %d", MaxTerrain, t)
	}
	if g.terrain[g.index(p)] != t {
		g.set(p, t)
	}
	return nil
}

func (g *Grid) set(p Point, t Terrain) {
	const longestJournal = 2048
	if g.sharesHistory {
		g.history, g.sharesHistory = histories.Add(1), false
	}
	if len(g.journal) == longestJournal {
		g.journal = append(g.journal[:0], g.journal[longestJournal/2:]...)
	}
	g.journal = append(g.journal, int32(g.index(p)))
	old := g.terrain[g.index(p)]
	g.terrain[g.index(p)] = t
	g.count[old]--
	g.count[t]++
	g.edits++
	if old == Wall || t == Wall {
		g.tellNeighbors(p)
		g.walls.flip(p)
	}
}

// editedSince returns the cells that have been set since there had been so many edits, unless that is too long ago.
func (g *Grid) editedSince(edits uint64) (cells []int32, areKnown bool) {
	if since := g.edits - edits; since <= uint64(len(g.journal)) {
		return g.journal[len(g.journal)-int(since):], true
	}
	return nil, false
}

// Count returns how many cells have a terrain.
func (g *Grid) Count(t Terrain) int {
	if t > MaxTerrain {
		return 0
	}
	return g.count[t]
}

// CostRange returns the lowest and highest terrain cost in use. A grid of walls alone counts as floor.
func (g *Grid) CostRange() (lowest, highest Terrain) {
	for t := MaxTerrain; t >= Floor; t-- {
		if g.count[t] > 0 {
			lowest, highest = t, max(highest, t)
		}
	}
	return max(lowest, Floor), max(highest, Floor)
}

// Clone returns a copy that shares nothing with g.
func (g *Grid) Clone() *Grid {
	c := *g
	c.terrain = slices.Clone(g.terrain)
	c.blocked = slices.Clone(g.blocked)
	c.walls.bytes = slices.Clone(g.walls.bytes)
	c.journal, c.sharesHistory = nil, true
	return &c
}

// tellNeighbors records in the cells around p that it has become a wall, or has ceased to be one.
func (g *Grid) tellNeighbors(p Point) {
	for d, step := range steps {
		if from := (Point{p.X - step.X, p.Y - step.Y}); g.Contains(from) {
			g.blocked[g.index(from)] ^= 1 << d
		}
	}
}

func (g *Grid) row(y int) []Terrain { return g.terrain[y*g.width:][:g.width] }

func (g *Grid) index(p Point) int { return p.Y*g.width + p.X }

func (g *Grid) point(index int32) Point {
	return Point{int(uint32(index) % uint32(g.width)), int(uint32(index) / uint32(g.width))}
}

func (g *Grid) offGrid(what string, p Point) error {
	return fmt.Errorf("%s %v is off the %d×%d map", what, p, g.width, g.height)
}
