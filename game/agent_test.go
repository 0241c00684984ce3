package game

import (
	"math"
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/pathfind"
)

const corridor = "S..................G/..................../...................."

// wait lets so many frames pass.
func (h *hands) wait(frames int) {
	for range frames {
		h.tick()
	}
}

func (h *hands) checkAgent(state app.AgentState, x, y float64) {
	h.t.Helper()
	if agent := h.App.Agent.Pose; agent.State != state || agent.X != x || agent.Y != y {
		h.t.Fatalf("the agent is %+v, and not in state %d at %v,%v", agent, state, x, y)
	}
}

func TestSpaceAndWPauseAndResumeTheWalk(t *testing.T) {
	for _, key := range []ui.Key{"Space", "W"} {
		h := openRows(t, corridor)
		h.press("W")
		h.wait(30)
		h.press(key)
		x := h.App.Agent.X
		h.wait(30)
		if h.checkAgent(app.Walking, x, 0); x < 1 || h.tick() {
			t.Errorf("%s: paused at %v, the window still draws", key, x)
		}
		if h.press(key); h.App.Agent.X <= x || h.App.Agent.X > x+0.5 {
			t.Errorf("%s: it went on from %v to %v", key, x, h.App.Agent.X)
		}
		h.wait(300)
		h.checkAgent(app.Arrived, 19, 0)
	}
}

func TestSpaceReplaysASearchThatFoundNoPath(t *testing.T) {
	h := openRows(t, "S..#G")
	if h.press("W", "Space"); !h.App.Player.Playing() || h.App.Agent.State != app.Away {
		t.Errorf("playing is %v, and the agent %+v", h.App.Player.Playing(), h.App.Agent.Pose)
	}
}

func TestTheSpeedControlSetsTheAgentsPace(t *testing.T) {
	h, last := openRows(t, corridor), 0.0
	h.press("-", "-", "-", "W")
	for range 6 {
		from := h.App.Agent.X
		h.wait(10)
		gone := h.App.Agent.X - from
		if want := 0.16 * h.App.Player.Speed(); gone <= last || math.Abs(gone-want) > 1e-6 {
			t.Fatalf("at %v steps a second it went %v cells, after %v, want %v", h.App.Player.Rate(), gone, last, want)
		}
		last = gone
		h.press("+")
	}
}

func TestTheAgentIsSentOnAfterArriving(t *testing.T) {
	h := openRows(t, corridor)
	h.press("W", "G")
	for _, to := range []pathfind.Point{{X: 12, Y: 2}, {X: 15, Y: 1}} {
		h.wait(400)
		from := h.App.Agent.Pose
		if h.dragOver(h.cell(to.X, to.Y)); from.State != app.Arrived || math.Hypot(h.App.Agent.X-from.X, h.App.Agent.Y-from.Y) > 0.5 {
			t.Fatalf("it went from %+v to %+v", from, h.App.Agent.Pose)
		}
		h.wait(200)
		h.checkAgent(app.Arrived, float64(to.X), float64(to.Y))
	}
}

func TestAfterAWallAllSpeaksOfTheAgentsNewSearch(t *testing.T) {
	h := openRows(t, corridor)
	h.press("W")
	h.wait(72)
	h.press("Space")
	h.dragOver(h.cell(10, 0), h.cell(10, 1))
	check := func(from string, cost float64) {
		t.Helper()
		run, shown := h.App.Run(), h.board.States()[0]
		if verdict, _ := run.Verdict(); run.Name(run.Start) != from || verdict.Cheapest.Cost != cost || shown.Scene.Name(shown.Scene.Start) != from {
			t.Fatalf("the search is from %s, shown from %v, and costs %v", run.Name(run.Start), shown.Scene.Start, verdict.Cheapest.Cost)
		}
	}
	check("5,0", 14+4)
	if said := h.sentence.Current().Detail; !strings.Contains(said, "its search from 5,0") {
		t.Errorf("the sentence is %q", said)
	}
	h.press("Ctrl+Shift+C")
	if table, _ := h.App.Files.Host().ReadClipboard(); !strings.Contains(table, "\n1\t(5, 0)") {
		t.Errorf("the copied steps are\n%s", table)
	}
	h.checkMap("S.........#........G/..........#........./....................")

	x := h.App.Agent.X
	h.press("Home", "Right", "Space") // its search is replayed, and then it goes on
	check("5,0", 14+4)
	h.checkAgent(app.Walking, x, 0)
	h.wait(900)
	h.checkAgent(app.Arrived, 19, 0)

	h.press("Escape")
	check("0,0", 19+4)
	h.checkAgent(app.Away, 0, 0)
}

func TestTheAgentWalksASmoothedPathStraight(t *testing.T) {
	h := openRows(t, "S........./........../.........G")
	h.App.Editor.SetOptions(pathfind.Options{Smooth: true})
	for h.press("W"); h.App.Agent.State == app.Walking; h.tick() {
		if agent := h.App.Agent.Pose; math.Abs(agent.Y-agent.X*2/9) > 1e-9 {
			t.Fatalf("it is off the line at %v,%v", agent.X, agent.Y)
		}
	}
	h.checkAgent(app.Arrived, 9, 2)
}

func TestTheAgentGetsOnWhileItsGoalIsDragged(t *testing.T) {
	h := openRows(t, corridor)
	h.App.Editor.SetOptions(pathfind.Options{Smooth: true})
	h.press("W")
	places := []draw.Vec{h.cell(19, 0)}
	for i := range 120 {
		places = append(places, h.cell(19, 2-i%2*2))
	}
	if h.dragOver(places...); h.App.Agent.X < 6 {
		t.Errorf("in two seconds it has come to %v", h.App.Agent.X)
	}
}

func TestNoWallCoversAWideAgent(t *testing.T) {
	h := openRows(t, "S.......G./........../..........")
	h.App.Editor.SetOptions(pathfind.Options{Unit: 2})
	h.press("W")
	h.wait(58)
	h.press("Space")
	h.dragOver(h.cell(5, 0), h.cell(5, 2))
	h.checkMap("S.......G./........../.....#....")
}

func TestTheCameraFollowsTheAgentUntilItIsPanned(t *testing.T) {
	h := openRows(t, "S"+strings.Repeat(".", 200)+"G")
	h.press("W", "Shift+F")
	h.wait(200)
	offCentre := func() float64 {
		v := h.board.Views[0]
		return math.Abs(v.Place(h.App.Agent.X, h.App.Agent.Y, 1).X - v.Area.Centre().X)
	}
	if v := h.board.Views[0]; offCentre() > 1 || v.CellSize < 24 || h.App.Agent.X < 10 {
		t.Fatalf("the agent at %v is %v off the middle, in cells of %v", h.App.Agent.X, offCentre(), v.CellSize)
	}
	h.dragWith(&h.in.Middle, draw.Vec{X: 400, Y: 300}, draw.Vec{X: 390, Y: 300})
	if h.wait(100); offCentre() < 100 {
		t.Errorf("the camera still follows")
	}
}
