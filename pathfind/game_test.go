package pathfind_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func anywhere(random *rand.Rand, grid *Grid) Point {
	return Point{random.IntN(grid.Width()), random.IntN(grid.Height())}
}

// scribble makes some edits. Now and then they are more than the grid remembers.
func scribble(t *testing.T, random *rand.Rand, grid *Grid) {
	t.Helper()
	for range random.IntN(4) {
		must(t, grid.Set(anywhere(random, grid), []Terrain{Wall, Wall, Floor, Floor, 2, 9}[random.IntN(6)]))
	}
	if cell := anywhere(random, grid); random.IntN(20) == 0 {
		old := grid.At(cell)
		for range 1500 {
			must(t, errors.Join(grid.Set(cell, 5), grid.Set(cell, old)))
		}
	}
}

// doors forbids some steps, each in one direction only, and makes others dearer.
func doors(from, to Point, usual float64) float64 {
	return []float64{math.Inf(1), usual + 2.5, usual * 3, usual, usual, usual, usual}[(from.X*3+from.Y*5+to.X*11+to.Y*17)%7]
}

func TestStepCostsAgainstPlainDijkstra(t *testing.T) {
	for seed := range *seeds {
		c := oracle.UnitCase(seed, Algorithms[seed%len(Algorithms)])
		c.Options.StepCost = doors
		if a := c.Options.Algorithm; (c.Options.Check(c.Grid) != nil) != (a == JPS || a == Theta) {
			t.Fatalf("%v: %v", a, c.Options.Check(c.Grid))
		} else if a == JPS || a == Theta {
			continue
		}
		if err := judge(c, find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)); err != nil {
			t.Fatalf("seed %d: %v\n%v", seed, err, c)
		}
	}
}

func TestAStepCostThatWouldMisleadHIsAnError(t *testing.T) {
	grid, start, goal := parse(t, "S.G")
	for _, value := range []float64{0.5, -1, math.NaN(), 2e6} {
		options := Options{StepCost: func(_, _ Point, _ float64) float64 { return value }}
		if errorOf(Find(grid, start, goal, options)) == nil || errorOf(CostsTo(grid, goal, options)) == nil {
			t.Errorf("%v was taken for the cost of a step", value)
		}
	}
	dearest := Options{StepCost: func(_, _ Point, _ float64) float64 { return 1e6 }}
	hairpin := empty(t, 8192, 3)
	for x := range 8191 {
		must(t, hairpin.Set(Point{x, 1}, Wall))
	}
	if result, err := Find(hairpin, Point{}, Point{0, 2}, dearest); err == nil {
		t.Errorf("16,384 steps of a million cost %v", result.Cost)
	}
}

func TestAStepCostMayWorkOutTheUsualCostForItself(t *testing.T) {
	grid, start, goal := parse(t, "S../.3./..G")
	own := func(from, to Point, _ float64) float64 {
		return math.Hypot(float64(from.X-to.X), float64(from.Y-to.Y)) * float64(grid.At(to))
	}
	got := find(t, searcher(t, grid, Options{Moves: EightWay, StepCost: own}), start, goal)
	if want := find(t, searcher(t, grid, Options{Moves: EightWay}), start, goal); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAUnitsSearcherFollowsTheEdits(t *testing.T) {
	for seed := range *seeds / 3 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, AStar)
		c.Options.OutlastEdits = seed%2 == 0
		s := searcher(t, c.Grid, c.Options)
		for range 5 {
			scribble(t, random, c.Grid)
			if err := judge(c, find(t, s, c.Start, c.Goal)); err != nil {
				t.Fatalf("seed %d: %v\n%v", seed, err, c)
			}
		}
	}
}

func TestASearchOutlastsEdits(t *testing.T) {
	blocked := 0
	for seed := range *seeds {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, Algorithms[seed%len(Algorithms)])
		want := find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)
		c.Options.OutlastEdits = true
		s := searcher(t, c.Grid, c.Options)
		must(t, s.Begin(c.Start, c.Goal))
		for !s.Run(20) {
			scribble(t, random, c.Grid)
		}
		got, err := s.Result()
		rules := oracle.RulesOf(c.Grid, c.Options)
		cost, illegal := rules.Walk(want.Path)
		if c.Options.Algorithm == Theta {
			cost, illegal = walkLines(rules, want.Path)
		}
		if illegal != nil || len(want.Path) > 0 && !rules.Fits(c.Start) {
			if blocked++; !errors.Is(err, ErrGridEdited) {
				t.Fatalf("seed %d: a path that is blocked now: %+v, %v", seed, got, err)
			}
			continue
		}
		if want.Cost = got.Cost; err != nil || !reflect.DeepEqual(got, want) || !oracle.Near(got.Cost, cost) {
			t.Fatalf("seed %d: got %+v, %v; want %+v at %v\n%v", seed, got, err, want, cost, c)
		}
	}
	if blocked == 0 {
		t.Error("no edit blocked a path")
	}
}

func TestAFarEditDoesNotStarveASearchOnCauldron(t *testing.T) {
	grid, _ := scenario(t, "Cauldron")
	start, goal := Point{952, 930}, Point{90, 42}
	want := find(t, searcher(t, grid, Options{Moves: EightWay}), start, goal)
	s := searcher(t, grid, Options{Moves: EightWay, OutlastEdits: true})
	must(t, s.Begin(start, goal))
	for frame := 0; !s.Run(2000); frame++ {
		must(t, grid.Set(Point{1023, 0}, Terrain(frame%2)))
	}
	if got, err := s.Result(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("cost %v in %d expansions, %v; want %v in %d", got.Cost, got.Expanded, err, want.Cost, want.Expanded)
	}
}

func TestTheWayToAWallCostsWhatAPathThatLongDoes(t *testing.T) {
	grid := empty(t, 300, 300)
	must(t, grid.Set(Point{200, 150}, Wall))
	s := searcher(t, grid, Options{Moves: EightWay, Nearest: true})
	got, want := find(t, s, Point{100, 150}, Point{200, 150}), find(t, s, Point{100, 150}, Point{199, 150})
	if got.Outcome != GoalOnWall || !slices.Equal(got.Path, want.Path) || got.Expanded != want.Expanded {
		t.Errorf("%v after %d expansions; the path to its neighbour takes %d", got.Outcome, got.Expanded, want.Expanded)
	}
}

func TestSightAndCostAtAgainstTheOracle(t *testing.T) {
	for seed := range *seeds {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, AStar)
		rules := oracle.RulesOf(c.Grid, c.Options)
		for range 10 {
			a, b := anywhere(random, c.Grid), anywhere(random, c.Grid)
			if got := Sees(c.Grid, a, b, c.Options); got != rules.Sees(a, b) || got != Sees(c.Grid, b, a, c.Options) {
				t.Fatalf("seed %d: %v sees %v: %v\n%v", seed, a, b, got, c)
			}
			if got := CostAt(c.Grid, a, c.Options); got != rules.Ground(a) {
				t.Fatalf("seed %d: %v costs %v\n%v", seed, a, got, c)
			}
		}
	}
}

func TestSmoothingObeysItsRules(t *testing.T) {
	for seed := range *seeds * 2 {
		c := oracle.UnitCase(seed, Algorithms[seed%len(Algorithms)])
		if seed%3 == 0 {
			c = oracle.RandomMap(seed, 30, 30)
		}
		c.Options.Smooth = true
		result := find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)
		if err := judgeWaypoints(oracle.RulesOf(c.Grid, c.Options), result.Path, result.Waypoints); err != nil {
			t.Fatalf("seed %d: %v\n%+v\n%v", seed, err, result, c)
		}
	}
}

func judgeWaypoints(rules oracle.Rules, path, waypoints []Point) error {
	if len(path) == 0 && len(waypoints) == 0 {
		return nil
	}
	if len(waypoints) == 0 || waypoints[0] != path[0] || waypoints[len(waypoints)-1] != path[len(path)-1] {
		return errors.New("the wrong ends")
	}
	places := []int{0}
	for _, cell := range waypoints[1:] {
		after := places[len(places)-1] + 1
		if !slices.Contains(path[after:], cell) {
			return fmt.Errorf("%v is not on the rest of the path", cell)
		}
		places = append(places, after+slices.Index(path[after:], cell))
	}
	isLeg := func(from, to int) bool {
		dearest := 0.0
		for _, cell := range path[from+1 : to+1] {
			dearest = max(dearest, rules.Ground(cell))
		}
		entered, _ := oracle.Crossed(path[from], path[to])
		return to == from+1 || rules.Sees(path[from], path[to]) && !slices.ContainsFunc(entered, func(p Point) bool { return rules.Ground(p) > dearest })
	}
	places[len(places)-1] = len(path) - 1
	for i, from := range places {
		for j := i + 1; j < min(len(places), i+10) && !hasRepeats(path); j++ {
			if isLeg(from, places[j]) != (j == i+1) {
				return fmt.Errorf("from %v to %v: a leg is %v", path[from], path[places[j]], j != i+1)
			}
		}
	}
	return nil
}

// hasRepeats holds for some paths of a tree search. A waypoint then does not tell which part of the path it ends.
func hasRepeats(path []Point) bool {
	seen := map[Point]bool{}
	for _, cell := range path {
		seen[cell] = true
	}
	return len(seen) < len(path)
}

func TestSmoothingTurnsAtTheCorner(t *testing.T) {
	grid, start, goal := parse(t, "S........./####....../####....../####.....G")
	result := find(t, searcher(t, grid, Options{Smooth: true, Order: []Direction{South, East}}), start, goal)
	if want := []Point{{0, 0}, {3, 0}, {9, 3}}; !slices.Equal(result.Waypoints, want) {
		t.Errorf("%v along %v, want %v", result.Waypoints, result.Path, want)
	}
}

func TestSmoothingPassesNoClosedDoor(t *testing.T) {
	grid, start, goal := parse(t, "S...G/.....")
	door := func(_, to Point, usual float64) float64 { return usual + map[Point]float64{{2, 0}: math.Inf(1)}[to] }
	result := find(t, searcher(t, grid, Options{Smooth: true, StepCost: door}), start, goal)
	for i := 1; i < len(result.Waypoints); i++ {
		if entered, _ := oracle.Crossed(result.Waypoints[i-1], result.Waypoints[i]); slices.Contains(entered, Point{2, 0}) {
			t.Errorf("%v goes through the door", result.Waypoints)
		}
	}
	if len(result.Waypoints) != 3 {
		t.Errorf("%v, want one turn", result.Waypoints)
	}
}

// A game with 4-way moves has fences on the sides of cells, and its StepCost has never heard of a diagonal.
func TestSmoothingCrossesNoFenceAtACorner(t *testing.T) {
	isFence := func(a, b Point) bool { return ((a.X+b.X)*7+(a.Y+b.Y)*13)%11 < 2 }
	diagonals := 0
	for seed := range *seeds / 3 {
		c := oracle.RandomMap(seed, 12, 12)
		c.Options = Options{Smooth: true, Corners: Corners(seed % 3), StepCost: func(from, to Point, usual float64) float64 {
			if from.X != to.X && from.Y != to.Y {
				t.Fatalf("seed %d: asked about the diagonal from %v to %v", seed, from, to)
			}
			return usual + map[bool]float64{true: math.Inf(1)}[isFence(from, to)]
		}}
		waypoints := find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal).Waypoints
		for i := 1; i < len(waypoints); i++ {
			entered, touched := oracle.Crossed(waypoints[i-1], waypoints[i])
			entered, diagonals = append(entered, waypoints[i-1]), diagonals+len(touched)
			for _, a := range entered {
				for _, b := range slices.Concat(entered, touched) {
					if (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) == 1 && c.Grid.At(b) != Wall && isFence(a, b) {
						t.Fatalf("seed %d: %v meets the fence between %v and %v\n%v", seed, waypoints, a, b, c)
					}
				}
			}
		}
	}
	if diagonals == 0 {
		t.Error("no leg passed through a corner")
	}
}

// Units of up to 16 cells need more room than the random cases have.
func TestEachWidthOfUnitAgainstPlainDijkstra(t *testing.T) {
	for seed := range 3 * MaxUnit {
		random, side := rand.New(rand.NewPCG(uint64(seed), 0)), 1+seed%MaxUnit
		grid, options := empty(t, side+9, side+7), Options{Unit: side, Moves: EightWay, Costs: Costs{2: 0.5, 3: 20, 4: 20, 9: math.Inf(1)}}
		for _, terrain := range []Terrain{Wall, 9, 2, 3, 4, 5} {
			must(t, grid.Set(Point{random.IntN(2) * (side + 6), random.IntN(2) * (side + 4)}.Step(Direction(random.IntN(3)*2)), terrain))
		}
		f, origins := field(t, grid, options), []Point{{4, 3}}
		f.Outward = true
		must(t, f.Fill(origins...))
		if err := judgeField(f, oracle.RulesOf(grid, options), origins); err != nil {
			t.Fatalf("a unit of %d: %v\n%v", side, err, grid)
		}
	}
}

// The search for the nearest cell shares the searcher's records, but for BFS with a turn cost.
func TestNearestLeavesNothingBehindForTheNextSearch(t *testing.T) {
	for seed := range *seeds / 3 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, Algorithms[seed%len(Algorithms)])
		c.Options.Nearest = true
		s := searcher(t, c.Grid, c.Options)
		for round := range 8 {
			if round == 3 {
				s.SkipPushesTo(1<<29 - uint32(random.IntN(30))) // it counts anew within a search or two
			}
			c.Start, c.Goal = anywhere(random, c.Grid), anywhere(random, c.Grid)
			if got, want := find(t, s, c.Start, c.Goal), find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, round %d: got %+v, want %+v\n%v", seed, round, got, want, c)
			}
		}
	}
}

func TestAWallThreeCellsAwayOnCauldronTakesThreeExpansions(t *testing.T) {
	grid, _ := scenario(t, "Cauldron")
	got := find(t, searcher(t, grid, Options{Moves: EightWay, Nearest: true}), Point{794, 930}, Point{791, 930})
	if want := []Point{{794, 930}, {793, 930}, {792, 930}}; got.Outcome != GoalOnWall || !slices.Equal(got.Path, want) || got.Expanded != 3 {
		t.Errorf("%+v", got)
	}
}
