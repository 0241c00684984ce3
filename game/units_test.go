package game

import (
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/draw/ui"
	"astarlab/pathfind"
)

const twoDoors = "S..G./..#../...../....."

func (h *hands) checkCost(want float64) {
	h.t.Helper()
	if got := h.App.Run().Result().Cost; got != want {
		h.t.Fatalf("the cost is %v, want %v", got, want)
	}
}

func TestAUnitIsSetUnderMoreAndResetByItsChips(t *testing.T) {
	h := openRows(t, twoDoors)
	h.screen = screen{1024, 640, 1, false}
	h.settle()
	button := h.place("More")
	h.click("More", "tab/Game unit")
	if first, last := h.place("tab/Search"), h.place("Smooth the path"); first.Y < button.Bottom() || last.Bottom() > 640 {
		t.Errorf("More reaches from %v to %v", first, last)
	}
	h.fillIn("Width of the unit", "2")
	h.press("Enter")
	h.checkCost(7)
	h.fillIn("Costs", "1=0.5")
	h.press("Enter")
	h.checkCost(3.5)
	h.click("Smooth the path")
	want := []pathfind.Point{{}, {Y: 2}, {X: 3, Y: 2}, {X: 3}}
	if got := h.App.Scene().Cells(h.App.Run().Result().Waypoints); !slices.Equal(got, want) {
		t.Errorf("the waypoints are %v", got)
	}
	h.press("Escape")
	h.click("chip/Width of the unit 2")
	h.checkCost(1.5)
	h.click("chip/Costs 1=0.5", "chip/Smooth the path")
	if h.checkCost(3); h.App.Boards.Options().Smooth {
		t.Error("the chip has left smoothing on")
	}
	h.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
	h.checkCost(3.5)
}

func TestABadUnitIsRefusedWithItsReason(t *testing.T) {
	for id, texts := range map[ui.ID][]string{"Width of the unit": {"0", "17", "1.5"}, "Costs": {"2=0", "0=1", "2=1001", "2"}} {
		for _, text := range texts {
			h := openRows(t, twoDoors)
			h.click("More", "tab/Game unit")
			h.fillIn(id, text)
			h.press("Enter")
			if !h.App.Notice.IsError || h.App.Editor.CanUndo() {
				t.Errorf("%s %s: %+v", id, text, h.App.Notice)
			}
		}
	}
}

func TestJumpsTakeTerrainThatIsAllAlikeToTheUnit(t *testing.T) {
	h := openRows(t, "S.9./..2./...G")
	for _, c := range []struct {
		costs     pathfind.Costs
		isAllowed bool
	}{{pathfind.Costs{}, false}, {pathfind.Costs{2: 1}, false}, {pathfind.Costs{2: 1, 9: math.Inf(1)}, true}} {
		h.setOptions(func(o *pathfind.Options) { o.Costs = c.costs })
		h.click("Algorithm", "Algorithm/JPS")
		if got := h.App.Boards.Options().Algorithm == pathfind.JPS; got != c.isAllowed {
			t.Fatalf("with the costs %v, JPS is chosen: %v", c.costs, got)
		}
		h.press("Escape")
	}
	h.press("9")
	h.dragOver(h.cell(1, 0))
	h.checkMap("S99./..2./...G")
	h.press("5")
	h.dragOver(h.cell(0, 2))
	if h.checkMap("S99./..2./...G"); !strings.Contains(h.App.Notice.Text, "uniform terrain") {
		t.Errorf("the notice is %q", h.App.Notice.Text)
	}
}

func TestANewMapHasEndsWithRoomForTheUnit(t *testing.T) {
	h := openRows(t, twoDoors)
	h.setOptions(func(o *pathfind.Options) { o.Unit = 4 })
	h.press("Ctrl+N")
	h.typeText("12")
	h.press("Tab")
	h.typeText("9")
	h.press("Enter")
	if h.App.Scene().Size() != "12×9" || h.App.Run().Result().Cost != 13 {
		t.Errorf("%v on %s", h.App.Run().Result().Outcome, h.App.Scene().Size())
	}
}

func TestTheWayToNearAWallCanBePlayed(t *testing.T) {
	h := openRows(t, "S..#G/...#./.....")
	h.setOptions(func(o *pathfind.Options) { o.Nearest, o.Smooth, o.Unit = true, true, 2 })
	for _, keys := range [][]ui.Key{{"Right", "Right", "Right", "End"}, {"L", "Left", "Left", "Left", "End"}, {"X", "C", "Home", "End"}} {
		h.press(keys...)
		if run := h.App.Run(); run.Result().Outcome != pathfind.GoalOnWall || run.Expansions() != 0 || len(run.Trail()) == 0 || h.App.Player.Step() != run.Last() {
			t.Fatalf("after %q: step %d of %d, %+v", keys, h.App.Player.Step(), run.Last(), run.Result())
		}
	}
}
