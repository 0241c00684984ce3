package pathfind_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

func regions(t testing.TB, grid *Grid, options Options) *Regions {
	t.Helper()
	r, err := NewRegions(grid, options)
	must(t, err)
	return r
}

// checkRegions floods from a cell of each region by the oracle's rules.
func checkRegions(c oracle.Case, r *Regions) error {
	c.Options.TurnCost = 0
	rules, cells, seen := oracle.RulesOf(c.Grid, c.Options), cellsOf(c.Grid), map[int]bool{0: true}
	for _, from := range cells {
		if (r.Of(from) != 0) != rules.Fits(from) {
			return fmt.Errorf("%v is in region %d", from, r.Of(from))
		}
		if seen[r.Of(from)] {
			continue
		}
		seen[r.Of(from)] = true
		costs := rules.Costs(from)
		for _, to := range cells {
			if _, reachable := costs[to]; r.Connected(from, to) != reachable {
				return fmt.Errorf("from %v to %v, reachable is %v", from, to, reachable)
			}
		}
	}
	if r.Count() != len(seen)-1 {
		return fmt.Errorf("it counts %d regions of %d", r.Count(), len(seen)-1)
	}
	return nil
}

func TestRegionsFollowTheEdits(t *testing.T) {
	for seed := range *seeds / 3 {
		random, c := rand.New(rand.NewPCG(uint64(seed), 0)), landmarkCase(seed)
		r := regions(t, c.Grid, c.Options)
		for range 12 {
			if err := checkRegions(c, r); err != nil {
				t.Fatalf("seed %d: %v\n%v", seed, err, c)
			}
			for range 1 + random.IntN(2)*random.IntN(30) {
				scribble(t, random, c.Grid)
			}
		}
	}
}

func TestASmallEditLeavesTheLargerPartAlone(t *testing.T) {
	grid, small, large := parse(t, "S......G")
	r, door := regions(t, grid, Options{}), Point{2, 0}
	number := r.Of(large)
	for _, terrain := range []Terrain{Wall, Floor, Wall} {
		must(t, grid.Set(door, terrain))
		if r.Of(large) != number || r.Connected(small, large) != (terrain == Floor) || r.Connected(door, door) != (terrain == Floor) {
			t.Errorf("with %v in the door, the regions are %d and %d", terrain, r.Of(small), r.Of(large))
		}
	}
	if r.Connected(Point{-1, 0}, Point{-1, 0}) || new(Regions).Connected(small, small) {
		t.Error("what is off the grid is connected")
	}
}

// The goal of Cauldron's last query is sealed in.
func BenchmarkConnected(b *testing.B) {
	grid, queries := scenario(b, "Cauldron")
	options, q := Options{Moves: EightWay}, queries[len(queries)-1]
	r, s := regions(b, grid, options), searcher(b, grid, options)
	for d := range NoDirection {
		must(b, grid.Set(q.Goal.Step(d), Wall))
	}
	toggle := func(cell Point) func() bool {
		return func() bool {
			must(b, grid.Set(cell, Floor-grid.At(cell)))
			return r.Connected(q.Start, q.Start)
		}
	}
	for _, c := range []struct {
		name string
		do   func() bool
	}{
		{"flood", func() bool { return !find(b, s, q.Start, q.Goal).Found() }},
		{"ask", func() bool { return !r.Connected(q.Start, q.Goal) }},
		{"label", func() bool { return regions(b, grid, options).Count() > 1 }},
		{"edit in the open", toggle(q.Start.Step(West))},
		{"edit the seal", toggle(q.Goal.Step(East))},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if !c.do() {
					b.Fatal("a wrong answer")
				}
			}
		})
	}
}

// The cut is too long to flood, so all is labelled anew.
func TestAMapIsCutInHalf(t *testing.T) {
	grid := empty(t, 200, 100)
	r, west, east := regions(t, grid, Options{}), Point{0, 0}, Point{199, 0}
	for y := range 100 {
		must(t, grid.Set(Point{100, y}, Wall))
		if r.Connected(west, east) != (y < 99) || r.Count() != 1+y/99 {
			t.Fatalf("with a wall down to row %d there are %d regions", y, r.Count())
		}
	}
}
