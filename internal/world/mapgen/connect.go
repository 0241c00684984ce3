package mapgen

import (
	"iter"
	"slices"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

type point = pathfind.Point

func cells(grid *pathfind.Grid) iter.Seq[point] {
	return func(yield func(point) bool) {
		for y := range grid.Height() {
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
		size, farthest = size+len(ring), ring[0]
		for _, cell := range ring {
			for _, d := range straight {
				if n := cell.Step(d); grid.At(n) != pathfind.Wall && !seen[index(grid, n)] {
					seen[index(grid, n)], next = true, append(next, n)
				}
			}
		}
	}
	return size, farthest
}

// WithEnds fills in a missing start or goal: in the largest open area, connected, and far apart.
func WithEnds(s scene.Scene) scene.Scene {
	if s.Graph != nil {
		s.Graph = graphWithEnds(s.Graph)
		return s
	}
	unseen := func() []bool { return make([]bool, s.Grid.Width()*s.Grid.Height()) }
	if s.Start == scene.Nowhere && s.Goal == scene.Nowhere {
		s.Goal = point{}
		seen, largest := unseen(), 0
		for cell := range cells(s.Grid) {
			if s.Grid.At(cell) != pathfind.Wall && !seen[index(s.Grid, cell)] {
				if size, farthest := flood(s.Grid, cell, seen); size > largest {
					largest, s.Goal = size, farthest
				}
			}
		}
	}
	if s.Start == scene.Nowhere {
		_, s.Start = flood(s.Grid, s.Goal, unseen())
	}
	if s.Goal == scene.Nowhere {
		_, s.Goal = flood(s.Grid, s.Start, unseen())
	}
	return s
}

// connect knocks down the fewest walls that let 4-way moves lead from the start to the goal.
func connect(s scene.Scene) {
	cameBy := slices.Repeat([]pathfind.Direction{pathfind.NoDirection}, s.Grid.Width()*s.Grid.Height())
	// Each round takes all that can be reached through one more wall.
	reached, behindWalls := []point{s.Start}, []point(nil)
	for s.Start != s.Goal && cameBy[index(s.Grid, s.Goal)] == pathfind.NoDirection {
		if len(reached) == 0 {
			reached, behindWalls = behindWalls, nil
		}
		cell := reached[0]
		reached = reached[1:]
		for _, d := range straight {
			n := cell.Step(d)
			if !s.Grid.Contains(n) || cameBy[index(s.Grid, n)] != pathfind.NoDirection {
				continue
			}
			cameBy[index(s.Grid, n)] = n.Toward(cell)
			if s.Grid.At(n) == pathfind.Wall {
				behindWalls = append(behindWalls, n)
			} else {
				reached = append(reached, n)
			}
		}
	}
	for cell := s.Goal; ; cell = cell.Step(cameBy[index(s.Grid, cell)]) {
		s.Put(cell, s.Ground(cell))
		if cell == s.Start {
			return
		}
	}
}
