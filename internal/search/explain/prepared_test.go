package explain

import (
	"slices"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func recorded(t *testing.T, rows string, options pathfind.Options) *timeline.Run {
	t.Helper()
	run, err := timeline.Record(scene.MustParse(rows).WithBoards(options).World())
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// The way round the wall is the only one. Its far end, the goal, is the first landmark, and the start the second.
func TestACardSaysWhichLandmarkGivesH(t *testing.T) {
	run := recorded(t, "S#G\n.5.", pathfind.Options{Heuristic: pathfind.LandmarkHeuristic})
	_, lines := Card(run, 3, run.At(0))
	if want := []string{"h = max(|0−2| + |1−0|, 7−0 by L1) = 7", "To landmark L1 it truly costs 7 from 0,1, and 0 from the goal."}; !slices.Equal(lines, want) {
		t.Errorf("got %q", lines)
	}
}

func TestALandmarkThatIsNotOnTheBoardIsNamedByItsCell(t *testing.T) {
	run := recorded(t, "S.#..G", pathfind.Options{Heuristic: pathfind.LandmarkHeuristic})
	if _, lines := Card(run, 3, run.At(0)); !slices.Contains(lines, "To landmark 5,0 it truly costs 2 from 3,0, and 0 from the goal.") {
		t.Errorf("got %q", lines)
	}
}

func TestAPrunedJumpNamesItsBend(t *testing.T) {
	run := recorded(t, "S...\n...G", pathfind.Options{Algorithm: pathfind.JPS, Prune: true})
	const want = "A jump down-right from 0,0, and then right from 1,1, lands on 3,1."
	if !slices.ContainsFunc(timeline.Lines(run, 1), func(line timeline.Step) bool { return Say(run, line).Title == want }) {
		t.Error("no line says: " + want)
	}
}
