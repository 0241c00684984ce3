package pathfind_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

// sparse is open ground with a few short walls.
func sparse(t *testing.T, random *rand.Rand, width, height, walls int) *Grid {
	t.Helper()
	grid := empty(t, width, height)
	for range walls {
		cell, d := anywhere(random, grid), Direction(random.IntN(8))
		for n := random.IntN(12); n >= 0 && grid.Contains(cell); n, cell = n-1, cell.Step(d) {
			must(t, grid.Set(cell, Wall))
		}
	}
	return grid
}

// The maps are too large for the oracle, and wider than a jump's reach. Dijkstra's search has been tested against it.
func TestTheFastestSettingsAgreeAmongEdits(t *testing.T) {
	for seed := range *seeds / 50 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		size := [][3]int{{70, 70, 120}, {130, 90, 30}, {330, 300, 12}}[seed%3]
		grid := sparse(t, random, size[0], size[1], size[2])
		dijkstra := searcher(t, grid, Options{Algorithm: Dijkstra, Moves: EightWay})
		var searchers []*Searcher
		for _, setting := range fastest {
			searchers = append(searchers, searcher(t, grid, setting.options))
		}
		for query := range 6 {
			start, goal := anywhere(random, grid), anywhere(random, grid)
			if query%2 == 0 {
				goal = Point{min(start.X+random.IntN(20), size[0]-1), max(start.Y-random.IntN(20), 0)}
			}
			want := find(t, dijkstra, start, goal)
			for i, s := range searchers {
				got := find(t, s, start, goal)
				walked, err := oracle.RulesOf(grid, Options{Moves: EightWay}).Walk(got.Path)
				if err != nil || got.Outcome != want.Outcome || got.Cost != want.Cost || !oracle.Near(walked, want.Cost) {
					t.Fatalf("seed %d, %s from %v to %v: cost %v, %v; want %v", seed, fastest[i].name, start, goal, got.Cost, err, want.Cost)
				}
			}
			must(t, grid.Set(anywhere(random, grid), Terrain(random.IntN(2))))
		}
	}
}

func TestPruningOpensNoCellThatOnlyEndsADiagonal(t *testing.T) {
	grid, start, goal := parse(t, `
		S.......
		........
		.......G`)
	for prune, want := range map[bool][]Point{false: {start, {2, 2}, goal}, true: {start, goal}} {
		s, opened := searcher(t, grid, Options{Algorithm: JPS, Prune: prune}), []Point(nil)
		s.Observe(func(e Event) {
			if e.Kind == Pushed {
				opened = append(opened, e.Node.Cell)
			}
		})
		if got := find(t, s, start, goal); !reflect.DeepEqual(opened, want) || len(got.Path) != 8 || got.Path[2] != (Point{2, 2}) {
			t.Errorf("with Prune %v it opens %v, for %v", prune, opened, got.Path)
		}
	}
}

func TestAShortPrunedSearchOnAHugeMapOpensFewCells(t *testing.T) {
	got := find(t, searcher(t, empty(t, 2000, 2000), Options{Algorithm: JPS, Prune: true}), Point{1000, 1000}, Point{1010, 1005})
	if !got.Found() || got.LargestOpen > 20 {
		t.Errorf("%d were open", got.LargestOpen)
	}
}

// An unobserved search takes the quickest loop that it can, and Successors tells what the slowest tries.
func TestAnObserverChangesNothing(t *testing.T) {
	for seed := range *seeds {
		c := oracle.RandomCase(seed, Tuned[seed%len(Tuned)])
		if seed%3 == 0 {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			c.Grid, c.Options = sparse(t, random, 40, 30, 25), fastest[seed/3%len(fastest)].options
			c.Start, c.Goal = anywhere(random, c.Grid), anywhere(random, c.Grid)
		}
		s := searcher(t, c.Grid, c.Options)
		want := find(t, s, c.Start, c.Goal)
		s.Observe(func(e Event) { s.Successors(e.Node) })
		if got := find(t, s, c.Start, c.Goal); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: observed %+v, unobserved %+v\n%v", seed, got, want, c)
		}
	}
}

// Sees walks each cell, where Theta* skips open ground. It must push just what a line of sight for each neighbour would.
func TestThetaSkipsOnlyOpenGround(t *testing.T) {
	long := 0
	for seed := range *seeds / 50 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		options := Options{Algorithm: Theta, Corners: Corners(seed % 3), Heuristic: ZeroHeuristic, Reopen: seed%2 == 0}
		grid := sparse(t, random, 60+random.IntN(60), 60+random.IntN(60), 1+seed%8)
		s := searcher(t, grid, options)
		for range 2 {
			best, closed := map[Point]float64{}, map[Point]bool{}
			var due []Node
			s.Observe(func(e Event) {
				if e.Kind == Pushed {
					best[e.Node.Cell], closed[e.Node.Cell] = e.Node.G, false
					if e.Node.ID > 0 && (len(due) == 0 || due[0].Cell != e.Node.Cell || due[0].Parent != e.Node.Parent) {
						t.Fatalf("seed %d: pushed %+v, not the first of %+v", seed, e.Node, due)
					}
					due = due[min(1, len(due)):]
					return
				}
				if closed[e.Node.Cell] = true; len(due) > 0 {
					t.Fatalf("seed %d: %+v were not pushed", seed, due)
				}
				for _, next := range s.Successors(e.Node) {
					if sees := Sees(grid, e.Node.Parent, next.Cell, options); e.Node.ID > 0 && sees != (next.Parent == e.Node.Parent) {
						t.Fatalf("seed %d: that %v sees %v is %v\n%v", seed, e.Node.Parent, next.Cell, sees, grid)
					}
					if old, seen := best[next.Cell]; !seen || next.G < old && (!closed[next.Cell] || options.Reopen) {
						due = append(due, next)
					}
					if next.Cell.X-next.Parent.X > 50 {
						long++
					}
				}
			})
			find(t, s, anywhere(random, grid), anywhere(random, grid))
			must(t, grid.Set(anywhere(random, grid), Wall))
		}
	}
	if long == 0 {
		t.Error("no line was long")
	}
}

func TestThetaReportsATinyCostInFull(t *testing.T) {
	options := Options{Algorithm: Theta, Lengths: Lengths{0.001, 0.002}, Costs: Costs{Floor: 0.001}}
	if got := find(t, searcher(t, empty(t, 3, 2), options), Point{}, Point{2, 1}).Cost; !oracle.Near(got, math.Sqrt(5)/1e6) {
		t.Errorf("got %v", got)
	}
}
