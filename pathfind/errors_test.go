package pathfind_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

func TestRefusalsNameTheOption(t *testing.T) {
	flat, rough := empty(t, 3, 3), empty(t, 3, 3)
	if err := rough.Set(Point{1, 1}, 5); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		option  string
		options Options
		grid    *Grid
	}{
		{"weight", Options{Weight: new(math.NaN())}, flat},
		{"weight", Options{Weight: new(-1.0)}, flat},
		{"weight", Options{Weight: new(100.5)}, flat},
		{"weight", Options{Weight: new(1.0005)}, flat},
		{"turn-cost", Options{TurnCost: math.NaN()}, flat},
		{"turn-cost", Options{TurnCost: 10_001}, flat},
		{"turn-cost", Options{TurnCost: 1}, empty(t, 2048, 1025)},
		{"dynamic", Options{Dynamic: true, Weight: new(0.5)}, flat},
		{"algo", Options{Algorithm: 99}, flat},
		{"algo", Options{Algorithm: Algorithm(len(Algorithms))}, flat},
		{"corners", Options{Corners: 3}, flat},
		{"order", Options{Order: []Direction{North, North}}, flat},
		{"lengths", Options{Lengths: Lengths{10, 21}}, flat},
		{"lengths", Options{Lengths: Lengths{10, 14}, Moves: EightWayUnit}, flat},
		{"moves", Options{Algorithm: JPS, Moves: FourWay}, flat},
		{"corners", Options{Algorithm: JPS, Corners: CutOne}, flat},
		{"turn-cost", Options{Algorithm: JPS, TurnCost: 1}, flat},
		{"algo", Options{Algorithm: JPS}, rough},
		{"algo", Options{Algorithm: Theta}, rough},
		{"heuristic", Options{Algorithm: Theta, Heuristic: LandmarkHeuristic}, flat},
		{"moves", Options{Algorithm: Theta, Moves: EightWayUnit}, flat},
		{"turn-cost", Options{Algorithm: Theta, TurnCost: 1}, flat},
		{"turn-cost", Options{Algorithm: Bidirectional, TurnCost: 1}, flat},
		{"weight", Options{Algorithm: Bidirectional, Weight: new(1.5)}, flat},
		{"heuristic", Options{Algorithm: Bidirectional, Moves: EightWay, Heuristic: Manhattan}, flat},
		{"stop-at-push", Options{Algorithm: Bidirectional, StopAtPush: true}, flat},
	} {
		_, err := NewSearcher(c.grid, c.options)
		if refusal, ok := errors.AsType[*OptionError](err); !ok || refusal.Option != c.option {
			t.Errorf("%+v: got %v, want a refusal of %s", c.options, err, c.option)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestBadArgumentsAreErrors(t *testing.T) {
	grid, corner := empty(t, 3, 3), Point{2, 2}
	parseError := func(text string) error { _, _, err := ParseGrid(text); return err }
	edge := func(cost float64) Graph[int] {
		return Graph[int]{Neighbors: func(int) []Edge[int] { return []Edge[int]{{1, cost}} }}
	}
	for want, err := range map[string]error{
		"no grid":      errorOf(Find(nil, corner, corner, Options{})),
		"NewGrid":      errorOf(Find(&Grid{}, corner, corner, Options{})),
		"ParseGrid":    errorOf((&Searcher{}).Find(corner, corner)),
		"has begun":    errorOf(searcher(t, grid, Options{}).Result()),
		"start -1,0":   errorOf(Find(grid, Point{-1, 0}, corner, Options{})),
		"goal 3,0":     errorOf(Find(grid, corner, Point{3, 0}, Options{})),
		"gave NaN":     errorOf(Find(grid, Point{}, corner, Options{HeuristicFunc: func(_, _ Point) float64 { return math.NaN() }})),
		"no cells":     errorOf(NewGrid(0, 5)),
		"8,192":        errorOf(NewGrid(8193, 1)),
		"16,777,216":   errorOf(NewGrid(8192, 2049)),
		"cell 0,3":     grid.Set(Point{0, 3}, Wall),
		"at most 9":    grid.Set(corner, 10),
		"row 1: 1":     parseError("..\n."),
		"'?'":          parseError(".?"),
		"a second S":   parseError("SS"),
		"costs -1":     errorOf(FindInGraph(edge(-1), 0, 1)),
		"costs NaN":    errorOf(FindInGraph(edge(math.NaN()), 0, 1)),
		"no Neighbors": errorOf(FindInGraph(Graph[int]{}, 0, 1)),
		"costs +Inf":   errorOf(FindInGraph(edge(math.Inf(1)), 0, 1)),
		"no search":    errorOf((&GraphSearch[int]{}).Result()),
		"no move":      errorOf(searcher(t, grid, Options{}).PathCost([]Point{{1, 1}, corner})),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestOnlyAPathWhoseCostOverflowsIsAnError(t *testing.T) {
	const huge = math.MaxFloat64
	edges := map[string][]Edge[string]{"S": {{"near", huge}, {"A", huge}}, "A": {{"far", huge}}}
	graph := Graph[string]{Neighbors: func(node string) []Edge[string] { return edges[node] }}
	for goal, want := range map[string]string{
		"far":     "{[] 0 0} the cost of the path to far overflows a float64",
		"near":    fmt.Sprint("{[S near] ", huge, " 3} <nil>"),
		"nowhere": "{[] 0 4} <nil>",
	} {
		got := fmt.Sprint(FindInGraph(graph, "S", goal))
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEditDuringASearchIsAnError(t *testing.T) {
	grid := empty(t, 9, 9)
	s := searcher(t, grid, Options{})
	if err := s.Begin(Point{}, Point{8, 8}); err != nil || s.Run(2) {
		t.Fatal("the search should be under way", err)
	}
	if err := grid.Set(Point{4, 4}, Wall); err != nil {
		t.Fatal(err)
	}
	if done, err := s.Run(1), errorOf(s.Result()); !done || !errors.Is(err, ErrGridEdited) {
		t.Errorf("done is %v, and the error %v", done, err)
	}
}

func TestEditFromInsideASearchStopsIt(t *testing.T) {
	for seed := range *seeds {
		c := oracle.RandomCase(seed, Algorithms[seed%len(Algorithms)])
		calls, editAt := 0, 1+seed%11
		call := func() {
			calls++
			if calls == editAt {
				cell := c.Start.Step(c.Start.Toward(c.Goal))
				_ = c.Grid.Set(cell, (c.Grid.At(cell)+1)%2) // a wall or floor, but not what it was
			}
		}
		withFunc := c.Options
		withFunc.HeuristicFunc = func(_, _ Point) float64 { call(); return 0 }
		if seed%2 == 0 && withFunc.Check(c.Grid) == nil {
			c.Options = withFunc
		}
		s := searcher(t, c.Grid, c.Options)
		s.Observe(func(e Event) {
			if calls >= editAt {
				t.Fatalf("seed %d: %+v came after the edit", seed, e)
			}
			call()
		})
		if seed%4 == 0 {
			s.Observe(nil)
		}
		err := s.Begin(c.Start, c.Goal)
		if seed%3 == 0 && calls < editAt {
			err = s.Expand(c.Start)
		}
		if calls >= editAt && err == nil {
			t.Fatalf("seed %d: the call that saw the edit gave no error", seed)
		}
		s.Run(math.MaxInt)
		_, err = s.Result()
		if errors.Is(err, ErrGridEdited) != (calls >= editAt) || calls > editAt+20 {
			t.Fatalf("seed %d: %v after %d calls, with an edit at call %d", seed, err, calls, editAt)
		}
	}
}

func TestASearchThatRunsOutOfSerialNumbersIsAnError(t *testing.T) {
	s, goal := searcher(t, empty(t, 9, 9), Options{Algorithm: Dijkstra}), Point{8, 8}
	for _, step := range []func(){func() { s.Run(1) }, func() { n, _ := s.Peek(); _ = s.ExpandNode(n) }} {
		_ = s.Begin(Point{}, goal)
		s.SkipPushesTo(1<<31 - 40)
		for range 100 {
			step()
		}
		_, err := s.Result()
		if err == nil || !strings.Contains(err.Error(), "million pushes") || find(t, s, Point{}, goal).Cost != 16 {
			t.Errorf("got %v, or the next search went wrong", err)
		}
	}
}

func TestScoresBeyondFixedPoint(t *testing.T) {
	const far = min(3e10, math.MaxInt)
	for _, c := range []struct {
		options Options
		node    Node
		h, f    float64
	}{
		{Options{Weight: new(2.0)}, Node{Cell: Point{far, 0}}, far, 2 * far},
		{Options{Moves: EightWay}, Node{Cell: Point{-far, far}, G: far}, far * math.Sqrt2, far + far*math.Sqrt2},
		{Options{Algorithm: Theta}, Node{Cell: Point{0, math.MinInt}}, -math.MinInt, -math.MinInt},
		{Options{}, Node{Cell: Point{1, 0}, G: 1e300}, 1, 1e300},
		{Options{Algorithm: Greedy}, Node{Cell: Point{1, 0}, G: math.NaN()}, 1, 1},
		{Options{Weight: new(100.0), Dynamic: true}, Node{Cell: Point{9000, 0}, Moves: math.MinInt32}, 9000, 900_000},
		{Options{Weight: new(100.0), Dynamic: true}, Node{Cell: Point{1, 0}, Moves: math.MaxInt}, 1, 1},
	} {
		s := searcher(t, empty(t, 3, 3), c.options)
		find(t, s, Point{2, 2}, Point{})
		got := s.Score(c.node)
		if !oracle.Near(got.H, c.h) || !oracle.Near(got.F, c.f) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestNoNodeIsTooOddToAskAbout(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	ints := []int{0, 0, 1, 1, 2, -1, 65_535, math.MaxInt32, math.MinInt32, math.MaxInt, math.MinInt}
	oddInt := func() int { return ints[random.IntN(len(ints))] }
	for seed := range *seeds {
		c := oracle.RandomCase(seed, Algorithms[seed%len(Algorithms)])
		s := searcher(t, c.Grid, c.Options)
		_ = s.Begin(c.Start, c.Goal)
		for _, g := range []float64{1e6, -1, 1e10, 2e10, 1e300, math.Inf(1), math.Inf(-1), math.NaN()} {
			n := Node{Cell: Point{oddInt(), oddInt()}, Parent: c.Start, Heading: Direction(oddInt()), Backward: seed%2 == 0, Moves: oddInt(), G: g}
			for _, got := range append(s.Successors(n), s.Score(n)) {
				isSound := got.G >= g*0.99 && got.F >= got.H*min(1, *c.Options.Resolved().Weight)*0.99
				if !(got.H >= 0) || g >= 0 && !isSound || math.IsNaN(got.G) != math.IsNaN(g) {
					t.Fatalf("seed %d: %+v gave %+v", seed, n, got)
				}
			}
			_ = s.ExpandNode(n)
			_, _ = s.PathCost([]Point{n.Parent, n.Cell})
		}
	}
}

func TestTheCostOfAPathBeyondFixedPoint(t *testing.T) {
	path := slices.Repeat([]Point{{0, 0}, {1, 0}}, 1_100_000)
	got, err := searcher(t, empty(t, 2, 1), Options{TurnCost: MaxTurnCost}).PathCost(path)
	if err != nil || !oracle.Near(got, float64(len(path))*(1+MaxTurnCost)) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestBounds(t *testing.T) {
	flat := empty(t, 2, 2)
	rough, _, _ := parse(t, "12")
	const none = 0
	for _, c := range []struct {
		options Options
		grid    *Grid
		bound   float64
	}{
		{Options{}, rough, 1},
		{Options{Weight: new(0.5)}, flat, 1},
		{Options{Weight: new(2.5), Algorithm: JPS}, flat, 2.5},
		{Options{Moves: EightWay, Heuristic: Manhattan}, flat, none},
		{Options{Moves: EightWay, Heuristic: Euclidean}, flat, 1},
		{Options{Moves: EightWay, Heuristic: Euclidean, Lengths: Lengths{10, 14}}, flat, none},
		{Options{Moves: EightWayUnit, Heuristic: Octile}, flat, none},
		{Options{Algorithm: Dijkstra, Weight: new(3.0), Moves: EightWay, Heuristic: Manhattan}, flat, 1},
		{Options{Algorithm: Dijkstra, StopAtPush: true}, flat, none},
		{Options{Algorithm: BFS, Moves: EightWayUnit}, flat, 1},
		{Options{Algorithm: BFS, Moves: EightWay}, flat, none},
		{Options{Algorithm: BFS}, rough, none},
		{Options{Algorithm: BFS, TurnCost: 1}, flat, none},
		{Options{Algorithm: Bidirectional}, rough, 1},
		{Options{Algorithm: Greedy}, flat, none},
		{Options{Algorithm: Theta}, flat, none},
	} {
		if bound, promised := c.options.Bound(c.grid); bound != c.bound || promised != (c.bound != none) {
			t.Errorf("%+v: bound %v, %v", c, bound, promised)
		}
	}
}
