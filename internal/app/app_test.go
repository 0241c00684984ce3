package app

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

const frame = 16 * time.Millisecond

func at(x, y int) pathfind.Point { return pathfind.Point{X: x, Y: y} }

func appOf(rows string) *App {
	return settled(New(scene.MustParse(strings.ReplaceAll(rows, "/", "\n"))))
}

// settled lets the searches end, with no time passing for playback.
func settled(w *App) *App {
	for slices.ContainsFunc(w.Boards.runs, (*timeline.Run).Busy) || w.Agent.State == Planning {
		w.Advance(0)
	}
	return w
}

func checkMap(t *testing.T, w *App, want string) {
	t.Helper()
	if got := strings.Join(w.Scene().Rows(nil), "/"); got != want {
		t.Fatalf("the map is %s, want %s", got, want)
	}
}

func TestADragIsOneStepOfUndo(t *testing.T) {
	w := appOf("S..../...../....G")
	w.Editor.BeginGesture()
	w.Editor.Paint(at(0, 0), at(2, 0), pathfind.Wall)
	w.Editor.Paint(at(2, 0), at(4, 2), pathfind.Wall)
	w.Editor.EndGesture()
	checkMap(t, w, "S##../..##./...#G")
	w.Editor.MoveStart(at(1, 0))
	w.Editor.MoveStart(at(4, 2))
	w.Editor.MoveGoal(0, at(9, 9))
	w.Editor.Clear()
	w.Editor.Undo()
	checkMap(t, w, "S##../..##./...#G")
	w.Editor.Undo()
	checkMap(t, w, "S..../...../....G")
	if w.Editor.CanUndo() {
		t.Error("a move that was refused left a step of undo")
	}
	w.Editor.Redo()
	checkMap(t, w, "S##../..##./...#G")
}

func TestALineHasNoGaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		from, to := at(random.IntN(40)-9, random.IntN(40)-9), at(random.IntN(40)-9, random.IntN(40)-9)
		line := Line(from, to)
		if want := max(to.X-from.X, from.X-to.X) + max(to.Y-from.Y, from.Y-to.Y) + 1; len(line) != want || line[0] != from || line[want-1] != to {
			t.Fatalf("%v to %v: %v", from, to, line)
		}
		dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
		for i, cell := range line[1:] {
			isNeighbor := math.Hypot(float64(cell.X-line[i].X), float64(cell.Y-line[i].Y)) == 1
			aside := math.Abs(dx*float64(cell.Y-from.Y)-dy*float64(cell.X-from.X)) / math.Hypot(dx, dy)
			if !isNeighbor || aside > math.Sqrt2/2+1e-9 {
				t.Fatalf("%v to %v: there is a gap before %v, or the straight line misses it: %v", from, to, cell, line)
			}
		}
	}
}

func TestAnEditKeepsThePlayhead(t *testing.T) {
	w := appOf("S..../...../....G")
	w.Player.Seek(3)
	w.Editor.Paint(at(1, 0), at(1, 1), pathfind.Wall)
	if settled(w).Player.Step() != 3 {
		t.Errorf("the playhead is at %d, want 3", w.Player.Step())
	}
	w.Player.Seek(w.Boards.LastStep())
	w.Editor.Paint(at(3, 2), at(3, 1), pathfind.Wall)
	first, end, _ := settled(w).Run().Traced(w.Player.Shown(0).Moment)
	if end-first != 11 || !w.Player.ResultReached() {
		t.Errorf("at the end of the run the board shows %d cells", end-first)
	}
}

func TestBackAndForwardShowTheSameState(t *testing.T) {
	type state struct {
		timeline.Step
		explain.Sentence
		open []world.Entry
	}
	for seed := range 70 {
		c := oracle.AnyCase(seed)
		w := settled(New(c.Scene()))
		w.Player.SetByLine(seed%2 == 0)
		now := func() state {
			line := w.Player.Shown(0)
			return state{line, explain.Say(w.Run(), line), w.Run().OpenSet(line.Moment)}
		}
		seen := []state{now()}
		for w.Player.Step() < w.Boards.LastStep() {
			w.Player.Forward()
			seen = append(seen, now())
		}
		for i, want := range slices.Backward(seen) {
			if got := now(); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, state %d:\ngot  %+v\nwant %+v", seed, i, got, want)
			}
			w.Player.Back()
		}
	}
}

func TestPlayGoesByTimeAndEndsInAWalk(t *testing.T) {
	w := appOf("S........G")
	w.Player.SetRate(4)
	w.Player.TogglePlay()
	w.Advance(time.Second)
	if w.Player.Step() != 5 || w.Player.ResultReached() {
		t.Fatalf("one step at once and four in a second make 5, not %d", w.Player.Step())
	}
	for range 1000 {
		w.Advance(frame)
	}
	if agent := w.Agent.Pose; w.Player.Playing() || agent.State != Arrived || agent.X != 9 {
		t.Errorf("playing is %v, and the agent %+v", w.Player.Playing(), agent)
	}
}

func TestAgentStopsWhenWalledInAndGoesOnWhenLetOut(t *testing.T) {
	w := appOf("S......G/........")
	w.Player.Walk()
	w.Advance(400 * time.Millisecond)
	w.Editor.Paint(at(5, 0), at(5, 1), pathfind.Wall)
	for range 100 {
		w.Advance(frame)
	}
	if agent := w.Agent.Pose; agent.State != Stuck || agent.Says == "" || agent.X != 2 {
		t.Fatalf("the agent is %+v", agent)
	}
	w.Editor.Paint(at(5, 1), at(5, 1), pathfind.Floor)
	for range 200 {
		w.Advance(frame)
	}
	if agent := w.Agent.Pose; agent.State != Arrived || agent.X != 7 {
		t.Errorf("the agent is %+v", agent)
	}
}

func TestAgentIsSlowerOnDearTerrain(t *testing.T) {
	walked := func(rows string) float64 {
		w := appOf(rows)
		w.Player.Walk()
		w.Advance(time.Second)
		return w.Agent.X
	}
	if floor, swamp := walked("S.......G"), walked("S4444444G"); floor < 2*swamp {
		t.Errorf("%v cells on floor, and %v in the swamp", floor, swamp)
	}
}

func TestAgentNeverCrossesAWallOrJumps(t *testing.T) {
	for seed := range 420 {
		c, random := oracle.AnyCase(seed), rand.New(rand.NewPCG(uint64(seed), 7))
		if seed%3 == 0 {
			c = oracle.UnitCase(seed, pathfind.AStar)
		}
		c.Options.Smooth = seed%2 == 0
		w := settled(New(c.Scene()))
		w.Player.Walk()
		lowest, _ := c.Grid.CostRange()
		for tick, last := 0, w.Agent.Pose; tick < 300 && last.State != Away && last.State != Arrived; tick++ {
			near := at(int(last.X)+random.IntN(4)-1, int(last.Y)+random.IntN(4)-1)
			switch random.IntN(24) {
			case 0, 1:
				w.Editor.Paint(near, near, pathfind.Wall)
			case 2:
				w.Editor.Paint(near, near, lowest)
			case 3:
				w.Editor.MoveGoal(0, at(random.IntN(c.Grid.Width()), random.IntN(c.Grid.Height())))
			}
			settled(w).Advance(frame)
			now := w.Agent.Pose
			depth := 0.5 - max(math.Abs(now.X-math.Round(now.X)), math.Abs(now.Y-math.Round(now.Y)))
			if now.State == Away || !w.Scene().Fits(w.Agent.cell()) && depth > 1e-6 || math.Hypot(now.X-last.X, now.Y-last.Y) > 0.2 {
				t.Fatalf("seed %d: from %+v to %+v\n%v", seed, last, now, c)
			}
			last = now
		}
	}
}

func TestRandomWallsKeepTheEndsConnected(t *testing.T) {
	w := appOf("S......./......../......../.......G")
	for seed := range uint64(200) {
		w.Randomise(seed)
		w.Jobs.Wait()
		s := w.Scene()
		if _, connected := oracle.RulesOf(s.Grid, s.Options).Costs(s.Start)[s.Goal]; !connected || !strings.Contains(s.Grid.String(), "#") {
			t.Fatalf("seed %d:\n%v", seed, s.Grid)
		}
	}
}

func TestAgentPlansAgainOnlyWhenItsSearchChanges(t *testing.T) {
	compare := func(w *App) { w.Editor.SetBoards(w.Boards.Options(), pathfind.Options{Algorithm: pathfind.BFS}) }
	wall := func(w *App) { w.Editor.Paint(at(5, 0), at(5, 0), pathfind.Wall) }
	for _, c := range []struct {
		name     string
		edit     func(*App)
		rerouted bool
	}{
		{"another board", compare, false},
		{"rows and columns", func(w *App) { w.Editor.SetNotation(scene.Notation{Coords: scene.RowCol}) }, false},
		{"a wall", wall, true},
		{"the goal", func(w *App) { w.Editor.MoveGoal(0, at(7, 1)) }, true},
		{"a setting", func(w *App) { w.Editor.SetOptions(pathfind.Options{Algorithm: pathfind.BFS}) }, true},
	} {
		w := appOf("S......G/........")
		for _, edit := range []func(*App){c.edit, func(w *App) { w.Editor.Undo() }, func(w *App) { w.Editor.Redo() }} {
			settled(w).Player.Walk()
			w.Advance(400 * time.Millisecond)
			edit(w)
			if agent := settled(w).Agent.Pose; agent.State != Walking || agent.Rerouted != c.rerouted {
				t.Errorf("%s: the agent is %+v", c.name, agent)
			}
		}
	}
}

func TestAnErrorGivesWayToTheSentenceOnceReadAndSteppedPast(t *testing.T) {
	for name, move := range map[string]func(*Player){
		"forward": (*Player).Forward, "back": (*Player).Back, "first": (*Player).First, "last": (*Player).Last,
	} {
		w := appOf("S......G")
		w.Notice = Notice{Text: "No such file.", IsError: true}
		if move(&w.Player); w.Notice.Text == "" {
			t.Errorf("%s: the error went before it could be read", name)
		}
		for range 600 {
			w.Advance(100 * time.Millisecond)
		}
		if w.Notice.Text == "" {
			t.Errorf("%s: the error went by itself", name)
		}
		if move(&w.Player); w.Notice.Text != "" {
			t.Errorf("%s: the error still hides the sentence", name)
		}
	}
}
