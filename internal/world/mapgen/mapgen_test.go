package mapgen

import (
	"strings"
	"testing"

	"astarlab/internal/world/oracle"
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
