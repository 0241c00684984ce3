package practice

import (
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestEveryExerciseHasADetour(t *testing.T) {
	for _, size := range Sizes {
		for seed := range uint64(24) {
			like := scene.Scene{Options: pathfind.Options{Moves: pathfind.Moves(seed % 4), Corners: pathfind.Corners(seed % 3), Weight: new(3.0)}}
			s, err := size.Exercise(seed, like)
			again, _ := size.Exercise(seed, like)
			empty, _ := pathfind.NewGrid(size.width, size.height)
			if err != nil || s.Grid.String() != again.Grid.String() || s.Options.Weight != nil ||
				oracle.RulesOf(s.Grid, s.Options).Costs(s.Start)[s.Goal] <= oracle.RulesOf(empty, s.Options).Costs(s.Start)[s.Goal] {
				t.Fatalf("%s, seed %d: %v, %v", size.Name, seed, s.Rows(nil), err)
			}
		}
	}
}

func TestAnyLowestCellIsRightAndAHintKeepsTheSecret(t *testing.T) {
	s, p, run := scene.MustParse("...G.\n.###.\n.S.#.\n.#..."), Session{}, &timeline.Run{}
	choose := func(x, y int) bool {
		run.Restart(s.World(), p.Chosen...)
		run.Finish()
		return p.Choose(run, s.Node(pathfind.Point{X: x, Y: y}))
	}
	if !choose(1, 2) || choose(0, 2) {
		t.Fatal(p.Said)
	}
	if hint := p.Said.Title + p.Said.Detail; !strings.Contains(hint, "1 + 5 = 6") || !strings.Contains(hint, "lower by 2") || strings.Contains(hint, "2,2") {
		t.Error(hint)
	}
	for _, cell := range [][2]int{{2, 2}, {0, 2}, {0, 1}, {0, 0}, {2, 3}, {1, 0}, {2, 0}, {3, 0}} { // the order of no tie rule
		if !choose(cell[0], cell[1]) {
			t.Fatal(cell, p.Said)
		}
	}
	if choose(3, 3) || !p.IsOver(run) || p.Right != 8 || p.Asked != 9 {
		t.Errorf("%+v", p)
	}
}
