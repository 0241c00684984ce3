package game

import (
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func (h *hands) checkFormula(field, used string, isReadable bool) {
	h.t.Helper()
	if text, err := h.App.TypedFormula(); text != field || h.App.Boards.Options().HeuristicName != used || isReadable != (err == nil) {
		h.t.Fatalf("the field holds %q (%v), and the search has %q", text, err, h.App.Boards.Options().HeuristicName)
	}
}

func TestAFormulaIsJudgedAsItIsTyped(t *testing.T) {
	h := openRows(t, worked)
	if h.App.JudgedH().InDoubt {
		t.Error("the first screen has a verdict on h")
	}
	h.click("More", "Formula")
	h.typeText("dx")
	if h.checkFormula("dx", "dx", true); !h.App.JudgedH().Verdict.Consistent() {
		t.Error("dx is consistent")
	}
	h.typeText(" *")
	h.checkFormula("dx *", "dx", false)
	h.typeText(" 9")
	if h.checkFormula("dx * 9", "dx * 9", true); h.App.JudgedH().Verdict.Admissible() || h.App.Run().Expanded(1).H != 18 {
		t.Error("the verdict or the search has not followed")
	}
	h.typeText(" - 1")
	if err := h.App.JudgedH().Err; err == nil || !strings.Contains(err.Error(), "negative") {
		t.Error(err)
	}
	h.enter(" +")
	h.press("Escape")
	h.checkFormula("dx * 9 - 1 +", "dx * 9 - 1", false)

	h.press("Ctrl+Z")
	if h.checkFormula("", "", true); h.App.Editor.CanUndo() {
		t.Error("the typing is more than one step of undo")
	}
	h.App.Editor.Redo()
	h.click("Heuristic", "Heuristic/Auto")
	h.checkFormula("", "", true)
}

func TestALargeMapIsJudgedBesideTheFrameAndOnlyTheLatestVerdictCounts(t *testing.T) {
	grid, _ := pathfind.NewGrid(100, 100)
	s := scene.Of(grid)
	s.Start, s.Goal = pathfind.Point{}, pathfind.Point{X: 99, Y: 99}
	a := app.New(s)
	for _, text := range []string{"2 * dx", "dx + dy"} {
		a.TypeFormula(text)
		if !a.JudgedH().IsPending() {
			t.Fatal(text, "was judged in the frame")
		}
	}
	for a.JudgedH().IsPending() {
		a.Jobs.Wait()
	}
	if v := a.JudgedH().Verdict; v == nil || !v.Consistent() {
		t.Errorf("%+v", a.JudgedH())
	}
}
