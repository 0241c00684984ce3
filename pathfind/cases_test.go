package pathfind_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "astarlab/pathfind"
)

// parse reads rows that are separated by slashes.
func parse(t *testing.T, rows string) (grid *Grid, start, goal Point) {
	t.Helper()
	grid, marks, err := ParseGrid(strings.ReplaceAll(rows, "/", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return grid, marks['S'], marks['G']
}

func empty(t testing.TB, width, height int) *Grid {
	t.Helper()
	grid, err := NewGrid(width, height)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func searcher(t testing.TB, grid *Grid, options Options) *Searcher {
	t.Helper()
	s, err := NewSearcher(grid, options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func find(t testing.TB, s *Searcher, start, goal Point) Result {
	t.Helper()
	result, err := s.Find(start, goal)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEachAlgorithmHasANameOfItsOwn(t *testing.T) {
	for _, algorithm := range Algorithms {
		var read Algorithm
		err := read.UnmarshalText([]byte(algorithm.String()))
		if err != nil || read != algorithm {
			t.Errorf("%d reads back as %d, %v", algorithm, read, err)
		}
	}
}

func TestWorkedExample(t *testing.T) {
	grid, start, goal := parse(t, "...G./.###./.S.#./.#...")
	s := searcher(t, grid, Options{Ties: FIFO})
	var order []string
	open := map[Point]float64{}
	s.Observe(func(e Event) {
		open[e.Node.Cell] = e.Node.F
		if e.Kind == Expanded {
			order = append(order, fmt.Sprintf("%v:%v", e.Node.Cell, e.Node.F))
			delete(open, e.Node.Cell)
		}
	})
	got := fmt.Sprint(find(t, s, start, goal).Cost, order, open)
	if want := "6 [1,2:4 2,2:4 0,2:6 2,3:6 0,1:6 3,3:6 0,0:6 1,0:6 2,0:6 3,0:6] map[0,3:8 4,3:8]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWorkOnEmptyGrids(t *testing.T) {
	for _, c := range []struct {
		width, height int
		start, goal   Point
		options       Options
		cost          float64
		least, most   int
	}{
		{20, 12, Point{1, 1}, Point{18, 10}, Options{}, 26, 27, 27},
		{20, 12, Point{1, 1}, Point{18, 10}, Options{Ties: LIFO}, 26, 27, 27},
		{20, 12, Point{1, 1}, Point{18, 10}, Options{Ties: FIFO}, 26, 180, 180},
		{301, 301, Point{150, 150}, Point{250, 150}, Options{}, 100, 101, 101},
		{301, 301, Point{150, 150}, Point{250, 150}, Options{Algorithm: Dijkstra}, 100, 19_802, 20_201},
		{30, 30, Point{0, 0}, Point{29, 11}, Options{Moves: EightWay}, 33.5563, 30, 30},
	} {
		got := find(t, searcher(t, empty(t, c.width, c.height), c.options), c.start, c.goal)
		if math.Abs(got.Cost-c.cost) > 1e-4 || got.Expanded < c.least || got.Expanded > c.most {
			t.Errorf("%+v: cost %v after %d expansions", c, got.Cost, got.Expanded)
		}
	}
}

func TestCosts(t *testing.T) {
	for _, c := range []struct {
		rows    string
		options Options
		cost    float64
	}{
		{"S21G/1111", Options{}, 4},
		{"...../.G#../.#S..", Options{Moves: EightWay, Corners: CutAlways}, 1.4142},
		{"...../.G#../.#S..", Options{Moves: EightWay, Corners: CutOne}, 4.2426},
		{"...../.G#../.#S..", Options{Moves: EightWay}, 6},
		{".../S#./#../..G/.#.", Options{Algorithm: Bidirectional, Moves: EightWay, Corners: CutOne}, 4.8284},
		{"...#G/S#.../.....", Options{Algorithm: Bidirectional, Moves: EightWay}, 6.4142},
		{"S.../..../...G", Options{TurnCost: 0.25}, 5.25},
		{"S.../..../...G", Options{Algorithm: Theta}, math.Hypot(3, 2)},
		{"S.../..../...G", Options{Moves: EightWay, Lengths: Lengths{10, 14}}, 38},
	} {
		grid, start, goal := parse(t, c.rows)
		if got := find(t, searcher(t, grid, c.options), start, goal); math.Abs(got.Cost-c.cost) > 1e-4 {
			t.Errorf("%+v: cost %v", c, got.Cost)
		}
	}
}

func TestChargesForTheCellEntered(t *testing.T) {
	grid, _, _ := parse(t, "129")
	for _, algorithm := range append(Stepwise, Bidirectional) {
		s := searcher(t, grid, Options{Algorithm: algorithm})
		there, back := find(t, s, Point{0, 0}, Point{2, 0}), find(t, s, Point{2, 0}, Point{0, 0})
		if there.Cost != 11 || back.Cost != 3 {
			t.Errorf("%v: %v there and %v back, want 11 and 3", algorithm, there.Cost, back.Cost)
		}
	}
}

func TestNoPath(t *testing.T) {
	grid, start, goal := parse(t, "S..#G/#####")
	for _, c := range []struct {
		start, goal Point
		outcome     Outcome
		expanded    int
	}{{start, goal, Unreachable, 3}, {Point{3, 0}, goal, StartOnWall, 0}, {start, Point{3, 0}, GoalOnWall, 0}} {
		got := find(t, searcher(t, grid, Options{}), c.start, c.goal)
		if got.Found() || got.Outcome != c.outcome || got.Expanded != c.expanded || len(got.Path) > 0 {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestStartEqualToGoal(t *testing.T) {
	for _, algorithm := range Algorithms {
		got := find(t, searcher(t, empty(t, 3, 3), Options{Algorithm: algorithm}), Point{1, 1}, Point{1, 1})
		if !got.Found() || got.Cost != 0 || len(got.Path) != 1 || got.Expanded != 1 {
			t.Errorf("%v: got %+v", algorithm, got)
		}
	}
}
