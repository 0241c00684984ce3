package oracle

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Case is one search to try.
type Case struct {
	Grid        *pathfind.Grid
	Start, Goal pathfind.Point
	Options     pathfind.Options
}

func (c Case) String() string {
	o := c.Options.Resolved()
	return fmt.Sprintf("%v to %v, weight %v, %+v\n%v", c.Start, c.Goal, *o.Weight, o, c.Grid)
}

// Scene is the case as a document.
func (c Case) Scene() scene.Scene {
	return scene.Scene{Grid: c.Grid, Start: c.Start, Goal: c.Goal, Options: c.Options}
}

// RandomCase returns a small map with options that the algorithm accepts. A seed always gives the same.
// Now and then the start or the goal is on a wall.
func RandomCase(seed int, a pathfind.Algorithm) Case {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(a)))
	for {
		c := randomMap(random, 1+random.IntN(12), 1+random.IntN(10))
		c.Options = randomOptions(random)
		c.Options.Algorithm = a
		if c.Options.Check(c.Grid) == nil {
			return c
		}
	}
}

// UnitCase is RandomCase for a unit with costs of its own, a width, or both. It mostly fits at the start and the goal.
func UnitCase(seed int, a pathfind.Algorithm) Case {
	random := rand.New(rand.NewPCG(uint64(seed), 3))
	for {
		c := RandomCase(random.IntN(1<<30), a)
		for range random.IntN(6) {
			c.Options.Costs[1+random.IntN(9)] = pick(random, 0.001, 0.25, 0.5, 1, 1.5, 3, 7.125, 20, 1000, math.Inf(1), math.Inf(1))
		}
		if c.Options.Unit = pick(random, 0, 1, 2, 2, 3); c.Options.Unit > 1 {
			c.clearMostWalls(random)
		}
		rules := RulesOf(c.Grid, c.Options)
		if c.Options.Check(c.Grid) == nil && (rules.Fits(c.Start) && rules.Fits(c.Goal) || random.IntN(20) == 0) {
			return c
		}
	}
}

func (c Case) clearMostWalls(random *rand.Rand) {
	s := c.Scene()
	lowest, _ := c.Grid.CostRange()
	for n := range world.Node(s.World().Nodes()) {
		if c.Grid.At(s.Cell(n)) == pathfind.Wall && random.IntN(4) > 0 {
			s.Put(s.Cell(n), lowest)
		}
	}
}

// AnyCase is RandomCase for each best-first algorithm in turn.
func AnyCase(seed int) Case { return RandomCase(seed, bestFirst(seed)) }

// AnyUnitCase is UnitCase for each best-first algorithm in turn. Every other one smooths its path.
func AnyUnitCase(seed int) Case {
	c := UnitCase(seed, bestFirst(seed))
	c.Options.Smooth = seed%2 == 0
	return c
}

func bestFirst(seed int) pathfind.Algorithm {
	all := slices.DeleteFunc(slices.Clone(algorithm.All), func(d *algorithm.Description) bool { return d.DepthFirst })
	return all[seed%len(all)].Algorithm
}

// AnyScene is in turn a grid and a graph, under any algorithm that it takes. Some are tree searches, some have several goals,
// and a third of the grids have a unit of their own.
func AnyScene(seed int) scene.Scene {
	random := rand.New(rand.NewPCG(uint64(seed), 2))
	for {
		a := pick(random, algorithm.All...).Algorithm
		caseOf := RandomCase
		if seed%6 == 4 {
			caseOf = UnitCase
		}
		s := caseOf(random.IntN(1<<30), a).Scene()
		s.Options.Smooth = seed%12 == 4
		if o := s.Options; seed%2 == 1 {
			s = scene.OfGraph(RandomGraph(seed / 2))
			s.Options = pathfind.Options{Algorithm: a, Ties: pick(random, algorithm.TieRules(s.World())...), Weight: o.Weight, Reopen: o.Reopen, StopAtPush: o.StopAtPush}
		} else if other := s.Cell(world.Node(random.IntN(s.World().Nodes()))); random.IntN(3) == 0 && other != s.Goal {
			s.OtherGoals = []pathfind.Point{other}
		}
		s.Options.Tree, s.Options.GiveUp = random.IntN(3) == 0, 60
		if s.World().Check() == nil {
			return s
		}
	}
}

// RandomMap returns a map of a given size, with default options.
func RandomMap(seed, width, height int) Case {
	return randomMap(rand.New(rand.NewPCG(uint64(seed), 0)), width, height)
}

func randomMap(random *rand.Rand, width, height int) Case {
	grid, err := pathfind.NewGrid(width, height)
	if err != nil {
		panic(err)
	}
	anywhere := func() pathfind.Point { return pathfind.Point{X: random.IntN(width), Y: random.IntN(height)} }
	c := Case{Grid: grid, Start: anywhere(), Goal: anywhere()}
	walls, lowest, spread := random.Float64()*0.4, pick(random, 1, 1, 3), pick(random, 1, 1, 2, 7)
	clearEnds := random.IntN(20) > 0
	for i := range width * height {
		p, terrain := pathfind.Point{X: i % width, Y: i / width}, pathfind.Terrain(lowest+random.IntN(spread))
		if random.Float64() < walls && (!clearEnds || p != c.Start && p != c.Goal) {
			terrain = pathfind.Wall
		}
		if err := grid.Set(p, terrain); err != nil {
			panic(err)
		}
	}
	return c
}

func randomOptions(random *rand.Rand) pathfind.Options {
	rarely := func() bool { return random.IntN(5) == 0 }
	o := pathfind.Options{
		Moves:     pathfind.Moves(random.IntN(1 + len(algorithm.Moves))), // auto too
		Corners:   pick(random, algorithm.Corners...).Value,
		Heuristic: pick(random, algorithm.Heuristics...).Value,
		Ties:      pick(random, algorithm.TieRules(scene.MustParse("SG").World())...),
		Weight:    pick(random, nil, nil, nil, new(0.0), new(0.5), new(1.001), new(1.5), new(2.0), new(100.0)),
		TurnCost:  pick(random, 0, 0, 0, 0, 0, 0.1, 2, 10_000),
		Dynamic:   rarely(), Reopen: rarely(), Nearest: rarely(), StopAtPush: rarely(), GiveUp: 300,
	}
	if rarely() {
		o.Lengths = pathfind.Lengths{Straight: pick(random, 10.0, 10, 7, 14), Diagonal: 14}
	}
	if rarely() {
		for _, d := range random.Perm(8)[:random.IntN(9)] {
			o.Order = append(o.Order, pathfind.Direction(d))
		}
	}
	o.Prune = random.IntN(2) == 0
	return o
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// SharedMap returns the path of a file under the folder of real maps, or skips the test where
// ASTARLAB_MAPS names none.
func SharedMap(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("ASTARLAB_MAPS")
	if folder == "" {
		tb.Skip("ASTARLAB_MAPS is not set")
	}
	return filepath.Join(folder, name)
}

// SharedFile opens such a file for the length of the test.
func SharedFile(tb testing.TB, name string) io.Reader {
	tb.Helper()
	f, err := os.Open(SharedMap(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = f.Close() })
	return f
}
