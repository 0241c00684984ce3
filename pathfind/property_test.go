package pathfind_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

var seeds = flag.Int("seeds", 1500, "random cases for each algorithm")

func TestAgainstPlainDijkstra(t *testing.T) {
	for _, algorithm := range Algorithms {
		t.Run(algorithm.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range *seeds {
				for _, c := range []oracle.Case{oracle.RandomCase(seed, algorithm), oracle.UnitCase(seed, algorithm)} {
					result := find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)
					if err := judge(c, result); err != nil {
						t.Fatalf("seed %d: %v\n%+v\n%v", seed, err, result, c)
					}
				}
			}
		})
	}
}

// Lanes longer than 64 cells cross the words that jump point search scans, and large maps fill the open set.
func TestLargerMapsAgainstPlainDijkstra(t *testing.T) {
	for seed := range *seeds / 10 {
		size := [][2]int{{200, 5}, {5, 200}, {64, 7}, {7, 128}, {40, 40}}[seed%5]
		c := oracle.RandomMap(seed, size[0], size[1])
		for _, algorithm := range []Algorithm{AStar, JPS, Bidirectional} {
			c.Options = Options{Algorithm: algorithm, Moves: EightWay}
			if algorithm != Bidirectional {
				c.Options.Weight = new([]float64{1, 1, 1.05, 1.3}[seed%4])
			}
			if c.Options.Check(c.Grid) != nil {
				continue
			}
			if err := judge(c, find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)); err != nil {
				t.Fatalf("seed %d: %v\n%v", seed, err, c)
			}
		}
	}
}

func judge(c oracle.Case, result Result) error {
	rules := oracle.RulesOf(c.Grid, c.Options)
	costs := rules.Costs(c.Start)
	_, reachable := costs[c.Goal]
	switch {
	case result.Outcome == GaveUp && result.Expanded == c.Options.GiveUp && len(result.Path) == 0:
		return nil
	case result.Found() != reachable:
		return fmt.Errorf("reachable is %v", reachable)
	case (len(result.Path) > 0) != (reachable || c.Options.Nearest && len(costs) > 0):
		return errors.New("a path where there should be none, or none where there should be one")
	case len(result.Path) == 0:
		return nil
	}
	end := result.Path[len(result.Path)-1]
	if result.Path[0] != c.Start || reachable && end != c.Goal {
		return errors.New("the path has the wrong ends")
	}
	walked, err := rules.Walk(result.Path)
	if c.Options.Algorithm == Theta {
		walked, err = walkLines(rules, result.Path)
	}
	if err != nil {
		return err
	}
	if !oracle.Near(walked, result.Cost) {
		return fmt.Errorf("walking the path costs %v", walked)
	}
	bound, promised := c.Options.Bound(c.Grid)
	if !reachable {
		bound, promised = 1, c.Options.Algorithm != Theta
		distance := func(p Point) int { return (p.X-c.Goal.X)*(p.X-c.Goal.X) + (p.Y-c.Goal.Y)*(p.Y-c.Goal.Y) }
		for cell, cost := range costs {
			if distance(cell) < distance(end) || distance(cell) == distance(end) && cost < costs[end]-1e-6 {
				return fmt.Errorf("%v is nearer or cheaper than %v", cell, end)
			}
		}
	}
	if promised && result.Cost > bound*costs[end]*(1+1e-9) {
		return fmt.Errorf("the cheapest is %v, and the bound %v", costs[end], bound)
	}
	if c.Options.Algorithm == BFS && reachable {
		return checkFewestMoves(c, len(result.Path)-1)
	}
	return nil
}

func walkLines(rules oracle.Rules, path []Point) (total float64, err error) {
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		if !rules.Sees(a, b) {
			return 0, fmt.Errorf("a wall lies between %v and %v", a, b)
		}
		total += math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) * rules.Straight * rules.Ground(b)
	}
	return total, nil
}

func checkFewestMoves(c oracle.Case, moves int) error {
	rules := oracle.RulesOf(c.Grid, c.Options)
	depth := map[Point]int{c.Start: 0}
	for queue := []Point{c.Start}; len(queue) > 0; queue = queue[1:] {
		for d := range NoDirection {
			next := queue[0].Step(d)
			_, seen := depth[next]
			if _, legal := rules.Move(queue[0], next); legal && !seen {
				depth[next], queue = depth[queue[0]]+1, append(queue, next)
			}
		}
	}
	if depth[c.Goal] != moves {
		return fmt.Errorf("%d moves would do", depth[c.Goal])
	}
	return nil
}

// One searcher goes through every case, each on an edited grid and in slices, and must match a new one.
func TestReusedSearcherMatchesNewOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	reused := &Searcher{}
	for seed := range *seeds {
		c := oracle.RandomCase(seed, Algorithms[seed%len(Algorithms)])
		if err := reused.Reset(c.Grid, c.Options); err != nil {
			t.Fatal(err)
		}
		find(t, reused, c.Goal, c.Start)
		lowest, _ := c.Grid.CostRange()
		for range 4 {
			cell := Point{random.IntN(c.Grid.Width()), random.IntN(c.Grid.Height())}
			if err := c.Grid.Set(cell, lowest*Terrain(random.IntN(2))); err != nil {
				t.Fatal(err)
			}
		}
		if c.Options.Heuristic == LandmarkHeuristic { // else it keeps a table that still holds, where a new one has other landmarks
			must(t, reused.Reset(c.Grid, c.Options))
		}
		if err := reused.Begin(c.Start, c.Goal); err != nil {
			t.Fatal(err)
		}
		for !reused.Run(3) {
			reused.Peek()
		}
		got, err := reused.Result()
		fresh, _, _ := parse(t, c.Grid.String())
		if want := find(t, searcher(t, fresh, c.Options), c.Start, c.Goal); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: got %+v, %v; want %+v\n%v", seed, got, err, want, c)
		}
	}
}

func TestASearcherOutlivesItsSerialNumbers(t *testing.T) {
	for seed := range *seeds / 5 {
		c := oracle.RandomCase(seed, Algorithms[seed%len(Algorithms)])
		s := searcher(t, c.Grid, c.Options)
		want := find(t, s, c.Start, c.Goal)
		for _, pushes := range []uint32{1<<29 - 1, 1<<31 - 2} { // just before it counts anew, and just before the wrap
			s.SkipPushesTo(pushes)
			for range 2 {
				got := find(t, s, c.Start, c.Goal)
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("seed %d, after %d pushes: got %+v, want %+v", seed, pushes, got, want)
				}
			}
		}
	}
}

// graphOf writes a grid out as a graph, by the oracle's rules.
func graphOf(rules oracle.Rules, heuristic func(cell, goal Point) float64, order ...Direction) Graph[Point] {
	order = Options{Moves: EightWay, Order: order}.Resolved().Order
	return Graph[Point]{Heuristic: heuristic, Neighbors: func(p Point) (edges []Edge[Point]) {
		for _, d := range order {
			cost, legal := rules.Move(p, p.Step(d))
			if legal {
				edges = append(edges, Edge[Point]{p.Step(d), cost})
			}
		}
		return edges
	}}
}

func TestGraphIsExactWithAnInconsistentHeuristic(t *testing.T) {
	for seed := range *seeds / 3 {
		c := oracle.RandomMap(seed, 9, 9)
		rules := oracle.RulesOf(c.Grid, Options{Moves: EightWay})
		if c.Grid.At(c.Start) == Wall {
			continue
		}
		// Admissible, since no path is shorter than a line; inconsistent, since it drops to 0 here and there.
		heuristic := func(p, goal Point) float64 {
			return math.Hypot(float64(p.X-goal.X), float64(p.Y-goal.Y)) * float64((p.X*7+p.Y*3+seed)%3) / 2
		}
		want, reachable := rules.Costs(c.Start)[c.Goal]
		got, err := FindInGraph(graphOf(rules, heuristic), c.Start, c.Goal)
		walked, illegal := rules.Walk(got.Path)
		if err != nil || illegal != nil || got.Found() != reachable || !oracle.Near(got.Cost, want) || !oracle.Near(walked, want) {
			t.Fatalf("seed %d: graph gave %+v, %v; want cost %v", seed, got, err, want)
		}
		onGrid := find(t, searcher(t, c.Grid, Options{Moves: EightWay, HeuristicFunc: heuristic}), c.Start, c.Goal)
		if !oracle.Near(onGrid.Cost, want) {
			t.Fatalf("seed %d: grid gave %v, want %v", seed, onGrid.Cost, want)
		}
	}
}

func TestCostsToAgainstPlainDijkstra(t *testing.T) {
	for seed := range *seeds / 5 {
		c := oracle.RandomCase(seed, AStar)
		costs, err := CostsTo(c.Grid, c.Goal, c.Options)
		if err != nil {
			t.Fatal(err)
		}
		want, reached := oracle.RulesOf(c.Grid, c.Options).Costs(c.Start)[c.Goal]
		if got := costs[c.Start.Y*c.Grid.Width()+c.Start.X]; reached == math.IsInf(got, 1) || reached && !oracle.Near(got, want) {
			t.Fatalf("seed %d: got %v, want %v\n%v", seed, got, want, c)
		}
	}
}

// On these maps a jump may go further than jump point search looks for a short query.
func TestLongJumpsAgainstPlainDijkstra(t *testing.T) {
	for seed := range uint64(*seeds / 25) {
		random := rand.New(rand.NewPCG(seed, 0))
		turned := func(along, across int) Point { return [2]Point{{along, across}, {across, along}}[seed%2] }
		size, wall := turned(900, 7), 1+random.IntN(5)
		c := oracle.Case{Grid: empty(t, size.X, size.Y), Start: turned(430+random.IntN(40), 0), Goal: turned(430+random.IntN(40), 6)}
		for along, end := random.IntN(400), 900-random.IntN(400); along < end; along++ {
			if err := c.Grid.Set(turned(along, wall), Wall); err != nil {
				t.Fatal(err)
			}
		}
		c.Options.Algorithm = JPS
		if err := judge(c, find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

// The open set has buckets, a sorted band and a heap. A large search under a weight or terrain fills all three.
func TestTheOpenSetKeepsItsOrderOnLargeMaps(t *testing.T) {
	for seed := range *seeds / 20 {
		c := oracle.RandomMap(seed, 60, 60)
		if c.Options = oracle.RandomCase(seed, Stepwise[seed%len(Stepwise)]).Options; seed%3 == 0 {
			c.Options.TurnCost = 0
		}
		s, ties, open := searcher(t, c.Grid, c.Options), c.Options.Resolved().Ties, map[[3]int]Node{}
		s.Observe(func(e Event) {
			state := [3]int{e.Node.Cell.X, e.Node.Cell.Y, int(e.Node.Heading)}
			if open[state] = e.Node; e.Kind != Expanded {
				return
			}
			delete(open, state)
			for _, other := range open {
				if ties.Compare(other, e.Node) < 0 {
					t.Fatalf("seed %d: %+v came out before %+v", seed, e.Node, other)
				}
			}
		})
		if err := s.Begin(c.Start, c.Goal); err != nil {
			t.Fatal(err)
		}
		s.Run(800)
	}
}

func TestCostsToWithReportsAndStops(t *testing.T) {
	grid, _ := NewGrid(200, 200) // the size is good
	var shares []float64
	costs, err := CostsToWith(grid, Point{}, Options{}, func(share float64) error { shares = append(shares, share); return nil })
	if err != nil || costs[len(costs)-1] != 398 || len(shares) < 2 || !slices.IsSorted(shares) || shares[len(shares)-1] > 1 {
		t.Errorf("the shares are %v, and the error is %v", shares, err)
	}
	stop := errors.New("stop")
	if _, err := CostsToWith(grid, Point{}, Options{}, func(float64) error { return stop }); !errors.Is(err, stop) {
		t.Errorf("the error is %v", err)
	}
}
