package mapgen

import (
	"iter"
	"math"
	"slices"

	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

type point = pathfind.Point

func cells(grid *pathfind.Grid) iter.Seq[point] {
	return func(yield func(point) bool) {
		for y := range grid.Height() {
			host.Yield()
			for x := range grid.Width() {
				if !yield(point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func index(grid *pathfind.Grid, p point) int { return p.Y*grid.Width() + p.X }

var straight = [...]pathfind.Direction{pathfind.South, pathfind.North, pathfind.East, pathfind.West}

// flood marks the floor that 4-way moves reach from a cell, and returns its size and its farthest cell.
func flood(grid *pathfind.Grid, from point, seen []bool) (size int, farthest point) {
	seen[index(grid, from)] = true
	var next []point
	for ring := []point{from}; len(ring) > 0; ring, next = next, ring[:0] {
		farthest = ring[0]
		for _, cell := range ring {
			size++
			host.YieldAt(size)
			for _, d := range straight {
				if n := cell.Step(d); grid.At(n) != pathfind.Wall && !seen[index(grid, n)] {
					seen[index(grid, n)], next = true, append(next, n)
				}
			}
		}
	}
	return size, farthest
}

// WithEnds fills in a missing start or goal: in the largest area that is open to the widest unit, connected, and far apart.
func WithEnds(s scene.Scene) scene.Scene {
	if s.Graph != nil {
		s.Graph = graphWithEnds(s.Graph)
		return s
	}
	if s.Start != scene.Nowhere && s.Goal != scene.Nowhere {
		return s
	}
	places := s.WithBoards(s.WidestUnit()).Places()
	if places.Count(pathfind.Wall) == places.Width()*places.Height() {
		places = s.Grid // it fits nowhere
	}
	unseen := func() []bool { return make([]bool, s.Grid.Width()*s.Grid.Height()) }
	if s.Start == scene.Nowhere && s.Goal == scene.Nowhere {
		s.Goal = point{}
		seen, largest := unseen(), 0
		for cell := range cells(s.Grid) {
			if places.At(cell) != pathfind.Wall && !seen[index(s.Grid, cell)] {
				if size, farthest := flood(places, cell, seen); size > largest {
					largest, s.Goal = size, farthest
				}
			}
		}
	}
	if s.Start == scene.Nowhere {
		_, s.Start = flood(places, s.Goal, unseen())
	}
	if s.Goal == scene.Nowhere {
		_, s.Goal = flood(places, s.Start, unseen())
	}
	return s
}

// WithEndsFor is for a new map: it chooses other ends if a unit has no way between those that there are.
func WithEndsFor(s scene.Scene, unit pathfind.Options) scene.Scene {
	own := s.WithBoards(unit)
	if own.HasOwnWalls() && !isConnected(own.Places(), s.Start, s.Goal) {
		own.Start, own.Goal = scene.Nowhere, scene.Nowhere
		own = WithEnds(own)
		s.Start, s.Goal = own.Start, own.Goal
	}
	return s
}

func isConnected(grid *pathfind.Grid, from, to point) bool {
	if grid.At(from) == pathfind.Wall || grid.At(to) == pathfind.Wall {
		return false
	}
	seen := make([]bool, grid.Width()*grid.Height())
	flood(grid, from, seen)
	return seen[index(grid, to)]
}

// connect knocks down the fewest walls that let 4-way moves lead from the start to the goal. For a wide unit they are few, not the fewest.
// Where the terrain itself stops the unit, it does nothing.
func connect(s scene.Scene, unit pathfind.Options) {
	cameBy := slices.Repeat([]pathfind.Direction{pathfind.NoDirection}, s.Grid.Width()*s.Grid.Height())
	// Each round takes all that can be reached through one more wall.
	reached, behindWalls := []point{s.Start}, []point(nil)
	for i := 0; s.Start != s.Goal && cameBy[index(s.Grid, s.Goal)] == pathfind.NoDirection; i++ {
		host.YieldAt(i)
		if len(reached) == 0 {
			reached, behindWalls = behindWalls, nil
		}
		if len(reached) == 0 {
			return
		}
		cell := reached[0]
		reached = reached[1:]
		for _, d := range straight {
			n := cell.Step(d)
			if !s.Grid.Contains(n) || cameBy[index(s.Grid, n)] != pathfind.NoDirection {
				continue
			}
			switch walls, fits := wallsUnder(&s, n, &unit); {
			case !fits:
				continue
			case walls:
				behindWalls = append(behindWalls, n)
			default:
				reached = append(reached, n)
			}
			cameBy[index(s.Grid, n)] = n.Toward(cell)
		}
	}
	for cell := s.Goal; ; cell = cell.Step(cameBy[index(s.Grid, cell)]) {
		makeRoom(s, cell, &unit)
		if cell == s.Start {
			return
		}
	}
}

// under yields the cells that a unit covers when it stands at one. Some may be off the map.
func under(unit *pathfind.Options, at point) iter.Seq[point] {
	return func(yield func(point) bool) {
		side := max(1, unit.Unit)
		for i := range side * side {
			if !yield(point{X: at.X + i%side, Y: at.Y + i/side}) {
				return
			}
		}
	}
}

// wallsUnder reports whether the unit would stand on any, and whether it would fit without them.
func wallsUnder(s *scene.Scene, at point, unit *pathfind.Options) (walls, fits bool) {
	for cell := range under(unit, at) {
		if !s.Grid.Contains(cell) || math.IsInf(unit.Costs[s.Ground(cell)], 1) {
			return false, false
		}
		walls = walls || s.Grid.At(cell) == pathfind.Wall
	}
	return walls, true
}

// makeRoom takes away the walls that the unit would stand on.
func makeRoom(s scene.Scene, at point, unit *pathfind.Options) {
	for cell := range under(unit, at) {
		if s.Grid.Contains(cell) {
			s.Put(cell, s.Ground(cell))
		}
	}
}
