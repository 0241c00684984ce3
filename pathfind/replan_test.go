package pathfind_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

// The unit walks or jumps, the grid is edited anywhere, the goal moves now and then, and some runs are cut short.
func TestEachMendedPlanIsACheapestPath(t *testing.T) {
	for seed := range *seeds / 2 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, AStar)
		if seed%5 == 0 {
			c = oracle.RandomMap(seed, 20, 20)
			c.Options.Moves = EightWay
		}
		c.Options.TurnCost = 0
		c.Options = c.Options.Exhaustive()
		r, err := NewReplanner(c.Grid, c.Options)
		must(t, err)
		for round := range 15 {
			if random.IntN(4) == 0 {
				must(t, r.Begin(c.Start, c.Goal))
				r.Run(random.IntN(5))
				scribble(t, random, c.Grid)
			}
			result, err := r.Find(c.Start, c.Goal)
			must(t, err)
			if err := judge(c, result); err != nil {
				t.Fatalf("seed %d, round %d: %v\n%+v\n%v", seed, round, err, result, c)
			}
			switch luck := random.IntN(12); {
			case luck == 0:
				c.Goal = anywhere(random, c.Grid)
			case luck == 1 || len(result.Path) < 2:
				c.Start = anywhere(random, c.Grid)
			default:
				c.Start = result.Path[1]
			}
			scribble(t, random, c.Grid)
		}
	}
}

func TestASmoothedPlanToSeveralGoals(t *testing.T) {
	for seed := range *seeds / 5 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), oracle.UnitCase(seed, AStar)
		c.Options.TurnCost = 0
		c.Options = c.Options.Exhaustive()
		c.Options.Smooth = true
		r, err := NewReplanner(c.Grid, c.Options)
		must(t, err)
		goals := []Point{c.Goal, anywhere(random, c.Grid), anywhere(random, c.Grid)}
		for round := range 6 {
			result, err := r.Find(c.Start, goals...)
			must(t, err)
			rules := oracle.RulesOf(c.Grid, c.Options)
			costs, least := rules.Costs(c.Start), math.Inf(1)
			for _, goal := range goals {
				if cost, isReachable := costs[goal]; isReachable {
					least = min(least, cost)
				}
			}
			walked, err := rules.Walk(result.Path)
			err = cmp.Or(err, judgeWaypoints(rules, result.Path, result.Waypoints))
			if err != nil || result.Found() == math.IsInf(least, 1) || result.Found() && !(oracle.Near(walked, least) && oracle.Near(result.Cost, least)) {
				t.Fatalf("seed %d, round %d: %v; want a cost of %v to one of %v\n%+v\n%v", seed, round, err, least, goals, result, c)
			}
			c.Start = anywhere(random, c.Grid)
			scribble(t, random, c.Grid)
		}
	}
}

func TestAPlanThatHoldsIsNotSearchedAgain(t *testing.T) {
	grid, goals := empty(t, 100, 100), []Point{{99, 99}, {90, 60}}
	r, err := NewReplanner(grid, Options{Moves: EightWay})
	must(t, err)
	told := 0
	r.Observe(func(Point) { told++ })
	first, err := r.Find(Point{}, goals...)
	if err != nil || first.Path[len(first.Path)-1] != goals[1] || first.Expanded != len(first.Path) || told != first.Expanded {
		t.Fatalf("%v: %d expansions, %d told, for a path of %d", err, first.Expanded, told, len(first.Path))
	}
	must(t, grid.Set(Point{0, 99}, Wall))
	if again, err := r.Find(first.Path[5], goals...); err != nil || again.Expanded != 0 || len(again.Path) != len(first.Path)-5 {
		t.Errorf("%v: %d expansions for a path of %d", err, again.Expanded, len(again.Path))
	}
}
