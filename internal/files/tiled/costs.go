package tiled

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// A cell of ground holds the global id of the tile whose cost it has, or one of these.
const (
	plainFloor uint32 = 0
	wall       uint32 = flipBits
)

const leastCost = 0.001

// sceneOf gives each cost of the ground a terrain. Where each is its own digit, that is all, and there is no note.
func (l *Level) sceneOf(ground []uint32) (s scene.Scene, notes []string, err error) {
	tiles := tilesOf(ground)
	costs, notes, err := l.costsOf(tiles)
	if err != nil {
		return s, nil, err
	}
	digits, err := digitsOf(costs)
	if err != nil {
		return s, nil, err
	}
	grid, err := pathfind.NewGrid(l.bounds.Dx(), l.bounds.Dy())
	if err != nil {
		return s, nil, err
	}
	s = scene.Of(grid)
	var terrain pathfind.Terrain
	for i, gid := range ground {
		if gid == wall {
			terrain = pathfind.Wall
		} else if i == 0 || gid != ground[i-1] {
			terrain = digits[costs[gid]]
		}
		s.Put(pathfind.Point{X: i % grid.Width(), Y: i / grid.Width()}, terrain)
	}
	var names levelfile.TerrainNames
	for _, gid := range tiles {
		digit := digits[costs[gid]]
		names.Add(digit, l.kinds[gid].terrainName())
		if costs[gid] != float64(digit) {
			s.Options.Costs[digit] = costs[gid]
		}
	}
	if s.Options.Costs != (pathfind.Costs{}) {
		s.TerrainNames = names.Joined()
		notes = append(notes, SayCosts(s)+" (--costs changes them)")
	}
	return s, notes, nil
}

// tilesOf returns each id of the ground once, in order, without the walls.
func tilesOf(ground []uint32) []uint32 {
	seen := map[uint32]bool{}
	for i, gid := range ground {
		if gid != wall && (i == 0 || gid != ground[i-1]) {
			seen[gid] = true
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// costsOf rounds each cost to three decimals. The note leaves out what is only the error of a float.
func (l *Level) costsOf(tiles []uint32) (costs map[uint32]float64, notes []string, err error) {
	costs = map[uint32]float64{}
	var bad, rounded []string
	for _, gid := range tiles {
		written := "1"
		if gid != plainFloor {
			written = l.kinds[gid].cost
		}
		n, _ := strconv.ParseFloat(written, 64) // what is no number is out of range
		costs[gid] = math.Round(n*1000) / 1000
		if isInRange := n >= leastCost && n <= pathfind.MaxCost; !isInRange {
			bad = append(bad, fmt.Sprintf("tile %d has the cost %.20q", gid, written))
		} else if math.Abs(costs[gid]-n) > 1e-7*n {
			rounded = append(rounded, fmt.Sprintf("%.20s to %s", written, words.Round(costs[gid], 3)))
		}
	}
	if len(bad) > 0 {
		return nil, nil, fmt.Errorf("%s, but a cost is a number from 0.001 to 1,000: change it, or make the tile a wall, as --wall-tiles does", levelfile.SomeOf(bad))
	}
	if len(rounded) > 0 {
		notes = []string{"a cost has three decimals, so these are rounded: " + levelfile.SomeOf(slices.Compact(rounded))}
	}
	return costs, notes, nil
}

// digitsOf leaves a whole cost from 1 to 9 its digit. The others, from the least, take those that are free,
// and 1 only if all nine are needed, since it is drawn as plain floor.
func digitsOf(costs map[uint32]float64) (map[float64]pathfind.Terrain, error) {
	different := slices.Compact(slices.Sorted(maps.Values(costs)))
	if len(different) > int(pathfind.MaxTerrain) {
		var listed []string
		for _, cost := range different {
			listed = append(listed, words.Round(cost, 3))
		}
		_, hasFloor := costs[plainFloor]
		return nil, fmt.Errorf("the level has %s different costs%s, and a map has at most nine: they are %s",
			words.Thousands(len(different)), words.If(hasFloor, ", with the 1 of plain floor"), levelfile.SomeOf(listed))
	}
	digits := map[float64]pathfind.Terrain{}
	var free []pathfind.Terrain
	for digit := pathfind.Floor; digit <= pathfind.MaxTerrain; digit++ {
		if slices.Contains(different, float64(digit)) {
			digits[float64(digit)] = digit
		} else if digit != pathfind.Floor || len(different) == int(pathfind.MaxTerrain) {
			free = append(free, digit)
		}
	}
	for _, cost := range different {
		if _, hasDigit := digits[cost]; !hasDigit {
			digits[cost], free = free[0], free[1:]
		}
	}
	return digits, nil
}

// SayCosts tells which digit has which cost, for the terrains on a map.
func SayCosts(s scene.Scene) string {
	var items []string
	for digit := pathfind.Floor; digit <= pathfind.MaxTerrain; digit++ {
		if name := s.TerrainNames[digit]; s.Grid.Count(digit) > 0 {
			items = append(items, fmt.Sprintf("%d=%s%s", digit, words.Round(s.Options.Costs.Of(digit), 3), words.If(name != "", " ("+name+")")))
		}
	}
	return "the terrains and their costs are " + strings.Join(items, ", ")
}
