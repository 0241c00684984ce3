package game

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/fog"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

const pocket = "S.....#...G/.#####.##../..........."

func playing(t testing.TB, kind app.GameKind, rows string) *hands {
	h := openRows(t, rows)
	h.click("Game", ui.ID("tab/"+kind))
	return h
}

func (h *hands) commit(field ui.ID, text string) {
	h.fillIn(field, text)
	h.press("Enter")
}

func TestAGameFoldsThePanelsAwayAndGivesThemBack(t *testing.T) {
	h := openRows(t, pocket)
	first := h.UI.Shown()
	h.click("Game")
	for _, kind := range []app.GameKind{app.AgentGame, app.CrowdGame, app.FogGame, app.RangeGame} {
		h.click(ui.ID("tab/" + kind))
		if shown := h.UI.Shown(); h.App.Game.Kind != kind || slices.Contains(shown, "Timeline") || slices.Contains(shown, "tab/Open set") {
			t.Errorf("%s shows %v", kind, shown)
		}
	}
	if h.click("Game"); !slices.Equal(h.UI.Shown(), first) || h.App.Editor.Unsaved() {
		t.Errorf("afterwards the window shows %v, and not %v", h.UI.Shown(), first)
	}
}

func TestAGameEndsWhenTheBoardCanBeNone(t *testing.T) {
	for _, key := range []ui.Key{"C", "Ctrl+G", "M"} {
		h := playing(t, app.CrowdGame, pocket)
		if h.press(key); h.App.Game.Kind != app.NoGame || h.Folded || h.Actions.Offers(frame.Game) {
			t.Errorf("after %s the game is %q, and folded is %v", key, h.App.Game.Kind, h.Folded)
		}
	}
}

func TestAClickSendsTheAgentAnywhereAndItStays(t *testing.T) {
	h := playing(t, app.AgentGame, pocket)
	for _, to := range []pathfind.Point{{X: 3, Y: 2}, {X: 8, Y: 0}, {}} {
		h.dragOver(h.cell(to.X, to.Y))
		h.wait(400)
		h.checkAgent(app.Arrived, float64(to.X), float64(to.Y))
	}
	h.press("D")
	h.dragOver(h.cell(10, 2))
	h.checkAgent(app.Arrived, 0, 0)
}

func TestTheCrowdGoesWhereTheGoalIsDraggedAndPauses(t *testing.T) {
	h := playing(t, app.CrowdGame, pocket)
	crowd := &h.App.Game.Crowd
	h.dragOver(h.cell(10, 0), h.cell(3, 0))
	h.dragOver(h.cell(5, 2)) // which shuts the right half out
	h.wait(1500)
	if len(crowd.Members) != 500 || crowd.Arrivals < 500 || crowd.Waiting == 0 {
		t.Fatalf("of %d, %d have arrived and %d wait", len(crowd.Members), crowd.Arrivals, crowd.Waiting)
	}
	h.dragOver(h.cell(5, 2))
	if h.wait(5); crowd.Waiting != 0 {
		t.Errorf("%d still wait", crowd.Waiting)
	}
	h.press("Space")
	before := slices.Clone(crowd.Members)
	if h.wait(10); !slices.Equal(crowd.Members, before) || h.tick() {
		t.Error("the paused crowd moves, or is drawn")
	}
	if h.commit("Agents", "7"); len(crowd.Members) != 7 {
		t.Errorf("there are %d", len(crowd.Members))
	}
	if h.commit("Agents", "5001"); len(crowd.Members) != 7 || !strings.Contains(h.App.Notice.Text, "from 1 to 5000") {
		t.Errorf("there are %d, and the notice is %q", len(crowd.Members), h.App.Notice.Text)
	}
}

func TestThoseWhoWaitWhereTheGoalIsPutLeaveIt(t *testing.T) {
	h := playing(t, app.CrowdGame, "S.....#G/......##")
	h.press("G")
	h.dragOver(h.cell(3, 0))
	if h.wait(3); h.App.Game.Crowd.Waiting != 0 {
		t.Errorf("%d have no way", h.App.Game.Crowd.Waiting)
	}
}

func TestTheAgentOfAGameWaitsWhileItsSearchIsSteppedThrough(t *testing.T) {
	h := playing(t, app.AgentGame, pocket)
	h.press("P", "Left")
	x, y := h.App.Agent.X, h.App.Agent.Y
	h.press("Left", "Left", "P")
	if h.checkAgent(app.Walking, x, y); h.App.Player.Step() != h.App.Boards.LastStep() || !strings.Contains(h.sentence.Current().Title, "waits") {
		t.Fatalf("at step %d it says %v", h.App.Player.Step(), h.sentence.Current())
	}
	h.press("Space")
	h.wait(400)
	h.checkAgent(app.Arrived, 10, 0)
}

func TestAWideAgentIsSentToStandOnTheCellThatIsClicked(t *testing.T) {
	h := playing(t, app.AgentGame, "S...G.#./......#./........")
	h.App.Editor.SetOptions(pathfind.Options{Unit: 2})
	if h.dragOver(h.cell(5, 2)); h.App.Scene().Goal != (pathfind.Point{X: 4, Y: 1}) {
		t.Errorf("the goal is %v", h.App.Scene().Goal)
	}
	if h.dragOver(h.cell(7, 0)); !strings.Contains(h.App.Notice.Text, "cannot stand there") {
		t.Errorf("the notice is %q", h.App.Notice.Text)
	}
	if h.wait(400); h.App.Notice.Text != "" {
		t.Error("the error waits for a playhead that a game does not have")
	}
}

func TestAGameSaysThatTheUnitDoesNotFit(t *testing.T) {
	for kind, end := range map[app.GameKind]string{app.AgentGame: "start", app.CrowdGame: "goal", app.FogGame: "start", app.RangeGame: "start"} {
		h := playing(t, kind, pocket)
		h.App.Editor.SetOptions(pathfind.Options{Unit: 3})
		if h.settle(); h.sentence.Current().Title != "The unit cannot stand on the "+end+"." {
			t.Errorf("%s says %v", kind, h.sentence.Current())
		}
		if h.Actions.Offers(frame.CopySteps) != (kind == app.AgentGame) {
			t.Errorf("%s offers the steps of a search that it does not show, or not of one that it does", kind)
		}
	}
}

func TestArrowsAreShownOnRequest(t *testing.T) {
	h := playing(t, app.CrowdGame, pocket)
	h.press("Space")
	plain := len(h.UI.Shapes)
	if h.click("Arrows"); len(h.UI.Shapes) < plain+23 { // the cells that have a next step, less the start
		t.Errorf("there are %d shapes, and were %d", len(h.UI.Shapes), plain)
	}
}

func TestTheWalkInTheFogIsThatOfTheCommand(t *testing.T) {
	h := playing(t, app.FogGame, pocket)
	h.commit("Sight", "1")
	for _, method := range []fog.Method{fog.Repair, fog.Fresh} {
		h.App.Game.Replan = method
		h.press("Home")
		touched := 0
		for f, last := &h.App.Game.Fog, h.App.Pose(); f.State != app.Arrived; last = f.Pose {
			if h.tick(); math.Hypot(f.X-last.X, f.Y-last.Y) > 0.07 {
				t.Fatalf("%s: it jumps from %+v to %+v", method, last, f.Pose)
			}
			if touched = max(touched, len(f.Walker.Touched)); !f.Walker.IsThinking() && len(f.Walker.Touched) != f.Walker.Work[method].Latest {
				t.Fatalf("%s: %d cells are shown as touched, of %v", method, len(f.Walker.Touched), f.Walker.Work[method])
			}
		}
		want, _ := fog.New(h.App.Scene(), 1, method)
		got := h.App.Game.Fog.Walker
		if err := want.Finish(); err != nil || !slices.Equal(got.Trail, want.Trail) || got.Work[method] != want.Work[method] || len(got.Work) != 2 || touched == 0 {
			t.Errorf("%s: it walked %v for %v, and not %v for %v", method, got.Trail, got.Work, want.Trail, want.Work)
		}
	}
}

func TestTheAgentInTheFogLearnsOfAWallOnlyInSight(t *testing.T) {
	h := playing(t, app.FogGame, "S...........G")
	h.dragOver(h.cell(10, 0))
	f := &h.App.Game.Fog
	if f.State != app.Walking || f.Walker.Replans != 0 {
		t.Fatalf("it is %+v, after %d new plans", f.Pose, f.Walker.Replans)
	}
	if h.wait(200); f.State != app.Stuck || f.X != 7 || f.Walker.InSight() != image.Rect(4, 0, 11, 1) {
		t.Fatalf("it is %+v", f.Pose)
	}
	h.dragOver(h.cell(7, 0))
	h.checkMap("S.........#.G")
	h.dragOver(h.cell(10, 0))
	if h.wait(200); f.State != app.Arrived || f.X != 12 {
		t.Errorf("it is %+v", f.Pose)
	}
}

func TestTheWalkInTheFogBeginsAgainWhereTheStartIsDropped(t *testing.T) {
	h := playing(t, app.FogGame, pocket)
	h.wait(60)
	h.dragOver(h.cell(0, 0), h.cell(0, 1), h.cell(2, 2))
	if w := h.App.Game.Fog.Walker; len(w.Trail) != 1 || w.At() != (pathfind.Point{X: 2, Y: 2}) || w.Seen()[7] {
		t.Errorf("it has walked %v", w.Trail)
	}
}

func TestTheRangeFollowsTheStartAndTheLimit(t *testing.T) {
	h := playing(t, app.RangeGame, "S.3...#...G/.#####.##../...5.......")
	h.dragOver(h.cell(1, 2))
	for text, within := range map[string]float64{"4.5": 4.5, "0": 0, " ": math.Inf(1)} {
		h.commit("Within", text)
		s := h.App.Scene()
		want := 0
		for cell, cost := range oracle.RulesOf(s.Grid, s.Options).Costs(pathfind.Point{X: 1, Y: 2}) {
			if got, has := h.App.Game.Flow.Field.Cost(cell); has != (cost <= within) || has && got != cost {
				t.Errorf("within %v, %v costs %v and not %v", within, cell, got, cost)
			}
			want++
		}
		if want != 25 {
			t.Fatalf("%d cells were checked", want)
		}
	}
}

func TestAGameSaysWhichSettingItCannotHave(t *testing.T) {
	for _, kind := range []app.GameKind{app.CrowdGame, app.FogGame, app.RangeGame} {
		h := playing(t, kind, pocket)
		h.App.Editor.SetOptions(pathfind.Options{TurnCost: 1})
		if h.settle(); !strings.Contains(h.sentence.Current().Detail, "turn cost") {
			t.Errorf("%s says %v", kind, h.sentence.Current())
		}
		if h.press("Ctrl+Z"); h.App.Game.Err() != nil {
			t.Errorf("%s: %v", kind, h.App.Game.Err())
		}
	}
}
