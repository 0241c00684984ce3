package practice

import (
	"math/rand/v2"

	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Size is a size of exercise.
type Size struct {
	Name          string
	width, height int
	fewest, most  int // expansions
	nodes         int // of a graph, in place of those
}

// Sizes are the sizes that there are.
var Sizes = []Size{{"Small", 6, 5, 8, 14, 0}, {"Medium", 9, 7, 16, 28, 0}, {"Large", 13, 9, 30, 55, 0}, {Name: "Graph", nodes: 12}}

// Exercise makes a map for plain A*, under the moves and conventions of a scene. A grid's walls force a detour.
func (size Size) Exercise(seed uint64, like scene.Scene) (scene.Scene, error) {
	if size.nodes > 0 {
		g, err := mapgen.Graph(size.nodes, seed)
		if err != nil {
			return scene.Scene{}, err
		}
		return scene.OfGraph(g), nil
	}
	if like.Graph != nil {
		like.Options = pathfind.Options{}
	}
	options := like.Options.Exhaustive()
	options.Algorithm, options.TurnCost = pathfind.AStar, 0
	options.Costs, options.Unit = pathfind.Costs{}, 0 // a small map of floor may have no way for another unit
	empty, err := mapgen.Empty(size.width, size.height)
	random := rand.New(rand.NewPCG(seed, uint64(size.width)))
	for err == nil {
		empty.Start = pathfind.Point{X: random.IntN(size.width), Y: random.IntN(size.height)}
		empty.Goal = pathfind.Point{X: random.IntN(size.width), Y: random.IntN(size.height)}
		s := mapgen.RandomWalls(empty, random.Uint64()).WithBoards(options)
		var direct, walled pathfind.Result
		if direct, err = pathfind.Find(empty.Grid, s.Start, s.Goal, options); err == nil {
			walled, err = pathfind.Find(s.Grid, s.Start, s.Goal, options)
		}
		if len(walled.Path) > len(direct.Path) && walled.Cost > direct.Cost && walled.Expanded >= size.fewest && walled.Expanded <= size.most {
			s.Notation = like.Notation
			return s, nil
		}
	}
	return scene.Scene{}, err
}
