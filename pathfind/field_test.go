package pathfind_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

func field(t testing.TB, grid *Grid, options Options) *Field {
	t.Helper()
	f, err := NewField(grid, options)
	must(t, err)
	return f
}

// One field is filled again and again: toward and from several cells, with and without a range, on an edited grid.
func TestFieldsAgainstPlainDijkstra(t *testing.T) {
	for seed := range *seeds / 10 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, AStar)
		if c.Options.TurnCost = 0; seed%4 == 0 {
			c.Options.StepCost = doors
		}
		f := field(t, c.Grid, c.Options)
		for round := range 4 {
			origins := []Point{c.Goal, anywhere(random, c.Grid), c.Goal}[:1+random.IntN(3)]
			f.Outward, f.Within = round%2 == 1, []float64{math.Inf(1), math.Inf(1), 0, 3, 25.5}[random.IntN(5)]
			must(t, f.Fill(origins...))
			if err := judgeField(f, oracle.RulesOf(c.Grid, c.Options), origins); err != nil {
				t.Fatalf("seed %d: outward %v, within %v of %v: %v\n%v", seed, f.Outward, f.Within, origins, err, c)
			}
			scribble(t, random, c.Grid)
		}
	}
}

// trueCosts are those between each cell and the nearest origin.
func trueCosts(rules oracle.Rules, origins []Point, outward bool) map[Point]float64 {
	least := map[Point]float64{}
	for i := range rules.Grid.Width() * rules.Grid.Height() {
		from := Point{i % rules.Grid.Width(), i / rules.Grid.Width()}
		if outward && !slices.Contains(origins, from) {
			continue
		}
		for to, cost := range rules.Costs(from) {
			cell := map[bool]Point{true: to, false: from}[outward]
			if old, isKnown := least[cell]; (outward || slices.Contains(origins, to)) && (!isKnown || cost < old) {
				least[cell] = cost
			}
		}
	}
	return least
}

func judgeField(f *Field, rules oracle.Rules, origins []Point) error {
	costs, listed := trueCosts(rules, origins, f.Outward), slices.Collect(f.Cells())
	for i := range rules.Grid.Width() * rules.Grid.Height() {
		cell := Point{i % rules.Grid.Width(), i / rules.Grid.Width()}
		want, inRange := costs[cell]
		inRange = inRange && want <= f.Within+1e-9
		got, hasCost := f.Cost(cell)
		next, hasNext := f.Next(cell)
		if hasCost != inRange || slices.Contains(listed, cell) != inRange || inRange && !oracle.Near(got, want) || hasNext != (inRange && want > 0) {
			return fmt.Errorf("%v costs %v and leads to %v; want %v", cell, got, next, want)
		}
		step, legal := rules.Move(cell, next)
		if f.Outward {
			step, legal = rules.Move(next, cell)
		}
		if hasNext && (!legal || !oracle.Near(costs[next]+step, want)) {
			return fmt.Errorf("the step from %v to %v is illegal, or on no cheapest path", cell, next)
		}
	}
	return nil
}

func TestAFieldGivesNoStepIntoANewWall(t *testing.T) {
	for _, wall := range []Point{{1, 1}, {1, 0}} {
		grid, start, goal := parse(t, "S../.../..G")
		f := field(t, grid, Options{Moves: EightWay})
		must(t, errors.Join(f.Fill(goal), grid.Set(wall, Wall)))
		if next, hasNext := f.Next(start); hasNext {
			t.Errorf("with a wall at %v it leads to %v", wall, next)
		}
		if next, _ := f.Next(Point{1, 2}); next != goal {
			t.Errorf("a step that is still clear leads to %v", next)
		}
	}
}

func TestAFieldIsSpreadOverFrames(t *testing.T) {
	for _, outlasts := range []bool{false, true} {
		grid, start, goal := parse(t, "S...G/.....")
		f := field(t, grid, Options{OutlastEdits: outlasts})
		must(t, f.Begin(goal))
		if done, err := f.Run(3); done || err != nil || len(slices.Collect(f.Cells())) != 3 {
			t.Fatalf("after three cells: %v, %v", done, err)
		}
		must(t, grid.Set(Point{2, 1}, Wall))
		done, err := f.Run(100)
		if cost, _ := f.Cost(start); !done || errors.Is(err, ErrGridEdited) == outlasts || (cost == 4) != outlasts {
			t.Errorf("outlasting %v: done %v, %v, cost %v", outlasts, done, err, cost)
		}
	}
}

func TestASmallRangeTouchesOnlyItsCellsAndAllocatesNothing(t *testing.T) {
	asked := 0
	f := field(t, empty(t, 1000, 1000), Options{StepCost: func(_, _ Point, usual float64) float64 { asked++; return usual }})
	f.Outward, f.Within = true, 2
	must(t, f.Fill(Point{500, 500}))
	if asked != 13*4 {
		t.Errorf("the 13 cells in range tried %d steps", asked)
	}
	if n := testing.AllocsPerRun(5, func() { _ = f.Fill(Point{500, 500}, Point{9, 9}) }); n != 0 {
		t.Errorf("it allocates %v times", n)
	}
}

func TestAFieldAndAReplannerRefuseWhatTheyCannotDo(t *testing.T) {
	grid := empty(t, 3, 3)
	f, inRange := field(t, grid, Options{}), field(t, grid, Options{})
	inRange.Within = math.NaN()
	r, err := NewReplanner(grid, Options{})
	must(t, err)
	for i, err := range []error{
		errorOf(NewField(nil, Options{})), errorOf(NewField(grid, Options{TurnCost: 1})), errorOf(NewField(grid, Options{Unit: 17})),
		errorOf(f.Run(1)), f.Fill(), f.Fill(Point{3, 0}), inRange.Fill(Point{}), new(Field).Fill(Point{}),
		errorOf(NewReplanner(nil, Options{})), errorOf(NewReplanner(grid, Options{TurnCost: 1})), errorOf(NewReplanner(grid, Options{StepCost: doors})),
		errorOf(r.Result()), errorOf(r.Find(Point{})), errorOf(r.Find(Point{}, Point{0, -1})), errorOf(new(Replanner).Find(Point{}, Point{})),
		Options{Costs: Costs{2: -1}}.Check(grid), Options{Costs: Costs{2: 0.0005}}.Check(grid), Options{Costs: Costs{2: 1001}}.Check(grid),
		Options{Costs: Costs{2: math.NaN()}}.Check(grid), Options{Costs: Costs{Wall: 1}}.Check(grid),
		Options{Costs: Costs{Floor: 1000}, Lengths: Lengths{2000, 2000}}.Check(empty(t, 2048, 2048)),
	} {
		if err == nil {
			t.Errorf("call %d is no error", i)
		}
	}
	if _, hasCost := f.Cost(Point{}); hasCost || Sees(nil, Point{}, Point{}, Options{}) || Sees(grid, Point{}, Point{1 << 60, 0}, Options{}) {
		t.Error("an answer where there is none")
	}
}
