package pathfind_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

func landmarks(t testing.TB, grid *Grid, options Options) *Landmarks {
	t.Helper()
	table, err := NewLandmarks(grid, options, nil)
	must(t, err)
	return table
}

// landmarkCase is A* under landmarks, for a plain unit and for one with costs and a width in turn.
func landmarkCase(seed int) oracle.Case {
	c := []func(int, Algorithm) oracle.Case{oracle.RandomCase, oracle.UnitCase}[seed%2](seed, AStar)
	c.Options = c.Options.Exhaustive()
	c.Options.Algorithm, c.Options.Heuristic, c.Options.TurnCost = AStar, LandmarkHeuristic, 0
	return c
}

func cellsOf(grid *Grid) (cells []Point) {
	for i := range grid.Width() * grid.Height() {
		cells = append(cells, Point{i % grid.Width(), i / grid.Width()})
	}
	return cells
}

// heuristicOf returns the h of a search that has begun.
func heuristicOf(t *testing.T, s *Searcher, c oracle.Case) func(Point) float64 {
	t.Helper()
	must(t, s.Begin(c.Start, c.Goal))
	return func(cell Point) float64 { return s.Score(Node{Cell: cell}).H }
}

func checkConsistent(c oracle.Case, h func(Point) float64) error {
	rules := oracle.RulesOf(c.Grid, c.Options)
	if rules.Fits(c.Goal) && h(c.Goal) != 0 {
		return fmt.Errorf("h is %v at the goal", h(c.Goal))
	}
	for _, cell := range cellsOf(c.Grid) {
		for d := range NoDirection {
			next := cell.Step(d)
			if cost, legal := rules.Move(cell, next); legal && rules.Fits(cell) && h(cell)-h(next) > cost*(1+1e-9)+1e-9 {
				return fmt.Errorf("h falls from %v at %v to %v at %v, for %v", h(cell), cell, h(next), next, cost)
			}
		}
	}
	return nil
}

// Costs of a thousandth beside a thousand do not fit a row exactly, and are left to the test of consistency.
func TestLandmarksGiveTheBoundOfTheTrueCosts(t *testing.T) {
	gains := 0
	for seed := 0; seed < *seeds/3; seed += 2 {
		c := landmarkCase(seed)
		rules, table, auto := oracle.RulesOf(c.Grid, c.Options), landmarks(t, c.Grid, c.Options), c
		auto.Options.Heuristic = AutoHeuristic
		h, autoH := heuristicOf(t, searcher(t, c.Grid, c.Options), c), heuristicOf(t, searcher(t, c.Grid, auto.Options), auto)
		fromGoal, fromStart := rules.Costs(c.Goal), rules.Costs(c.Start)
		want, toGoal := autoH(c.Start), 0.0
		if _, isConnected := fromStart[c.Goal]; isConnected {
			for _, landmark := range table.Of(c.Goal) {
				from := rules.Costs(landmark)
				toGoal = max(toGoal, fromStart[landmark]-fromGoal[landmark], from[c.Goal]-from[c.Start])
			}
		}
		if toGoal > want+1e-6 {
			want, gains = toGoal, gains+1
		}
		bound, _ := table.Bound(c.Start, c.Goal)
		far, near := fromStart[bound.Landmark], fromGoal[bound.Landmark]
		if from := rules.Costs(bound.Landmark); bound.IsBehind {
			far, near = from[c.Goal], from[c.Start]
		}
		if !oracle.Near(h(c.Start), want) || toGoal > 0 && (!oracle.Near(bound.Far, far) || !oracle.Near(bound.Near, near) || !oracle.Near(far-near, toGoal)) {
			t.Fatalf("seed %d: h is %v by %+v, want %v\n%v", seed, h(c.Start), bound, want, c)
		}
	}
	if gains < *seeds/50 {
		t.Errorf("landmarks beat the distance only %d times", gains)
	}
}

// A table may be another unit's, or older than any edits: h stays consistent, and the path a cheapest one.
func TestNoTableMisleadsASearch(t *testing.T) {
	var held [2]int
	for seed := range *seeds / 2 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), landmarkCase(seed)
		switch seed % 5 {
		case 0:
			c.Options.Landmarks = landmarks(t, c.Grid, landmarkCase(seed+1).Options)
		case 1:
			c.Options.Landmarks = landmarks(t, c.Grid.Clone(), c.Options)
		case 2:
			c.Options.Landmarks = landmarks(t, c.Grid, c.Options)
		case 3: // a clone that goes its own way, by as many edits
			clone := c.Grid.Clone()
			must(t, errors.Join(clone.Set(c.Start, 9), clone.Set(c.Start, Wall), c.Grid.Set(c.Start, 9), c.Grid.Set(c.Start, Floor)))
			c.Options.Landmarks = landmarks(t, clone, c.Options)
		}
		c.Options.Algorithm, c.Options.OutlastEdits = []Algorithm{AStar, AStar, Bidirectional}[seed%3], seed%7 == 0
		s := searcher(t, c.Grid, c.Options)
		for range 5 {
			if err := errors.Join(checkConsistent(c, heuristicOf(t, s, c)), judge(c, find(t, s, c.Start, c.Goal))); err != nil {
				t.Fatalf("seed %d: %v\n%v", seed, err, c)
			}
			if table := c.Options.Landmarks; table.Holds(c.Grid, c.Options) {
				held[1]++
			} else if table != nil {
				held[0]++
			}
			scribble(t, random, c.Grid)
		}
	}
	if min(held[0], held[1]) < *seeds/10 {
		t.Errorf("tables failed and held %v times", held)
	}
}

const bay = `
	..........
	.#######..
	...S...#.G
	.#######..
	..........`

func TestATableOutlastsWallsButNotAShortCut(t *testing.T) {
	grid, start, goal := parse(t, bay)
	options := Options{Heuristic: LandmarkHeuristic}
	own, auto := searcher(t, grid, options), searcher(t, grid, Options{})
	options.Landmarks = landmarks(t, grid, options)
	sharing := searcher(t, grid, options)
	for _, edit := range []struct {
		cell  Point
		to    Terrain
		holds bool
	}{
		{Point{9, 0}, Wall, true}, {Point{9, 0}, 5, true}, {Point{9, 0}, Floor, true}, // a door that was open for the table
		{Point{6, 1}, Floor, false}, {Point{9, 4}, Wall, false}, {Point{6, 1}, Wall, true},
	} {
		must(t, grid.Set(edit.cell, edit.to))
		got, ofOwn, plain := find(t, sharing, start, goal), find(t, own, start, goal), find(t, auto, start, goal)
		if options.Landmarks.Holds(grid, options) != edit.holds || options.Landmarks.IsFresh(grid, options) || got.Cost != plain.Cost ||
			(got.Expanded < plain.Expanded) != edit.holds || ofOwn.Cost != plain.Cost || ofOwn.Expanded >= plain.Expanded {
			t.Errorf("after %+v: shared %+v, own %+v, without %+v", edit, got, ofOwn, plain)
		}
	}
}

func TestEachRegionHasLandmarksOfItsOwn(t *testing.T) {
	grid, start, goal := parse(t, bay+"\n##########"+"\n..........\n.#######..\n.......#..\n.#######..\n..........")
	options := Options{Heuristic: LandmarkHeuristic}
	table, s := landmarks(t, grid, options), searcher(t, grid, options)
	below := func(p Point) Point { return Point{p.X, p.Y + 6} }
	above, under := find(t, s, start, goal), find(t, s, below(start), below(goal))
	if len(table.Of(start)) != 8 || table.Of(below(start))[7] != below(table.Of(start)[7]) || above.Expanded != len(above.Path) || under.Expanded != above.Expanded {
		t.Errorf("landmarks %v and %v: %+v and %+v", table.Of(start), table.Of(below(start)), above, under)
	}
	if _, found := table.Bound(start, below(goal)); found || table.Of(Point{0, 5}) != nil || table.Of(Point{-1, 99}) != nil {
		t.Error("a bound between regions, or landmarks for a wall")
	}
}

// The corridor is too long for exact costs to fit a row.
func TestLandmarksOnAVeryLongPath(t *testing.T) {
	c := oracle.Case{Grid: empty(t, 300, 119), Goal: Point{0, 118}, Options: Options{Moves: EightWay, Corners: CutOne, Heuristic: LandmarkHeuristic}}
	for y := 1; y < 119; y += 2 {
		for x := range 299 {
			must(t, c.Grid.Set(Point{x + y/2%2, y}, Wall))
		}
	}
	s := searcher(t, c.Grid, c.Options)
	h := heuristicOf(t, s, c)
	must(t, checkConsistent(c, h))
	if bound, _ := landmarks(t, c.Grid, c.Options).Bound(c.Start, c.Goal); !bound.IsRounded {
		t.Errorf("%+v is said to be exact", bound)
	}
	want := 59*297 + 1 + 59*2*math.Sqrt2 + 298
	if got := find(t, s, c.Start, c.Goal); !oracle.Near(got.Cost, want) || h(c.Start) < want*0.9999 {
		t.Errorf("cost %v and h %v, want %v", got.Cost, h(c.Start), want)
	}
}

func TestATableIsTheSameOnAnyNumberOfCoresAndServesManySearchers(t *testing.T) {
	c := oracle.RandomMap(3, 90, 70)
	c.Options = Options{Moves: EightWay, Heuristic: LandmarkHeuristic}
	cores := runtime.GOMAXPROCS(1)
	want := find(t, searcher(t, c.Grid, c.Options), c.Start, c.Goal)
	runtime.GOMAXPROCS(8)
	defer runtime.GOMAXPROCS(cores)
	c.Options.Landmarks = landmarks(t, c.Grid, c.Options)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			if got, err := Find(c.Grid, c.Start, c.Goal, c.Options); err != nil || !got.Found() || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v; want %+v", got, err, want)
			}
		})
	}
	all.Wait()
}

func TestProgressStopsThePreparing(t *testing.T) {
	stop, calls := errors.New("stop"), 0
	table, err := NewLandmarks(empty(t, 400, 400), Options{}, func(share float64) error {
		if calls++; share > 0.2 {
			return stop
		}
		return nil
	})
	if table != nil || !errors.Is(err, stop) || calls < 2 || calls > 20 {
		t.Errorf("got a table, or %v after %d calls", err, calls)
	}
}

func BenchmarkPrepareLandmarks(b *testing.B) {
	for name, grid := range map[string]*Grid{"empty": empty(b, 512, 512), "terrain": country(b, 1, 2, 6, Wall)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				landmarks(b, grid, Options{Moves: EightWay})
			}
		})
	}
}
