package game

import (
	"slices"
	"testing"

	"astarlab/assets"
	"astarlab/game/panel"
	"astarlab/internal/files/store"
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
	h.checkShows("3 entries, by f", "1,2 swaps with 0,1, the best of those under it", "h.swap(i, child)", "By swap")

	h.press("H")
	h.checkShows("It is hidden")
	h.press("H")
	if h.click("Close the heap"); h.Step.Sift != nil || h.App.Player.ByLine() || slices.Contains(h.UI.Shown(), panel.HeapID) {
		t.Error("the heap is still there")
	}
}

func TestTheHeapsMoveIsDrawnWithItsNamesAtAnySize(t *testing.T) {
	for _, percent := range []int{100, 125, 150} {
		h := openRows(t, assets.FirstMap)
		h.screen = smallest
		h.App.Files.Prefer(func(p *store.Preferences) { p.Percent = percent })
		h.App.Player.Seek(50)
		h.settle()
		h.press("Shift+X")
		for range 20 {
			h.press("Right")
			entry, _ := h.Step.Sift.Slot(h.Step.Sift.At)
			name, card, times := h.App.Run().Name(entry.Node), h.place(panel.HeapID), 0
			for _, line := range h.read() {
				if line.text == name && card.Contains(line.box.Centre()) {
					times++
				}
			}
			if times < 2 {
				t.Fatalf("at %d%%, %s is not in both the tree and the array", percent, name)
			}
		}
	}
}

func TestAPanelThatFoldsItselfEndsTheSwaps(t *testing.T) {
	h := openRows(t, room)
	h.press("Shift+X", "Right")
	h.screen.width = 700
	if h.settle(); h.Step.Sift != nil {
		t.Error("the sentence is still about the heap")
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
