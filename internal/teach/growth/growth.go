// Package growth measures how the work of the searches grows with the size of a map.
package growth

import (
	"cmp"
	"math"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/mapgen"
	"astarlab/pathfind"
)

// Sides are those of the square maps that are measured.
var Sides = []int{8, 16, 32, 64, 128, 256}

// Maps is how many are measured of each size.
const Maps = 7

// Series is the mean number of cells that an algorithm expanded, for each of Sides.
type Series struct {
	Algorithm pathfind.Algorithm
	Expanded  []float64
}

// Measure runs A*, Dijkstra, BFS and greedy search on generated maps of a kind. The options may be those of a graph.
// None is a tree search, which would only give up. The unit is one cell wide and enters any terrain, so that each map has a path.
func Measure(kind string, options pathfind.Options, progress world.Progress) ([]Series, error) {
	options.Tree, options.Unit, options.Smooth = false, 0, false
	for terrain, cost := range options.Costs {
		if math.IsInf(cost, 1) {
			options.Costs[terrain] = 0
		}
	}
	if options.Ties == pathfind.ByName {
		options.Ties = pathfind.Reading // the order of the cells' numbers, as names are of the nodes'
	}
	family := algorithm.Family(options)
	all := make([]Series, len(family))
	for i, o := range family {
		all[i] = Series{o.Algorithm, make([]float64, len(Sides))}
	}
	for size, side := range Sides {
		for seed := range uint64(Maps) {
			s, err := mapgen.Generate(kind, side, side, seed)
			for i := 0; i < len(family) && err == nil; i++ {
				var result pathfind.Result
				result, err = pathfind.Find(s.Grid, s.Start, s.Goal, family[i])
				all[i].Expanded[size] += float64(result.Expanded) / Maps
			}
			if err := cmp.Or(err, progress.Report(size*Maps+int(seed), len(Sides)*Maps)); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}
