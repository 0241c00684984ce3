package app

import (
	"reflect"
	"testing"
	"time"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func withLandmarks(t *testing.T, side int) *App {
	t.Helper()
	s, err := mapgen.Generate("rooms", side, side, 1)
	must(t, err)
	s.Options = pathfind.Options{Moves: pathfind.EightWay, Heuristic: pathfind.LandmarkHeuristic}
	return New(s)
}

// A small map's table is made at once, and a large one's by a job.
func TestARunWithLandmarksIsThatOfTheSceneWhateverTheEdits(t *testing.T) {
	for _, side := range []int{40, 120} {
		w := withLandmarks(t, side)
		if w.Boards.IsWaiting() != (side > 64) {
			t.Errorf("on %d×%[1]d, that it waits is %v", side, w.Boards.IsWaiting())
		}
		for i, terrain := range []pathfind.Terrain{pathfind.Wall, pathfind.Floor, 4, pathfind.Wall} {
			w.Editor.Paint(at(3, 5+7*i), at(side-9, 5+7*i), terrain)
			w.Advance(0) // the next edit comes while the job runs
			w.Editor.Paint(at(side/2, 2), at(side/2, side-3), pathfind.Floor)
			want, err := timeline.Record(w.Scene().Snapshot().World())
			if run := settled(w).Run(); err != nil || !reflect.DeepEqual(run.Result(), want.Result()) || !reflect.DeepEqual(run.World.Landmarks(), want.World.Landmarks()) {
				t.Fatalf("on %d×%[1]d after edit %d: got %+v, want %+v", side, i, run.Result(), want.Result())
			}
		}
	}
}

func TestBoardsShareATableAndKeepItWhenTheGoalMoves(t *testing.T) {
	w := settled(withLandmarks(t, 120))
	table, own, jumping := w.Boards.landmarks.tables[0], w.Boards.Options(), w.Boards.Options()
	jumping.Algorithm = pathfind.JPS
	w.Editor.SetBoards(own, jumping)
	w.Editor.update(func(s *scene.Scene) { s.Goal = s.Start })
	if tables := w.Boards.landmarks.tables; w.Boards.IsWaiting() || len(tables) != 1 || tables[0] != table {
		t.Errorf("it has %d tables, and waits: %v", len(tables), w.Boards.IsWaiting())
	}
}

func TestOnlyAChangeThatMattersToTheTableStopsItsJob(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*App, *pathfind.Options)
		matters bool
	}{
		"weight": {func(_ *App, o *pathfind.Options) { o.Weight = new(2.0) }, false},
		"moves":  {func(_ *App, o *pathfind.Options) { o.Moves = pathfind.FourWay }, true},
		"zero":   {func(_ *App, o *pathfind.Options) { o.Heuristic = pathfind.ZeroHeuristic }, true},
		"cells":  {func(w *App, _ *pathfind.Options) { w.Editor.Paint(at(0, 50), at(99, 50), 3) }, true},
	} {
		w := withLandmarks(t, 120)
		w.prepareLandmarks()
		options := w.Boards.Options()
		c.change(w, &options)
		w.Editor.SetOptions(options)
		if stopped := w.Boards.landmarks.isOutdated.Load(); stopped != c.matters || !settled(w).Run().Result().Found() {
			t.Errorf("after a change of %s, that it stopped is %v", name, stopped)
		}
	}
}

func TestEscLeavesTheLandmarksForAuto(t *testing.T) {
	w := withLandmarks(t, 120)
	w.prepareLandmarks()
	w.Boards.landmarks.job.age = time.Second
	w.Jobs.StopShown()
	if run := settled(w).Run(); w.Scene().Options.Heuristic != pathfind.AutoHeuristic || !run.Result().Found() {
		t.Errorf("the heuristic is %v, and the result %+v", w.Scene().Options.Heuristic, run.Result())
	}
}

func TestCompareSetsLandmarksBesideOctile(t *testing.T) {
	w := withLandmarks(t, 40)
	w.ToggleCompare()
	runs := settled(w).Boards.Runs()
	if len(runs) != 2 || runs[0].Options.Heuristic != pathfind.Octile || w.Run() != runs[1] ||
		runs[0].Result().Cost != runs[1].Result().Cost || runs[0].Expansions() <= runs[1].Expansions() {
		t.Errorf("%d boards: %+v and %+v", len(runs), runs[0].Result(), w.Run().Result())
	}
}
