package game

import (
	"slices"
	"testing"

	"astarlab/game/panel"
	"astarlab/internal/search/timeline"
)

func TestTheHeapGoesASwapAtATimeBothWays(t *testing.T) {
	h := openRows(t, "..#./.S.G/..#.")
	h.press("Right", "Shift+X")
	var kinds []timeline.SiftKind
	for range 4 {
		h.press("Right")
		kinds = append(kinds, h.Step.Sift.Kind)
	}
	h.press("Left")
	if want := []timeline.SiftKind{timeline.Taken, timeline.Filled, timeline.Sank, timeline.Sunk}; !slices.Equal(kinds, want) || h.Step.Sift.Kind != timeline.Sank {
		t.Errorf("the moves are %v, and then %v", kinds, h.Step.Sift.Kind)
	}
	h.checkShows("3 entries, by f", "1,2 swaps with its earlier child, 0,1", "h.swap(i, child)", "By swap")

	h.press("H")
	h.checkShows("It is hidden")
	h.press("H")
	if h.click("Close the heap"); h.Step.Sift != nil || h.App.Player.ByLine() || slices.Contains(h.UI.Shown(), panel.HeapID) {
		t.Error("the heap is still there")
	}
}

func TestALessonShowsTheHeapAndPutsItAway(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "lesson=by-hand&page=6", smallest)
	v.press("Right")
	v.checkShows("Pop 2,1, the root.")
	if v.press("N"); v.side.ShowsHeap() || v.App.Player.BySwap() {
		t.Error("the next page has the heap")
	}
}
