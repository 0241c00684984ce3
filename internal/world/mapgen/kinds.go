package mapgen

import (
	"fmt"
	"image"
	"math/rand/v2"

	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Kinds are the names that Generate takes.
var Kinds = []string{"random", "maze", "rooms", "caves", "terrain"}

// The size of a grid, where none is given.
const (
	DefaultWidth  = 41
	DefaultHeight = 25
)

// Generate makes a map with a start and a goal that 4-way moves connect.
func Generate(kind string, width, height int, seed uint64) (scene.Scene, error) {
	s, err := Empty(width, height)
	if err != nil {
		return s, err
	}
	corners := s
	switch random := seeded(seed); kind {
	case "random":
		scatter(s, random)
	case "maze":
		digMaze(s, random)
		s = WithEnds(scene.Of(s.Grid))
	case "rooms":
		divide(s, random, image.Rect(0, 0, width, height))
		s = WithEnds(scene.Of(s.Grid))
	case "caves":
		erodeCaves(s, random)
		s = WithEnds(scene.Of(s.Grid))
	case "terrain":
		raiseHills(s, random)
	default:
		return s, fmt.Errorf("%q is no kind of map", kind)
	}
	if s.Start == s.Goal {
		s = corners
	}
	s.Put(s.Start, pathfind.Floor)
	s.Put(s.Goal, pathfind.Floor)
	connect(s, pathfind.Options{})
	return s, nil
}

// digMaze walks at random between the cells whose x and y are even, and backs up at each dead end.
func digMaze(s scene.Scene, random *rand.Rand) {
	for cell := range cells(s.Grid) {
		s.Put(cell, pathfind.Wall)
	}
	s.Put(point{}, pathfind.Floor)
	var trail []pathfind.Direction
	for cell, i := (point{}), 0; ; i++ {
		host.YieldAt(i)
		ways := make([]pathfind.Direction, 0, len(straight))
		for _, d := range straight {
			if next := cell.Step(d).Step(d); s.Grid.Contains(next) && s.Grid.At(next) == pathfind.Wall {
				ways = append(ways, d)
			}
		}
		switch {
		case len(ways) > 0:
			d := ways[random.IntN(len(ways))]
			door := cell.Step(d)
			trail, cell = append(trail, door.Toward(cell)), door.Step(d)
			s.Put(door, pathfind.Floor)
			s.Put(cell, pathfind.Floor)
		case len(trail) > 0:
			back := trail[len(trail)-1]
			trail, cell = trail[:len(trail)-1], cell.Step(back).Step(back)
		default:
			return
		}
	}
}

// divide splits a room in two with a wall that has a door or two. Walls stand on odd lines and doors on
// even ones, so no wall blocks an earlier door.
func divide(s scene.Scene, random *rand.Rand, room image.Rectangle) {
	host.Yield()
	upright := room.Dx() >= room.Dy()
	across, along := max(room.Dx(), room.Dy()), min(room.Dx(), room.Dy())
	if across < 7+random.IntN(3+min(s.Grid.Width(), s.Grid.Height(), 96)/8) {
		return
	}
	at := 3 + 2*random.IntN((across-5)/2)
	doors := [2]int{2 * random.IntN((along+1)/2), 2 * random.IntN((along+1)/2)}
	for i := range along {
		cell := point{X: room.Min.X + i, Y: room.Min.Y + at}
		if upright {
			cell = point{X: room.Min.X + at, Y: room.Min.Y + i}
		}
		if i != doors[0] && i != doors[1] {
			s.Put(cell, pathfind.Wall)
		}
	}
	first, second := room, room
	if upright {
		first.Max.X, second.Min.X = room.Min.X+at, room.Min.X+at+1
	} else {
		first.Max.Y, second.Min.Y = room.Min.Y+at, room.Min.Y+at+1
	}
	divide(s, random, first)
	divide(s, random, second)
}

// erodeCaves lets each cell of random noise follow the majority around it, a few times over.
func erodeCaves(s scene.Scene, random *rand.Rand) {
	width, height := s.Grid.Width(), s.Grid.Height()
	stride := width + 2
	rock := make([]uint8, stride*(height+2))
	for i := range rock {
		host.YieldAt(i)
		if random.IntN(100) < 45 {
			rock[i] = 1
		}
	}
	next := append([]uint8(nil), rock...)
	for range 3 {
		for cell := range cells(s.Grid) {
			centre, around := (cell.Y+1)*stride+cell.X+1, uint8(0)
			for row := centre - stride; row <= centre+stride; row += stride {
				around += rock[row-1] + rock[row] + rock[row+1]
			}
			next[centre] = around / 5
		}
		rock, next = next, rock
	}
	for cell := range cells(s.Grid) {
		if rock[(cell.Y+1)*stride+cell.X+1] == 1 {
			s.Put(cell, pathfind.Wall)
		}
	}
}

// raiseHills blends random heights on a coarse lattice. The low ground is floor.
func raiseHills(s scene.Scene, random *rand.Rand) {
	span := min(max(4, min(s.Grid.Width(), s.Grid.Height())/6), 32)
	stride := s.Grid.Width()/span + 2
	heights := make([]int, stride*(s.Grid.Height()/span+2))
	for i := range heights {
		heights[i] = random.IntN(20) - 6
	}
	for cell := range cells(s.Grid) {
		corner, right, down := cell.Y/span*stride+cell.X/span, cell.X%span, cell.Y%span
		top := heights[corner]*(span-right) + heights[corner+1]*right
		bottom := heights[corner+stride]*(span-right) + heights[corner+stride+1]*right
		height := (top*(span-down) + bottom*down) / (span * span)
		s.Put(cell, pathfind.Terrain(min(max(height, 1), int(pathfind.MaxTerrain))))
	}
}
