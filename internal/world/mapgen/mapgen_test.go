package mapgen

import (
	"math"
	"strings"
	"testing"

	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestEveryKindConnectsItsEndsAtAnySize(t *testing.T) {
	for _, kind := range Kinds {
		for seed := range 300 {
			width, height := 1+seed%19, 1+seed%13
			if width*height == 1 {
				continue
			}
			s, err := Generate(kind, width, height, uint64(seed))
			if err != nil {
				t.Fatal(err)
			}
			_, connected := oracle.RulesOf(s.Grid, pathfind.Options{}).Costs(s.Start)[s.Goal]
			text := strings.Join(s.Rows(nil), "\n")
			if !connected || !strings.Contains(text, "S") || !strings.Contains(text, "G") || s.Grid.Width() != width || s.Grid.Height() != height {
				t.Fatalf("%s, seed %d:\n%s", kind, seed, text)
			}
		}
	}
}

// People pass seeds around, so a seed's map must never change.
func TestASeedAlwaysGivesTheSameMap(t *testing.T) {
	for kind, want := range map[string]string{
		"random":  "##.#..#.#..../.S.#........./.#.#.#.....##/.......#.#.G./...####......",
		"maze":    "S#.....#...../.###.#.###.#./.#...#...#G#./.#.#####.###./...#.........",
		"rooms":   "S............/.......#...../............./.......#...../.......#....G",
		"caves":   "S.....####.../......#####../.......####../.......####../......G###...",
		"terrain": ".......24..../.S......2..../............./3..........G./63...........",
	} {
		s, err := Generate(kind, 13, 5, 7)
		if got := strings.Join(s.Rows(nil), "/"); err != nil || got != want {
			t.Errorf("%s: got %s, %v", kind, got, err)
		}
	}
}

func TestRandomWallsLeaveAWideUnitItsEndsAndAWay(t *testing.T) {
	s := scene.MustParse(strings.Repeat(".......9......\n", 6) + strings.Repeat("..............\n", 4))
	s.Start, s.Goal, s.OtherGoals = point{}, point{X: 11}, []point{{X: 2, Y: 7}}
	s.Options = pathfind.Options{Unit: 3, Costs: pathfind.Costs{9: math.Inf(1)}}
	for seed := range uint64(30) {
		walled := RandomWalls(s, seed)
		result, err := pathfind.Find(walled.Grid, s.Start, s.Goal, s.Options)
		if err != nil || !result.Found() || walled.Grid.Count(pathfind.Wall) == 0 || pathfind.CostAt(walled.Grid, s.OtherGoals[0], s.Options) != 1 {
			t.Fatalf("seed %d: %v\n%v", seed, err, walled.Grid)
		}
	}
	s.Options.Unit = 5 // too wide for the gap, and for the goal's corner
	if walled := RandomWalls(s, 1); pathfind.CostAt(walled.Grid, s.Start, s.Options) != 1 {
		t.Errorf("the start is covered:\n%v", walled.Grid)
	}
}

func TestTheEndsThatAreChosenSuitTheUnit(t *testing.T) {
	for seed := range 500 {
		c := oracle.UnitCase(seed, pathfind.AStar)
		s, rules := c.Scene(), oracle.RulesOf(c.Grid, c.Options)
		if rules.Turn = 0; !rules.Fits(c.Start) {
			continue
		}
		s.Start, s.Goal = scene.Nowhere, scene.Nowhere
		for _, chosen := range []scene.Scene{WithEnds(s), WithEndsFor(WithEnds(s.WithBoards(pathfind.Options{})), c.Options)} {
			if _, isReached := rules.Costs(chosen.Start)[chosen.Goal]; !isReached {
				t.Fatalf("seed %d: no way from %v to %v\n%v", seed, chosen.Start, chosen.Goal, c)
			}
		}
	}
}
