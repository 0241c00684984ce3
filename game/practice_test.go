package game

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"astarlab/assets"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// practiseWell takes the exercise in hand to its end, with no miss.
func (h *hands) practiseWell() {
	h.t.Helper()
	for e := h.App.Exercise(); h.App.IsAsking() && !e.IsWrong; {
		if len(e.Unscored) == 0 {
			h.dragOver(h.board.Views[0].NodeCentre(h.App.Run().Expanded(len(e.Chosen) + 1).Node))
			continue
		}
		entry := e.Unscored[0]
		h.enter(fmt.Sprint(entry.G))
		if h.App.Run().Algorithm.UsesH() {
			h.enter(fmt.Sprint(entry.H))
		}
	}
	if e := h.App.Exercise(); e.IsWrong || e.Percent() != 100 {
		h.t.Fatalf("%s: %+v", h.App.Run().Algorithm.Name, e)
	}
}

func TestPracticeIsOfTheAlgorithmOnTheBoardWithABestScoreOfItsOwn(t *testing.T) {
	for _, a := range algorithm.All {
		h := openRows(t, room)
		h.click("Algorithm", ui.ID("Algorithm/"+a.Name))
		h.press("A")
		h.click(ui.ID("Harder: f is hidden, and I type "+map[bool]string{true: "g and h", false: "g"}[a.UsesH()]), "Begin")
		h.practiseWell()
		want := map[string]int{strings.TrimSuffix("Small, hard, "+a.Name, ", A*"): 100}
		if h.click("Another"); h.App.Run().Algorithm != a || !maps.Equal(h.App.Files.Preferences().BestScores, want) {
			t.Errorf("%s was practised as %s, with the scores %v", a.Name, h.App.Run().Algorithm.Name, h.App.Files.Preferences().BestScores)
		}
	}
}

func TestPracticeKeepsTheSelectedBoard(t *testing.T) {
	h := openRows(t, assets.FirstSmallMap)
	h.App.Files.Prefer(func(p *store.Preferences) { p.BestScores = map[string]int{"My map": 75, "Small": 90} })
	h.press("C")
	h.click("Board 4")
	h.press("A")
	h.click("My map", "Begin")
	h.practiseWell()
	h.click("Change level…", "Graph", "Practise", "Practise/DFS", "Cancel", "Another")
	if best := h.App.Files.Preferences().BestScores; h.OnGraph() || h.App.Run().Options.Algorithm != pathfind.Greedy || !maps.Equal(best, map[string]int{"My map": 100, "Small": 90}) {
		t.Errorf("%s is practised, with the scores %v", h.App.Run().Algorithm.Name, best)
	}
	if h.click("Leave the exercise"); h.App.Boards.Selected() != 3 {
		t.Errorf("board %d is selected", h.App.Boards.Selected())
	}
}

func TestWhatCannotBePractisedIsNotReplaced(t *testing.T) {
	h := openRows(t, room)
	h.click("Algorithm", "Algorithm/JPS")
	h.press("A")
	if h.click("Graph", "Begin"); h.App.Exercise() != nil {
		t.Fatalf("%s is practised", h.App.Run().Algorithm.Name)
	}
	if h.click("Practise", "Practise/BFS", "Begin"); !h.OnGraph() || h.App.Run().Options.Algorithm != pathfind.BFS {
		t.Errorf("%s is practised", h.App.Run().Algorithm.Name)
	}
}
