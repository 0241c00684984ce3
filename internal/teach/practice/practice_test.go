package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestEveryExerciseHasADetour(t *testing.T) {
	for _, size := range slices.DeleteFunc(slices.Clone(Sizes), func(s Size) bool { return s.nodes > 0 }) {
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

// TestPracticeAllowsWhatMarkingDoes leaves out headings, which marking guesses at.
func TestPracticeAllowsWhatMarkingDoes(t *testing.T) {
	for seed := range 400 {
		s, random := oracle.AnyScene(seed), rand.New(rand.NewPCG(uint64(seed), 0))
		w, p, run, order := s.World(), Session{Hard: true}, &timeline.Run{}, "Order: "
		if s.Options.TurnCost > 0 || w.Nodes() > 20 {
			continue
		}
		run.Restart(w)
		for run.Finish(); !p.IsOver(run) && len(p.Chosen) < 15; {
			var allowed []world.Node
			for n := range world.Node(w.Nodes()) {
				try := Session{Chosen: slices.Clip(p.Chosen)}
				if try.Choose(run, n) {
					allowed = append(allowed, n)
				}
				if len(p.Chosen) == 0 || len(p.Chosen) > 1 && p.Chosen[0] == p.Chosen[1] && !run.Algorithm.Deepens { // S S A is read as the paths S and S-A
					continue
				}
				mark, err := marking.Task{World: w, Reader: answer.For(s)}.Check(order + w.NodeName(n))
				if err != nil || try.IsWrong != (mark.Step == len(p.Chosen)+1) {
					t.Fatalf("seed %d, %s%s: %v\n%s %v", seed, order, w.NodeName(n), try.Said, mark.Text(), err)
				}
			}
			n := allowed[random.IntN(len(allowed))]
			p.Choose(run, n)
			run.Restart(w, p.Chosen...)
			run.Finish()
			for p.Took(run); len(p.Unscored) > 0 && !p.IsWrong; {
				p.Score(run, fmt.Sprint(p.Unscored[0].G), fmt.Sprint(p.Unscored[0].H))
			}
			if order += w.NodeName(n) + "; "; p.IsWrong || run.Expanded(len(p.Chosen)).Node != n {
				t.Fatalf("seed %d, %s: %+v", seed, order, p)
			}
		}
	}
}

func TestHintsAreThoseOfTheAlgorithm(t *testing.T) {
	g := oracle.Graph("S>A:3 S>B:1 A>C:1 A>S:1 C>G:1")
	for _, c := range []struct {
		options      pathfind.Options
		clicks, want string
	}{
		{pathfind.Options{Algorithm: pathfind.Dijkstra}, "SA", "Not A: its g is 3. The g of some open node is lower by 2."},
		{pathfind.Options{Algorithm: pathfind.BFS}, "SB", "Right: B is among those that have waited longest."},
		{pathfind.Options{Algorithm: pathfind.BFS}, "SAC", "Not C: it has to wait. BFS is first in, first out."},
		{pathfind.Options{Algorithm: pathfind.DFS}, "SB", "Right: B is among the last that were put in."},
		{pathfind.Options{Algorithm: pathfind.DFS}, "SAB", "Not B: it has to wait. DFS is last in, first out."},
		{pathfind.Options{Algorithm: pathfind.IDS}, "SA", "Not A: it is not open. A round is about to begin."},
		{pathfind.Options{Algorithm: pathfind.IDS}, "SS", "Right: each round begins at S."},
		{pathfind.Options{Algorithm: pathfind.IDS}, "SSAC", "Not C: it is not open. Round 2: depth up to 1."},
		{pathfind.Options{Algorithm: pathfind.Dijkstra, Tree: true}, "SBB", "Not B: it is not open. It has come out already"},
		{pathfind.Options{Algorithm: pathfind.Dijkstra, Tree: true}, "SBAS", "Right: S has the lowest g, 4."},
	} {
		p, run := Session{}, &timeline.Run{}
		for _, name := range c.clicks {
			run.Restart(graph.World{Graph: g, Options: c.options}, p.Chosen...)
			run.Finish()
			p.Choose(run, g.Named(string(name)))
		}
		if got := p.Said.Title + " " + p.Said.Detail; !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: %s", c.clicks, got)
		}
	}
}

func TestEachAlgorithmHasExercisesOfItsOwnOrAReason(t *testing.T) {
	for _, a := range algorithm.All {
		for _, size := range Sizes {
			for seed := range uint64(12) {
				like := scene.Scene{Options: pathfind.Options{Algorithm: a.Algorithm, Moves: pathfind.Moves(seed % 4)}}
				s, err := size.Exercise(seed, like)
				needsGrid, needsDiagonals := a.Jumps || a.AnyAngle || a.TwoSided, a.Jumps && like.Options.Moves == pathfind.FourWay
				isRefused := size.nodes > 0 && needsGrid || size.nodes == 0 && (needsDiagonals || (a.Jumps || a.AnyAngle) && like.Options.Moves == pathfind.EightWayUnit)
				if (err != nil) != isRefused || (size.Check(like) != nil) != isRefused {
					t.Fatalf("%s, %s, seed %d: %v", a.Name, size.Name, seed, err)
				}
				if isRefused {
					continue
				}
				run, err := timeline.Record(s.World())
				if fewest, most := size.expansions(a); err != nil || run.Algorithm != a || !run.Result().Found() || run.Expansions() < fewest || run.Expansions() > most {
					t.Errorf("%s, %s, seed %d: %s takes %d steps: %v", a.Name, size.Name, seed, run.Algorithm.Name, run.Expansions(), err)
				}
			}
		}
	}
}

// A class may have been told a seed.
func TestASeedKeepsItsMapForAStar(t *testing.T) {
	for i, want := range []string{".#..G./...#../....##/.##.S#/#....#", "G......../.#.#....#/###..#.#./#......../#....#..#/.#...#.#./...S....#", "...#........#/.##...#....../#.#S.#...#.#./.#.##...#.#../.#...#......./....##..##.../G.#.#...##.../...#.......#./......#.#..#."} {
		s, err := Sizes[i].Exercise(7, scene.Scene{})
		if got := strings.Join(s.Rows(nil), "/"); err != nil || got != want {
			t.Errorf("%s is %s: %v", Sizes[i].Name, got, err)
		}
	}
}
