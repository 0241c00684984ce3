package crowd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func fill(t *testing.T, f *Flow, s scene.Scene) {
	t.Helper()
	f.Ask(s, false, math.Inf(1))
	if f.Work(time.Now().Add(time.Hour)); f.Err != nil {
		t.Fatal(f.Err)
	}
}

func TestEachMoveIsLegalAndOnACheapestPathWhileWallsAreDrawn(t *testing.T) {
	moves := 0
	for seed := range 80 {
		c, random := oracle.UnitCase(seed, pathfind.AStar), rand.New(rand.NewPCG(uint64(seed), 3))
		c.Options.TurnCost = 0
		s, flow, crowd := c.Scene(), Flow{}, Crowd{}
		for range 6 {
			if cell := (pathfind.Point{X: random.IntN(c.Grid.Width()), Y: random.IntN(c.Grid.Height())}); cell != s.Goal {
				s.Put(cell, pathfind.Wall)
			}
			fill(t, &flow, s)
			crowd.Avoid(&s)
			crowd.Resize(10, &s, flow.Field)
			rules := oracle.RulesOf(s.Grid, s.MovesAndCosts())
			for range 3 {
				before := slices.Clone(crowd.Members)
				crowd.Walk(0.4, &s, flow.Field)
				for i, m := range crowd.Members {
					if !s.Fits(m.Cell()) && m.Cell() != s.Start {
						t.Fatalf("seed %d: one is in the wall at %v\n%v", seed, m.Cell(), c)
					}
					if m.From == m.To || m.From == before[i].From && m.To == before[i].To {
						continue
					}
					moves++
					move, isLegal := rules.Move(m.From, m.To)
					if least, rest := rules.Costs(m.From)[s.Goal], rules.Costs(m.To)[s.Goal]; !isLegal || !oracle.Near(move+rest, least) {
						t.Fatalf("seed %d: from %v one goes to %v, for %v and not %v\n%v", seed, m.From, m.To, move+rest, least, c)
					}
				}
			}
		}
	}
	if moves < 1000 {
		t.Errorf("only %d moves were checked", moves)
	}
}

func TestAnEditInEveryFrameDoesNotStarveTheField(t *testing.T) {
	grid, _ := pathfind.NewGrid(100, 100)
	s, flow := scene.Of(grid), Flow{}
	s.Goal = pathfind.Point{}
	for frame := range 100 {
		s.Put(pathfind.Point{X: 50, Y: 50}, pathfind.Terrain(frame%2))
		flow.Ask(s, false, math.Inf(1))
		flow.Work(time.Time{}) // the least that it can do
	}
	if flow.Field == nil {
		t.Fatalf("there is no field: %v", flow.Err)
	}
	if cost, _ := flow.Field.Cost(pathfind.Point{X: 99, Y: 99}); cost != 198 {
		t.Errorf("the far corner costs %v", cost)
	}
}
