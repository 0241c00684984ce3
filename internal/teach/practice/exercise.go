package practice

import (
	"fmt"
	"math/rand/v2"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Size is a size of exercise.
type Size struct {
	Name          string
	width, height int
	fewest, most  int // expansions
	nodes         int // of a graph, at most
}

// Sizes are the sizes that there are.
var Sizes = []Size{{"Small", 6, 5, 8, 14, 0}, {"Medium", 9, 7, 16, 28, 0}, {"Large", 13, 9, 30, 55, 0}, {Name: "Graph", most: 20, nodes: 12}}

// expansions are how many an exercise may take. Jumps spare most of them, and rounds repeat them.
func (size Size) expansions(a *algorithm.Description) (fewest, most int) {
	switch {
	case a.Jumps:
		return size.fewest / 2, size.most / 2
	case a.Deepens:
		return size.fewest, size.most * 2
	}
	return size.fewest, size.most
}

// options are those of a scene's algorithm at its plainest, under the scene's moves.
func (size Size) options(like scene.Scene) pathfind.Options {
	if size.nodes > 0 {
		return pathfind.Options{Algorithm: like.Options.Algorithm}
	}
	if like.Graph != nil {
		like.Options = pathfind.Options{Algorithm: like.Options.Algorithm}
	}
	options := like.Options.Exhaustive()
	options.Algorithm, options.TurnCost = like.Options.Algorithm, 0
	options.Costs, options.Unit = pathfind.Costs{}, 0 // a small map of floor may have no way for another unit
	return options
}

// Check returns the reason if there is no exercise of this size for the algorithm of a scene.
func (size Size) Check(like scene.Scene) error {
	if size.nodes > 0 {
		return size.options(like).CheckForGraph()
	}
	empty, err := mapgen.Empty(size.width, size.height)
	if err != nil {
		return err
	}
	return size.options(like).Check(empty.Grid)
}

// Exercise makes a map for the algorithm of a scene, under its moves and conventions. A grid's walls force a detour.
func (size Size) Exercise(seed uint64, like scene.Scene) (scene.Scene, error) {
	if err := size.Check(like); err != nil {
		return scene.Scene{}, err
	}
	if size.nodes > 0 {
		return size.graph(seed, size.options(like))
	}
	s, err := size.grid(seed, size.options(like))
	s.Notation = like.Notation
	return s, err
}

// graph has fewer nodes where the search would take too long.
func (size Size) graph(seed uint64, options pathfind.Options) (scene.Scene, error) {
	_, most := size.expansions(algorithm.Of(options.Algorithm))
	for nodes := size.nodes; ; nodes-- {
		g, err := mapgen.Graph(nodes, seed)
		if err != nil {
			return scene.Scene{}, err
		}
		s := scene.OfGraph(g).WithBoards(options)
		count, err := expanded(s, most)
		if err != nil || count <= most || nodes == mapgen.FewestNodes {
			return s, err
		}
	}
}

func (size Size) grid(seed uint64, options pathfind.Options) (scene.Scene, error) {
	const tries = 20_000
	a := algorithm.Of(options.Algorithm)
	fewest, most := size.expansions(a)
	empty, err := mapgen.Empty(size.width, size.height)
	if err != nil {
		return scene.Scene{}, err
	}
	random := rand.New(rand.NewPCG(seed, uint64(size.width)))
	for range tries {
		empty.Start = pathfind.Point{X: random.IntN(size.width), Y: random.IntN(size.height)}
		empty.Goal = pathfind.Point{X: random.IntN(size.width), Y: random.IntN(size.height)}
		s := mapgen.RandomWalls(empty, random.Uint64()).WithBoards(options)
		count, err := expanded(s, most)
		if err != nil || count >= fewest && count <= most && hasDetour(s, empty.Grid) {
			return s, err
		}
	}
	return scene.Scene{}, fmt.Errorf("this seed gives no map of this size on which %s takes %d to %d steps: try another", a.Name, fewest, most)
}

// expanded counts the expansions of a scene's search, and stops once there are more than so many.
func expanded(s scene.Scene, most int) (int, error) {
	s.Options.GiveUp = most + 1
	search, err := s.World().Begin(nil, nil)
	if err != nil {
		return 0, err
	}
	result, err := world.Finish(search)
	return result.Expanded, err
}

// hasDetour reports whether the cheapest path has more moves, and costs more, than on an empty grid.
func hasDetour(s scene.Scene, empty *pathfind.Grid) bool {
	s.Options.Algorithm = pathfind.AStar
	direct, directErr := pathfind.Find(empty, s.Start, s.Goal, s.Options)
	walled, walledErr := pathfind.Find(s.Grid, s.Start, s.Goal, s.Options)
	return directErr == nil && walledErr == nil && len(walled.Path) > len(direct.Path) && walled.Cost > direct.Cost
}
