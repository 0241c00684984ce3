// Package mapgen makes maps. It uses whole numbers alone, so a seed gives the same map on every system.
package mapgen

import (
	"math/rand/v2"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0xa57a4)) }

// Empty returns a map of floor, with the start and the goal near opposite corners.
func Empty(width, height int) (scene.Scene, error) {
	grid, err := pathfind.NewGrid(width, height)
	if err != nil {
		return scene.Scene{}, err
	}
	s := scene.Of(grid)
	if width > 3 && height > 3 {
		s.Start = point{X: 1, Y: 1}
	} else {
		s.Start = point{}
	}
	s.Goal = point{X: width - 1 - s.Start.X, Y: height - 1 - s.Start.Y}
	return s, nil
}

// RandomWalls returns the scene on a new grid with other walls. None is on the start or a goal, and the first goal can be reached.
func RandomWalls(s scene.Scene, seed uint64) scene.Scene {
	s = s.Snapshot()
	scatter(s, seeded(seed))
	unit := s.WidestUnit()
	for _, end := range append(s.Goals(), s.Start) {
		makeRoom(s, end, &unit)
	}
	connect(s, unit)
	return s
}

func scatter(s scene.Scene, random *rand.Rand) {
	const percent = 27
	for cell := range cells(s.Grid) {
		terrain := s.Ground(cell)
		if random.IntN(100) < percent && cell != s.Start && cell != s.Goal {
			terrain = pathfind.Wall
		}
		s.Put(cell, terrain)
	}
}
